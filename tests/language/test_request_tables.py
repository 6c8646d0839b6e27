"""A mistake in a language's plain-word file is an error when it loads."""

import pytest

from timecapsule.language.en import requests as english
from timecapsule.language.requests import DraftWord, Meaning
from timecapsule.language.requests.language import BadTable, gather_tables, rule

SECTIONS = {name: value for name, value in vars(english).items() if name != "TALK"}
FIRST, SECOND, *REST = english.RULES


@pytest.mark.parametrize(
    ("changed", "complaint"),
    [
        ({"RULES": (SECOND, FIRST, *REST)}, "has Meaning.NO where Meaning.YES should come next"),
        ({"RULES": (FIRST, FIRST, SECOND, *REST)}, "has Meaning.YES where Meaning.NO should come next"),
        ({"RULES": english.RULES[:-1]}, "has nothing where Meaning.RECALL should come next"),
        ({"RULES": (*english.RULES, rule(Meaning.POSTSCRIPT, "ps"))}, "POSTSCRIPT, which does not belong"),
        ({"INTERVIEW_RULES": (rule(DraftWord.DONE, "done"),)}, "DONE, which does not belong"),
        ({"BREAK_LENGTHS": (rule("heute", "heute"),)}, "heute, which does not belong"),
        ({"MORE_RULES": ()}, "MORE_RULES, which does not belong"),
        ({"LETTER_PHRASES": {"ask": "please"}}, "two phrases named ask"),
        ({"RECALL_TRIGGER": "remember/recall"}, "has a slash"),
    ],
)
def test_a_mistake_is_named(changed, complaint):
    with pytest.raises(BadTable, match=complaint):
        gather_tables(SECTIONS | changed)
