"""Moving a capsule from one person to another: a delivered letter to its reader, or all to a new account.

Its pieces are copied first, hidden and due to be purged. Then one transaction takes the capsule from the
giver and lists it under the taker. So wherever this stops, exactly one of them has it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count

from timecapsule.domain.capsule import Capsule, SealedPiece
from timecapsule.domain.chore import Chore
from timecapsule.domain.jobs import Job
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
    also_leaving: Sequence[Record] = (),
    replacing: Capsule | None = None,
    writers: Writers | None = None,
) -> tuple[Person, Holdings]:
    """Raises Conflict if either person has changed.

    `arriving` is `leaving` as the taker is to have it, perhaps `replacing` an earlier copy of theirs.
    """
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

    kept = (piece for record in giver_gets if isinstance(record, Capsule) for piece in record.pieces)
    given = Change(put=[*giver_gets, *purge_of(leaving.without(kept), now)], drop=[leaving, *also_leaving])
    if replacing:
        taken = Change(put=[arriving, *purge_of(replacing, now)], drop=[clean_up, replacing])
    else:
        taken = Change(add=[arriving], drop=[clean_up])
    person, giver = (writers or Writers()).commit(
        table,
        (person.tallied(taken.drop, [arriving]), taken),
        [(giver, given)],
        update=lambda latest: latest.tallied(given.drop, giver_gets).woken(now),
    )
    return giver, taker.after(person, put=[*taken.add, *taken.put], drop=taken.drop)


def purge_of(capsule: Capsule, now: datetime) -> list[Chore]:
    """The chore that destroys its pieces, if it has any."""
    pieces = capsule.pieces
    return [Chore(f"left-{capsule.id}-{pieces[0].id}", Job.PURGE, now, pieces)] if pieces else []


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
    pieces, position = (
        tuple(replace(piece, id=names[piece.id]) for piece in capsule.pieces),
        capsule.sent_up_to,
    )
    if position and position.piece in names:
        position = replace(position, piece=names[position.piece])
    return replace(capsule, pieces=pieces, sent_up_to=position)


def with_suffixes(name: str) -> Iterator[str]:
    """A suffix leaves a piece's or an entry's place in the order of writing as it was."""
    yield name
    yield from (f"{name}-{number}" for number in count(1))
