"""A guess is refused, or says what the diary lacks."""

import pytest

from tests.recall.test_ranking import TODAY, ask, diary
from timecapsule.recall import Verdict, recall
from timecapsule.recall.recollection import Missing


@pytest.mark.parametrize(
    ("question", "entry"),
    [
        ("bowling", "A bowl of soup"),
        ("bowl", "Bowling with Tom"),
        ("when did Tom go bowling?", "Gave Tom a bowl"),
        ("when was I fired?", "Lit a fire"),
        ("university", "How big the universe is"),
    ],
)
def test_a_shared_stem_alone_makes_no_claim(question, entry):
    answer = ask(question, entry, "Rain")
    assert answer.verdict is Verdict.WEAK and len(answer.missing.words) == 1


@pytest.mark.parametrize(
    "question", ["when did Yusuf get married?", "the wedding in January", "did I go skiing?"]
)
def test_a_name_a_date_or_a_faint_word_shows_no_entry(question):
    assert ask(question, "Had to go and get Yusuf", "Rain").verdict is Verdict.NO_RECORD


def test_meaning_is_asked_again_without_the_name():
    def compare(question, memories):
        return [0.6 if "yusuf" in question and "Yusuf" in memory.text else 0.1 for memory in memories]

    memories = diary("Tea with Yusuf", "Rain")[::-1]
    question = "when did Yusuf get married?"
    assert recall(question, memories, today=TODAY, compare=compare).verdict is Verdict.NO_RECORD
    assert recall(question, memories, today=TODAY, compare=compare, closest=True).matches[0].place == 0


@pytest.mark.parametrize(
    ("question", "missing"),
    [
        ("the lighthouse Café", Missing(("Café",))),
        ("lighthouse picnic", Missing(("lighthouse", "picnic"), only_together=True)),
        ("Kuchen", None),
    ],
)
def test_a_guess_names_only_what_is_truly_missing(question, missing):
    answer = ask(question, "The lighthouse", "A picnic", "Apfelkuchen")
    assert (answer.verdict, answer.missing) == (Verdict.WEAK, missing)


@pytest.mark.parametrize(
    ("question", "entry"),
    [
        ("See", "Am Badesee"),
        ("grillen", "Abends gegrillt"),
        ("gegrillt", "Wir grillen"),
        ("Kind", "Unser Kind"),
    ],
)
def test_german_compounds_and_participles(question, entry):
    found = recall(question, diary(entry, "Regen")[::-1], today=TODAY, language="de")
    assert [match.memory.text for match in found.matches] == [entry]
