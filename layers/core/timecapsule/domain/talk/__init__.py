"""Understands "what's waiting?" or "not tonight", and leaves an ordinary sentence alone.

`english` holds the words and the rules, as the tables that `language` describes. A message is split by
`words`, respelled by `spelling` and matched by `patterns`. `reader` and `letters` say what a match means.

All of that is imported by the first call, so a cold start that reads no plain words does not pay for it.
"""

from typing import TYPE_CHECKING

from timecapsule.domain.talk.meanings import DraftWord, Intent, InterviewWord, Meaning

if TYPE_CHECKING:
    from timecapsule.domain.talk.reader import Reader

__all__ = [
    "DraftWord",
    "Intent",
    "InterviewWord",
    "Meaning",
    "dated_letter",
    "in_draft",
    "in_interview",
    "understand",
]


def understand(text: str) -> Intent | None:
    """What a message outside a draft or interview asks for. None for an ordinary sentence."""
    return _reader().understand(text)


def dated_letter(text: str) -> tuple[str, ...]:
    """The phrases that may say when a message should come back, longest first. Empty if it does not ask."""
    return _reader().dated_letter(text)


def in_draft(text: str) -> DraftWord | None:
    """What a whole message in a draft asks for. None for a line of the letter."""
    return _reader().in_draft(text)


def in_interview(text: str) -> InterviewWord | None:
    """What a whole message in an interview asks for. None for an answer."""
    return _reader().in_interview(text)


def _reader() -> "Reader":
    from timecapsule.domain.talk.english import READER

    return READER
