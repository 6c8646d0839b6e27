"""The order of memories: BM25, helped by where the words stand and by the entries next to them."""

from array import array
from collections.abc import Iterator, Sequence
from itertools import compress, count
from math import log, log2
from operator import eq, mul

from timecapsule.recall.sightings import SAME
from timecapsule.recall.terms import Term

_K1 = 0.6  # BM25: how soon repeating a word stops counting.
_B = 0.3  # BM25: how much a long entry is marked down.
# As if the diary had this many more entries, so that rarity means something on its first day.
_UNWRITTEN = 20

# A day's story often runs over several messages, and later ones leave out what the first named.
# How much later a memory is than one that holds a term, and the share of the term that it borrows.
_NEIGHBOURS = ((1, 0.6), (2, 0.3), (-1, 0.3), (-2, 0.15))
# An entry that opens with a term ("Dentist. Rain all day.") is about it.
_OPENING = 1.3
_DATE = 1.3
# BM25 favours the shortest, but a few words rarely tell the story.
_SUBSTANCE = 0.2


def weigh(term: Term) -> float:
    likeness = term.sightings.likeness
    holders = max(1.0, sum(likeness) / SAME)
    return term.share * log((len(likeness) + _UNWRITTEN + 1) / (holders + 0.5))


def score(
    terms: Sequence[Term],
    weights: Sequence[float],
    days: Sequence[int],
    sizes: Sequence[int],
    places: Sequence[int],
) -> Sequence[float]:
    """By a memory's place, and about 1 for the whole question. It holds only for those among `places`.

    One that only borrows a term is scored too, so this does not say what to show.
    """

    def among(column: bytearray) -> Iterator[int]:
        return compress(places, map(column.__getitem__, places))

    lengths = _lengths(set(map(sizes.__getitem__, places)), average=sum(sizes) / len(sizes))
    half_saturated = {size: _K1 * (1 - _B + _B * length) for size, length in lengths.items()}
    # By place: 1 if the memory before or after it is of the same day.
    as_next = bytes(map(eq, days, days[1:]))
    has_neighbours = bytes(map(max, b"\0" + as_next, as_next + b"\0")) if any(as_next) else b""
    scores = array("d", [0]) * len(days)
    for term, weight in zip(terms, weights, strict=True):
        likeness, times, unit = term.sightings.likeness, term.sightings.times, weight / sum(weights) / SAME
        if term.is_date:
            for at in among(likeness):
                scores[at] += _DATE * unit * likeness[at]
            continue
        most = unit * (_K1 + 1)
        for at in among(likeness):
            scores[at] += most * likeness[at] * times[at] / (times[at] + half_saturated[sizes[at]])
        for at, borrowed in _borrowed(likeness, days, has_neighbours):
            scores[at] += unit * borrowed
    for at in {at for term in terms if 1 in term.sightings.opens for at in among(term.sightings.opens)}:
        scores[at] *= _OPENING
    substance = {size: min(length, 2) ** _SUBSTANCE for size, length in lengths.items()}
    for at in places:
        scores[at] *= substance[sizes[at]]
    return scores


def _lengths(sizes: set[int], average: float) -> dict[int, float]:
    """Each size against the average, to the nearest doubling: a word more or less must not break a tie."""
    return {size: 2.0 ** round(log2((size + 1) / (average + 1))) for size in sizes}


def _borrowed(likeness: bytearray, days: Sequence[int], has_neighbours: bytes) -> Iterator[tuple[int, float]]:
    """The places that lack a term but are next to one of the same day that has it, and what each is lent."""
    borrowed = array("d", [0]) * len(has_neighbours)
    for at in compress(count(), map(mul, likeness, has_neighbours)):
        for later, share in _NEIGHBOURS:
            near = at - later
            if 0 <= near < len(days) and not likeness[near] and days[near] == days[at]:
                borrowed[near] = max(borrowed[near], share * likeness[at])
    return compress(enumerate(borrowed), borrowed)
