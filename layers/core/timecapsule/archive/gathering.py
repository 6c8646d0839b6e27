"""Reads all that a stack holds, less what has been deleted, as the parts of a backup."""

import base64
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain

from timecapsule.archive.members import BackupPart, DiaryFile, Raw
from timecapsule.archive.parcel import Parcel, Spool, Work, holder_for
from timecapsule.domain.capsule import Capsule, SealedPiece, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.due import local_day
from timecapsule.domain.groups import in_groups
from timecapsule.domain.memories import Entry, OpenedPiece
from timecapsule.domain.person import Person, new_person
from timecapsule.storage import items, people
from timecapsule.storage.bucket import Bucket, folder_of, name_of
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.items import Record
from timecapsule.storage.kinds import CARRIED, KINDS, Fate
from timecapsule.storage.people import HELD_KINDS, Holdings
from timecapsule.storage.piece_lists import PieceList
from timecapsule.storage.table import Item, Table, from_wire, to_wire

_PIECES_AT_ONCE = 50


def partitions(table: Table) -> list[str]:
    """From the table itself: the index lags, and leaves out anyone without a wake time."""
    found = table.partitions()
    return sorted({pk for pk in found if not pk.startswith(f"{items.LINK}#")} - {items.STACK})


def owner_of(pk: str) -> int | None:
    try:
        return items.person_id_of(pk) if pk.startswith("PERSON#") else None
    except ValueError:
        return None


def read_everything(table: Table, person_id: int) -> Holdings | None:
    """Raises Unreadable if the person's own item is."""
    return people.read_holdings(table, person_id, with_delivered=True)


def in_delivery_order(holdings: Holdings) -> list[Capsule]:
    """So that a run which starts while they are still arriving sends them in order.

    A repeat comes after the letter that it repeats.
    A loose album or paste is left out: nobody asked to keep it, and it is still in the chat.
    """
    kept = (capsule for capsule in holdings.capsules.values() if capsule.status is not Status.LOOSE)
    tz = holdings.person.settings.tz
    return sorted(
        kept, key=lambda c: (c.repeats is not None, local_day(c.due, tz) if c.due else date.max, c.written_at)
    )


def settings_only(person: Person) -> Person:
    """All of a person that is worth carrying elsewhere. A field that is not known may be a later setting."""
    bare = new_person(person.id, person.life, person.settings)
    return replace(
        bare, removed=person.removed, forgotten=person.removed, guest=person.guest, unknown=person.unknown
    )


def is_temporary(item: Item) -> bool:
    kind = items.kind_of(item)
    return kind is not None and KINDS[kind].fate is Fate.TEMPORARY


def read_parcel(table: Table, bucket: Bucket | None, person: Person, capsule: Capsule) -> Parcel:
    """With no bucket, it leaves out the files."""
    return next(read_parcels(table, bucket, person, [capsule]))


def read_parcels(
    table: Table, bucket: Bucket | None, person: Person, capsules: Iterable[Capsule]
) -> Iterator[Parcel]:
    """The pieces of several are read in one call, since a call costs far more CPU than an item."""
    for batch in in_groups(capsules, lambda capsule: len(capsule.pieces), size=_PIECES_AT_ONCE):
        keys = (
            items.key_for(person.id, kind, piece.id)
            for capsule in batch
            for piece in capsule.pieces
            for kind in ((SealedPiece, OpenedPiece) if capsule.status is Status.DELIVERED else (SealedPiece,))
        )
        found = table.get(list(dict.fromkeys(keys))).values()
        records = [people.record_in(item) for item in found if not items.is_erased(item, person)]
        for capsule in batch:
            own, files = {piece.id for piece in capsule.pieces}, Spool()
            sealed = {r.id: r for r in records if isinstance(r, SealedPiece) and r.id in own}
            copies = {r.id: r for r in records if isinstance(r, OpenedPiece) and r.id in own}
            for piece in capsule.pieces:
                if bucket and piece.has_file:
                    with suppress(Unreadable):
                        files.add(piece.id, bucket.get(name_of(person, piece.id)))
            yield Parcel(capsule, sealed, copies if capsule.status is Status.DELIVERED else {}, files)


