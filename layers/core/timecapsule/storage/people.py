"""Reading what one person owns. `changes` writes it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import field, replace
from datetime import datetime
from functools import partial
from itertools import chain
from typing import Any, TypeVar

from timecapsule import watch
from timecapsule.domain.capsule import Capsule, SealedPiece, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.deletions import Forgotten
from timecapsule.domain.feeds import Feed
from timecapsule.domain.ids import sent_at_of
from timecapsule.domain.jobs import Job
from timecapsule.domain.memories import Entry, Opened, OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import KnownWriter, Recipient, with_id
from timecapsule.domain.reply import Receipt
from timecapsule.domain.run_log import RunLog
from timecapsule.domain.tasks import Subject
from timecapsule.frozen import frozen
from timecapsule.storage import items, stack_records
from timecapsule.storage.aws import Conflict
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.items import PIECE_LISTS, Record
from timecapsule.storage.kinds import HEAD, KINDS, RETURNED, prefix_of
from timecapsule.storage.piece_lists import PieceList
from timecapsule.storage.runs import RUN_KEY, log_in
from timecapsule.storage.table import Item, Table

R = TypeVar("R", bound=Record)
P = TypeVar("P", SealedPiece, OpenedPiece)

_TRIES = 3
HELD_KINDS = frozenset(kind for kind in KINDS if prefix_of(kind).startswith(f"{HEAD}#"))


@frozen
class Holdings:
    """A person with all that is read together with them, less all that they have deleted."""

    person: Person
    records: dict[type, dict[str, Any]] = field(default_factory=dict)  # By kind, and then by id.
    unreadable: tuple[str, ...] = ()  # The keys of items that are damaged, or from a newer release.
    more_from: datetime | None = None  # If some capsules were left unread: none needs a run before this.

    def of(self, kind: type[R]) -> dict[str, R]:
        return self.records.get(kind, {})

    @property
    def capsules(self) -> dict[str, Capsule]:
        return self.of(Capsule)

    @property
    def chores(self) -> dict[str, Chore]:
        return self.of(Chore)

    @property
    def recipients(self) -> dict[str, Recipient]:
        return self.of(Recipient)

    def recipient(self, recipient_id: str | None) -> Recipient | None:
        """Also by an id from before a merge."""
        return with_id(recipient_id, self.recipients.values())

    @property
    def writers(self) -> dict[str, KnownWriter]:
        return self.of(KnownWriter)

    @property
    def feeds(self) -> dict[str, Feed]:
        return self.of(Feed)

    @property
    def subjects(self) -> list[Subject]:
        return [
            *self.capsules.values(),
            *self.chores.values(),
            *self.recipients.values(),
            *self.feeds.values(),
        ]

    @property
    def listed(self) -> set[str]:
        return {piece.id for capsule in self.capsules.values() for piece in capsule.pieces}

    @property
    def purging(self) -> set[str]:
        purges = (chore for chore in self.chores.values() if chore.job in (Job.PURGE, Job.INTO_DIARY))
        return {piece.id for chore in purges for piece in chore.pieces}

    def after(self, person: Person, put: Iterable[object] = (), drop: Iterable[object] = ()) -> "Holdings":
        records = {kind: dict(self.records.get(kind, {})) for kind in HELD_KINDS}
        for record in drop:
            records.get(type(record), {}).pop(getattr(record, "id", ""), None)
        for record in put:
            records.get(type(record), {})[getattr(record, "id", "")] = record
        return Holdings(person, records, self.unreadable, self.more_from)


def read_person(table: Table, person_id: int) -> Person | None:
    key = items.partition(person_id), HEAD
    item = table.get([key]).get(key)
    return items.read(Person, item) if item else None


def read_caller(
    table: Table, person_id: int, receipt_id: str
) -> tuple[Person | None, Receipt | None, RunLog]:
    """All that the webhook needs to begin with, in one call."""
    keys = (items.partition(person_id), HEAD), items.key_for(person_id, Receipt, receipt_id)
    found = table.get([*keys, RUN_KEY])
    person, receipt = map(found.get, keys)
    return (
        items.read(Person, person) if person else None,
        items.read(Receipt, receipt) if receipt else None,
        log_in(found),
    )


def forgotten_since(table: Table, digest: str, moment: int) -> list[Forgotten]:
    """`digest` stands for a person, as `deletions.digest_of` gives it."""
    return [each for each in stack_records.read_all(table, Forgotten, digest) if each.until > moment]


def read_holdings(table: Table, person_id: int, *, with_delivered: bool = False) -> Holdings | None:
    """Raises Unreadable if the person's own item is."""
    pk = items.partition(person_id)
    return holdings_in(
        table, chain(table.query(pk, HEAD), table.query(pk, RETURNED) if with_delivered else ())
    )


