"""A draft that is sent back to its writer, in messages that must leave the chat again."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from timecapsule.domain.agenda import DRAFT_IN_CHAT
from timecapsule.domain.capsule import Piece
from timecapsule.domain.chore import Chore
from timecapsule.domain.jobs import Job


def showing(draft_id: str, now: datetime) -> Chore:
    return Chore(f"show-{draft_id}", Job.SHOW_DRAFT, now, capsule=draft_id)


def removal_id(draft_id: str) -> str:
    """Of the chore that lists the messages in which the draft has been shown."""
    return f"shown-{draft_id}"


def doubt(draft_id: str, now: datetime) -> Chore:
    """Asks the writer to remove a message whose id is not known, and so lists none."""
    return Chore(f"unsure-{draft_id}", Job.ASK_TO_REMOVE, now)


def removal(earlier: Chore | None, draft_id: str, messages: Iterable[str], now: datetime) -> Chore:
    chore = earlier or Chore(removal_id(draft_id), Job.REMOVE, now + DRAFT_IN_CHAT)
    return replace(chore, pieces=(*chore.pieces, *(Piece(message, 0) for message in messages)))
