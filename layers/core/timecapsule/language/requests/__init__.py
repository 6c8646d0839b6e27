"""Understands "what's waiting?" or "not tonight", and leaves an ordinary sentence alone.

Each language has its words and rules in its own folder, as the tables that `language` describes. A
message is split by `words`, respelled by `spelling` and matched by `patterns`. `reader` and `letters` say
what a match means. The person's language is tried first, and then English. Only despair is heard in the
others too, whose tables are loaded for a message with one of their `DESPAIR_HINTS`.

All of that is imported by the first call, so a cold start that reads no plain words does not pay for it.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from timecapsule.language.accents import folded
from timecapsule.language.languages import NAMES, in_use, table_of
from timecapsule.language.requests.meanings import DraftWord, Intent, InterviewWord, Meaning, Shape

if TYPE_CHECKING:
    from timecapsule.language.requests.reader import Reader

__all__ = [
    "SHORT",
    "DraftWord",
    "Intent",
    "InterviewWord",
    "Meaning",
    "Shape",
    "clauses_of",
    "dated_letter",
    "in_draft",
    "in_interview",
    "shape_of",
    "understand",
]

SHORT = 120  # Characters.
_BETWEEN_CLAUSES = r"(?<=[.!?…])\s+|[,;]\s+|\s+[-–—(]\s*|\n+"


def understand(text: str, language: str | None = None) -> Intent | None:
    """What a message outside a draft or interview asks for. None for an ordinary sentence."""
    from timecapsule.language.diary_questions import is_diary_question

    if any(_reader(code).is_despair(text) for code in _may_despair_in(text, language)):
        return Intent(Meaning.DESPAIR)
    if is_diary_question(text, language):
        return Intent(Meaning.RECALL, text.strip())
    return next(filter(None, (_reader(code).understand(text) for code in in_use(language))), None)


def clauses_of(text: str) -> list[tuple[str, int]]:
    """Each way that a short message ends, and then each way that it begins, with how many words are left."""
    text = text.strip()
    gaps = list(re.finditer(_BETWEEN_CLAUSES, text)) if len(text) <= SHORT else []
    parts = [text[gap.end() :] for gap in gaps] + [text[: gap.start()] for gap in reversed(gaps)]
    return [(part, len(text.split()) - len(part.split())) for part in parts if part]


def shape_of(text: str, language: str | None = None) -> Shape:
    """For a message that `understand` leaves alone."""
    return max((_reader(code).shape_of(text) for code in in_use(language)), key=lambda shape: shape.value)


def dated_letter(text: str, language: str | None = None) -> tuple[str, ...]:
    """The phrases that may say when a message should come back, longest first. Empty if it does not ask."""
    return next(filter(None, (_reader(code).dated_letter(text) for code in in_use(language))), ())


def in_draft(text: str, language: str | None = None) -> DraftWord | None:
    """What a whole message in a draft asks for. None for a line of the letter."""
    return next(filter(None, (_reader(code).in_draft(text) for code in in_use(language))), None)


def in_interview(text: str, language: str | None = None) -> InterviewWord | None:
    """What a whole message in an interview asks for. None for an answer."""
    return next(filter(None, (_reader(code).in_interview(text) for code in in_use(language))), None)


def _may_despair_in(text: str, language: str | None) -> Iterator[str]:
    own, plain = in_use(language), folded(text)
    yield from own
    yield from (
        code for code in NAMES if code not in own and re.search(table_of(code, "DESPAIR_HINTS"), plain)
    )


@cache
def _reader(code: str) -> "Reader":
    from timecapsule.language.requests.reader import Reader

    return Reader(table_of(code, "TALK"))
