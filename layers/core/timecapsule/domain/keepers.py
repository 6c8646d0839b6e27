"""Keepers hold an encrypted copy of everything in their chat, and hear when something is wrong."""

import hashlib
from dataclasses import replace
from datetime import datetime, timedelta
from enum import StrEnum

from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen

ROLE = "keeper"  # The id of a person's one `Keeper` record.
LINK_LASTS = timedelta(weeks=1)


@frozen
class Keeper(Stored):
    """This person is one."""

    id: str
    joined_at: datetime


@frozen
class KeeperLink(Stored):
    """A link that has not been opened yet."""

    id: str
    expires_at: datetime


def link_id(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


class Trouble(StrEnum):
    """What keepers are told of."""

    KEY = "key"
    SELF_CHECK = "self_check"
    LATE = "late"
    KEEPER_UNREACHABLE = "keeper_unreachable"
    COPY_INCOMPLETE = "copy_incomplete"
    COPY_SHRUNK = "copy_shrunk"
    COPY_STALLED = "copy_stalled"
    RUNTIME_ENDING = "runtime_ending"


@frozen
class Slot(Stored):
    """One message of the bot's in a keeper's chat, whose document can be replaced."""

    message: int
    holds: str = ""  # A document's id. Empty if it is blank, and free for another.
    checked_at: datetime | None = None  # None until the document is known to be in it.
    is_pinned: bool = False


@frozen
class KeeperChat(Stored):
    """What the runs know of one keeper's chat. It outlasts their `Keeper` record until all is blanked."""

    id: str  # Their Telegram id.
    joined_at: datetime
    bot: str
    slots: tuple[Slot, ...] = ()
    checked_at: datetime | None = None  # That of the whole copy which it holds.
    earlier_copy: str = ""  # The file id of what another stack had pinned there.
    told: tuple[Trouble, ...] = ()
    unreachable_at: datetime | None = None

    def with_slot(self, slot: Slot) -> "KeeperChat":
        return replace(self, slots=(*self.without_slot(slot).slots, slot))

    def without_slot(self, slot: Slot) -> "KeeperChat":
        return replace(self, slots=tuple(each for each in self.slots if each.message != slot.message))
