"""Ending the ties between writers and recipients, when one of them has been forgotten."""

from datetime import datetime
from functools import partial

from timecapsule.domain import recipients
from timecapsule.domain.chore import Notice, notice_about
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.storage import changes, items, people
from timecapsule.storage.changes import Change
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


def _wait_for_new_link(table: Table, reader_id: int, known: KnownWriter, now: datetime) -> None:
    writer = people.read_holdings(table, known.writer)
    recipient = writer.recipients.get(known.recipient) if writer else None
    if writer and recipient and recipient.account == reader_id:
        letters = recipients.taken_back(recipient, writer.capsules.values())
        put: list[items.Record] = [
            recipients.with_new_link(recipient),
            *letters,
            notice_about(Notice.LEFT, recipient.id, now),
        ]
        before: list[items.Record] = [recipient, *(writer.capsules[letter.id] for letter in letters)]
        changes.commit(table, writer.person.woken(now), Change(put=put, drop=before))
