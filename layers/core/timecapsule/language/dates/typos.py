"""Respells the words that are one typo from a date word."""

from functools import cache
from itertools import product
from math import prod

from timecapsule.language.dates.grammar import Grammar
from timecapsule.language.dates.language import DateTables
from timecapsule.language.dates.tokens import Token, classes_of
from timecapsule.language.dates.values.durations import HOUR, MINUTE
from timecapsule.language.typos import corrections

MAX_TYPOS = 2
MAX_RESPELLINGS = 9
# Without a full list of real words, the correction of a shorter word is only offered.
SHORTEST_SURE_WORD = 5
# No sure answer holds a word of these classes.
UNSURE_CLASSES = ("hedge", "vague", "zone_name")


def has_real_word(tables: DateTables, tokens: list[Token]) -> bool:
    """Whether a word that looks like a typo of a date word is a word in its own right."""
    return any(f" {token.text} " in tables.real_words for token in tokens)


def respellings(grammar: Grammar, tokens: list[Token], *, sure_only: bool) -> list[list[Token]]:
    """Every way to put date words for the unknown ones. Empty if one of them is no typo."""
    unknown = [token for token in tokens if token.is_word and token.text not in grammar.vocabulary]
    if not unknown:
        return [tokens]
    if len(unknown) > MAX_TYPOS or (len(tokens) == 1 and len(tokens[0].text) < 5):
        return []
    if sure_only and grammar.tables.corrected_classes and len(tokens) == 1:
        return []
    choices = [
        _corrected(grammar, token.text, sure_only) if token in unknown else [token] for token in tokens
    ]
    if prod(map(len, choices)) > MAX_RESPELLINGS:
        return []
    courtesies = grammar.tables.courtesies
    return [[token for token in choice if token.text not in courtesies] for choice in product(*choices)]


def _corrected(grammar: Grammar, typed: str, sure_only: bool) -> list[Token]:
    if len(typed) < 3 or not typed.isalpha():
        return []
    targets = _targets(grammar.tables, grammar.rule_words)
    words = [Token("word", word) for word in corrections(typed, targets) if max(len(typed), len(word)) >= 4]
    return [word for word in words if not sure_only or _is_sure(grammar.tables, typed, word)]


def _is_sure(tables: DateTables, typed: str, correction: Token) -> bool:
    """A new first letter, or a change to hours or minutes, is only offered: "3 jours"."""
    if tables.corrected_classes and len(typed) < SHORTEST_SURE_WORD:
        return False
    return typed[0] == correction.text[0] and all(
        value not in (HOUR, MINUTE) for _, value in classes_of(tables, correction)
    )


@cache
def _targets(tables: DateTables, rule_words: frozenset[str]) -> tuple[str, ...]:
    """The words that a typo may stand for."""
    if tables.corrected_classes:
        words_of = tables.words.items()
        return tuple(
            word
            for word, classes in words_of
            if classes[0][0] in tables.corrected_classes and " " not in word
        )
    names = [name for name, classes in tables.words.items() if classes[0][0] not in UNSURE_CLASSES]
    words = rule_words.union(tables.also_corrected_to, " ".join(names).split())
    return tuple(sorted(word for word in words.difference(tables.never_corrected_to) if len(word) >= 3))
