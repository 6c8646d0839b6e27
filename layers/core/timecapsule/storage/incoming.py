"""The letters that other people hold for one person."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from timecapsule import clock
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.cards import HeldCard, SharedCard, Tie, tie_of
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import KnownWriter, Recipient, waiting_for
from timecapsule.frozen import frozen
from timecapsule.storage import capsules, links, people
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.people import Holdings
from timecapsule.storage.table import Table

# The fields that a reader's visit never changes.
_WRITERS_OWN = (
    "id",
    "not_before",
    "label",
    "arrived_at",
    "to",
    "to_name",
    "signed",
    "received_as",
    "invitation",
)
# By writer, and then by the id of their record of the reader: the shared card, if one brings those letters.
Sources = dict[int, dict[str, SharedCard | None]]


@frozen
class Incoming:
    """One letter, as its writer holds it."""

    writer: Person
    recipient: Recipient
    tie: Tie
    stored: Capsule
    # As one of the reader's own, so that their agenda can time it. Its id is unique among writers.
    letter: Capsule

    def changed_to(self, letter: Capsule) -> "Incoming":
        """With the state of delivery that `letter` has, and all else as the writer left it."""
        stored = replace(
            letter,
            knock=replace(letter.knock, link=self.tie.link) if letter.knock else None,
            begun_by="" if self.recipient.account else self.tie.link,
            **{name: getattr(self.stored, name) for name in _WRITERS_OWN},
        )
        return as_incoming(self.writer, self.recipient, self.tie, stored)


def as_incoming(writer: Person, recipient: Recipient, tie: Tie, stored: Capsule) -> Incoming:
    knock, was_for_another = stored.knock, stored.begun_by not in ("", tie.link)
    letter = replace(
        lifecycle.in_another_chat(stored) if was_for_another else stored,
        knock=replace(knock, link="") if knock and knock.link == tie.link else None,
        id=f"{writer.id}:{stored.id}",
        not_before=max(filter(None, (stored.not_before, tie.receives_from))),
        label="",
        arrived_at=None,
        to=None,
        to_name="",
        invitation="",
        begun_by="",
        signed=recipient.signature,
        received_as=stored.to,
    )
    return Incoming(writer, recipient, tie, stored, letter)


def sources_of(
    table: Table, reader_id: int, writers: Iterable[KnownWriter], held: Iterable[HeldCard]
) -> Sources:
    """Nobody is ever sent their own letter as another's."""
    sources: Sources = defaultdict(dict)
    for known in writers:
        sources[known.writer][known.recipient] = None
    for card in (links.read_card(table, each.id) for each in held):
        for follower in links.followers(table, card.id) if card and card.account == reader_id else ():
            sources[follower.writer][follower.recipient] = card
    return {writer: theirs for writer, theirs in sources.items() if writer != reader_id}


def read_incoming(
    table: Table, reader_id: int, writers: Iterable[KnownWriter]
) -> tuple[dict[str, Incoming], datetime | None]:
    """`read_from` all their sources, for a caller that has not read which shared cards they hold."""
    reader = people.read_person(table, reader_id)
    held = people.read_all(table, reader, HeldCard) if reader else ()
    return read_from(table, reader_id, sources_of(table, reader_id, writers, held))


def read_from(table: Table, reader_id: int, sources: Sources) -> tuple[dict[str, Incoming], datetime | None]:
    """Those that may be sent to this person; and, if there may be others, when to look for those."""
    found, more_from, now = dict[str, Incoming](), list[datetime](), clock.now()
    for writer_id, theirs in sources.items():
        try:
            holdings = capsules.read_current(table, writer_id, now)
        except Unreadable:
            more_from.append(now)
            continue
        if holdings and (at := now if holdings.unreadable else holdings.more_from):
            more_from.append(at)
        for name, card in theirs.items() if holdings else ():
            found |= {
                each.letter.id: each
                for each in letters_for(reader_id, KnownWriter(writer_id, name), holdings, card)
            }
    return found, min(more_from, default=None)


def letters_for(
    reader_id: int, known: KnownWriter, writer: Holdings | None, card: SharedCard | None = None
) -> list[Incoming]:
    """A letter for several waits until each has a copy."""
    recipient = writer.recipient(known.recipient) if writer else None
    tie = tie_of(recipient, card) if recipient else None
    if not (writer and recipient and tie and tie.account == reader_id and tie.receives_from):
        return []
    letters = waiting_for(recipient, writer.capsules.values())
    return [as_incoming(writer.person, recipient, tie, letter) for letter in letters if not letter.also_to]
