"""Closeness in meaning. It tells little about whether a question has an answer, so it never makes a claim."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import field
from heapq import nlargest
from math import sqrt

from timecapsule.frozen import frozen

# A memory stands out by its cosine together with its standard deviations above the diary's mean.
# The second pair is for a diary too small, or too much alike, for any deviation to be large.
_STANDS_OUT = ((0.25, 2.75), (0.35, 0.0))
_WORDS_AGAINST_MEANING = 0.6
_MOST_BY_MEANING = 9


@frozen
class Similarity:
    """By a memory's place. One that has no vector yet is left out."""

    cosines: Mapping[int, float] = field(default_factory=dict)
    passages: Mapping[int, int] = field(default_factory=dict)  # Which of its passages is the closest.

    def closest(self) -> list[int]:
        return nlargest(_MOST_BY_MEANING, self.cosines, key=self.cosines.__getitem__)

    def standing_out(self) -> list[int]:
        if not self.cosines:
            return []
        mean = self._mean()
        deviation = sqrt(sum((cosine - mean) ** 2 for cosine in self.cosines.values()) / len(self.cosines))
        least = min(max(cosine, mean + above * deviation) for cosine, above in _STANDS_OUT)
        return [place for place in self.closest() if self.cosines[place] >= least]

    def fused(self, places: Iterable[int], by_words: Mapping[int, float]) -> list[int]:
        """Best first. A score by words is about 1 for the whole question.

        It is squared, so that one word in common out of several counts for little against meaning.
        """
        mean = self._mean()

        def points(place: int) -> tuple[float, int]:
            return self.cosines.get(place, mean) + _WORDS_AGAINST_MEANING * by_words.get(place, 0) ** 2, place

        return sorted(places, key=points, reverse=True)

    def _mean(self) -> float:
        return sum(self.cosines.values()) / len(self.cosines)


Compare = Callable[[str], Similarity]  # Compares a text with every memory.
