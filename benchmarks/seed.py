"""Bulk data, built by the storage module and written straight to the table."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import islice
from random import Random
from urllib.parse import urlsplit

from benchmarks.prose import entry_text, prose
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, Kind, Piece, SealedPiece, Status
from timecapsule.domain.content import Content
from timecapsule.domain.due import Day, Due, Instant
from timecapsule.domain.feeds import Feed
from timecapsule.domain.ids import message_key, piece_id, short_id
from timecapsule.domain.memories import Entry, OpenedPiece
from timecapsule.domain.person import Person, new_person
from timecapsule.domain.recipients import KnownWriter, Recipient, joined, new_code
from timecapsule.domain.richtext import RichText
from timecapsule.domain.settings import Settings
from timecapsule.storage import items
from timecapsule.storage.kinds import HEAD
from timecapsule.storage.seal import seal_content, seal_text
from timecapsule.storage.secrets import Secret
from timecapsule.storage.table import Item, from_wire, to_wire
from timecapsule_cli.harness.stack import Stack

LETTER_CHARACTERS = 600
_WRITTEN_BEFORE = timedelta(days=365)
_DIARY_SPAN = timedelta(days=3650)


def store(stack: Stack, new: Iterable[Item]) -> None:
    requests = ({"PutRequest": {"Item": to_wire(item)}} for item in new)
    while batch := list(islice(requests, 25)):
        stack.cloud.client("dynamodb").batch_write_item(RequestItems={stack.table: batch})


def waiting(stack: Stack, person_id: int, due: datetime, *, letters: int, content: bool) -> Iterator[Item]:
    """A person whose letters are all due at one moment."""
    person = replace(_person(person_id, due), sealed=letters).woken(due)
    yield items.person_item(person)
    yield from _letters(stack, person, due, letters, content=content)


def waiting_for_a_reader(
    stack: Stack, writer_id: int, reader_id: int, due: datetime, letters: int
) -> Iterator[Item]:
    """Two people, one of whom holds letters for the other that are all due at one moment."""
    writer, reader = replace(_person(writer_id, due), sealed=letters), _person(reader_id, due).woken(due)
    recipient = joined(Recipient("maya", "Maya", new_code(), "Mum"), reader_id, "Maya", due - _WRITTEN_BEFORE)
    yield from map(items.person_item, (writer, reader))
    yield from items.items_of(writer, recipient)
    yield from items.items_of(reader, KnownWriter(writer_id, recipient.id))
    yield from _letters(stack, writer, due, letters, to=recipient)


def with_a_calendar(stack: Stack, person_id: int, due: datetime, address: str) -> Iterator[Item]:
    """A person with one letter due, whose copy of their calendar is too old for it to go by."""
    yield from waiting(stack, person_id, due, letters=1, content=True)
    sealed, read_at = seal_text(address, stack.secrets[Secret.PUBLIC_KEY]), due - timedelta(hours=1)
    feed = Feed("work", sealed, read_at, urlsplit(address).netloc, read_at=read_at, tried_at=read_at)
    yield from items.items_of(_person(person_id, due), feed)


def _person(person_id: int, due: datetime) -> Person:
    """They live where it is midday at `due`, so that quiet hours hold nothing."""
    life, zone = int((due - _WRITTEN_BEFORE).timestamp()), f"Etc/GMT{due.astimezone(UTC).hour - 12:+}"
    return replace(new_person(person_id, life, Settings(zone)), version=1, reviewed_at=due)


def _letters(
    stack: Stack,
    person: Person,
    due: datetime,
    count: int,
    *,
    content: bool = True,
    to: Recipient | None = None,
) -> Iterator[Item]:
    key = stack.secrets[Secret.PUBLIC_KEY]
    for number in range(count):
        capsule = _letter(key, number, due - _WRITTEN_BEFORE, Instant(due))
        yield from items.items_of(person, replace(capsule, to=to.id, to_name=to.name) if to else capsule)
        if content:
            text = RichText(prose(Random(person.id), LETTER_CHARACTERS))
            yield from items.items_of(
                person, SealedPiece(capsule.pieces[0].id, seal_content(Content(text), key))
            )


def diary(stack: Stack, person_id: int, entries: int) -> Iterator[Item]:
    """Spread over the last ten years, for someone who has joined already."""
    person = stored_person(stack, person_id)
    for entry in _entries(datetime.now(UTC) - _DIARY_SPAN, _DIARY_SPAN, entries):
        yield from items.items_of(person, entry)


def history(
    stack: Stack, person_id: int, now: datetime, years: int, waiting: int, opened: int, entries: int
) -> Iterator[Item]:
    """What was written over those years, with the waiting letters due over as many years to come."""
    person, key = stored_person(stack, person_id), stack.secrets[Secret.PUBLIC_KEY]
    span = timedelta(days=365 * years)
    start, records = now - span - timedelta(days=2), list[items.Record]()
    for number in range(waiting):
        written = start + span * number / waiting
        records.append(_letter(key, number, written, Day((written + span + timedelta(days=3)).date())))
    for number in range(opened):
        written = start + span * number / opened
        day = written.date() + timedelta(days=1)
        letter = _letter(key, waiting + number, written, Day(day))
        records.append(
            lifecycle.mark_delivered(letter, day, [message_key(written + timedelta(days=1), number)])
        )
        records.append(
            OpenedPiece(letter.pieces[0].id, Content(RichText(prose(Random(number), LETTER_CHARACTERS))))
        )
    words = Content(RichText(prose(Random(0), LETTER_CHARACTERS)))
    pieces = [each.pieces[0] for each in records if isinstance(each, Capsule)]
    records += (SealedPiece(piece.id, seal_content(words, key)) for piece in pieces)
    records += _entries(start, span, entries)
    yield items.person_item(replace(person.tallied((), records), needs_vectors=False))
    for record in records:
        yield from items.items_of(person, record)


def stored_person(stack: Stack, person_id: int) -> Person:
    key = to_wire({"pk": items.partition(person_id), "sk": HEAD})
    head = stack.cloud.client("dynamodb").get_item(TableName=stack.table, Key=key)["Item"]
    return items.read(Person, from_wire(head))


def _entries(start: datetime, span: timedelta, count: int) -> Iterator[Entry]:
    random = Random(0)
    for number in range(count):
        at = start + span * number / count
        yield Entry(message_key(at, number), at.date(), RichText(entry_text(random)))


def _letter(key: str, number: int, written: datetime, due: Due) -> Capsule:
    piece = Piece(piece_id(message_key(written, number), number), LETTER_CHARACTERS)
    return Capsule(
        short_id(piece.id),
        Kind.LETTER,
        Status.SEALED,
        started_at=written,
        touched_at=written,
        written_on=written.date(),
        pieces=(piece,),
        sealed_to=(key,),
        due=due,
        sealed_at=written,
    )
