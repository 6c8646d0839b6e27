"""Voice notes, photos and files that came together, and that one tap saves together."""

from dataclasses import replace
from datetime import timedelta

from timecapsule.chat.destinations import RelatedPieces
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import pieces
from timecapsule.domain import limits
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.messages.writing import CAME_WITH_IT
from timecapsule.telegram.updates import Message

_TOGETHER = timedelta(minutes=2)


def near(turn: Turn, message: Message) -> list[Capsule]:
    """The loose capsules with a file from about that time. One with a date or a reader is a letter apart."""
    return [
        loose
        for loose in turn.records.capsules(turn.conversation.unsaved).values()
        if loose.status is Status.LOOSE
        and not (loose.due or loose.to_name)
        and any(abs(piece.sent_at - message.sent_at) <= _TOGETHER for piece in loose.pieces)
    ]


def to_join(turn: Turn, message: Message) -> Capsule | None:
    """Where a single file is held, if others came just before it.

    An album is held apart, since the caption of any of its pieces may make it a letter of its own.
    """
    room = limits.FILES - len(message.files)
    return next((loose for loose in near(turn, message) if len(loose.pieces) <= room), None)


def gather(turn: Turn, message: Message, own: Capsule | None) -> Capsule | None:
    """One loose capsule with all that came with the message, which says how much that is.

    `own` is the one that holds the message itself, if any does.
    """
    for loose in near(turn, message):
        if own is None:
            own = loose
        elif loose.id != own.id and len(own.pieces) + len(loose.pieces) < limits.FILES:
            moved = pieces.move(turn, RelatedPieces(loose, loose.pieces), own)
            own = turn.save(replace(moved, touched_at=turn.at))
    its_own = message.album or message.key
    others = {p.message for p in own.pieces if p.has_file and p.sent_as != its_own} if own else ()
    if others:
        turn.say(CAME_WITH_IT(count=len(others)))
    return own
