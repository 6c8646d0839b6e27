"""Closeness in meaning. It tells little about whether a question has an answer, so it never makes a claim."""

from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from heapq import nlargest

from timecapsule.recall.recollection import Memory

UNKNOWN = -2.0  # In place of the cosine of a memory that has no vector yet.
# Gives a text's cosine with each memory, which is that of the memory's closest passage.
Compare = Callable[[str, Sequence[Memory]], Sequence[float]]

CLOSE = 0.35  # The cosine at which a memory needs no word of the question.
# Failing that, the best must be this far above the diary's mean, since short texts are all a little alike.
_ABOVE_THE_MEAN = 0.17
_FAINTLY_CLOSE = 0.2  # Enough to be shown beside that one.
_WORDS_AGAINST_MEANING = 0.6
_MOST_BY_MEANING = 9


class Similarity:
    """Of a question to every memory, by place."""

    def __init__(self, cosines: Sequence[float]) -> None:
        self._cosines = cosines
        self._known = array("f", filter(UNKNOWN.__ne__, cosines))

    def __bool__(self) -> bool:
        return bool(self._known)

    def closest(self, least_cosine: float = -1) -> list[int]:
        nearest = nlargest(_MOST_BY_MEANING, range(len(self._cosines)), key=self._cosines.__getitem__)
        return [place for place in nearest if self._cosines[place] >= least_cosine]

    def standing_out(self) -> list[int]:
        """The closest, unless even the first of them is no closer than memories are by chance."""
        least = min(CLOSE, self._mean + _ABOVE_THE_MEAN)
        nearest = self.closest(_FAINTLY_CLOSE)
        return nearest if nearest and self._cosines[nearest[0]] >= least else []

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
