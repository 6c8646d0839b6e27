"""Fitting capsules and entries in beside what a person already has. `restore` and `move` share this."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from timecapsule.archive.parcel import Parcel, Work
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, Kind, Piece, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.ids import ids_from, short_id
from timecapsule.domain.memories import Entry, text_bytes
from timecapsule.domain.person import Person
from timecapsule.storage import changes, items, people
from timecapsule.storage.bucket import name_of
from timecapsule.storage.handover import free_piece_ids, with_piece_ids, with_suffixes
from timecapsule.storage.people import Holdings
from timecapsule_cli.operator.stack import Stack

ENTRIES_AT_ONCE = 16  # An entry is three items, and a move's transaction holds them twice, within its 100.
_BYTES_AT_ONCE = 1_000_000
# A wake time that the next run finds due, even if the operator's clock is ahead of the stack's.
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


def with_settings(person: Person, earlier: Person) -> Person:
    person = person.with_parts(settings=person.settings.filled_from(earlier.settings))
    return replace(
        person, guest=person.guest and earlier.guest, unknown={**earlier.unknown, **person.unknown}
    )


def woken(person: Person) -> Person:
    """The next run then works out their wake time."""
    return person.woken(LONG_AGO)


def is_worth_keeping(capsule: Capsule) -> bool:
    return bool(capsule.pieces or capsule.repeats or capsule.to)


def is_full(batch: Sequence[Entry]) -> bool:
    """Whether one transaction should take no more entries."""
    return len(batch) >= ENTRIES_AT_ONCE or sum(text_bytes(entry.text) for entry in batch) >= _BYTES_AT_ONCE


def original_id(piece_id: str) -> str:
    """Without the suffix that a piece gets if its id is taken."""
    return "-".join(piece_id.split("-")[:3])


def fitted_in(holdings: Holdings, capsule: Capsule, *, same_chat: bool) -> tuple[Person, Capsule]:
    """The capsule under an id that is free, and the person able to resume it if it is unfinished."""
    capsule = replace(
        capsule,
        id=next(name for name in ids_from(capsule.id) if name not in holdings.capsules),
        repeats=_renamed(capsule.repeats, holdings),
    )
    capsule = lifecycle.in_another_stack(capsule) if same_chat else lifecycle.in_another_chat(capsule)
    person = woken(holdings.person)
    if capsule.status is Status.UNFINISHED:
        if capsule.kind is Kind.INTERVIEW and person.conversation.interview in holdings.capsules:
            capsule = lifecycle.seal_as_it_stands(capsule, person.settings)  # Only one can be resumed.
        else:
            person = person.with_parts(conversation=person.conversation.writing(capsule))
    return person, capsule


def unpack(stack: Stack, holdings: Holdings, parcel: Parcel, *, same_chat: bool) -> tuple[Person, Capsule]:
    """Writes the pieces and files, which stay hidden until the caller commits what this returns."""
    names = free_piece_ids(holdings, parcel.capsule)
    write_parts(stack, holdings.person, parcel, names)
    sized = replace(parcel.capsule, pieces=tuple(_sized(piece, parcel) for piece in parcel.capsule.pieces))
    person, capsule = fitted_in(holdings, with_piece_ids(sized, names), same_chat=same_chat)
    return person.tallied((), [capsule]), capsule


def unpack_work(stack: Stack, holdings: Holdings, work: Work, *, same_chat: bool) -> Chore | None:
    """The chore as it is to be committed, if it is carried to this chat. Its words are written already."""
    chore = work.chore.carried(same_chat)
    if chore is None:
        return None
    if chore.holds_words:
        names = free_piece_ids(holdings, work.parcel.capsule)
        write_parts(stack, holdings.person, work.parcel, names)
        chore = replace(chore, pieces=with_piece_ids(work.parcel.capsule, names).pieces)
    return replace(chore, capsule=_renamed(chore.capsule, holdings))


def write_parts(stack: Stack, person: Person, parcel: Parcel, names: dict[str, str]) -> None:
    """`names` gives the id that each piece has here."""
    for piece_id, sealed in parcel.files.items():
        stack.bucket.put(name_of(person, names[piece_id]), sealed)
    pieces = [replace(piece, id=names[piece_id]) for piece_id, piece in parcel.sealed.items()]
    copies = [replace(copy, id=names[piece_id]) for piece_id, copy in parcel.copies.items()]
    changes.write(stack.table, person, put=[*pieces, *copies])


def new_entries(
    stack: Stack, holdings: Holdings, entries: Sequence[Entry], *, same_chat: bool
) -> list[Entry]:
    """Those that the person lacks, each under a key that is free.

    Within one chat a key names one message, so what is held under it is that entry, perhaps edited.
    """
    person, fresh = holdings.person, dict[str, Entry]()
    waiting = [(entry, with_suffixes(entry.message)) for entry in entries]
    while waiting:
        tried = [(entry, variants, next(variants)) for entry, variants in waiting]
        held = stack.table.get(list({items.key_for(person.id, Entry, name) for *_, name in tried}))
        waiting = []
        for entry, variants, name in tried:
            item = held.get(items.key_for(person.id, Entry, name))
            if name in fresh:
                waiting.append((entry, variants))
            elif item is None or items.is_erased(item, person):
                fresh[name] = replace(
                    entry,
                    message=name,
                    id=entry.id if name == entry.message else "",
                    about=_renamed(entry.about, holdings),
                )
            elif not same_chat and not _is_the_same(people.record_in(item), entry):
                waiting.append((entry, variants))
    return list(fresh.values())


def _is_the_same(held: object, entry: Entry) -> bool:
    return isinstance(held, Entry) and (held.text, held.files) == (entry.text, entry.files)


def _sized(piece: Piece, parcel: Parcel) -> Piece:
    """The first release kept no sizes."""
    if piece.size or not piece.has_file:
        return piece
    return replace(piece, size=piece.length + len(parcel.files.get(piece.id, b"")))


def _renamed(capsule_id: str | None, holdings: Holdings) -> str | None:
    """The id that a capsule took on arrival, worked out again because that may have been an earlier try."""
    while capsule_id and short_id(capsule_id) in holdings.capsules:
        capsule_id = short_id(capsule_id)
    return capsule_id
