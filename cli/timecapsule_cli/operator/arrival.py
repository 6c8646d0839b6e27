"""Fitting capsules and entries in beside what a person already has. `restore` and `move` share this."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from timecapsule import clock
from timecapsule.domain.agenda import abandoned_due
from timecapsule.domain.capsule import Capsule, Kind, SealedPiece, Status
from timecapsule.domain.ids import short_id
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Person
from timecapsule.storage import items, people
from timecapsule.storage.bucket import name_of
from timecapsule_cli.operator import holdings
from timecapsule_cli.operator.chats import for_another_chat
from timecapsule_cli.operator.holdings import Holder
from timecapsule_cli.operator.parcel import Parcel
from timecapsule_cli.operator.stack import Stack

ENTRIES_AT_ONCE = 40  # Twice this still fits the 100 actions and 4 MB of one transaction.


def with_settings(person: Person, earlier: Person) -> Person:
    """What they have not chosen here is taken from what they chose before."""
    if earlier.zone_chosen and not person.zone_chosen:
        person = replace(person, zone=earlier.zone, zone_chosen=True)
    if person.hour is None:
        person = replace(person, hour=earlier.hour)
    if person.quiet_from is None and person.quiet_to is None:
        person = replace(person, quiet_from=earlier.quiet_from, quiet_to=earlier.quiet_to)
    return person


def woken(person: Person) -> Person:
    """The next run then works out their wake time and their count of sealed capsules."""
    return replace(person, wake_at=clock.now())


def original_id(piece_id: str) -> str:
    """Without the suffix that a piece gets if its id is taken."""
    return "-".join(piece_id.split("-")[:3])


def unpack(stack: Stack, holder: Holder, parcel: Parcel, *, same_chat: bool) -> tuple[Person, Capsule]:
    """Writes the pieces and files, which stay hidden until the caller commits what this returns."""
    taken = holder.listed | holder.purging
    names = {}
    for piece in parcel.capsule.pieces:
        names[piece.id] = next(name for name in _variants(piece.id) if name not in taken)
        taken.add(names[piece.id])
    write_parts(stack, holder.person, parcel, names)

    capsule = replace(
        parcel.capsule,
        id=next(name for name in _capsule_ids(parcel.capsule.id) if name not in holder.capsules),
        pieces=tuple(replace(piece, id=names[piece.id]) for piece in parcel.capsule.pieces),
        failures=0,
        retry_at=None,
    )
    if not same_chat:
        capsule = for_another_chat(capsule)
    elif not capsule.position:  # One that is half sent stays claimed, so that it cannot be postponed.
        capsule = replace(capsule, claim=None)
    person = woken(holder.person)
    return (
        _made_reachable(holder, person, capsule) if capsule.status is Status.UNFINISHED else (person, capsule)
    )


def write_parts(stack: Stack, person: Person, parcel: Parcel, names: dict[str, str]) -> None:
    """`names` gives the id that each piece has here."""
    for piece_id, sealed in parcel.files.items():
        stack.bucket.put(name_of(person, names[piece_id]), sealed)
    pieces = [SealedPiece(names[piece_id], sealed) for piece_id, sealed in parcel.sealed.items()]
    copies = [replace(copy, id=names[piece_id]) for piece_id, copy in parcel.copies.items()]
    people.write(stack.table, person, put=[*pieces, *copies])


def new_entries(stack: Stack, holder: Holder, entries: Sequence[Entry], *, same_chat: bool) -> list[Entry]:
    """Those that the person lacks, each under a key that is free.

    Within one chat a key names one message, so what is held under it is that entry, perhaps edited.
    """
    person, fresh = holder.person, dict[str, Entry]()
    waiting = [(entry, _variants(entry.message)) for entry in entries]
    while waiting:
        tried = [(entry, variants, next(variants)) for entry, variants in waiting]
        held = stack.table.get(list({items.key_for(person.id, Entry, name) for *_, name in tried}))
        waiting = []
        for entry, variants, name in tried:
            item = held.get(items.key_for(person.id, Entry, name))
            if name in fresh:
                waiting.append((entry, variants))
            elif item is None or holdings.is_erased(item, person):
                fresh[name] = replace(entry, message=name, about=_renamed(entry.about, holder))
            elif not same_chat and getattr(holdings.record_in(item), "text", None) != entry.text:
                waiting.append((entry, variants))
    return list(fresh.values())


def _made_reachable(holder: Holder, person: Person, capsule: Capsule) -> tuple[Person, Capsule]:
    """A person has room for one draft and one interview, and can resume no other."""
    if capsule.kind is Kind.INTERVIEW:
        if person.interview not in holder.capsules:
            return replace(person, interview=capsule.id), capsule
        # Sealed as it stands, for the day on which it would have come had it been left idle.
        due = abandoned_due(capsule, person)
        return person, replace(capsule, status=Status.SEALED, due=due, progress=None)
    draft = holder.capsules.get(person.draft or "")
    if draft is None:
        return replace(person, draft=capsule.id), capsule
    keys = tuple(sorted({*draft.sealed_to, *capsule.sealed_to}))
    return person, replace(draft.with_pieces(capsule.pieces), sealed_to=keys)


def _variants(name: str) -> Iterator[str]:
    """A suffix leaves a piece's or an entry's place in the order of writing as it was."""
    yield name
    yield from (f"{name}-{number}" for number in count(1))


def _capsule_ids(name: str) -> Iterator[str]:
    while True:
        yield name
        name = short_id(name)


def _renamed(capsule_id: str | None, holder: Holder) -> str | None:
    """The id that a capsule took on arrival, worked out again because that may have been an earlier try."""
    while capsule_id and short_id(capsule_id) in holder.capsules:
        capsule_id = short_id(capsule_id)
    return capsule_id
