"""Bulk data, built by the storage module and written straight to the table."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import islice
from random import Random

from benchmarks.prose import entry_text, prose
from timecapsule.domain.capsule import Capsule, Kind, Piece, SealedPiece, Status
from timecapsule.domain.content import Content
from timecapsule.domain.due import Instant
from timecapsule.domain.ids import message_key, piece_id, short_id
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person, new_person
from timecapsule.domain.richtext import RichText
from timecapsule.domain.settings import Settings
from timecapsule.storage import items
from timecapsule.storage.seal import seal_content
from timecapsule.storage.secrets import Secret
from timecapsule.storage.table import Item, from_wire, to_wire
from timecapsule_cli.harness.stack import Stack

LETTER_CHARACTERS = 600
_DIARY_SPAN = timedelta(days=3650)


def store(stack: Stack, new: Iterable[Item]) -> None:
    requests = ({"PutRequest": {"Item": to_wire(item)}} for item in new)
    while batch := list(islice(requests, 25)):
        stack.cloud.client("dynamodb").batch_write_item(RequestItems={stack.table: batch})


def waiting(stack: Stack, person_id: int, due: datetime, *, letters: int, content: bool) -> Iterator[Item]:
    """A person whose letters are all due at one moment."""
    key, written = stack.secrets[Secret.PUBLIC_KEY], due - timedelta(days=365)
    person = replace(
        new_person(person_id, int(written.timestamp()), Settings("UTC")), version=1, sealed=letters
    ).woken(due)
    yield items.person_item(person)
    for number in range(letters):
        piece = Piece(piece_id(message_key(written, number), number), LETTER_CHARACTERS)
        capsule = Capsule(
            short_id(piece.id),
            Kind.LETTER,
            Status.SEALED,
            started_at=written,
            touched_at=written,
            written_on=written.date(),
            pieces=(piece,),
            sealed_to=(key,),
            due=Instant(due),
            sealed_at=written,
        )
        yield from items.items_of(person, capsule)
        if content:
            text = RichText(prose(Random(person_id), LETTER_CHARACTERS))
            yield from items.items_of(person, SealedPiece(piece.id, seal_content(Content(text), key)))


def diary(stack: Stack, person_id: int, entries: int) -> Iterator[Item]:
    """Spread over the last ten years, for someone who has joined already."""
    key = to_wire({"pk": items.partition(person_id), "sk": items.HEAD})
    head = stack.cloud.client("dynamodb").get_item(TableName=stack.table, Key=key)["Item"]
    person, random, start = items.read(Person, from_wire(head)), Random(0), datetime.now(UTC) - _DIARY_SPAN
    for number in range(entries):
        at = start + _DIARY_SPAN * number / entries
        yield from items.items_of(
            person, Entry(message_key(at, number), at.date(), RichText(entry_text(random)))
        )
