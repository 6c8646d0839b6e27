"""Carrying the ties between writers and recipients along with a person."""

from dataclasses import replace

from timecapsule.domain import lifecycle, recipients
from timecapsule.domain.cards import HeldCard
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.storage import changes, links, people
from timecapsule.storage.changes import Change
from timecapsule.storage.people import Holdings
from timecapsule.storage.retry import retry_on_conflict
from timecapsule.storage.table import Table
from timecapsule.storage.ties import wake_reader
from timecapsule_cli.operator.failure import Failure
from timecapsule_cli.operator.transfer import LONG_AGO, woken


def check_apart(table: Table, giver: Holdings, new: int) -> None:
    """One account cannot be both ends of a letter, or its writer would be sent its words."""
    others = {
        *(each.account for each in giver.recipients.values()),
        *(each.writer for each in giver.writers.values()),
    }
    followed = (links.read_card(table, each.follows) for each in giver.recipients.values())
    others |= {card.account for card in followed if card}
    others |= {each.writer for name in giver.of(HeldCard) for each in links.followers(table, name)}
    if new in others:
        raise Failure(
            f"One of {giver.person.id} and {new} has left letters for the other. "
            "Have the writer make a new link under /people first."
        )


def move_ties(table: Table, giver: Holdings, taker: Holdings) -> tuple[Person, Holdings]:
    """Each tie moves in one transaction with the person at its other end. Returns the giver and the taker."""
    old, new = giver.person, taker.person
    for held in giver.of(HeldCard).values():
        card = links.read_card(table, held.id)
        cards = [card] if card and card.account == old.id else []
        taken = Change(put=[held, *(replace(card, account=new.id) for card in cards)], drop=cards)
        old, new = changes.commit_together(table, (old, Change(drop=[held])), (new, taken))
    for recipient in giver.recipients.values():
        reader, ends = people.read_person(table, recipient.account) if recipient.account else None, []
        known = KnownWriter(old.id, recipient.id)
        if reader and people.read_one(table, reader, KnownWriter, known.id):
            ends.append((woken(reader), Change(put=[replace(known, writer=new.id)], drop=[known])))
        old, new, *_ = changes.commit_together(
            table, (old, Change(drop=[recipient])), (new, Change(put=[recipient])), *ends
        )
        taker = taker.after(new, [recipient])
    for known in giver.writers.values():
        writer, ends = people.read_holdings(table, known.writer), []
        if writer and (theirs := writer.recipients.get(known.recipient)) and theirs.account == old.id:
            writer = _knock_again(table, writer, theirs)
            letters = recipients.taken_back(theirs, writer.capsules.values())
            turned_away = (*theirs.turned_away, *([new.id] if old.id in theirs.turned_away else []))
            moved = replace(theirs, account=new.id, turned_away=turned_away, reached_by="")
            ends.append(
                (writer.person, Change(put=[moved, *letters], drop=[writer.capsules[c.id] for c in letters]))
            )
        old, new, *_ = changes.commit_together(
            table, (old, Change(drop=[known])), (new, Change(put=[known])), *ends
        )
    return old, taker.after(new)


def wake_readers(table: Table, writer: Holdings, only: str | None = None) -> None:
    """A reader's own visit sends their letters, so it must come to see those that have just arrived."""
    for recipient in writer.recipients.values():
        if only in (None, *recipient.ids):
            wake_reader(table, recipient, LONG_AGO)


def wake(table: Table, reader_id: int) -> None:
    """So that a run looks for the letters that a restored card brings them."""

    def attempt() -> None:
        if reader := people.read_person(table, reader_id):
            changes.commit(table, woken(reader))

    retry_on_conflict(attempt)


def _knock_again(table: Table, writer: Holdings, recipient: Recipient) -> Holdings:
    """The reader's new chat has seen no knock. There may be many, so each is a commit of its own."""
    for letter in recipients.waiting_for(recipient, writer.capsules.values()):
        if letter.awaits_opening:
            unheard = [lifecycle.in_another_chat(letter)]
            writer = writer.after(changes.commit(table, writer.person, Change(put=unheard)), unheard)
    return writer
