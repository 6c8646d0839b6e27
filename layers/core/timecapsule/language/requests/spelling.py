"""Turns a word as it was typed into the words that the rules use."""

import re
from collections.abc import Iterator

from timecapsule.language.accents import folded_alike
from timecapsule.language.requests.language import Spellings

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
        corrected = sorted(plain(" ".join(spellings.corrected), spellings).split(), reverse=True)
        self._slips = {slip: word for word in corrected for slip in _slips_of(word)}

    def respell(self, typed: str, *, thorough: bool) -> tuple[str, ...]:
        """Only a thorough reading looks for stretched words, and for wrong or extra letters."""
        word = plain(typed, self._spellings)
        if word in self._known:
            return self._known[word]
        word = word.replace("'", "")
        for form in _forms_of(word) if thorough and len(word) <= LONGEST_WORD else (word,):
            if form in self._known:
                return self._known[form]
            if corrected := self._slips.get(form):
                return self._known.get(corrected, (corrected,))
        return (word,)


def plain(text: str, spellings: Spellings) -> str:
    """In the letters by which words are compared."""
    return folded_alike(text, spellings.same_letters)


def _slips_of(word: str) -> Iterator[str]:
    """The word with one slip in it. `*` stands for a wrong or extra letter, which is never the first."""
    for at, letter in enumerate(word):
        before, after = word[:at], word[at + 1 :]
        yield before + after[:1] + letter + after[1:]
        yield before + letter * 2 + after
        if at and len(word) >= SHORTEST_LOOSELY_CORRECTED:
            yield before + after
            yield before + "*" + after
            yield before + "*" + letter + after


def _forms_of(word: str) -> Iterator[str]:
    yield word
    if _STRETCHED.search(word):
        yield _STRETCHED.sub(r"\1\1", word)
        yield _STRETCHED.sub(r"\1", word)
    for at in range(1, len(word)):
        yield word[:at] + "*" + word[at + 1 :]
