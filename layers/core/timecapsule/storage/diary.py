"""Finding diary entries by id and by day, without reading them all, and whether there is room for more."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from timecapsule.domain import limits
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.storage import items, people
from timecapsule.storage.kinds import ENTRY_BY_ID
from timecapsule.storage.pointers import EntryPointer
from timecapsule.storage.table import Table


def all_entries(table: Table, person: Person) -> Iterator[Entry]:
    return people.read_all(table, person, Entry)


def entry_with_id(table: Table, person: Person, entry_id: str) -> Entry | None:
    found = _find(table, person, [f"{ENTRY_BY_ID}{entry_id}#"], lambda entry: entry.id == entry_id)
    return next(iter(found), None)


def entries_on(table: Table, person: Person, dates: Iterable[tuple[int, int]]) -> list[Entry]:
    """Those written on these months and days, in any year."""
    wanted = set(dates)
    prefixes = [items.day_prefix(*date) for date in sorted(wanted)]
    return _find(table, person, prefixes, lambda e: (e.written_on.month, e.written_on.day) in wanted)


def with_room_for(table: Table, person: Person, characters: int) -> Person | None:
    """None if that many more would pass the diary's limit. Otherwise the person, with any new count.

    The diary is read only if it may be near its limit. A refusal never rests on the stored count.
    """
    # Each character takes a byte at least.
    at_most = person.stored_bytes if person.diary_characters is None else person.diary_characters
    if characters <= 0 or at_most + characters <= limits.DIARY_CHARACTERS:
        return person
    from timecapsule.storage.searchable import count_characters  # It loads all of recall.

    counted = count_characters(table, person)
    return (
        replace(person, diary_characters=counted) if counted + characters <= limits.DIARY_CHARACTERS else None
    )


def _find(
    table: Table, person: Person, prefixes: list[str], is_wanted: Callable[[Entry], bool]
) -> list[Entry]:
    if not person.indexed:
        return list(filter(is_wanted, all_entries(table, person)))
    pointers = (
        found for prefix in prefixes for found in people.read_all(table, person, EntryPointer, prefix)
    )
    return list(filter(is_wanted, people.read_many(table, person, Entry, (p.message for p in pointers))))
