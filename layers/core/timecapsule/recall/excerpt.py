"""The part of a memory that is worth quoting."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from timecapsule.domain.richtext import splits_a_character
from timecapsule.frozen import frozen
from timecapsule.recall.folding import WORD, exact_pattern, fold_with_origins
from timecapsule.recall.recollection import Clue

LONGEST = 300
# Room is kept on both sides of what matched, so that it is read in its sentence.
_CORE = 220
_LONGEST_WORD = 30
_MOST_MARKS = 500  # Of one form, so that a very long letter stays quick.


@frozen
class Excerpt:
    """Positions in the memory's own text."""

    start: int
    end: int
    matched: tuple[tuple[int, int], ...]


class _Mark(NamedTuple):
    start: int
    end: int
    clue: int


def excerpt(text: str, clues: Sequence[Clue], closest_at: int = 0) -> Excerpt:
    """Up to 300 characters around what matched best, cut between words and never inside an emoji.

    If no word matched, it begins at `closest_at`.
    """
    marks = _marks(text, clues)
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    if not marks:
        start = max(start, closest_at)
    if end - start > LONGEST:
        left, right = _densest(marks, clues) if marks else (start, start)
        first = max(start, min((left + right - LONGEST) // 2, end - LONGEST))
        last = first + LONGEST
        start = first if first == start else _cut(text, range(first, max(first, left) + 1))
        end = last if last == end else _cut(text, range(last, min(last, max(right, start + 1)) - 1, -1))
        quoted = text[start:end]
        start, end = end - len(quoted.lstrip()), start + len(quoted.rstrip())
    matched: list[tuple[int, int]] = []
    for mark in marks:
        if start <= mark.start and mark.end <= end:
            if matched and mark.start <= matched[-1][1]:
                matched[-1] = (matched[-1][0], max(mark.end, matched[-1][1]))
            else:
                matched.append((mark.start, mark.end))
    return Excerpt(start, max(start, end), tuple(matched))


def _marks(text: str, clues: Sequence[Clue]) -> list[_Mark]:
    folded, origins = fold_with_origins(text)
    marks: list[_Mark] = []
    for number, clue in enumerate(clues):
        for form in clue.forms:
            if clue.as_written:
                places = islice(exact_pattern(form).finditer(text), _MOST_MARKS)
                marks += (_Mark(*found.span(), number) for found in places)
                continue
            for found in islice(re.finditer(re.escape(form), folded), _MOST_MARKS):
                word = WORD.match(folded, found.start())
                if not clue.whole_words or (word and word[0] == form):
                    start, end = (bisect_right(origins, at) - 1 for at in found.span())
                    marks.append(_Mark(start, end, number))
    return sorted(marks)


def _densest(marks: Sequence[_Mark], clues: Sequence[Clue]) -> tuple[int, int]:
    """The shortest stretch that holds the most of the question; the first, if several do."""
    best, best_key = (marks[0].start, marks[0].end), (0.0, 0)
    held: Counter[int] = Counter()
    first = 0
    for last, mark in enumerate(marks):
        held[mark.clue] += 1
        while first < last and (mark.end - marks[first].start > _CORE or held[marks[first].clue] > 1):
            held[marks[first].clue] -= 1
            first += 1
        key = (sum(clues[clue].weight for clue in sorted(+held)), marks[first].start - mark.end)
        if key > best_key:
            best, best_key = (marks[first].start, mark.end), key
    return best


def _cut(text: str, places: range) -> int:
    """The first of `places` that is between words or, where words have no spaces, between characters."""
    for at in places[:_LONGEST_WORD]:
        if text[at - 1].isspace() or text[at].isspace():
            return at
    return next((at for at in places if not splits_a_character(text, at)), places[0])
