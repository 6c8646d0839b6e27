"""The order of memories: BM25, helped by where the words stand and by the entries next to them."""

from collections.abc import Sequence
from datetime import date
from itertools import compress, count
from math import log, log2
from operator import eq, sub

from timecapsule.recall.diary import Diary
from timecapsule.recall.recollection import Memory
from timecapsule.recall.terms import Term

_K1 = 0.6  # BM25: how soon repeating a word stops counting.
_B = 0.3  # BM25: how much a long entry is marked down.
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
    """By a memory's place, and about 1 for the whole question.

    One that only borrows a term is scored too, so this does not say what to show.
    """
    lengths = _lengths(diary)
    same_day = _same_day([memory.written_on for memory in memories])
    scores = [0.0] * len(diary)
    half_saturated = [_K1 * (1 - _B + _B * length) for length in lengths]
    for term, weight in zip(terms, weights, strict=True):
        likeness = term.sightings.likeness
        if term.is_date:
            for place, closeness in likeness.items():
                scores[place] += _DATE * weight * closeness
            continue
        for place, times in term.sightings.times.items():
            scores[place] += weight * likeness[place] * (times * (_K1 + 1) / (times + half_saturated[place]))
        for place, share in _borrowed(likeness, same_day).items():
            scores[place] += weight * share
    for place in set().union(*(term.sightings.openers for term in terms)):
        scores[place] *= _OPENING
    substance, all_weight = {length: min(length, 2) ** _SUBSTANCE for length in set(lengths)}, sum(weights)
    return {at: points * substance[lengths[at]] / all_weight for at, points in enumerate(scores) if points}


def _lengths(diary: Diary) -> list[float]:
    """Against the average, to the nearest doubling: a word more or less must not break a tie."""
    average = diary.starts[-1] / len(diary)
    sizes = list(map(sub, diary.starts[1:], diary.starts))
    rounded = {size: 2.0 ** round(log2(size / average)) for size in set(sizes)}
    return [rounded[size] for size in sizes]


def _same_day(days: Sequence[date]) -> dict[int, set[int]]:
    """For each distance in `_NEIGHBOURS`, the memories that have one of the same day that far on."""
    found = {}
    for distance in {abs(distance) for distance, _ in _NEIGHBOURS}:
        are_same = list(map(eq, days, days[distance:]))
        found[distance] = set(compress(count(), are_same))
        found[-distance] = set(compress(count(distance), are_same))
    return found


def _borrowed(likeness: dict[int, float], same_day: dict[int, set[int]]) -> dict[int, float]:
    borrowed: dict[int, float] = {}
    for distance, share in _NEIGHBOURS:
        for place in same_day[distance].intersection(likeness):
            near = place + distance
            if near not in likeness and (lent := share * likeness[place]) > borrowed.get(near, 0):
                borrowed[near] = lent
    return borrowed
