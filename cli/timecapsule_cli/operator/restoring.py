"""Putting one person's share of a backup into a stack, without overwriting anything there."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto

from timecapsule.domain.capsule import Capsule, SealedPiece, Status
from timecapsule.domain.chore import Job
from timecapsule.domain.due import local_day
from timecapsule.domain.memories import Entry, OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.domain.schedule import after_absence, timing_of
from timecapsule.storage import items, people
from timecapsule.storage.items import Unreadable
from timecapsule.storage.unseal import Keyring
from timecapsule_cli.operator import arrival, holdings
from timecapsule_cli.operator.arrival import original_id
from timecapsule_cli.operator.holdings import Holder
from timecapsule_cli.operator.parcel import Parcel, due_of, readable_pieces, resealed, unsealed
from timecapsule_cli.operator.retry import until_unopposed
from timecapsule_cli.operator.stack import Stack


class Outcome(Enum):
    RESTORED = auto()
    RESTORED_WITHOUT_A_FILE = auto()
    MENDED = auto()
    HELD_ALREADY = auto()
    NOT_WANTED = auto()  # Empty, or just deleted.
    UNREADABLE = auto()


@dataclass(frozen=True)
class Terms:
    stack: Stack
    keyring: Keyring  # The backup's keys and the stack's.
    public_key: str
    same_bot: bool
    now: datetime  # Fixed, so that the capsules treated as overdue are the ones that were asked about.
    sends_overdue: bool = True


class Forgotten(Exception):
    """They have asked to be forgotten, and the stack still shows it."""


class Homecoming:
    """Raises Forgotten, or Unreadable if what the stack holds for this person cannot all be read."""

    _holder: Holder

    def __init__(self, terms: Terms, earlier: Person) -> None:
        self._terms, self._table, self._earlier = terms, terms.stack.table, earlier
        self._reload()

    def is_overdue(self, parcel: Parcel) -> bool:
        """Whether it would be restored, and then sent at once."""
        return self._is_past(parcel.capsule) and not self._is_purging(parcel) and not self._twin_of(parcel)

    def restore_person(self) -> None:
        def attempt() -> None:
            people.commit(self._table, arrival.woken(self._holder.person))
            self._reload()

        until_unopposed(attempt, self._reload)

    def restore_capsule(self, parcel: Parcel) -> Outcome:
        return until_unopposed(lambda: self._restore_capsule(parcel), self._reload)

    def restore_entries(self, entries: Sequence[Entry]) -> int:
        def attempt() -> int:
            terms = self._terms
            if fresh := arrival.new_entries(terms.stack, self._holder, entries, same_chat=terms.same_bot):
                person = people.commit(self._table, arrival.woken(self._holder.person), put=fresh)
                self._holder = self._holder.keeping(person)
            return len(fresh)

        return until_unopposed(attempt, self._reload)

    def _reload(self) -> None:
        holder = holdings.read_holder(self._table, self._earlier.id) or Holder(self._earlier, {}, {})
        if holder.person.forgotten or any(chore.job is Job.ERASE for chore in holder.chores.values()):
            raise Forgotten
        if not holder.is_whole:
            raise Unreadable(self._earlier.id)
        self._holder = holder.keeping(arrival.with_settings(holder.person, self._earlier))
        self._listed_by: dict[str, set[str]] = {}
        for capsule in holder.capsules.values():
            self._index(capsule)

    def _index(self, capsule: Capsule) -> None:
        for piece in capsule.pieces:
            self._listed_by.setdefault(original_id(piece.id), set()).add(capsule.id)

    def _restore_capsule(self, parcel: Parcel) -> Outcome:
        terms = self._terms
        if twin := self._twin_of(parcel):
            return Outcome.MENDED if self._mend(twin, parcel) else Outcome.HELD_ALREADY
        if not parcel.capsule.pieces or self._is_purging(parcel):
            return Outcome.NOT_WANTED
        parcel = resealed(parcel, terms.keyring, terms.public_key)
        opened = readable_pieces(parcel, terms.keyring)
        if len(opened) < len(parcel.capsule.pieces):
            return Outcome.UNREADABLE
        if not terms.sends_overdue and self._is_past(parcel.capsule):
            parcel = replace(parcel, capsule=self._as_delivered(parcel.capsule))
        if parcel.capsule.status is Status.DELIVERED:
            parcel = replace(parcel, copies={piece.id: piece for piece in opened})
        self._commit(*arrival.unpack(terms.stack, self._holder, parcel, same_chat=terms.same_bot))
        return Outcome.RESTORED if parcel.is_whole else Outcome.RESTORED_WITHOUT_A_FILE

    def _commit(self, person: Person, capsule: Capsule) -> None:
        self._holder = self._holder.keeping(people.commit(self._table, person, put=[capsule]), capsule)
        self._index(capsule)

    def _twin_of(self, parcel: Parcel) -> Capsule | None:
        """The held capsule that this one is, or has become. Ids can collide, so its words decide."""
        capsule = parcel.capsule
        is_unfinished = capsule.status is Status.UNFINISHED
        names = {name for piece in capsule.pieces for name in self._listed_by.get(original_id(piece.id), ())}
        namesake = self._holder.capsules.get(capsule.id)
        if is_unfinished and namesake and namesake.started_at == capsule.started_at:
            names.add(capsule.id)  # Every piece may have been edited since.
        for held in map(self._holder.capsules.__getitem__, sorted(names)):
            # A draft is no stand-in for the sealed letter that it became.
            is_as_far = is_unfinished or held.status in (Status.SEALED, Status.DELIVERED)
            if held.kind is capsule.kind and is_as_far and not self._differs(held, parcel):
                return held
        return None

    def _differs(self, held: Capsule, parcel: Parcel) -> bool:
        """Whether a piece id that both use stands for other words in each."""
        keyring, here = self._terms.keyring, defaultdict[str, list[bytes | None]](list)
        pieces = holdings.read_pieces(self._table, self._holder.person, held, SealedPiece)
        for name in (piece.id for piece in held.pieces):
            here[original_id(name)].append(unsealed(pieces[name].sealed, keyring) if name in pieces else None)
        for name, sealed in parcel.sealed.items():
            ours, theirs = here[original_id(name)], unsealed(sealed, keyring)
            if ours and theirs and None not in ours and theirs not in ours:
                return True
        return False

    def _mend(self, held: Capsule, parcel: Parcel) -> bool:
        """Puts back the pieces and files that a held capsule lists and the stack has lost."""
        terms, person = self._terms, self._holder.person
        here = holdings.read_parcel(self._table, terms.stack.bucket, person, held)
        if here.is_whole:
            return False
        parcel = resealed(parcel, terms.keyring, terms.public_key)
        uses = Counter(original_id(piece.id) for piece in held.pieces)
        listed = {original_id(p.id): p.id for p in held.pieces if uses[original_id(p.id)] == 1}
        names = {p.id: name for p in parcel.capsule.pieces if (name := listed.get(original_id(p.id)))}
        copies = readable_pieces(parcel, terms.keyring) if held.status is Status.DELIVERED else []
        opened = {copy.id: copy for copy in copies}
        lost = Parcel(
            held,
            {n: parcel.sealed[n] for n in self._absent(SealedPiece, names) if n in parcel.sealed},
            {n: opened[n] for n in self._absent(OpenedPiece, names) if n in opened},
            {n: parcel.files[n] for n in names if n in parcel.files and names[n] not in here.files},
        )
        if not (lost.sealed or lost.copies or lost.files):
            return False
        # First, so that nothing is written for a capsule that has been deleted since it was read.
        keys = tuple(sorted({*held.sealed_to, terms.public_key}))
        self._commit(arrival.woken(person), replace(held, sealed_to=keys))
        arrival.write_parts(terms.stack, person, lost, names)
        return True

    def _absent(self, kind: type, names: dict[str, str]) -> list[str]:
        """An item that this release cannot read is not absent, and must be left as it is."""
        keys = {name: items.key_for(self._earlier.id, kind, here) for name, here in names.items()}
        found = self._table.get(list(keys.values()))
        return [name for name, key in keys.items() if key not in found]

    def _is_purging(self, parcel: Parcel) -> bool:
        return {piece.id for piece in parcel.capsule.pieces} <= self._holder.purging

    def _is_past(self, capsule: Capsule) -> bool:
        person = self._holder.person
        due = None if capsule.status is Status.DELIVERED else due_of(capsule, person)
        return due is not None and after_absence(timing_of(due, person), person).earliest <= self._terms.now

    def _as_delivered(self, capsule: Capsule) -> Capsule:
        person = self._holder.person
        due = due_of(capsule, person)
        assert due
        day = local_day(due, person.tz)
        return replace(capsule, status=Status.DELIVERED, due=due, delivered_on=day, progress=None)
