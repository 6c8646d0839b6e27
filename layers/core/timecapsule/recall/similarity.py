"""Closeness in meaning. It tells little about whether a question has an answer, so it never makes a claim."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from heapq import nlargest
from math import sqrt
from operator import mul

from timecapsule.recall.recollection import Memory

UNKNOWN = -2.0  # In place of the cosine of a memory that has no vector yet.
# Gives a text's cosine with each memory, which is that of the memory's closest passage.
Compare = Callable[[str, Sequence[Memory]], Sequence[float]]

# A memory stands out by its cosine together with its standard deviations above the diary's mean.
# The second pair is for a diary too small, or too much alike, for any deviation to be large.
_STANDS_OUT = ((0.25, 2.75), (0.35, 0.0))
_WORDS_AGAINST_MEANING = 0.6
_MOST_BY_MEANING = 9


class Similarity:
    """Of a question to every memory, by place."""

    def __init__(self, cosines: Sequence[float]) -> None:
        self._cosines = cosines
        self._known = array("f", filter(UNKNOWN.__ne__, cosines))

    def __bool__(self) -> bool:
        return bool(self._known)

    def closest(self) -> list[int]:
        most = min(_MOST_BY_MEANING, len(self._known))
        return nlargest(most, range(len(self._cosines)), key=self._cosines.__getitem__)

    def standing_out(self) -> list[int]:
        mean_square = sum(map(mul, self._known, self._known)) / len(self._known)
        deviation = sqrt(max(0, mean_square - self._mean**2))
        least = min(max(cosine, self._mean + above * deviation) for cosine, above in _STANDS_OUT)
        return [place for place in self.closest() if self._cosines[place] >= least]

    def best(self, most: int, places: Iterable[int], by_words: Sequence[float]) -> list[int]:
        """A score by words is about 1 for the whole question.

        It is squared, so that one word in common out of several counts for little against meaning.
        """
        cosines, mean = self._cosines, self._mean

        def points(at: int) -> tuple[float, int]:
            cosine = cosines[at]
            return (mean if cosine == UNKNOWN else cosine) + _WORDS_AGAINST_MEANING * by_words[at] ** 2, -at

        return nlargest(most, places, key=points)

    @cached_property
    def _mean(self) -> float:
        return sum(self._known) / len(self._known)