def holdings_in(table: Table, found: Iterable[Item]) -> Holdings | None:
    """The person's own item comes first. Raises Unreadable if it is."""
    rest = iter(found)
    first = next(rest, None)
    if first is None or first["sk"] != HEAD:
        return None
    person = items.read(Person, first)
    records, unreadable = [], []
    for item in rest:
        if not items.is_erased(item, person):
            if (record := whole_record_in(table, item)) is None:
                unreadable.append(item["sk"])
            records.append(record)
    return Holdings(person, unreadable=tuple(unreadable)).after(person, put=records)


def record_in(item: Item) -> Record | None:
    """None if this release cannot read it. An item that may be a capsule's needs `whole_record_in`."""
    if kind := items.kind_of(item):
        with suppress(Unreadable):
            record: Record = items.read(kind, item)
            return record
    return None


def whole_record_in(table: Table, item: Item) -> Record | None:
    if items.kind_of(item) is not Capsule:
        return record_in(item)
    with suppress(Unreadable):
        return capsule_in(table, item)
    return None


def capsule_in(table: Table, item: Item) -> Capsule:
    """With all its pieces. Raises Unreadable, or Conflict if it is deleted while it is being read."""
    key = item["pk"], item["sk"]
    for _ in range(_TRIES):
        names = item.get(PIECE_LISTS, ())
        capsule = items.read(Capsule, {name: value for name, value in item.items() if name != PIECE_LISTS})
        if not names:
            return capsule
        keys = [(item["pk"], prefix_of(PieceList) + name) for name in names]
        found = table.get(list(dict.fromkeys([*keys, key])))
        if all(each in found for each in keys):
            earlier = (piece for each in keys for piece in items.read(PieceList, found[each]).pieces)
            return replace(capsule, pieces=(*earlier, *capsule.pieces), piece_lists=tuple(names))
        if key not in found:
            raise Conflict
        item = found[key]  # A message may have been added to it just now.
    raise Unreadable(capsule.id)


def read_many(table: Table, person: Person, kind: type[R], names: Iterable[str]) -> list[R]:
    """Those that exist, in the order asked for. Raises Unreadable if one of them is."""
    keys = [items.key_for(person.id, kind, name) for name in dict.fromkeys(names)]
    found = table.get(keys)
    kept = (found[key] for key in keys if key in found and not items.is_erased(found[key], person))
    return [items.read(kind, item) for item in kept]


def read_one(table: Table, person: Person, kind: type[R], name: str) -> R | None:
    return next(iter(read_many(table, person, kind, [name])), None)


def read_capsules(table: Table, person: Person, ids: Iterable[str]) -> dict[str, Capsule]:
    """Those that exist, delivered or not."""
    keys = [
        key
        for name in dict.fromkeys(ids)
        for key in (items.key_for(person.id, Capsule, name), items.returned_key(person.id, name))
    ]
    found = table.get(keys)
    kept = (found[key] for key in keys if key in found and not items.is_erased(found[key], person))
    return {capsule.id: capsule for capsule in (capsule_in(table, item) for item in kept)}


