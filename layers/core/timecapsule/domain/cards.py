"""One card that brings the letters of many writers.

A `SharedCard` says who holds it, and belongs to nobody, so it outlives the inviter. While the inviter is
here it is a copy of their `Recipient`, written in the same transaction. Every other writer has a `Recipient`
that follows it, and is never changed when the card changes hands. So that is one write, however many write.
"""

import hashlib
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from timecapsule.domain.ids import short_id
from timecapsule.domain.recipients import Recipient
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen


@frozen
class SharedCard(Stored):
    id: str
    links: tuple[str, ...] = ()  # The hashes of the codes that open it. No code can be worked out from one.
    account: int | None = None
    joined_at: datetime | None = None
    receives_from: datetime | None = None  # None while nothing may be sent.


@frozen
class HeldCard(Stored):
    """A reader's record of a shared card. It counts only while the card names them too."""

    id: str


class Tie(NamedTuple):
    """Whom a recipient's letters go to, by the writer's own link or by a shared card."""

    account: int
    link: str  # It changes whenever they do.
    receives_from: datetime | None
    has_refused: bool


def hash_of(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()


def cards_of(inviters: Recipient) -> list[SharedCard]:
    """A reader who stops the inviter's letters still gets everyone else's."""
    receives_from = replace(inviters, has_refused=False).receives_from
    links = tuple(map(hash_of, inviters.codes))
    return [
        SharedCard(name, links, inviters.account, inviters.joined_at, receives_from)
        for name in inviters.cards
    ]


def tie_of(recipient: Recipient, card: SharedCard | None = None) -> Tie | None:
    """`card` is the one that it follows, if any."""
    if recipient.account:
        return Tie(recipient.account, recipient.link_id, recipient.receives_from, recipient.has_refused)
    if not (card and card.id == recipient.follows and card.account and card.joined_at):
        return None
    has_refused = recipient.stopped_at is not None and recipient.stopped_at >= card.joined_at
    is_barred = has_refused or card.account in recipient.turned_away
    link = short_id(f"{card.id}/{card.account}/{int(card.joined_at.timestamp())}")
    return Tie(card.account, link, None if is_barred else card.receives_from, has_refused)
