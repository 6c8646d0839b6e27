"""Finds the words that are one typo apart, and respells those that are one from a date word."""

from functools import cache
from itertools import product
from math import prod

from timecapsule.language.dates.grammar import Grammar
from timecapsule.language.dates.language import DateTables
from timecapsule.language.dates.tokens import Token, classes_of
from timecapsule.language.dates.values.durations import HOUR, MINUTE

MAX_TYPOS = 2
MAX_RESPELLINGS = 9
# Without a full list of real words, the mend of a shorter word is only offered.
SHORTEST_SURE_WORD = 5
# No sure answer holds a word of these classes.
UNSURE_CLASSES = ("hedge", "vague", "zone_name")


def shared_start(one: str, other: str) -> int:
    """How many letters two words open with in common."""
    differences = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def one_typo_apart(typed: str, word: str) -> bool:
    """One letter added, dropped or changed, or two neighbours swapped."""
    if abs(len(typed) - len(word)) > 1 or typed == word:
        return False
    if len(word) > 2 and typed[0] != word[0] and typed[-1] != word[-1]:
        return False  # Most words end here, which is quicker.
    same = shared_start(typed, word)
    typed, word = typed[same:], word[same:]
    swapped = typed[:2] == word[1::-1] and typed[2:] == word[2:]
    return typed[1:] in (word, word[1:]) or typed == word[1:] or swapped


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
    if sure_only and grammar.tables.mended_classes and len(tokens) == 1:
        return []
    choices = [_mends(grammar, token.text, sure_only) if token in unknown else [token] for token in tokens]
    if prod(map(len, choices)) > MAX_RESPELLINGS:
        return []
    courtesies = grammar.tables.courtesies
    return [[token for token in choice if token.text not in courtesies] for choice in product(*choices)]


def _mends(grammar: Grammar, typed: str, sure_only: bool) -> list[Token]:
    if len(typed) < 3 or not typed.isalpha():
        return []
    targets = _targets(grammar.tables, grammar.rule_words)
    mends = [Token("word", word) for word in targets if one_typo_apart(typed, word)]
    mends = [mend for mend in mends if max(len(typed), len(mend.text)) >= 4]
    return [mend for mend in mends if not sure_only or _is_sure(grammar.tables, typed, mend)]


def _is_sure(tables: DateTables, typed: str, mend: Token) -> bool:
    """A mend that changes the first letter, or gives hours or minutes, is only offered: "3 jours"."""
    if tables.mended_classes and len(typed) < SHORTEST_SURE_WORD:
        return False
    return typed[0] == mend.text[0] and all(
        value not in (HOUR, MINUTE) for _, value in classes_of(tables, mend)
    )


@cache
def _targets(tables: DateTables, rule_words: frozenset[str]) -> list[str]:
    """The words that a typo may stand for."""
    if tables.mended_classes:
        words_of = tables.words.items()
        return [
            word for word, classes in words_of if classes[0][0] in tables.mended_classes and " " not in word
        ]
    names = [name for name, classes in tables.words.items() if classes[0][0] not in UNSURE_CLASSES]
    words = rule_words.union(tables.also_mended_to, " ".join(names).split())
    return sorted(word for word in words.difference(tables.never_mended_to) if len(word) >= 3)
