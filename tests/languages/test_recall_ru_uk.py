"""Recall joins a word's cases in Russian and Ukrainian, and keeps different words apart."""

from datetime import date

import pytest

from timecapsule.domain.recall import Memory, recall

DIARIES = {
    "ru": ["Танцевали на свадьбе у Лены.", "Говорил с отцом о море.", "Купили ёлку, дети рады."],
    "uk": ["Моя мрія збулася у Львові.", "Гуляли з котом біля річки.", "Лист від бабусі про здоров’я."],
}


@pytest.mark.parametrize(
    ("code", "question", "places"),
    [
        ("ru", "помнишь свадьбу?", [0]),
        ("ru", "что я писал про Лену?", [0]),
        ("ru", "папа", [1]),
        ("ru", "когда мы покупали елку?", [2]),
        ("ru", "ребёнок", [2]),
        ("ru", "был ли я в Исландии?", []),
        ("uk", "що я писала про мрії?", [0]),
        ("uk", "памʼятаєш Львів?", [0]),
        ("uk", "кіт", [1]),
        ("uk", "здоров'я", [2]),
        ("uk", "лист", [2]),
        ("uk", "чи був я в Ісландії?", []),
    ],
)
def test_a_question_finds_only_its_entries(code, question, places):
    memories = [Memory(text, date(2026, 1, 5), text, "entry") for text in DIARIES[code]]
    found = recall(question, memories, today=date(2027, 3, 10), language=code)
    assert [match.place for match in found.matches] == places
