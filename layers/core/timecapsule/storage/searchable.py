"""What recall searches, with the vectors that are stored beside it.

Vectors are an attribute of the item that holds the words, and are no part of its record. So whatever
deletes or rewrites the words removes their vectors too, and no backup or export holds them.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

from timecapsule.domain.capsule import Capsule
from timecapsule.domain.memories import Entry, EntryDetails, OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.recall import Memory
from timecapsule.storage import items, people
from timecapsule.storage.aws import Conflict
from timecapsule.storage.entry_pages import UsualEntry, read_page
from timecapsule.storage.items import VECTORS
from timecapsule.storage.kinds import prefix_of
from timecapsule.storage.table import Item, Table, to_wire

MARK = b"L6v2"  # Vectors begin with this. With another model they need another mark, and are made again.


class Searchable(NamedTuple):
    memory: Memory
    vectors: bytes | None  # None if they have yet to be made.
    piece: str | None = None  # For part of a capsule: the piece whose item holds the vectors.


def of_entry(entry: Entry, stored_vectors: bytes = b"") -> Searchable:
    words = entry.text.text
    text = _with_details(words, entry.details) if entry.details else words
    memory = Memory(entry.message, entry.written_on, text, "entry", about=entry.about, stored_id=entry.id)
    return Searchable(memory, _vectors(text, stored_vectors))


def read_entries(table: Table, person: Person, after: str | None = None) -> Iterator[Searchable]:
    """In the order of their keys, from the one that follows `after`."""
    pk, prefix = items.partition(person.id), prefix_of(Entry)
    for item in table.query_with(partial(read_page, person.life), pk, prefix, after and prefix + after):
        if isinstance(item, UsualEntry):
            yield _of_usual_entry(item)
        else:
            for entry in people.readable(person, Entry, [item]):
                yield of_entry(entry, item.get(VECTORS, b""))


def read_capsules(table: Table, person: Person, delivered: Iterable[Capsule]) -> Iterator[Searchable]:
    """A letter whole, each postscript, or each answer. Recall says "you wrote", so forwards are left out."""
    keys = {c: [items.key_for(person.id, OpenedPiece, piece.id) for piece in c.pieces] for c in delivered}
    found = table.get(list(dict.fromkeys(key for own in keys.values() for key in own)))
    for capsule, own in keys.items():
        parts: dict[tuple[int | None, date | None], list[OpenedPiece]] = {}
        for piece in (people.record_in(found[key]) for key in own if key in found):
            if isinstance(piece, OpenedPiece) and piece.content.text and piece.content.forwarded_from is None:
                parts.setdefault((piece.question, piece.postscript_on), []).append(piece)
        for (question, day), pieces in parts.items():
            text = "\n\n".join(piece.content.text.text for piece in pieces)
            memory = Memory(
                capsule.id, day or capsule.written_on, text, capsule.kind, capsule.signed, question
            )
            stored = found[items.key_for(person.id, OpenedPiece, pieces[0].id)].get(VECTORS, b"")
            yield Searchable(memory, _vectors(text, stored), pieces[0].id)


def store_vectors(table: Table, person: Person, words: Searchable, vectors: bytes) -> None:
    """Does nothing if the words have been changed or erased since they were read."""
    values: Item = {":vectors": MARK + vectors, ":life": person.life}
    names, condition = {"#vectors": VECTORS, "#life": "life"}, "#life = :life"
    if words.piece:  # A piece never changes.
        pk, sk = items.key_for(person.id, OpenedPiece, words.piece)
    else:
        pk, sk = items.key_for(person.id, Entry, words.memory.key)
        names["#text"], values[":text"] = "text", words.memory.text
        # An entry with details was imported, so it has no message that could be edited.
        names["#details"] = "details"
        condition += " AND (#text.#text = :text OR attribute_exists(#details))"
    with suppress(Conflict):
        table.call(
            "update_item",
            TableName=table.name,
            Key=to_wire({"pk": pk, "sk": sk}),
            UpdateExpression="SET #vectors = :vectors",
            ConditionExpression=condition,
            ExpressionAttributeNames=names,
            ExpressionAttributeValues=to_wire(values),
        )


def _of_usual_entry(entry: UsualEntry) -> Searchable:
    words, about = entry.text.fields.text.value, entry.about.value if entry.about else None
    text = _with_details(words, entry.details.read()) if entry.details else words
    stored_id, vectors = entry.id.value if entry.id else "", entry.vectors.value if entry.vectors else b""
    # Naming the arguments would take twice as long.
    memory = Memory(entry.message.value, entry.written_on.value, text, "entry", "", None, about, stored_id)
    return Searchable(memory, _vectors(text, vectors))


def _with_details(words: str, details: EntryDetails) -> str:
    """Recall searches and quotes them as the entry's last line."""
    return f"{words}\n\n{details.line}" if words else details.line


def _vectors(text: str, stored: bytes) -> bytes | None:
    if stored.startswith(MARK):
        return stored[len(MARK) :]
    return None if text.strip() else b""
