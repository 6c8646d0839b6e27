"""What recall searches, with the vectors that are stored beside it.

Vectors are an attribute of the item that holds the words, and are no part of its record. So whatever
deletes or rewrites the words removes their vectors too, and no backup or export holds them.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import partial

from timecapsule.domain import limits
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.groups import in_groups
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
_CAPSULE_CHARACTERS_AT_ONCE = 1_000_000


class Memories:
    """A person's entries, newest first, and then these delivered capsules. They are read a page at a time."""

    def __init__(self, table: Table, person: Person, delivered: Sequence[Capsule] = ()) -> None:
        self._table, self._person, self._delivered = table, person, delivered
        # These are known once they have been read.
        self.is_cut_short = False  # The diary is past its limit, and its oldest entries were left out.
        self.lack_vectors = False

    def __iter__(self) -> Iterator[Memory]:
        room = limits.DIARY_CHARACTERS
        for memory, characters in _read_entries(self._table, self._person, backwards=True):
            room -= characters
            if room < 0:
                self.is_cut_short = True
                break
            if memory.vectors is None:
                self.lack_vectors = True
            yield memory
        for some in _in_groups(reversed(self._delivered)):
            for memory in reversed(list(read_capsules(self._table, self._person, reversed(some)))):
                self.lack_vectors |= memory.vectors is None
                yield memory

    def reread(self, wanted: Sequence[Memory]) -> list[Memory | None]:
        person, keys = self._person, {memory.key for memory in wanted}
        entries = [items.key_for(person.id, Entry, each.key) for each in wanted if each.kind == "entry"]
        found = [
            *(memory for item in self._table.get(entries).values() for memory, _ in _of_item(person, item)),
            *read_capsules(self._table, person, (each for each in self._delivered if each.id in keys)),
        ]
        by_name = {(memory.key, memory.piece): memory for memory in found}
        return [by_name.get((memory.key, memory.piece)) for memory in wanted]


def of_entry(entry: Entry, stored_vectors: bytes = b"") -> Memory:
    words = entry.text.text
    text = _with_details(words, entry.details) if entry.details else words
    vectors = _vectors(text, stored_vectors)
    return Memory(
        entry.message, entry.written_on, text, "entry", about=entry.about, stored_id=entry.id, vectors=vectors
    )


def read_entries(table: Table, person: Person, after: str | None = None) -> Iterator[Memory]:
    """In the order of their keys, from the one that follows `after`."""
    return (memory for memory, _ in _read_entries(table, person, after))


def count_characters(table: Table, person: Person) -> int:
    """Of all the words in the diary."""
    return sum(characters for _, characters in _read_entries(table, person))


def read_capsules(table: Table, person: Person, delivered: Iterable[Capsule]) -> Iterator[Memory]:
    """A letter whole, each postscript, or each answer. Recall says "you wrote", so forwards are left out."""
    for some in _in_groups(delivered):
        keys = {c: [items.key_for(person.id, OpenedPiece, piece.id) for piece in c.pieces] for c in some}
        found = table.get(list(dict.fromkeys(key for own in keys.values() for key in own)))
        for capsule, own in keys.items():
            yield from _of_capsule(capsule, [found[key] for key in own if key in found])


def store_vectors(table: Table, person: Person, memory: Memory, vectors: bytes) -> None:
    """Does nothing if the words have been changed or erased since they were read."""
    values: Item = {":vectors": MARK + vectors, ":life": person.life}
    names, condition = {"#vectors": VECTORS, "#life": "life"}, "#life = :life"
    if memory.piece:  # A piece never changes.
        pk, sk = items.key_for(person.id, OpenedPiece, memory.piece)
    else:
        pk, sk = items.key_for(person.id, Entry, memory.key)
        names["#text"], values[":text"] = "text", memory.text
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


def _read_entries(
    table: Table, person: Person, after: str | None = None, *, backwards: bool = False
) -> Iterator[tuple[Memory, int]]:
    """Each with the number of characters in its words, which its details are no part of."""
    pk, prefix, read = items.partition(person.id), prefix_of(Entry), partial(read_page, person.life)
    for entry in table.query_with(read, pk, prefix, after and prefix + after, backwards=backwards):
        if not isinstance(entry, UsualEntry):
            yield from _of_item(person, entry)
            continue
        words, about = entry.text.fields.text.value, entry.about.value if entry.about else None
        text = _with_details(words, entry.details.read()) if entry.details else words
        key, day, stored_id = entry.message.value, entry.written_on.value, entry.id.value if entry.id else ""
        vectors = _vectors(text, entry.vectors.value if entry.vectors else b"")
        # Naming the arguments would take twice as long.
        yield Memory(key, day, text, "entry", "", None, about, stored_id, vectors), len(words)


def _of_item(person: Person, item: Item) -> Iterator[tuple[Memory, int]]:
    for entry in people.readable(person, Entry, [item]):
        yield of_entry(entry, item.get(VECTORS, b"")), len(entry.text)


def _in_groups(capsules: Iterable[Capsule]) -> Iterator[list[Capsule]]:
    return in_groups(
        capsules, lambda each: sum(piece.length for piece in each.pieces), size=_CAPSULE_CHARACTERS_AT_ONCE
    )


def _of_capsule(capsule: Capsule, piece_items: list[Item]) -> Iterator[Memory]:
    parts: dict[tuple[int | None, date | None], list[OpenedPiece]] = {}
    stored: dict[str, bytes] = {}
    for item in piece_items:
        piece = people.record_in(item)
        if isinstance(piece, OpenedPiece) and piece.content.text and piece.content.forwarded_from is None:
            parts.setdefault((piece.question, piece.postscript_on), []).append(piece)
            stored[piece.id] = item.get(VECTORS, b"")
    for (question, day), pieces in parts.items():
        text, first = "\n\n".join(piece.content.text.text for piece in pieces), pieces[0].id
        memory = Memory(capsule.id, day or capsule.written_on, text, capsule.kind, capsule.signed, question)
        yield memory._replace(vectors=_vectors(text, stored[first]), piece=first)


def _with_details(words: str, details: EntryDetails) -> str:
    """Recall searches and quotes them as the entry's last line."""
    return f"{words}\n\n{details.line}" if words else details.line


def _vectors(text: str, stored: bytes) -> bytes | None:
    if stored.startswith(MARK):
        return stored[len(MARK) :]
    return None if text.strip() else b""
