"""Reads a diary for one year of it, and learns on the way which other years it has."""

import json
from collections.abc import Iterator

from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.storage import items, people
from timecapsule.storage.kinds import prefix_of
from timecapsule.storage.table import Table, from_wire


def entries_by_year(table: Table, person: Person, wanted: int | None) -> Iterator[tuple[int, Entry | None]]:
    """Each entry's year, with the entry itself if it is of the `wanted` year, or if none is named.

    An entry's key says when it was stored, not which day it is filed under, so all of them are fetched.
    Decoding is most of the cost, and those of other years are spared it.
    """
    for stored in table.query_with(json.loads, items.partition(person.id), prefix_of(Entry)):
        year = stored.get("written_on", {}).get("S", "")[:4]
        if wanted and year.isdecimal() and int(year) != wanted:
            if not items.is_erased(from_wire({"life": stored.get("life", {"N": "0"})}), person):
                yield int(year), None
        else:
            stored.pop(items.VECTORS, None)
            for entry in people.readable(person, Entry, [from_wire(stored)]):
                yield entry.written_on.year, entry
