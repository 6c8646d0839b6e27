"""Which memories answer a question, and how sure that is.

Sureness comes only from how much of the question a memory holds itself, so nothing that helps its
score can turn a guess into a good match.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from timecapsule.domain.recall.diary import read_diary
from timecapsule.domain.recall.recollection import Clue, Match, Memory, Outcome, Recollection
from timecapsule.domain.recall.scoring import score, weigh
from timecapsule.domain.recall.terms import Term, read_terms

# Shares of the question's weight.
_GOOD = 0.55
_WEAK = 0.3
_WEAK_BY_TERMS = 0.25  # Enough, for a memory that also holds a third of the terms.
# A match that is not good itself is shown only if it has this share of the best score.
_SHARE_OF_BEST = 0.4


@dataclass
class _Holding:
    """How much of the question one memory holds."""

    weight: float = 0
    terms: float = 0
    words: bool = False

    @property
    def is_good(self) -> bool:
        return self.weight >= _GOOD and self.words

    @property
    def is_related(self) -> bool:
        return self.weight >= (_WEAK_BY_TERMS if self.terms >= 0.33 else _WEAK)


def recall(question: str, memories: Sequence[Memory], *, today: date) -> Recollection:
    """`memories` come oldest first. One that shares no term or date with the question is never matched."""
    if not memories:
        return Recollection(Outcome.NOTHING_STORED)
    diary = read_diary(memory.text for memory in memories)
    terms = read_terms(question, memories, diary, today=today)
    if not terms:
        return Recollection(Outcome.NOTHING_ASKED)
    weights = [weigh(term, diary) for term in terms]
    held = _holdings(terms, weights)
    if not any(holding.is_related for holding in held.values()):
        return Recollection(Outcome.NO_RECORD)
    scores = score(terms, weights, memories, diary)
    good = {place for place, holding in held.items() if holding.is_good}
    # Beside a good match, having only the date in common is not worth showing.
    shown = [place for place, holding in held.items() if holding.words or not good]
    shown.sort(key=lambda place: (place in good, scores[place], place), reverse=True)
    floor = _SHARE_OF_BEST * scores[shown[0]]
    return Recollection(
        Outcome.GOOD if good else Outcome.WEAK,
        tuple(Match(memories[at], at, at in good) for at in shown if at in good or scores[at] >= floor),
        tuple(
            Clue(frozenset(term.sightings.forms), weight, term.sightings.whole_words)
            for term, weight in zip(terms, weights, strict=True)
            if term.sightings.forms
        ),
        by_date_alone=all(term.is_date for term in terms),
    )


def _holdings(terms: Sequence[Term], weights: Sequence[float]) -> dict[int, _Holding]:
    held: defaultdict[int, _Holding] = defaultdict(_Holding)
    all_weight, all_terms = sum(weights), sum(term.share for term in terms)
    for term, weight in zip(terms, weights, strict=True):
        for place, likeness in term.sightings.likeness.items():
            # Being written just after a date helps a memory that has the words. It is no match by itself.
            if place in term.only_near and place not in held:
                continue
            holding = held[place]
            holding.weight += likeness * weight / all_weight
            holding.terms += term.share / all_terms
            holding.words |= not term.is_date or len(terms) == 1
    return held
