"""Moving a capsule from one person to another: a delivered letter to its reader, or all to a new account.

Its pieces are copied first, hidden and due to be purged. Then one transaction takes the capsule from the
giver and lists it under the taker. So wherever this stops, exactly one of them has it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count

from timecapsule.domain.capsule import Capsule, SealedPiece
from timecapsule.domain.chore import Chore, Job
from timecapsule.domain.memories import OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.storage import changes, items, people
from timecapsule.storage.bucket import Bucket, name_of
from timecapsule.storage.changes import Change
from timecapsule.storage.items import Record
from timecapsule.storage.people import Holdings
from timecapsule.storage.table import Table
from timecapsule.storage.writers import Writers

_ABANDONED_AFTER = timedelta(days=2)


def hand_over(
    table: Table,
    bucket: Bucket,
    now: datetime,
    *,
    giver: Person,
    leaving: Capsule,
    taker: Holdings,
    arriving: Capsule,
    copies: Iterable[OpenedPiece],
    giver_gets: Sequence[Record] = (),
    taker_gets: Sequence[Record] = (),
    writers: Writers | None = None,
) -> tuple[Person, Holdings]:
    """`arriving` is `leaving` as the taker is to have it. Raises Conflict if either person has changed."""
    clean_up = Chore(f"arriving-{giver.id}-{leaving.id}", Job.PURGE, now + _ABANDONED_AFTER)
    names = _free_in_table(table, taker, arriving, clean_up)
    arriving = with_piece_ids(arriving, names)
    clean_up = replace(clean_up, pieces=arriving.pieces)
    person = changes.commit(table, taker.person.woken(now), Change(put=[clean_up]))

    for piece in leaving.pieces:
        if piece.has_file:
            bucket.copy(name_of(giver, piece.id), name_of(person, names[piece.id]))
    sealed = people.find_pieces(table, giver, leaving, SealedPiece).values()
    changes.write(table, person, put=[replace(piece, id=names[piece.id]) for piece in sealed])
    changes.write(table, person, put=[replace(copy, id=names[copy.id]) for copy in copies])

    purge = Chore(f"left-{leaving.id}", Job.PURGE, now, leaving.pieces)
    given, taken = (
        Change(put=[purge, *giver_gets], drop=[leaving]),
        Change(add=[arriving], put=taker_gets, drop=[clean_up]),
    )
    person, giver = (writers or Writers()).commit(
        table,
        (person.tallied((), [arriving, *taker_gets]), taken),
        [(giver, given)],
        update=lambda latest: latest.tallied([leaving], giver_gets).woken(now),
    )
    return giver, taker.after(person, put=[arriving, *taker_gets], drop=[clean_up])


def free_piece_ids(taker: Holdings, capsule: Capsule, also_taken: Iterable[str] = ()) -> dict[str, str]:
    """The id that each of its pieces can have beside the taker's own."""
    taken, names = taker.listed.union(taker.purging, also_taken), {}
    for piece in capsule.pieces:
        names[piece.id] = next(name for name in with_suffixes(piece.id) if name not in taken)
        taken.add(names[piece.id])
    return names


def _free_in_table(table: Table, taker: Holdings, capsule: Capsule, clean_up: Chore) -> dict[str, str]:
    """The holdings may lack some capsules, so the table is asked too. An earlier try's copies are free."""
    own = {piece.id for piece in taker.chores.get(clean_up.id, clean_up).pieces}
    taker, stored = taker.after(taker.person, drop=[clean_up]), set[str]()
    while True:
        names = free_piece_ids(taker, capsule, stored)
        keys = {items.key_for(taker.person.id, SealedPiece, name): name for name in {*names.values()} - own}
        found = table.get(sorted(keys))
        taken = {keys[key] for key, item in found.items() if not items.is_erased(item, taker.person)}
        if not taken:
            return names
        stored |= taken


def with_piece_ids(capsule: Capsule, names: dict[str, str]) -> Capsule:
    return replace(capsule, pieces=tuple(replace(piece, id=names[piece.id]) for piece in capsule.pieces))


def with_suffixes(name: str) -> Iterator[str]:
    """A suffix leaves a piece's or an entry's place in the order of writing as it was."""
    yield name
    yield from (f"{name}-{number}" for number in count(1))
