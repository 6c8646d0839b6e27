"""Reading and changing what one person owns.

Every change commits together with the person's item, conditional on its version. So whatever was
read after the person is known to be unchanged when the write lands.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple, TypedDict, TypeVar, Unpack

from timecapsule import watch
from timecapsule.domain.capsule import Capsule, SealedPiece, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.memories import Entry, Opened, OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.domain.reply import Receipt
from timecapsule.storage import items
from timecapsule.storage.items import HEAD, PREFIXES, Record, Unreadable
from timecapsule.storage.table import Item, Table

R = TypeVar("R", bound=Record)
P = TypeVar("P", SealedPiece, OpenedPiece)


class Head(NamedTuple):
    person: Person
    capsules: dict[str, Capsule]
    chores: dict[str, Chore]
    is_whole: bool  # False if an item could not be read.


class Change(TypedDict, total=False):
    add: Sequence[Record]
    put: Sequence[Record]
    drop: Sequence[Record]
    claim: str | None


def read_caller(table: Table, person_id: int, receipt_id: str) -> tuple[Person | None, Receipt | None]:
    keys = (items.partition(person_id), HEAD), items.key_for(person_id, Receipt, receipt_id)
    person, receipt = map(table.get(keys).get, keys)
    return (items.read(Person, person) if person else None, items.read(Receipt, receipt) if receipt else None)


def read_head(table: Table, person_id: int) -> Head | None:
    found = list(table.query(items.partition(person_id), HEAD))
    if not found or found[0]["sk"] != HEAD:
        return None
    person = items.read(Person, found[0])
    owned = [item for item in found[1:] if not items.is_erased(item, person)]
    capsules, chores = (
        {capsule.id: capsule for capsule in _readable(Capsule, person, owned)},
        {chore.id: chore for chore in _readable(Chore, person, owned)},
    )
    return Head(person, capsules, chores, is_whole=len(capsules) + len(chores) == len(owned))


def read_one(table: Table, person: Person, kind: type[R], name: str) -> R | None:
    key = items.key_for(person.id, kind, name)
    item = table.get([key]).get(key)
    return None if item is None or items.is_erased(item, person) else items.read(kind, item)


def read_all(table: Table, person: Person, kind: type[R]) -> Iterator[R]:
    return _readable(kind, person, table.query(items.partition(person.id), PREFIXES[kind]))


def read_diary(table: Table, person: Person) -> Iterator[tuple[str, date, str]]:
    """Each entry's message, day and plain words. Recall reads years of them, and needs no more."""
    wanted = ("format", "life", "message", "written_on", "text")
    for item in table.query_typed(items.partition(person.id), PREFIXES[Entry], only=wanted):
        try:
            if int(item["life"]["N"]) < person.life:
                continue
            if int(item["format"]["N"]) != items.FORMAT:
                raise Unreadable
            yield (
                item["message"]["S"],
                date.fromisoformat(item["written_on"]["S"]),
                item["text"]["M"]["text"]["S"],
            )
        except (KeyError, ValueError, Unreadable) as error:
            watch.fault("item left untouched", error, person=person.id, item=item.get("message"))


def read_pieces(table: Table, person: Person, capsule: Capsule, kind: type[P]) -> list[P]:
    """Every piece that the capsule lists, in order. A missing one is never passed over."""
    keys = [items.key_for(person.id, kind, piece.id) for piece in capsule.pieces]
    found = table.get(keys)
    if len(found) < len(keys):
        raise Unreadable(capsule.id)
    return [items.read(kind, found[key]) for key in keys]


def read_opened(table: Table, person: Person, capsules: Iterable[Capsule]) -> list[Opened]:
    """The delivered ones among these capsules, oldest first."""
    delivered = sorted((c for c in capsules if c.status is Status.DELIVERED), key=lambda c: c.written_at)
    copies = {piece.id: piece for piece in read_all(table, person, OpenedPiece)} if delivered else {}
    return [
        Opened(capsule, tuple(copies[piece.id] for piece in capsule.pieces if piece.id in copies))
        for capsule in delivered
    ]


def commit(table: Table, person: Person, **change: Unpack[Change]) -> Person:
    """All or nothing; raises Conflict if the person has changed since they were read."""
    saved, actions = prepare(table, person, **change)
    table.transact(actions)
    return saved


def prepare(
    table: Table,
    person: Person,
    *,
    add: Sequence[Record] = (),
    put: Sequence[Record] = (),
    drop: Sequence[Record] = (),
    claim: str | None = None,
) -> tuple[Person, list[Item]]:
    """The person as they will be saved, and the transaction that saves them.

    Records in `add` must be new. With `claim`, capsules in `put` must still be claimed by that run.
    """
    saved = replace(person, version=person.version + 1)
    actions = [table.put_action(items.person_item(saved), version=person.version or None)]
    actions += (table.put_action(items.item_of(person, record), pk=None) for record in add)
    for record in put:
        expected = {"claim": claim} if claim and isinstance(record, Capsule) else {}
        actions.append(table.put_action(items.item_of(person, record), **expected))
    actions += (table.delete_action(items.key_of(person.id, record)) for record in drop)
    return saved, actions


def write(table: Table, person: Person, *, put: Iterable[Record] = (), drop: Iterable[Record] = ()) -> None:
    """For changes that are safe to repeat and that nothing can contradict."""
    table.write(
        (items.item_of(person, record) for record in put),
        (items.key_of(person.id, record) for record in drop),
    )


def _readable(kind: type[R], person: Person, found: Iterable[Item]) -> Iterator[R]:
    for item in found:
        if item["sk"].startswith(PREFIXES[kind]) and not items.is_erased(item, person):
            try:
                yield items.read(kind, item)
            except Unreadable as error:
                watch.fault("item left untouched", error, person=person.id, item=item["sk"])
