"""Keeps the two ends of a tie in agreement, when one has been forgotten or a restore has left it out."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial

from timecapsule.domain import recipients
from timecapsule.domain.cards import HeldCard, tie_of
from timecapsule.domain.chore import Notice, notice_about
from timecapsule.domain.deletions import Deletion, digest_of, of_recipient
from timecapsule.domain.invitations import Invitation, Seat
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.storage import changes, items, links, people
from timecapsule.storage.changes import Change
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.people import Holdings
from timecapsule.storage.pointers import CardPointer, Follower
from timecapsule.storage.retry import retry_on_conflict
from timecapsule.storage.table import Item, Table


def end_tie(table: Table, person_id: int, erased: Item, now: datetime) -> None:
    """Safe to repeat. `erased` is any item of theirs that is about to be destroyed."""
    if items.kind_of(erased) not in (Recipient, KnownWriter, HeldCard, Invitation, Seat):
        return
    record = people.record_in(erased)
    if isinstance(record, KnownWriter):
        retry_on_conflict(partial(_wait_for_new_link, table, person_id, record, now))
    elif isinstance(record, HeldCard):
        _end_card(table, person_id, record.id, now)
    elif record:
        pointers = items.outside_pointers(person_id, record)
        table.write(delete=[key for key, pointer in pointers.items() if not isinstance(pointer, CardPointer)])
    if isinstance(record, Recipient):
        if record.account:
            table.write(delete=[items.key_of(record.account, KnownWriter(person_id, record.id))])
        for name in (*record.cards, record.follows):
            _drop_if_unused(table, name)


def wake_reader(table: Table, recipient: Recipient, now: datetime) -> None:
    """A reader's own visit sends their letters, so it must come to see those that have just been added."""

    def attempt() -> None:
        tie = tie_of(recipient, links.read_card(table, recipient.follows))
        if tie and (reader := people.read_person(table, tie.account)):
            changes.commit(table, reader.woken(now))

    retry_on_conflict(attempt)


def has_ended(table: Table, reader_id: int, known: KnownWriter, since: datetime) -> bool:
    """Whether the writer has ended this tie, or has been forgotten or moved since that moment.

    A writer or a record that is merely missing may yet be restored.
    """
    with suppress(Unreadable):
        writer = people.read_person(table, known.writer)
        if writer and (recipient := people.read_one(table, writer, Recipient, known.recipient)):
            return reader_id not in (recipient.account, recipient.missing_account)
        deleted = of_recipient(Recipient(known.recipient, "", "", ""))
        return has_left(table, known.writer, since) or bool(
            writer and people.read_many(table, writer, Deletion, deleted)
        )
    return False


def has_left(table: Table, person_id: int, since: datetime) -> bool:
    """By /forgetme, a removal or a move."""
    return bool(people.forgotten_since(table, digest_of(person_id), int(since.timestamp()) - 1))


def tell_followers(
    table: Table, card_id: str, notice: Notice, at: datetime, *, sets_free: bool = False
) -> None:
    """Each in a commit of their own. `sets_free` leaves their letters to a link of their own."""

    def tell(follower: Follower) -> None:
        if found := links.read_follower(table, card_id, follower):
            writer = people.read_holdings(table, follower.writer) if sets_free else None
            freed = [_with_link_owed(recipients.on_their_own(found.recipient), writer, at)] if writer else []
            put = [*freed, notice_about(notice, found.recipient.id, at)]
            change = Change(put=put, drop=[found.recipient] if freed else [])
            changes.commit(table, found.writer.woken(at), change)

    for follower in links.followers(table, card_id):
        retry_on_conflict(partial(tell, follower))


def _end_card(table: Table, reader_id: int, card_id: str, now: datetime) -> None:
    """Its reader has left. An inviter gets a new link for all the writers. With none, each gets their own."""
    card = links.read_card(table, card_id)
    if card and card.account == reader_id and not links.inviter_of(table, card):
        tell_followers(table, card.id, Notice.LEFT, now, sets_free=True)
        table.write(delete=items.keys_of(reader_id, card))


