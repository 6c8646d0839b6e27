"""Letters to other people.

Such a letter stays with its writer until it has been sent, or for good if it comes every year. Its
recipient's visit sends it from there.
The writer keeps a `Recipient`, the person who joined keeps a `KnownWriter`, and both must agree.
"""

import secrets
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, datetime, timedelta

from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.ids import ALPHABET, short_id
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen

CODE_LENGTH = 28  # 133 bits, in letters that can be typed from a card.
TIME_TO_OBJECT = timedelta(hours=24)


@frozen
class Recipient(Stored):
    id: str
    name: str
    code: str
    signature: str  # The writer's name, as this recipient is told it.
    account: int | None = None  # Whoever opened the link.
    account_name: str = ""
    joined_at: datetime | None = None
    confirmed_at: datetime | None = None
    has_refused: bool = False
    turned_away: tuple[int, ...] = ()
    missing_account: int | None = None  # It had joined, and then a review found that it was not here.
    reminded_on: date | None = None  # When the writer was last told that nobody has opened the link.

    @property
    def link_id(self) -> str:
        """Tells this link from earlier ones, without giving its code away."""
        return short_id(self.code)

    @property
    def receives_from(self) -> datetime | None:
        """None while nothing may be sent. Someone who was once turned away needs the writer's yes."""
        if self.joined_at is None or self.has_refused:
            return None
        if self.account in self.turned_away:
            return self.confirmed_at
        unopposed = self.joined_at + TIME_TO_OBJECT
        return min(self.confirmed_at or unopposed, unopposed)

    @property
    def needs_a_yes(self) -> bool:
        return self.account in self.turned_away and not (self.confirmed_at or self.has_refused)


@frozen
class KnownWriter(Stored):
    """Someone who has left letters for this person."""

    writer: int
    recipient: str  # The id of the writer's record of them.

    @property
    def id(self) -> str:
        return f"{self.writer}-{self.recipient}"


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


def typed_code(text: str) -> str:
    """A code from a card may come in capitals, in groups, or with the rest of its link before it."""
    return "".join(filter(str.isalnum, text.lower().rpartition("?start=")[2]))


def joined(recipient: Recipient, account: int, account_name: str, now: datetime) -> Recipient:
    return replace(recipient, account=account, account_name=account_name, joined_at=now, missing_account=None)


def with_new_link(recipient: Recipient) -> Recipient:
    """Nobody has joined any more, and the old link is dead."""
    return replace(
        recipient,
        code=new_code(),
        account=None,
        account_name="",
        joined_at=None,
        confirmed_at=None,
        has_refused=False,
        missing_account=None,
    )


def waiting_for(recipient: Recipient, capsules: Iterable[Capsule]) -> list[Capsule]:
    return [capsule for capsule in capsules if capsule.to == recipient.id and capsule.status is Status.SEALED]


def has_reached(recipient: Recipient, letter: Capsule) -> bool:
    """Whether the account that has joined has had every word of this yearly letter, in an earlier year."""
    if letter.arrived_at is None or recipient.joined_at is None:
        return False
    return max(recipient.joined_at, *(piece.sent_at for piece in letter.pieces)) <= letter.arrived_at


def is_copy_of(received: Capsule, letter: Capsule) -> bool:
    """Whether a reader's delivered capsule is this letter of its writer's. Either id may have changed."""
    return (
        received.status is Status.DELIVERED
        and (received.received_as, received.started_at) == (letter.to, letter.started_at)
        and bool({piece.message for piece in received.pieces} & {piece.message for piece in letter.pieces})
    )


def taken_back(recipient: Recipient, capsules: Iterable[Capsule]) -> list[Capsule]:
    """Those of their letters that had begun to go to one account, made ready to start again for another.

    Letters that were only knocked for may be too many for one transaction. Each knock names its link instead.
    """
    begun = (c for c in waiting_for(recipient, capsules) if c.claim or c.failures)
    return [lifecycle.in_another_chat(capsule) for capsule in begun]
