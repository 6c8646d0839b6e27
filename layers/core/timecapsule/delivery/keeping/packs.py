"""Chooses the files of sealed capsules that go into the copy, and sorts them into packs."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from timecapsule.archive.documents import SLICE_BYTES, slice_name
from timecapsule.archive.parcel import due_of
from timecapsule.domain.capsule import Status
from timecapsule.domain.copies import Document
from timecapsule.domain.due import local_day
from timecapsule.domain.person import Person
from timecapsule.services import Services
from timecapsule.storage import people
from timecapsule.storage.bucket import life_folder, name_of
from timecapsule.storage.formats import Unreadable

PACK_BYTES = 19_000_000  # With its envelope, under the 20 MiB that a bot can download.
_SLICES_A_PACK = 1000  # So that its record fits one item.
_TAR_BYTES = 1024  # A member's header and padding.


class Slice(NamedTuple):
    name: str
    source: str  # The object in the bucket.
    within: range

    @property
    def size(self) -> int:
        return len(self.within) + _TAR_BYTES


def choose(services: Services, everyone: Iterable[Person], room: int) -> tuple[list[Slice], int]:
    """The most distant letters come first. Also returns how many files are left out."""
    chosen, left_out = list[Slice](), 0
    files = [file for person in everyone for file in _files_of(services, person)]
    for _, slices in sorted(files, key=lambda file: file[0], reverse=True):
        size = sum(each.size for each in slices)
        if slices and size <= room:
            chosen += slices
            room -= size
        else:
            left_out += 1
    return chosen, left_out


def plan(wanted: Sequence[Slice], packs: Iterable[Document]) -> tuple[list[Document], list[list[Slice]]]:
    """The packs that can stay, and the contents of those that must be made."""
    unplaced, kept = {each.name: each for each in wanted}, []
    for pack in packs:
        if all(name in unplaced for name in pack.slices):
            kept.append(pack)
            for name in pack.slices:
                del unplaced[name]
    # New files join a pack that has room, or each day's would add a message to the chat.
    roomy = [pack for pack in kept if pack.size < PACK_BYTES / 2 and len(pack.slices) < _SLICES_A_PACK / 2]
    for pack in roomy if unplaced else ():
        kept.remove(pack)
        unplaced |= {each.name: each for each in wanted if each.name in pack.slices}
    return kept, _in_packs(unplaced.values())


def _in_packs(slices: Iterable[Slice]) -> list[list[Slice]]:
    packs, size = list[list[Slice]](), PACK_BYTES
    for each in slices:
        if size + each.size > PACK_BYTES or len(packs[-1]) == _SLICES_A_PACK:
            packs.append([])
            size = 0
        packs[-1].append(each)
        size += each.size
    return packs


def _files_of(services: Services, person: Person) -> Iterator[tuple[date, list[Slice]]]:
    """Each with the day when it is due. One that the bucket has lost has no slices."""
    holdings = None
    with suppress(Unreadable):
        holdings = None if person.forgotten else people.read_holdings(services.table, person.id)
    if holdings is None:
        return
    person, now_due = holdings.person, date.min
    listed = [
        (local_day(due, person.settings.tz) if (due := due_of(capsule, person)) else now_due, capsule.pieces)
        for capsule in holdings.capsules.values()
        if capsule.status in (Status.SEALED, Status.UNFINISHED)
    ]
    listed += ((now_due, chore.pieces) for chore in holdings.chores.values() if chore.holds_words)
    files = [(day, piece.id) for day, pieces in listed for piece in pieces if piece.has_file]
    sizes = {file.name: file.size for file in services.bucket.files(life_folder(person))} if files else {}
    for day, piece_id in files:
        source = name_of(person, piece_id)
        size = sizes.get(source, 0)
        spans = [range(at, min(at + SLICE_BYTES, size)) for at in range(0, size, SLICE_BYTES)]
        yield (
            day,
            [
                Slice(slice_name(person.id, piece_id, n, len(spans)), source, s)
                for n, s in enumerate(spans, 1)
            ],
        )
