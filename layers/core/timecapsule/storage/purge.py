"""Destroying data for good, once a committed chore has hidden it."""

from collections.abc import Callable, Sequence

from timecapsule import clock
from timecapsule.domain.capsule import Piece, SealedPiece
from timecapsule.domain.memories import OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.storage import items
from timecapsule.storage.bucket import Bucket, folder_of, name_of
from timecapsule.storage.kinds import HEAD
from timecapsule.storage.table import Table
from timecapsule.storage.ties import end_tie


def purge_pieces(table: Table, bucket: Bucket, person: Person, pieces: Sequence[Piece]) -> None:
    for piece in pieces:
        if piece.has_file:
            for name, version in list(bucket.versions(name_of(person, piece.id))):
                bucket.destroy(name, version)
    table.write(
        delete=(
            items.key_for(person.id, kind, piece.id)
            for piece in pieces
            for kind in (SealedPiece, OpenedPiece)
        )
    )


def erase_earlier_lives(table: Table, bucket: Bucket, person: Person, has_time: Callable[[], bool]) -> bool:
    """Whether it finished. Anything written since /forgetme has a later life, and is left alone."""
    folder = folder_of(person.id)
    for name, version in list(bucket.versions(folder)):
        if not has_time():
            return False
        if int(name.removeprefix(folder).partition("/")[0]) < person.life:
            bucket.destroy(name, version)
    erased = []
    for item in table.query(items.partition(person.id)):
        if items.is_erased(item, person):
            end_tie(table, person.id, item, clock.now())
            erased.append(((item["pk"], item["sk"]), item["life"]))
    for start in range(0, len(erased), 50):
        if not has_time():
            return False
        table.transact([table.delete_action(key, life=life) for key, life in erased[start : start + 50]])
    return True


def erase_person(table: Table, person: Person) -> None:
    """The last trace of someone who has not come back. Raises Conflict if they just have."""
    pk = items.partition(person.id)
    rest = [(pk, item["sk"]) for item in table.query(pk) if item["sk"] != HEAD]
    head = table.delete_action((pk, HEAD), version=person.version)
    table.transact([head, *map(table.delete_action, rest)])
