"""Writes an import's entries and takes them away again. Both are safe to repeat."""

from collections.abc import Iterator, Sequence

from timecapsule.domain import deletions
from timecapsule.domain.deletions import Deletion
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.importing.entries import NewEntry
from timecapsule.storage import changes, diary, items, purge
from timecapsule.storage.bucket import Bucket, name_of
from timecapsule.storage.seal import seal_bytes
from timecapsule.storage.table import Table

_ENTRIES_AT_ONCE = 100
_ENTRIES_A_FILE = 5
_BYTES_AT_ONCE = 2**20


class EntryWriter:
    """Writes in batches, outside any transaction, so that the person can go on using the bot meanwhile."""

    def __init__(self, table: Table, bucket: Bucket, person: Person, public_key: str) -> None:
        self._table, self._bucket, self._person, self._public_key = table, bucket, person, public_key
        self._waiting: list[Entry] = []
        self._size = 0

    def add(self, new: NewEntry) -> None:
        for file, content in zip(new.entry.files, new.contents, strict=True):
            self._bucket.put(name_of(self._person, file.id), seal_bytes(content.read(), self._public_key))
        self._waiting.append(new.entry)
        self._size += new.entry.size
        # An entry follows its files at once, so that a failure leaves few that nothing lists.
        if new.contents or len(self._waiting) >= _ENTRIES_AT_ONCE or self._size >= _BYTES_AT_ONCE:
            self.flush()

    def flush(self) -> None:
        changes.write(self._table, self._person, put=self._waiting)
        self._waiting, self._size = [], 0


def remove_import(table: Table, bucket: Bucket, person: Person, import_id: str) -> Iterator[Sequence[Entry]]:
    """Yields each batch once it has gone. The caller takes its size off the person's total."""
    changes.write(table, person, put=[Deletion(deletions.of_import(import_id))])
    entries = (entry for entry in diary.all_entries(table, person) if entry.imported == import_id)
    while batch := _next_batch(entries):
        purge.purge_pieces(table, bucket, person, [file.piece for entry in batch for file in entry.files])
        # An entry's own item goes last, since it is how a second try finds the rest.
        table.write(delete=(key for entry in batch for key in reversed(items.keys_of(person.id, entry))))
        yield batch


def _next_batch(entries: Iterator[Entry]) -> list[Entry]:
    """Each file takes calls of its own, so it counts as several entries."""
    batch, room = [], _ENTRIES_AT_ONCE
    while room > 0 and (entry := next(entries, None)):
        batch.append(entry)
        room -= 1 + _ENTRIES_A_FILE * len(entry.files)
    return batch