def read_all(table: Table, person: Person, kind: type[R], prefix: str | None = None) -> Iterator[R]:
    return readable(person, kind, table.query(items.partition(person.id), prefix or prefix_of(kind)))


def readable(person: Person, kind: type[R], found: Iterable[Item]) -> Iterator[R]:
    return _readable(person, partial(items.read, kind), found)


def readable_capsules(table: Table, person: Person, found: Iterable[Item]) -> Iterator[Capsule]:
    return _readable(person, partial(capsule_in, table), found)


def _readable(person: Person, read: Callable[[Item], R], found: Iterable[Item]) -> Iterator[R]:
    """Passes over what it cannot read, and raises the alarm."""
    for item in found:
        if not items.is_erased(item, person):
            try:
                yield read(item)
            except Unreadable as error:
                watch.fault("item left untouched", error, person=person.id, item=item["sk"])


def read_entries_near(table: Table, person: Person, message: str) -> Iterator[Entry]:
    """Those begun in the 1,000 seconds before this message, and a few more. A key starts with its time."""
    thousands = int(sent_at_of(message).timestamp()) // 1000
    for prefix in (f"{thousands:08}", f"{thousands - 1:08}"):
        yield from read_all(table, person, Entry, prefix_of(Entry) + prefix)


def read_undelivered(table: Table, person: Person) -> list[Capsule]:
    return [capsule for capsule in _not_moved(table, person) if capsule.status is not Status.DELIVERED]


def _not_moved(table: Table, person: Person) -> Iterator[Capsule]:
    return readable_capsules(table, person, table.query(items.partition(person.id), prefix_of(Capsule)))


def read_delivered(table: Table, person: Person) -> list[Capsule]:
    """Those that have words to read, oldest first."""
    not_moved = () if person.indexed else _not_moved(table, person)
    found = {c.id: c for c in chain(not_moved, read_all(table, person, Capsule, RETURNED))}
    return in_order_of_writing(c for c in found.values() if c.status is Status.DELIVERED and c.pieces)


def in_order_of_writing(capsules: Iterable[Capsule]) -> list[Capsule]:
    return sorted(capsules, key=lambda capsule: (capsule.written_at, capsule.pieces[0].id))


def find_pieces(table: Table, person: Person, capsule: Capsule, kind: type[P]) -> dict[str, P]:
    """Those of its pieces that are there and readable."""
    found = table.get([items.key_for(person.id, kind, piece.id) for piece in capsule.pieces])
    records = (record_in(item) for item in found.values() if not items.is_erased(item, person))
    return {record.id: record for record in records if isinstance(record, kind)}


def read_pieces(table: Table, person: Person, capsule: Capsule, kind: type[P]) -> list[P]:
    """Every piece that the capsule lists, in order. A missing one is never passed over."""
    found = find_pieces(table, person, capsule, kind)
    if len(found) < len(capsule.pieces):
        raise Unreadable(capsule.id)
    return [found[piece.id] for piece in capsule.pieces]


def read_again(table: Table, person: Person, capsule_id: str) -> Opened:
    """A delivered capsule, whole."""
    capsule = read_capsules(table, person, [capsule_id]).get(capsule_id)
    if capsule is None or capsule.status is not Status.DELIVERED:
        raise Unreadable(capsule_id)
    return Opened(capsule, tuple(read_pieces(table, person, capsule, OpenedPiece)))


def read_opened(table: Table, person: Person, delivered: Iterable[Capsule]) -> list[Opened]:
    capsules = list(delivered)
    ids = [piece.id for capsule in capsules for piece in capsule.pieces]
    found = table.get([items.key_for(person.id, OpenedPiece, name) for name in dict.fromkeys(ids)])
    copies = {copy.id: copy for copy in map(record_in, found.values()) if isinstance(copy, OpenedPiece)}
    return [
        Opened(capsule, tuple(copies[piece.id] for piece in capsule.pieces if piece.id in copies))
        for capsule in capsules
    ]
