"""What a stack holds for each person, less all that they have deleted."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import TypeVar

from timecapsule.domain.capsule import Capsule, SealedPiece, Status
from timecapsule.domain.chore import Chore, Job
from timecapsule.domain.due import local_day
from timecapsule.domain.memories import OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.domain.reply import Receipt
from timecapsule.storage import items, runs
from timecapsule.storage.bucket import Bucket, name_of
from timecapsule.storage.items import HEAD, PREFIXES, Record, Unreadable
from timecapsule.storage.table import Item, Table
from timecapsule_cli.operator.parcel import Parcel, Spool
from timecapsule_cli.operator.terminal import progress

P = TypeVar("P", SealedPiece, OpenedPiece)


@dataclass(frozen=True)
class Holder:
    person: Person
    capsules: dict[str, Capsule]
    chores: dict[str, Chore]
    is_whole: bool = True  # False if a capsule or chore is damaged, or from a newer release.

    @property
    def listed(self) -> set[str]:
        return {piece.id for capsule in self.capsules.values() for piece in capsule.pieces}

    @property
    def purging(self) -> set[str]:
        return {
            piece.id for chore in self.chores.values() if chore.job is Job.PURGE for piece in chore.pieces
        }

    def keeping(self, person: Person, *capsules: Capsule) -> "Holder":
        return replace(self, person=person, capsules=self.capsules | {c.id: c for c in capsules})


def partitions(table: Table) -> list[str]:
    """From the table itself: the index lags, and leaves out anyone without a wake time."""
    found = table.pages("scan", ProjectionExpression="pk", ConsistentRead=True)
    return sorted({item["pk"] for item in found} - {runs.RUN_KEY[0]})


def owner_of(pk: str) -> int | None:
    try:
        return items.person_id_of(pk) if pk.startswith("PERSON#") else None
    except ValueError:
        return None


def read_holder(table: Table, person_id: int) -> Holder | None:
    """Raises Unreadable if the person's own item is. Unlike a run's reading, it logs nothing."""
    found = table.query(items.partition(person_id), HEAD)
    first = next(found, None)
    if first is None or first["sk"] != HEAD:
        return None
    person = items.read(Person, first)
    records = [record_in(item) for item in found if not is_erased(item, person)]
    capsules = {record.id: record for record in records if isinstance(record, Capsule)}
    chores = {record.id: record for record in records if isinstance(record, Chore)}
    return Holder(person, capsules, chores, is_whole=None not in records)


def everyone(table: Table) -> tuple[list[Holder], list[str]]:
    """All who have not asked to be forgotten, and the partitions that could not be read in full."""
    holders, unreadable = [], []
    names = partitions(table)
    with progress("Reading the table", len(names)) as show:
        for done, pk in enumerate(names):
            show(done)
            person_id = owner_of(pk)
            try:
                holder = None if person_id is None else read_holder(table, person_id)
            except Unreadable:
                holder = None
            if holder and not holder.person.forgotten:
                holders.append(holder)
            if not (holder.is_whole if holder else all(map(is_receipt, table.query(pk)))):
                unreadable.append(pk)
    return holders, unreadable


def record_in(item: Item) -> Record | None:
    """None if this release cannot read it."""
    for kind, prefix in PREFIXES.items():
        if item["sk"].startswith(prefix):
            with suppress(Unreadable):
                record: Record = items.read(kind, item)
                return record
    return None


def is_erased(item: Item, person: Person) -> bool:
    return isinstance(item.get("life"), int) and items.is_erased(item, person)


def is_receipt(item: Item) -> bool:
    return bool(item["sk"].startswith(PREFIXES[Receipt]))


def in_delivery_order(holder: Holder) -> list[Capsule]:
    """So that a run which starts while they are still arriving sends them in order.

    An unclaimed album or paste is left out: nobody asked to keep it, and it is still in the chat.
    """
    kept = (capsule for capsule in holder.capsules.values() if capsule.status is not Status.LOOSE)
    tz = holder.person.tz
    return sorted(kept, key=lambda c: (local_day(c.due, tz) if c.due else date.max, c.written_at))


def read_pieces(table: Table, person: Person, capsule: Capsule, kind: type[P]) -> dict[str, P]:
    """Those that are there and readable."""
    found = table.get([items.key_for(person.id, kind, piece.id) for piece in capsule.pieces])
    records = (record_in(item) for item in found.values() if not is_erased(item, person))
    return {record.id: record for record in records if isinstance(record, kind)}


def read_parcel(table: Table, bucket: Bucket, person: Person, capsule: Capsule) -> Parcel:
    sealed = {name: piece.sealed for name, piece in read_pieces(table, person, capsule, SealedPiece).items()}
    copies = read_pieces(table, person, capsule, OpenedPiece) if capsule.status is Status.DELIVERED else {}
    files = Spool()
    for piece in capsule.pieces:
        if piece.has_file:
            with suppress(Unreadable):
                files.add(piece.id, bucket.get(name_of(person, piece.id)))
    return Parcel(capsule, sealed, copies, files)


def read_settled_parcel(table: Table, bucket: Bucket, person: Person, capsule: Capsule) -> Parcel | None:
    """None if it has just been deleted. A part is missing only if the stack has really lost it."""
    while not (parcel := read_parcel(table, bucket, person, capsule)).is_whole:
        holder = read_holder(table, person.id)
        if holder is None or holder.person.life != person.life or capsule.id not in holder.capsules:
            return None
        if holder.capsules[capsule.id].pieces == capsule.pieces:
            break
        capsule = holder.capsules[capsule.id]
    return parcel
