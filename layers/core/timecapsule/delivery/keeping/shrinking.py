"""Notices when a stack has lost more than deletions explain, so that the loss does not reach the copy."""

from collections.abc import Iterable
from dataclasses import replace

from timecapsule.archive.members import BackupPart
from timecapsule.archive.parcel import Parcel
from timecapsule.domain import deletions
from timecapsule.domain.capsule import Kind, Status
from timecapsule.domain.copies import CopyTally
from timecapsule.domain.deletions import Deletion
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.storage import people, stack_records
from timecapsule.storage.table import Table


class Shrunk(Exception):
    pass


def check_nobody_is_missing(table: Table, everyone: Iterable[Person]) -> None:
    here = {deletions.digest_of(person.id) for person in everyone if not person.forgotten}
    gone = [tally for tally in stack_records.read_all(table, CopyTally) if tally.id not in here]
    if not all(people.forgotten_since(table, tally.id, tally.began) for tally in gone):
        raise Shrunk
    stack_records.write(table, drop=gone)


class Counter:
    """Counts one person's writings as they go into the copy."""

    def __init__(self, table: Table, person: Person, so_far: CopyTally | None) -> None:
        self._table, self._person = table, person
        self._deleted = self._read_deletions()
        self._first = so_far or self._with_deletions(CopyTally(deletions.digest_of(person.id), person.life))
        self._writings = self._first.writings

    @property
    def tally(self) -> CopyTally:
        return replace(self._first, writings=self._writings)

    def count(self, part: BackupPart) -> None:
        """Only what cannot go without leaving a `Deletion`."""
        if isinstance(part, Entry):
            self._writings += not (part.imported and deletions.of_import(part.imported) in self._deleted)
        elif isinstance(part, Parcel) and part.has_its_words and not part.capsule.repeats:
            capsule = part.capsule
            is_an_interview = capsule.kind is Kind.INTERVIEW and bool(capsule.pieces)
            self._writings += is_an_interview or capsule.status is not Status.UNFINISHED

    def check(self) -> None:
        """Raises Shrunk. What was deleted while they were being counted explains a loss now, or next time."""
        tally = self.tally
        before = stack_records.read_one(self._table, CopyTally, tally.id)
        if before and before.began == tally.began and tally.writings < before.writings:
            self._deleted = self._read_deletions()
            now = self._with_deletions(tally)
            is_explained = before.writings - now.writings <= now.deletions - before.deletions
            if not (is_explained or now.undone_imports > before.undone_imports or self._has_left()):
                raise Shrunk
        if tally != before:
            stack_records.write(self._table, tally)

    def _has_left(self) -> bool:
        return bool(people.forgotten_since(self._table, self._first.id, self._person.life))

    def _read_deletions(self) -> set[str]:
        return {each.id for each in people.read_all(self._table, self._person, Deletion)}

    def _with_deletions(self, tally: CopyTally) -> CopyTally:
        undone = sum(name.startswith(deletions.of_import("")) for name in self._deleted)
        return replace(tally, deletions=len(self._deleted), undone_imports=undone)
