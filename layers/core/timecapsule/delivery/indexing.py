"""Brings what the first release stored for one person up to date, without touching their words.

That release kept no sizes and no diary index, left delivered capsules among the waiting ones, and could
leave a refused file in the bucket. It forgets `Person.indexed`, so this is done again after a rollback.
"""

from dataclasses import replace
from datetime import timedelta
from typing import NamedTuple

from timecapsule import clock
from timecapsule.delivery.visit import Gone, Visit
from timecapsule.domain.capsule import Piece, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.groups import in_groups
from timecapsule.storage import diary, items, people
from timecapsule.storage.bucket import StoredFile, life_folder, name_of

_ENTRIES_AT_ONCE = 500
_CHARACTERS_AT_ONCE = 1_000_000
_SURELY_ABANDONED = timedelta(days=2)  # A restore writes a capsule's files before it lists them.


class _Measured(NamedTuple):
    """Some of what a person holds."""

    size: int
    pieces: set[str]  # The ids of those that may have a file.
    is_complete: bool = True  # False if something could not be read, which may list more.


def index(visit: Visit, chore: Chore) -> None:
    """If time runs out, the chore stays, and a later run goes on."""
    visit.commit(chore.failed(clock.now()))
    files = {file.name: file for file in visit.run.services.bucket.files(life_folder(visit.person))}
    entries = _index_entries(visit, chore)
    capsules = entries and _index_capsules(visit, files)
    if not (entries and capsules):
        return
    size, needs_vectors = entries.size + capsules.size, entries.size > 0
    person = replace(
        visit.person, indexed=True, stored_bytes=size, diary_characters=None, needs_vectors=needs_vectors
    )
    listed = {name_of(person, piece) for piece in entries.pieces | capsules.pieces | visit.holdings.purging}
    visit.commit(person=person)  # It also shows that nothing has changed since the files were listed.
    unlisted = [file for name, file in files.items() if name not in listed]
    if _discard_abandoned(visit, unlisted if capsules.is_complete else []) == len(unlisted):
        visit.commit(drop=[chore])
    else:
        visit.commit(replace(visit.chores[chore.id], at=clock.now() + _SURELY_ABANDONED, failures=0))


def _index_entries(visit: Visit, chore: Chore) -> _Measured | None:
    """Gives each its pointers. None if time ran out."""
    size, files, entries = 0, set[str](), diary.all_entries(visit.table, visit.person)
    groups = in_groups(entries, lambda each: len(each.text), size=_CHARACTERS_AT_ONCE, count=_ENTRIES_AT_ONCE)
    for batch in groups:
        size += sum(entry.size for entry in batch)
        files.update(file.id for entry in batch for file in entry.files)
        if new := [entry for entry in batch if entry.message > (chore.after or "")]:
            visit.table.write(item for entry in new for item in items.pointer_items(visit.person, entry))
            chore = replace(chore, after=new[-1].message, failures=0)
            visit.commit(chore)
        if not visit.run.goes_on():
            return None
    return _Measured(size, files)


def _index_capsules(visit: Visit, files: dict[str, StoredFile]) -> _Measured | None:
    """Gives each piece its size, and moves what is delivered from among the waiting. None if time ran out."""
    everything = people.read_holdings(visit.table, visit.person.id, with_delivered=True)
    if everything is None:
        raise Gone
    size, pieces, is_complete = 0, set[str](), visit.is_settled and not everything.unreadable
    for capsule in list(everything.capsules.values()):
        sized = replace(capsule, pieces=tuple(_sized(visit, piece, files) for piece in capsule.pieces))
        is_misplaced = capsule.status is Status.DELIVERED and capsule.id in visit.holdings.capsules
        if sized != capsule or is_misplaced:
            if not visit.run.goes_on():
                return None
            visit.commit(sized, drop=[capsule])
        size += sized.size
        pieces.update(piece.id for piece in sized.pieces)
    return _Measured(size, pieces, is_complete)


def _discard_abandoned(visit: Visit, unlisted: list[StoredFile]) -> int:
    """How many were old enough to go."""
    abandoned = [file for file in unlisted if clock.now() - file.written_at > _SURELY_ABANDONED]
    for file in abandoned:
        visit.run.services.bucket.discard(file.name)
    return len(abandoned)


def _sized(visit: Visit, piece: Piece, files: dict[str, StoredFile]) -> Piece:
    file = files.get(name_of(visit.person, piece.id))
    return replace(piece, size=piece.length + file.size) if file and not piece.size else piece
