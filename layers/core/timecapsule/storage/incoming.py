"""The letters that other people hold for one person, and finding a writer by a link's code."""

import hmac
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from timecapsule import clock
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import KnownWriter, Recipient, waiting_for
from timecapsule.frozen import frozen
from timecapsule.storage import capsules, items, people
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.people import Holdings
from timecapsule.storage.pointers import Link
from timecapsule.storage.table import Table


@frozen
class Incoming:
    """One letter, as its writer holds it."""

    writer: Person
    recipient: Recipient
    stored: Capsule

    @property
    def letter(self) -> Capsule:
        """As one of the reader's own, so that their agenda can time it. Its id is unique among writers."""
        moments = (self.stored.not_before, self.recipient.receives_from)
        knock = self.stored.knock
        return replace(
            self.stored,
            knock=replace(knock, link="") if knock and knock.link == self.recipient.link_id else None,
            id=f"{self.writer.id}:{self.stored.id}",
            not_before=max(filter(None, moments)),
            label="",
            arrived_at=None,
            to=None,
            to_name="",
            signed=self.recipient.signature,
            received_as=self.recipient.id,
        )

    def changed_to(self, letter: Capsule) -> "Incoming":
        """With the state of delivery that `letter` has, and all else as the writer left it."""
        own = ("id", "not_before", "label", "arrived_at", "to", "to_name", "signed", "received_as")
        knock = replace(letter.knock, link=self.recipient.link_id) if letter.knock else None
        stored = replace(letter, knock=knock, **{name: getattr(self.stored, name) for name in own})
        return replace(self, stored=stored)


def read_incoming(
    table: Table, reader_id: int, writers: Iterable[KnownWriter]
) -> tuple[dict[str, Incoming], datetime | None]:
    """Those that may be sent to this person; and, if there may be others, when to look for those."""
    found, more_from, now = dict[str, Incoming](), list[datetime](), clock.now()
    for known in writers:
        try:
            holdings = capsules.read_current(table, known.writer, now)
        except Unreadable:
            more_from.append(now)
            continue
        if holdings and (at := now if holdings.unreadable else holdings.more_from):
            more_from.append(at)
        found |= {each.letter.id: each for each in letters_for(reader_id, known, holdings)}
    return found, min(more_from, default=None)


def letters_for(reader_id: int, known: KnownWriter, writer: Holdings | None) -> list[Incoming]:
    recipient = writer.recipients.get(known.recipient) if writer else None
    if not (writer and recipient and recipient.account == reader_id and recipient.receives_from):
        return []
    return [
        Incoming(writer.person, recipient, letter)
        for letter in waiting_for(recipient, writer.capsules.values())
    ]


def find_by_code(table: Table, code: str) -> tuple[Holdings, Recipient] | None:
    """The writer and the recipient whose link this is."""
    key = items.link_key(code)
    item = table.get([key]).get(key)
    if item is None:
        return None
    link = items.read(Link, item)
    holdings = people.read_holdings(table, link.writer)
    recipient = holdings.recipients.get(link.recipient) if holdings else None
    if holdings and recipient and hmac.compare_digest(recipient.code, code):
        return holdings, recipient
    return None
