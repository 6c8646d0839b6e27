"""Sorts more records than memory holds."""

import io
import pickle
import sqlite3
from collections.abc import Callable, Iterator
from types import MappingProxyType
from typing import Any, Generic, TypeVar

T = TypeVar("T")

# pickle refuses these, so they come back as dicts.
_READ_ONLY_MAPPINGS: dict[type, Any] = {MappingProxyType: lambda mapping: (dict, (dict(mapping),))}


class SortedOnDisk(Generic[T]):
    """Gives its records in the order of their keys, as often as it is asked.

    They wait in SQLite's temporary file, which has no name that anything else could open.
    """

    def __init__(self, key: Callable[[T], str]) -> None:
        self._key, self._database = key, sqlite3.connect("")
        self._database.executescript(
            "PRAGMA journal_mode = OFF;"
            "CREATE TABLE records (key, record);"
            "CREATE INDEX in_order ON records (key)"
        )
        self.size = 0  # In bytes.

    def add(self, record: T) -> None:
        pickled = io.BytesIO()
        pickler = pickle.Pickler(pickled)
        pickler.dispatch_table = _READ_ONLY_MAPPINGS
        pickler.dump(record)
        self._database.execute("INSERT INTO records VALUES (?, ?)", (self._key(record), pickled.getvalue()))
        self.size += pickled.tell()

    def __iter__(self) -> Iterator[T]:
        for (pickled,) in self._database.execute("SELECT record FROM records ORDER BY key, rowid"):
            yield pickle.loads(pickled)

    def close(self) -> None:
        self._database.close()
