"""Timed work other than a delivery."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from timecapsule.domain.capsule import Piece


class Job(StrEnum):
    REMOVE = "remove"  # Take the pieces' messages out of the chat.
    ASK_TO_REMOVE = "ask_to_remove"  # Telegram would not, so ask the writer to.
    PURGE = "purge"  # Destroy pieces that no capsule lists any more.
    ERASE = "erase"  # Destroy all that is left of an earlier life.
    EXPORT = "export"
    REOPEN = "reopen"  # Show a delivered capsule again, with the kept copies of its files.


@dataclass(frozen=True)
class Chore:
    id: str
    job: Job
    at: datetime
    pieces: tuple[Piece, ...] = ()
    capsule: str | None = None
    position: int = 0
    failures: int = 0
