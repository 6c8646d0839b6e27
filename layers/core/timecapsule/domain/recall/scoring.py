"""The order of memories: BM25, helped by where the words stand and by the entries next to them."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from math import log, log2

from timecapsule.domain.recall.diary import Diary
from timecapsule.domain.recall.recollection import Memory
from timecapsule.domain.recall.terms import Term

_K1 = 0.6
_B = 0.3
# As if the diary had this many more entries, so that rarity means something on its first day.
_UNWRITTEN = 20

# A day's story often runs over several messages, and later ones leave out what the first named.
# How far on a memory is from one that holds a term, and the share of the term that it borrows.
_NEIGHBOURS = ((1, 0.6), (2, 0.3), (-1, 0.3), (-2, 0.15))
# An entry that opens with a term ("Dentist. Rain all day.") is about it.
_OPENING = 1.3
_DATE = 1.3
# BM25 favours the shortest, but a few words rarely tell the story.
_SUBSTANCE = 0.2


def weigh(term: Term, diary: Diary) -> float:
    holders = max(1.0, sum(term.sightings.likeness.values()))
    return term.share * log((len(diary) + _UNWRITTEN + 1) / (holders + 0.5))


def score(
    terms: Sequence[Term], weights: Sequence[float], memories: Sequence[Memory], diary: Diary
) -> dict[int, float]:
    """By a memory's place. One that only borrows a term is scored too, so this does not say what to show."""
    lengths = _lengths(diary)
    days = [memory.written_on for memory in memories]
    scores: defaultdict[int, float] = defaultdict(float)
    openers = set()
    for term, weight in zip(terms, weights, strict=True):
        likeness = term.sightings.likeness
        if term.is_date:
            for place, closeness in likeness.items():
                scores[place] += _DATE * weight * closeness
            continue
        for place, offsets in term.sightings.offsets.items():
            times = len(offsets)
            saturation = times * (_K1 + 1) / (times + _K1 * (1 - _B + _B * lengths[place]))
            scores[place] += weight * likeness[place] * saturation
            if 0 in offsets:
                openers.add(place)
        for place, share in _borrowed(likeness, days).items():
            scores[place] += weight * share
    return {
        place: points * (_OPENING if place in openers else 1) * min(lengths[place], 2) ** _SUBSTANCE
        for place, points in scores.items()
    }


def _lengths(diary: Diary) -> list[float]:
    """Against the average, to the nearest doubling: a word more or less must not break a tie."""
    average = diary.starts[-1] / len(diary)
    return [2.0 ** round(log2((end - start) / average)) for start, end in pairwise(diary.starts)]


def _borrowed(likeness: dict[int, float], days: Sequence[date]) -> dict[int, float]:
    borrowed: dict[int, float] = {}
    for distance, share in _NEIGHBOURS:
        for place, closeness in likeness.items():
            near = place + distance
            if 0 <= near < len(days) and days[near] == days[place] and near not in likeness:
                borrowed[near] = max(share * closeness, borrowed.get(near, 0))
    return borrowed