@dataclass(frozen=True)
class Gatherer:
    table: Table
    bucket: Bucket | None  # With none, it leaves out the files.

    def of_partition(self, pk: str) -> Iterator[BackupPart]:
        person_id, holdings = owner_of(pk), None
        with suppress(Unreadable):
            holdings = None if person_id is None else read_everything(self.table, person_id)
        if holdings is None:
            yield from self._uninterpreted(pk)
        elif holdings.person.removed:
            yield settings_only(holdings.person)
        elif not holdings.person.forgotten:
            yield settings_only(holdings.person)
            yield from self.held(holdings)
            yield from (part for _, parts in self.stored_apart(holdings) for part in parts)
            yield from self.work(holdings)

    def of_stack(self) -> Iterator[BackupPart]:
        for item in self.table.query(items.STACK):
            if not is_temporary(item):
                record = people.record_in(item)
                yield from _carried(record) if record else [self._raw_item(item)]

    def held(self, holdings: Holdings) -> Iterator[BackupPart]:
        """Ties and the like come first, since capsules name them."""
        for kind in (kind for kind in CARRIED if kind not in (Capsule, Chore)):
            for record in holdings.records.get(kind, {}).values():
                yield from _carried(record)
        for read in read_parcels(self.table, self.bucket, holdings.person, in_delivery_order(holdings)):
            if parcel := self._settled(holdings.person, read):
                yield parcel

    def stored_apart(
        self, holdings: Holdings, after: str | None = None
    ) -> Iterator[tuple[str, Iterable[BackupPart]]]:
        """Their diary, any other kind that is not held with them, and all that is unreadable, by key."""
        person, known = holdings.person, holdings.listed | holdings.purging
        for item in map(from_wire, self.table.query_with(json.loads, items.partition(person.id), "", after)):
            kind = items.kind_of(item)
            if kind is Person or is_temporary(item) or items.is_erased(item, person):
                continue
            if kind in HELD_KINDS:
                yield item["sk"], [self._raw_item(item)] if item["sk"] in holdings.unreadable else []
            elif (record := people.record_in(item)) is None or (kind is PieceList and holdings.unreadable):
                yield item["sk"], [self._raw_item(item)]
            elif isinstance(record, SealedPiece) and holdings.unreadable and record.id not in known:
                # A capsule that cannot be read may list any piece that nothing else accounts for.
                yield item["sk"], [self._raw_item(item), *self._raw_files(name_of(person, record.id))]
            else:
                yield item["sk"], chain(_carried(record), self._diary_files(person, record))

    def work(self, holdings: Holdings) -> Iterator[Work]:
        """It comes last, since it is done to the rest."""
        for chore in filter(None, (each.carried(True) for each in holdings.chores.values())):
            yield Work(chore, read_parcel(self.table, self.bucket, holdings.person, holder_for(chore)))

    def _settled(self, person: Person, parcel: Parcel) -> Parcel | None:
        """None if it has just been deleted. A part is missing only if the stack has really lost it."""
        while True:
            capsule = parcel.capsule
            if parcel.is_whole if self.bucket else parcel.has_its_words:
                return parcel
            holdings = read_everything(self.table, person.id)
            if holdings is None or holdings.person.life != person.life or capsule.id not in holdings.capsules:
                return None
            if holdings.capsules[capsule.id].pieces == capsule.pieces:
                return parcel
            parcel = read_parcel(self.table, self.bucket, person, holdings.capsules[capsule.id])

    def _diary_files(self, person: Person, record: Record) -> Iterator[DiaryFile]:
        if self.bucket and isinstance(record, Entry):
            for file in record.files:
                with suppress(Unreadable):  # Whoever reads the parts sees that it is missing.
                    yield DiaryFile(record.message, file.id, self.bucket.get(name_of(person, file.id)))

    def _uninterpreted(self, pk: str) -> Iterator[Raw]:
        """Without its person's item, nothing in a partition can be interpreted."""
        is_empty = True
        for item in self.table.query(pk):
            if not is_temporary(item):
                is_empty = False
                yield self._raw_item(item)
        if not is_empty and (person_id := owner_of(pk)) is not None:
            yield from self._raw_files(folder_of(person_id))

    def _raw_item(self, item: Item) -> Raw:
        """In DynamoDB's own JSON, since it may use types that the table's plain values do not."""
        table, key = self.table, to_wire({"pk": item["pk"], "sk": item["sk"]})
        found = table.call(  # The function's role has no GetItem.
            "query",
            TableName=table.name,
            KeyConditionExpression="pk = :pk AND sk = :sk",
            ExpressionAttributeValues={f":{name}": value for name, value in key.items()},
            ConsistentRead=True,
        )
        stored = next(iter(found["Items"]), key)
        document = json.dumps(stored, default=lambda data: base64.b64encode(data).decode())
        pk, sk = (re.sub(r"[^A-Za-z0-9-]", "_", item[name])[:70] for name in ("pk", "sk"))
        return Raw(f"{pk}/{sk}.{zlib.crc32(json.dumps(key).encode()):08x}.json", document.encode())

    def _raw_files(self, prefix: str) -> Iterator[Raw]:
        if self.bucket:
            for name in dict(self.bucket.versions(prefix)):
                with suppress(Unreadable):  # Only its old versions are left.
                    yield Raw(name, self.bucket.get(name))


def _carried(record: Record) -> list[Record]:
    carried = CARRIED.get(type(record))
    arriving = carried.on_arrival(record, True) if carried else None
    return [arriving] if arriving else []