def _drop_if_unused(table: Table, card_id: str) -> None:
    card = links.read_card(table, card_id)
    if card and not (card.account or links.inviter_of(table, card) or links.followers(table, card.id)):
        table.write(delete=items.keys_of(0, card))


def _hold_again(table: Table, card_id: str, now: datetime) -> None:
    """A restore may have brought a reader from before they held this card."""
    with suppress(Unreadable):
        card = links.read_card(table, card_id)
        if not (card and card.account and card.joined_at):
            return
        reader = people.read_person(table, card.account)
        if reader and people.read_one(table, reader, HeldCard, card_id):
            return
        if (reader and reader.forgotten) or has_left(table, card.account, card.joined_at):
            _end_card(table, card.account, card_id, now)
        elif reader:
            changes.commit(table, reader.woken(now), Change(put=[HeldCard(card_id)]))


def mend_ties(table: Table, holdings: Holdings, now: datetime) -> None:
    """Looks at the other end of each of this person's ties."""
    me = holdings.person.id
    for recipient in holdings.recipients.values():
        reader, known = recipient.account, KnownWriter(me, recipient.id)
        if reader and recipient.joined_at and _lacks(table, reader, known):
            may_return = not has_left(table, reader, recipient.joined_at)
            _wait_for_new_link(table, reader, known, now, may_return=may_return)
        if recipient.follows:
            retry_on_conflict(partial(_hold_again, table, recipient.follows, now))
    for known in holdings.writers.values():
        retry_on_conflict(partial(_review_writer, table, me, known, now))


def _lacks(table: Table, reader_id: int, known: KnownWriter) -> bool:
    try:
        reader = people.read_person(table, reader_id)
        return reader is None or people.read_one(table, reader, KnownWriter, known.id) is None
    except Unreadable:
        return False


def _wait_for_new_link(
    table: Table, reader_id: int, known: KnownWriter, now: datetime, *, may_return: bool = False
) -> None:
    """`may_return` if the reader is only missing, so that a later restore may bring them."""
    writer = people.read_holdings(table, known.writer)
    recipient = writer.recipients.get(known.recipient) if writer else None
    if writer and recipient and recipient.account == reader_id:
        letters = recipients.taken_back(recipient, writer.capsules.values())
        waiting = _with_link_owed(recipients.with_new_link(recipient), writer, now)
        if may_return and not recipient.has_refused:
            waiting = replace(waiting, missing_account=reader_id, account_name=recipient.account_name)
        put = [waiting, *letters, notice_about(Notice.LEFT, recipient.id, now)]
        before = [recipient, *(writer.capsules[letter.id] for letter in letters)]
        changes.commit(table, writer.person.woken(now), Change(put=put, drop=before))


def _with_link_owed(recipient: Recipient, writer: Holdings, now: datetime) -> Recipient:
    """With no letter waiting, the writer is not sent the new link until they write again."""
    is_sent_now = recipient.cards or recipients.waiting_for(recipient, writer.capsules.values())
    today = writer.person.settings.day_at(now)
    return recipient if is_sent_now else replace(recipient, is_new=True, reminded_on=today)


def _review_writer(table: Table, reader_id: int, known: KnownWriter, now: datetime) -> None:
    """A reader who was restored after their writer joins again, and the writer is asked as usual.

    A backup that was made while a writer was being erased still names them among the reader's items.
    """
    with suppress(Unreadable):
        writer = people.read_person(table, known.writer)
        recipient = people.read_one(table, writer, Recipient, known.recipient) if writer else None
        if writer and recipient and recipient.missing_account == reader_id:
            joined = recipients.joined(recipient, reader_id, recipient.account_name, now)
            put = [joined, notice_about(Notice.JOINED, recipient.id, now)]
            changes.commit(table, writer.woken(now), Change(put=put, drop=[recipient]))
        elif not recipient and people.forgotten_since(table, digest_of(known.writer), 0):
            table.write(delete=[items.key_of(reader_id, known)])
