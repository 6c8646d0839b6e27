"""Recall joins a word's forms in Spanish and Portuguese, and passes over the words that frame a question."""

from datetime import date

import pytest

from timecapsule.domain.recall import Memory, recall

DIARIES = {
    "es": ["Bailamos en la boda de Lucía.", "Mamá llamó desde el tren.", "Empecé a correr junto al mar."],
    "pt": ["Dançamos no casamento da Inês.", "Mamãe ligou do trem.", "Gostei das viagens a São Paulo."],
}
# By question, the one entry that it finds.
QUESTIONS = {
    "es": {
        "¿te acuerdas de Lucia?": 0,
        "¿cuándo fuimos a bailar?": 0,
        "¿qué escribí sobre mi madre?": 1,
        "¿cuándo corrí?": 2,
        "¿alguna vez estuve en Islandia?": None,
    },
    "pt": {
        "você se lembra da Ines?": 0,
        "quando fomos dançar?": 0,
        "o comboio": 1,
        "viagem": 2,
        "já estive na Islândia?": None,
    },
}


@pytest.mark.parametrize(
    ("code", "question"), [(code, each) for code in QUESTIONS for each in QUESTIONS[code]]
)
def test_a_question_finds_its_entry_or_nothing(code, question):
    diary = [Memory(text, date(2026, 1, 5), text, "entry") for text in DIARIES[code]]
    places = [
        match.place for match in recall(question, diary, today=date(2027, 3, 10), language=code).matches
    ]
    assert (places or [None]) == [QUESTIONS[code][question]]
