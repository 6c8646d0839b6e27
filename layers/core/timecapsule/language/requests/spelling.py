"""Turns a word as it was typed into the words that the rules use."""

import re
from functools import partial

from timecapsule.language.accents import folded_alike
from timecapsule.language.requests.language import Spellings
from timecapsule.language.typos import corrections, shared_start

LONGEST_WORD = 24
# In a shorter word, a wrong, extra or missing letter too often makes another real word.
SHORTEST_LOOSELY_CORRECTED = 5
_STRETCHED = re.compile(r"(\D)\1{2,}")


class Speller:
    def __init__(self, spellings: Spellings, vocabulary: frozenset[str]) -> None:
        words = vocabulary | set(plain(" ".join(spellings.real_words), spellings).split())
        self._spellings = spellings
        self._known: dict[str, tuple[str, ...]] = {word: (word,) for word in words}
        self._known |= {
            plain(short, spellings): tuple(plain(full, spellings).split())
            for short, full in spellings.short_forms.items()
        }
        self._targets = tuple(sorted(plain(" ".join(spellings.corrected), spellings).split()))

    def respell(self, typed: str, *, thorough: bool) -> tuple[str, ...]:
        """Only a thorough reading looks for stretched words, and for wrong or extra letters."""
        word = plain(typed, self._spellings)
        if word in self._known:
            return self._known[word]
        word = word.replace("'", "")
        if len(word) > LONGEST_WORD:
            return self._known.get(word, (word,))
        forms = [word]
        if thorough and _STRETCHED.search(word):
            forms += [_STRETCHED.sub(r"\1\1", word), _STRETCHED.sub(r"\1", word)]
        for form in forms:
            if form in self._known:
                return self._known[form]
            if likely := [each for each in corrections(form, self._targets) if _is_likely(form, each)]:
                return self._known.get(likely[0], (likely[0],))
        possible = (
            [each for each in corrections(word, self._targets) if _is_inside(word, each)] if thorough else []
        )
        word = min(possible, key=partial(shared_start, word), default=word)
        return self._known.get(word, (word,))


def plain(text: str, spellings: Spellings) -> str:
    """In the letters by which words are compared."""
    return folded_alike(text, spellings.same_letters)


def _is_likely(typed: str, word: str) -> bool:
    """Whether the one typo between them is a swap, a doubled letter, or a letter left out of a long word."""
    if len(typed) == len(word):
        return sorted(typed) == sorted(word)
    if len(typed) < len(word):
        return _is_inside(typed, word)
    at = shared_start(typed, word)
    return at > 0 and typed[at] == typed[at - 1]


def _is_inside(typed: str, word: str) -> bool:
    """Whether the word is long, and the typo is after its first letter and before its end."""
    return len(word) >= SHORTEST_LOOSELY_CORRECTED and 0 < shared_start(typed, word) < len(word)
