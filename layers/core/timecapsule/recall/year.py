"""A few quotations that stand for a year."""

from collections.abc import Iterable
from heapq import nlargest
from itertools import pairwise, zip_longest
from math import log2
from typing import NamedTuple

from timecapsule.recall.excerpt import excerpt
from timecapsule.recall.folding import fold
from timecapsule.recall.recollection import Match, Memory
from timecapsule.recall.significance import reason_near
from timecapsule.recall.vocabulary import Vocabulary, vocabulary_of

_QUOTATIONS = 6
_MOST_MILESTONES = 3  # Quoted however short they are. The rest is spread over the other months.
# A memory has a point for each doubling of its length, up to this, and then these.
_LONG = 2_000
_SAID_IT_MATTERED = 2.0
_CAME_BACK_TO_IT = 3.0
_SEALED_IT = 1.0


class _Candidate(NamedTuple):
    points: float
    place: int
    memory: Memory


def highlights(memories: Iterable[Memory], year: int, language: str | None = None) -> list[Match]:
    """From across its months, oldest first. `memories` have each reply before what it replies to."""
    vocabulary, answered = vocabulary_of(language), set[str]()
    months: dict[int, list[_Candidate]] = {}
    milestones: list[_Candidate] = []
    for number, memory in enumerate(memories):
        if memory.about:
            answered.add(memory.about)
        if memory.written_on.year != year or not memory.text.strip():
            continue
        best = months.setdefault(memory.written_on.month, [])
        points = log2(min(len(memory.text), _LONG)) + _SEALED_IT * (memory.kind != "entry")
        points += _CAME_BACK_TO_IT * (memory.id in answered)
        opening = fold(memory.text[:_LONG])
        if vocabulary.milestones.search(opening):
            milestones = nlargest(_MOST_MILESTONES, [*milestones, _Candidate(points, -number, memory)])
        if len(best) == _QUOTATIONS and points + _SAID_IT_MATTERED <= best[-1].points:
            continue  # Looking for a reason is the slow step.
        points += _SAID_IT_MATTERED * bool(vocabulary.why_it_mattered.search(opening))
        best[:] = sorted([*best, _Candidate(points, -number, memory)], reverse=True)[:_QUOTATIONS]
    room, taken = _QUOTATIONS - len(milestones), {each.place for each in milestones}
    others = months.keys() - {each.memory.written_on.month for each in milestones}
    rest = (
        [each for each in months[month] if each.place not in taken]
        for month in sorted(others if len(others) >= room else months)
    )
    chosen = milestones + _spread(list(filter(None, rest)), room)
    chosen.sort(key=lambda each: (each.memory.written_on, each.place))
    return [Match(each.memory, each.place, True, _start(each.memory.text, vocabulary)) for each in chosen]


def _spread(months: list[list[_Candidate]], room: int) -> list[_Candidate]:
    """The best of each run of months. With few months, the best of each, then each one's next, and so on."""
    if len(months) > room:
        cuts = [len(months) * number // room for number in range(room + 1)]
        return [max(best[0] for best in months[start:end]) for start, end in pairwise(cuts)]
    rounds = (sorted(filter(None, same_rank), reverse=True) for same_rank in zip_longest(*months))
    return [candidate for each in rounds for candidate in each][:room]


def _start(text: str, vocabulary: Vocabulary) -> int:
    """Its beginning, unless that would leave out why it mattered."""
    opening = excerpt(text, ())
    reason = reason_near(text, opening, vocabulary)
    return reason[0] if reason and reason[1] > opening.end else 0
