"""Which memories answer a question, and how sure that is.

The order comes from BM25, helped by context. Sureness comes only from how much of the question a
memory holds itself, so no bonus can turn a guess into a claim.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from math import log

from timecapsule.domain.recall.diary import Diary, read_diary
from timecapsule.domain.recall.recollection import Clue, Match, Memory, Outcome, Recollection
from timecapsule.domain.recall.terms import Term, read_terms

_K1 = 0.6
_B = 0.3
# As if the diary had this many more entries, so that rarity means something on its first day.
_UNWRITTEN = 20

_BEFORE = ((-1, 0.6), (-2, 0.3), (1, 0.3), (2, 0.15))
_SAME_DAY = 0.2
_PHRASE = 0.2
_PHRASE_REACH = 24
_OPENING = 1.3
_DATE = 1.3
_LENGTH = 0.1

_GOOD = 0.55
_WEAK = 0.25
_WEAK_WEIGHT = 0.2
_COMPANY = 0.4


def recall(question: str, memories: Sequence[Memory], *, today: date) -> Recollection:
    """`memories` come oldest first. One that shares no term or date with the question is never matched."""
    if not memories:
        return Recollection(Outcome.NOTHING_STORED)
    diary = read_diary(memory.text for memory in memories)
    terms = read_terms(question, memories, diary, today=today)
    if not terms:
        return Recollection(Outcome.NOTHING_ASKED)
    weights = [term.share * _rarity(term, len(diary)) for term in terms]
    sureness = _sureness(terms, weights)
    if not sureness:
        return Recollection(Outcome.NO_RECORD)
    scores = _scores(terms, weights, memories, diary)
    order = sorted(sureness, key=lambda place: (sureness[place], scores[place], place), reverse=True)
    good = sureness[order[0]]
    floor = _COMPANY * scores[order[0]]
    return Recollection(
        Outcome.GOOD if good else Outcome.WEAK,
        tuple(Match(memories[at], at, sureness[at]) for at in order if sureness[at] or scores[at] >= floor),
        tuple(
            Clue(frozenset(term.sightings.forms), weight, term.sightings.whole_words)
            for term, weight in zip(terms, weights, strict=True)
            if term.sightings.forms
        ),
        by_date_alone=all(term.is_date for term in terms),
    )


def _rarity(term: Term, size: int) -> float:
    holders = max(1.0, sum(term.sightings.likeness.values()))
    return log((size + _UNWRITTEN + 1) / (holders + 0.5))


def _sureness(terms: Sequence[Term], weights: Sequence[float]) -> dict[int, bool]:
    """The memories worth showing, and whether each is a good match."""
    weight_held: defaultdict[int, float] = defaultdict(float)
    terms_held: defaultdict[int, float] = defaultdict(float)
    worded: set[int] = set()
    for term, weight in zip(terms, weights, strict=True):
        for place, likeness in term.sightings.likeness.items():
            weight_held[place] += weight * likeness
            terms_held[place] += term.share
        if not term.is_date or len(terms) == 1:
            worded.update(term.sightings.likeness)
    all_weight, all_terms = sum(weights), sum(term.share for term in terms)
    return {
        place: held >= _GOOD * all_weight and place in worded
        for place, held in weight_held.items()
        if terms_held[place] >= _WEAK * all_terms or held >= _WEAK_WEIGHT * all_weight
    }


def _scores(
    terms: Sequence[Term], weights: Sequence[float], memories: Sequence[Memory], diary: Diary
) -> dict[int, float]:
    average = diary.starts[-1] / len(diary)
    lengths = [(end - start) / average for start, end in pairwise(diary.starts)]
    days = [memory.written_on for memory in memories]
    scores: defaultdict[int, float] = defaultdict(float)
    openers = set()
    for term, weight in zip(terms, weights, strict=True):
        likenesses = term.sightings.likeness
        if term.is_date:
            for place, likeness in likenesses.items():
                scores[place] += _DATE * weight * likeness
            continue
        for place, offsets in term.sightings.offsets.items():
            times = len(offsets)
            saturation = times * (_K1 + 1) / (times + _K1 * (1 - _B + _B * lengths[place]))
            scores[place] += weight * likenesses[place] * saturation
            if 0 in offsets:
                openers.add(place)
        for place, share in _context(likenesses, days).items():
            scores[place] += weight * share
    for (one, weight), (other, other_weight) in pairwise(zip(terms, weights, strict=True)):
        for place in _side_by_side(one, other):
            scores[place] += _PHRASE * min(weight, other_weight)
    for place in openers:
        scores[place] *= _OPENING
    for place in scores:
        scores[place] *= min(lengths[place], 1.5) ** _LENGTH
    return scores


def _context(likenesses: dict[int, float], days: Sequence[date]) -> dict[int, float]:
    """What memories that lack a term borrow from others of their day."""
    borrowed: dict[int, float] = {}
    holding = {days[place] for place in likenesses}
    for place, day in enumerate(days):
        if day in holding and place not in likenesses:
            borrowed[place] = max(
                _SAME_DAY,
                *(
                    share * likenesses[place + step]
                    if place + step in likenesses and days[place + step] == day
                    else 0
                    for step, share in _BEFORE
                ),
            )
    return borrowed


def _side_by_side(one: Term, other: Term) -> list[int]:
    """The memories in which two terms are a few words apart at most."""
    first, second = one.sightings.offsets, other.sightings.offsets
    places = []
    for place in first.keys() & second.keys():
        both = sorted([(at, 0) for at in first[place]] + [(at, 1) for at in second[place]])
        if any(a[1] != b[1] and b[0] - a[0] <= _PHRASE_REACH for a, b in pairwise(both)):
            places.append(place)
    return places
