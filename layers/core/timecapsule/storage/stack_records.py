"""Reading and writing the records that belong to the stack, and to no one person."""

from collections.abc import Iterable

from timecapsule.storage import items
from timecapsule.storage.items import R, Record
from timecapsule.storage.kinds import prefix_of
from timecapsule.storage.table import Table


def read_all(table: Table, kind: type[R], starting: str = "") -> list[R]:
    """Raises Unreadable if one of them is."""
    return [items.read(kind, item) for item in table.query(items.STACK, prefix_of(kind) + starting)]


def read_one(table: Table, kind: type[R], name: str) -> R | None:
    found = table.get([items.stack_key(kind, name)])
    return next((items.read(kind, item) for item in found.values()), None)


def write(table: Table, *put: Record, drop: Iterable[Record] = ()) -> None:
    keys = (items.stack_key(type(record), items.name_of_record(record)) for record in drop)
    table.write(map(items.stack_item, put), keys)
