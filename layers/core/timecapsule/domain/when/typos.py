"""Respells words that are one slip of the finger from a date word."""

from functools import cache
from itertools import product
from math import prod

from timecapsule.domain.when import everyday, phrases  # noqa: F401 (the vocabulary needs every rule)
from timecapsule.domain.when.grammar import rule_words
from timecapsule.domain.when.real_words import REAL_WORDS
from timecapsule.domain.when.tokens import Token
from timecapsule.domain.when.words import COURTESIES, RANGE_WORDS, meanings

MAX_TYPOS = 2
MAX_RESPELLINGS = 9
# A slip from one of these is as likely another abbreviation: "mnts" may be minutes or months.
ABBREVIATIONS = "yrs qtr qtrs mos mth mths mnth mnths wks dys hrs min mins sec secs"


@cache
def vocabulary() -> frozenset[str]:
    return rule_words() | {*RANGE_WORDS} | {word for name in meanings() for word in name.split()}


@cache
def targets() -> list[str]:
    """The words that a typo may stand for: all that can be part of a sure answer."""
    unsure = ("hedge", "vague", "zone_name")
    names = [name for name, kinds in meanings().items() if kinds[0][0] not in unsure]
    words = {*rule_words(), "please", *(word for name in names for word in name.split())}
    return sorted(word for word in words.difference(ABBREVIATIONS.split()) if len(word) >= 3)


def one_slip_apart(typed: str, word: str) -> bool:
    """One letter added, dropped or changed, or two neighbours swapped."""
    if abs(len(typed) - len(word)) > 1 or (typed[0] != word[0] and typed[-1] != word[-1]):
        return False
    same = next((index for index, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    if same is None:
        return typed != word
    typed, word = typed[same:], word[same:]
    swapped = typed[:2] == word[1::-1] and typed[2:] == word[2:]
    return typed[1:] in (word, word[1:]) or typed == word[1:] or swapped


def is_real_word(token: Token) -> bool:
    return f" {token.text} " in REAL_WORDS


def corrections(typed: str) -> list[str]:
    if len(typed) < 3 or not typed.isalpha():
        return []
    return [word for word in targets() if max(len(typed), len(word)) >= 4 and one_slip_apart(typed, word)]


def is_sure_mend(typed: str, word: str) -> bool:
    """A mend that changes the first letter, or gives hours or minutes, is only offered: "3 jours"."""
    units = {value for kind, value in meanings().get(word, ()) if kind == "unit"}
    return typed[0] == word[0] and units.isdisjoint(("hour", "minute"))


def respellings(tokens: list[Token], *, sure_only: bool) -> list[list[Token]]:
    """Every way to put date words for the unknown ones. Empty if one of them is no typo."""
    unknown = [
        token for token in tokens if token.shape in ("word", "mark") and token.text not in vocabulary()
    ]
    if not unknown:
        return [tokens]
    if len(unknown) > MAX_TYPOS or (len(tokens) == 1 and len(tokens[0].text) < 5):
        return []
    choices = [
        [
            Token("word", word)
            for word in corrections(token.text)
            if not sure_only or is_sure_mend(token.text, word)
        ]
        if token in unknown
        else [token]
        for token in tokens
    ]
    if prod(map(len, choices)) > MAX_RESPELLINGS:
        return []
    return [[token for token in choice if token.text not in COURTESIES] for choice in product(*choices)]
