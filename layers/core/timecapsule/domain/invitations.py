"""A link that lets others write. It only says for whom and when: what they write are ordinary letters."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from timecapsule.domain.capsule import Capsule
from timecapsule.domain.cards import hash_of
from timecapsule.domain.due import Due
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen

OPEN_FOR = timedelta(days=30)
NEWS_EVERY = timedelta(days=1)


@frozen
class Invitation(Stored):
    id: str  # `invitation_id` of its code.
    code: str
    signature: str  # The inviter's name.
    closes_at: datetime
    card: str = ""  # The shared card that brings its letters. With none, each writes to themselves.
    recipient: str = ""  # The inviter's record of the reader, unless that is the inviter.
    due: Due | None = None
    told_at: datetime | None = None  # When the inviter last heard of its new writers.
    told_of: int = 0  # How many it had by then.

    def is_open(self, now: datetime) -> bool:
        return now < self.closes_at


@frozen
class Seat(Stored):
    """A writer's place under an invitation."""

    id: str  # The invitation's.
    inviter_name: str
    name: str  # The writer's, as the inviter sees it.
    joined_at: datetime
    recipient: str = ""  # The writer's own record of the reader, unless they write to themselves.
    due: Due | None = None
    is_removed: bool = False
    letters: int = 0
    size: int = 0  # For a guest: the bytes that count against the inviter.

    def tallied(self, before: Iterable[object], after: Iterable[object], *, is_guest: bool) -> "Seat":
        letters, size = self.letters, self.size
        for sign, records in ((-1, before), (1, after)):
            for record in records:
                if isinstance(record, Capsule) and record.invitation == self.id:
                    letters += sign * (record.sealed_at is not None)
                    size += sign * record.size
        return replace(self, letters=max(0, letters), size=max(0, size) if is_guest else 0)


def invitation_id(code: str) -> str:
    return hash_of(code)[:16]
