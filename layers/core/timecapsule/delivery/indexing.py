"""Brings what the first release stored for one person up to date, without touching their words.

That release kept no sizes and no diary index, left delivered capsules among the waiting ones, and could
leave a refused file in the bucket. It forgets `Person.indexed`, so this is done again after a rollback.
"""

from dataclasses import replace
from datetime import timedelta
from itertools import islice

from timecapsule import clock
from timecapsule.delivery.visit import Gone, Visit
from timecapsule.domain.capsule import Piece, Status
from timecapsule.domain.chore import Chore
from timecapsule.storage import diary, items, people
from timecapsule.storage.bucket import StoredFile, life_folder, name_of

_ENTRIES_AT_ONCE = 500
_SURELY_ABANDONED = timedelta(days=2)  # A restore writes a capsule's files before it lists them.


def index(visit: Visit, chore: Chore) -> None:
    visit.commit(chore.failed(clock.now()))
    files = {file.name: file for file in visit.run.services.bucket.files(life_folder(visit.person))}
    in_entries = set[str]()
    entry_bytes = _index_entries(visit, chore, in_entries)
    if entry_bytes is None:
        return
    everything = people.read_holdings(visit.table, visit.person.id, with_delivered=True)
    if everything is None:
        raise Gone
    capsules, sees_all = everything.capsules, visit.is_settled and not everything.unreadable
    for capsule in list(capsules.values()):
        sized = replace(capsule, pieces=tuple(_sized(visit, piece, files) for piece in capsule.pieces))
        if sized != capsule or (capsule.status is Status.DELIVERED and capsule.id in visit.holdings.capsules):
            if not visit.run.goes_on():
                return
            visit.commit(sized, drop=[capsule])
            capsules[capsule.id] = sized
    size = entry_bytes + sum(capsule.size for capsule in capsules.values())
    listed = {piece.id for capsule in capsules.values() for piece in capsule.pieces} | visit.holdings.purging
    listed |= in_entries
    unlisted = [files[name] for name in files.keys() - {name_of(visit.person, piece) for piece in listed}]
    now = clock.now()
    abandoned = [file for file in unlisted if sees_all and now - file.written_at > _SURELY_ABANDONED]
    person = replace(visit.person, indexed=True, stored_bytes=size, needs_vectors=entry_bytes > 0)
    visit.commit(person=person)  # It also shows that nothing has changed since the files were listed.
    for file in abandoned:
        visit.run.services.bucket.discard(file.name)
    if len(abandoned) < len(unlisted):
        visit.commit(replace(visit.chores[chore.id], at=now + _SURELY_ABANDONED, failures=0))
    else:
        visit.commit(drop=[chore])


def _index_entries(visit: Visit, chore: Chore, files: set[str]) -> int | None:
    """The size of the diary, or None if time ran out. Adds the ids of its files to `files`."""
    size, entries = 0, diary.all_entries(visit.table, visit.person)
    while batch := list(islice(entries, _ENTRIES_AT_ONCE)):
        size += sum(entry.size for entry in batch)
        files.update(file.id for entry in batch for file in entry.files)
        if new := [entry for entry in batch if entry.message > (chore.after or "")]:
            visit.table.write(item for entry in new for item in items.pointer_items(visit.person, entry))
            chore = replace(chore, after=new[-1].message, failures=0)
            visit.commit(chore)
        if not visit.run.goes_on():
            return None
    return size


def _sized(visit: Visit, piece: Piece, files: dict[str, StoredFile]) -> Piece:
    file = files.get(name_of(visit.person, piece.id))
    return replace(piece, size=piece.length + file.size) if file and not piece.size else piece
