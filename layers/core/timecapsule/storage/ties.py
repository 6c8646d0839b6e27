"""Keeps the two ends of a tie in agreement, when one has been forgotten or a restore has left it out."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial

from timecapsule.domain import recipients
from timecapsule.domain.chore import Notice, notice_about
from timecapsule.domain.deletions import digest_of
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.storage import changes, items, people
from timecapsule.storage.changes import Change
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.people import Holdings
from timecapsule.storage.retry import retry_on_conflict
from timecapsule.storage.table import Item, Table


def end_tie(table: Table, person_id: int, erased: Item, now: datetime) -> None:
    """Safe to repeat. `erased` is any item of theirs that is about to be destroyed."""
    if items.kind_of(erased) not in (Recipient, KnownWriter):
        return
    record = people.record_in(erased)
    if isinstance(record, KnownWriter):
        retry_on_conflict(partial(_wait_for_new_link, table, person_id, record, now))
    elif isinstance(record, Recipient):
        known = [items.key_of(record.account, KnownWriter(person_id, record.id))] if record.account else []
        table.write(delete=[items.link_key(record.code), *known])


def mend_ties(table: Table, holdings: Holdings, now: datetime) -> None:
    """Looks at the other end of each of this person's ties."""
    me = holdings.person.id
    for recipient in holdings.recipients.values():
        reader, known = recipient.account, KnownWriter(me, recipient.id)
        if reader and recipient.joined_at and _lacks(table, reader, known):
            has_left = people.forgotten_since(
                table, digest_of(reader), int(recipient.joined_at.timestamp()) - 1
            )
            _wait_for_new_link(table, reader, known, now, may_return=not has_left)
    for known in holdings.writers.values():
        retry_on_conflict(partial(_join_again, table, me, known, now))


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
        waiting = recipients.with_new_link(recipient)
        if may_return and not recipient.has_refused:
            waiting = replace(waiting, missing_account=reader_id, account_name=recipient.account_name)
        put = [waiting, *letters, notice_about(Notice.LEFT, recipient.id, now)]
        before = [recipient, *(writer.capsules[letter.id] for letter in letters)]
        changes.commit(table, writer.person.woken(now), Change(put=put, drop=before))


def _join_again(table: Table, reader_id: int, known: KnownWriter, now: datetime) -> None:
    """For a reader who was restored after their writer. The writer is asked, as when anyone joins."""
    with suppress(Unreadable):
        writer = people.read_person(table, known.writer)
        recipient = people.read_one(table, writer, Recipient, known.recipient) if writer else None
        if writer and recipient and recipient.missing_account == reader_id:
            joined = recipients.joined(recipient, reader_id, recipient.account_name, now)
            put = [joined, notice_about(Notice.JOINED, recipient.id, now)]
            changes.commit(table, writer.woken(now), Change(put=put, drop=[recipient]))
