"""Recall joins a word's forms in French and German, and keeps different words apart."""

from datetime import date

import pytest

from timecapsule.domain.recall.ranking import recall
from timecapsule.domain.recall.recollection import Memory

DIARIES = {
    "fr": ["Dansé au mariage d'Élodie.", "Ma mère a appelé, mais j'étais dans le train.", "Couru à la mer."],
    "de": ["Auf Annas Hochzeit getanzt.", "Mama hat angerufen.", "Äpfel im Garten gepflückt."],
}


@pytest.mark.parametrize(
    ("code", "question", "places"),
    [
        ("fr", "tu te souviens d’Elodie ?", [0]),
        ("fr", "quand suis-je allée danser ?", [0]),
        ("fr", "qu'ai-je écrit sur maman ?", [1]),
        ("fr", "la mer", [2]),
        ("fr", "courir", [2]),
        ("fr", "qu'est-ce que j'ai fait en mai ?", []),
        ("de", "weißt du noch, wie wir tanzen waren?", [0]),
        ("de", "was habe ich über meine Mutter geschrieben?", [1]),
        ("de", "Apfel", [2]),
        ("de", "war ich schon mal in Island?", []),
    ],
)
def test_a_question_finds_only_its_entries(code, question, places):
    memories = [Memory(text, date(2026, 1, 5), text, "entry") for text in DIARIES[code]]
    found = recall(question, memories, today=date(2027, 3, 10), language=code)
    assert [match.place for match in found.matches] == places
