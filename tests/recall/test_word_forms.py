"""Recall joins a word's forms, keeps different words apart, and passes over a question's framing."""

from datetime import date

import pytest

from timecapsule.recall import Memory, recall

DIARIES = {
    "es": ["Bailamos en la boda de Lucía.", "Mamá llamó desde el tren.", "Empecé a correr junto al mar."],
    "pt": ["Dançamos no casamento da Inês.", "Mamãe ligou do trem.", "Gostei das viagens a São Paulo."],
    "fr": ["Dansé au mariage d'Élodie.", "Ma mère a appelé, mais j'étais dans le train.", "Couru à la mer."],
    "de": ["Auf Annas Hochzeit getanzt.", "Mama hat angerufen.", "Äpfel im Garten gepflückt."],
    "ru": ["Танцевали на свадьбе у Лены.", "Говорил с отцом о море.", "Купили ёлку, дети рады."],
    "uk": ["Моя мрія збулася у Львові.", "Гуляли з котом біля річки.", "Лист від бабусі про здоров’я."],
}
# By question, the entries that it finds.
QUESTIONS = {
    "es": {
        "¿te acuerdas de Lucia?": [0],
        "¿cuándo fuimos a bailar?": [0],
        "¿qué escribí sobre mi madre?": [1],
        "¿cuándo corrí?": [2],
        "¿alguna vez estuve en Islandia?": [],
    },
    "pt": {
        "você se lembra da Ines?": [0],
        "quando fomos dançar?": [0],
        "o comboio": [1],
        "viagem": [2],
        "já estive na Islândia?": [],
    },
    "fr": {
        "tu te souviens d’Elodie ?": [0],
        "quand suis-je allée danser ?": [0],
        "qu'ai-je écrit sur maman ?": [1],
        "la mer": [2],
        "courir": [2],
        "qu'est-ce que j'ai fait en mai ?": [],
    },
    "de": {
        "weißt du noch, wie wir tanzen waren?": [0],
        "was habe ich über meine Mutter geschrieben?": [1],
        "Apfel": [2],
        "war ich schon mal in Island?": [],
    },
    "ru": {
        "помнишь свадьбу?": [0],
        "что я писал про Лену?": [0],
        "папа": [1],
        "когда мы покупали елку?": [2],
        "ребёнок": [2],
        "был ли я в Исландии?": [],
    },
    "uk": {
        "що я писала про мрії?": [0],
        "памʼятаєш Львів?": [0],
        "кіт": [1],
        "здоров'я": [2],
        "лист": [2],
        "чи був я в Ісландії?": [],
    },
}


@pytest.mark.parametrize(
    ("code", "question"), [(code, each) for code in QUESTIONS for each in QUESTIONS[code]]
)
def test_a_question_finds_only_its_entries(code, question):
    memories = [Memory(text, date(2026, 1, 5), text, "entry") for text in DIARIES[code]]
    found = recall(question, memories[::-1], today=date(2027, 3, 10), language=code)
    assert [match.place for match in found.matches] == QUESTIONS[code][question]
