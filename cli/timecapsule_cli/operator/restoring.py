"""Putting one person's share of a backup into a stack, without overwriting anything there."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto

from timecapsule.archive import gathering
from timecapsule.archive.members import DiaryFile
from timecapsule.archive.parcel import (
    Parcel,
    Work,
    due_of,
    readable_pieces,
    resealed,
    resealed_record,
    unsealed,
)
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, Piece, SealedPiece, Status
from timecapsule.domain.cards import SharedCard, cards_of
from timecapsule.domain.chore import Chore
from timecapsule.domain.deletions import Deletion
from timecapsule.domain.due import local_day
from timecapsule.domain.ids import message_of, short_id
from timecapsule.domain.jobs import Job
from timecapsule.domain.memories import Entry, OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import KnownWriter, Recipient, new_code
from timecapsule.domain.schedule import release_time, timing_of
from timecapsule.storage import changes, items, links, people, stack_records
from timecapsule.storage.bucket import name_of
from timecapsule.storage.changes import Change
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.handover import free_piece_ids, with_piece_ids
from timecapsule.storage.items import Record
from timecapsule.storage.kinds import CARRIED, deleted_as, prefix_of
from timecapsule.storage.people import Holdings
from timecapsule.storage.retry import retry_on_conflict
from timecapsule.storage.seal import seal_bytes
from timecapsule.storage.ties import has_ended, has_left
from timecapsule.storage.unseal import Keyring
from timecapsule_cli.operator import forgetting, ties, transfer
from timecapsule_cli.operator.stack import Stack
from timecapsule_cli.operator.transfer import original_id


class CapsuleResult(Enum):
    RESTORED = auto()
    RESTORED_WITHOUT_A_FILE = auto()
    MENDED = auto()
    HELD_ALREADY = auto()
    EMPTY = auto()
    DELETED = auto()
    UNREADABLE = auto()


@dataclass(frozen=True)
class RestorePlan:
    stack: Stack
    keyring: Keyring  # The backup's keys and the stack's.
    public_key: str
    same_bot: bool
    now: datetime  # Fixed, so that the capsules treated as overdue are the ones that were asked about.
    made_at: datetime  # When the backup was.
    include_deleted: bool
    sends_overdue: bool = True


class LeftOut(Exception):
    """They have been forgotten or removed since, or have moved to another account."""


class PersonRestore:
    """Raises LeftOut, or Unreadable if what the stack holds for this person cannot all be read."""

    _holdings: Holdings

    def __init__(self, plan: RestorePlan, earlier: Person) -> None:
        self._plan, self._table, self._earlier = plan, plan.stack.table, earlier
        self._reload()
        held = people.read_all(self._table, self._holdings.person, Deletion)
        self._deleted = {deletion.id for deletion in held}

    def is_overdue(self, parcel: Parcel) -> bool:
        """Whether it would be restored, and then sent at once."""
        return self._is_past(parcel.capsule) and not self._is_deleted(parcel) and not self._twin_of(parcel)

    def note_recipient(self, recipient: Recipient) -> None:
        """For counting what is overdue before anything has been restored."""
        if recipient.id not in self._holdings.recipients:
            self._holdings = self._holdings.after(self._holdings.person, [recipient])

    def restore_person(self) -> None:
        def attempt() -> None:
            plan, person = self._plan, self._holdings.person
            if plan.include_deleted:
                forgetting.undo(plan.stack, person, self._earlier)
            since = plan.now if self._is_new_here else person.restoring_since
            # A stack that needs a restore may have lost items, so a run counts theirs again.
            person = replace(person, forgotten=False, reviewed_at=None, restoring_since=since)
            changes.commit(self._table, transfer.woken(person))
            self._reload()

        retry_on_conflict(attempt, self._reload)

    def restore_record(self, record: Record) -> None:
        """For every carried kind that needs nothing special."""
        plan = self._plan
        arriving = CARRIED[type(record)].on_arrival(record, plan.same_bot)
        if arriving and not self._stays_deleted(arriving) and not self._holds(arriving):
            self._undelete([arriving])
            if isinstance(arriving, Recipient):
                arriving = self._beside_live_links(arriving)
            self._add(resealed_record(arriving, plan.keyring, plan.public_key))

    def _beside_live_links(self, recipient: Recipient) -> Recipient:
        """A live link stays with whoever has it, and so does a shared card that has changed hands."""
        free = [code for code in recipient.codes if not links.find_by_code(self._table, code)] or [new_code()]
        recipient = replace(recipient, code=free[0], other_codes=tuple(free[1:]))
        same = (
            card.id for card in cards_of(recipient) if links.read_card(self._table, card.id) in (None, card)
        )
        return replace(recipient, cards=tuple(same))

    def restore_work(self, work: Work) -> None:
        """Only for someone who is new here. Otherwise this stack has done it, or still owes it."""
        plan = self._plan
        if self._holdings.person.restoring_since and not self._holds(work.chore):
            work = replace(work, parcel=resealed(work.parcel, plan.keyring, plan.public_key))
            if chore := transfer.unpack_work(plan.stack, self._holdings, work, same_chat=plan.same_bot):
                self._add(chore)

    def _holds(self, record: Record) -> bool:
        return bool(
            people.read_one(self._table, self._holdings.person, type(record), items.name_of_record(record))
        )

    def _add(self, record: Record) -> None:
        def attempt() -> None:
            held = self._holdings
            if not self._holds(record):
                person = transfer.woken(held.person.tallied((), [record]))
                self._holdings = held.after(
                    changes.commit(self._table, person, Change(put=[record])), [record]
                )

        retry_on_conflict(attempt, self._reload)

    def restore_capsule(self, parcel: Parcel) -> CapsuleResult:
        return retry_on_conflict(lambda: self._restore_capsule(parcel), self._reload)

    def restore_entries(self, entries: Sequence[Entry]) -> tuple[int, int]:
        """How many were added, and how many were left out because they have been deleted."""
        wanted = [entry for entry in entries if not self._stays_deleted(entry)]
        self._undelete(wanted)

        def attempt() -> int:
            plan = self._plan
            readable = [entry for entry in wanted if message_of(entry.message) not in self._sealed]
            if fresh := transfer.new_entries(plan.stack, self._holdings, readable, same_chat=plan.same_bot):
                person = transfer.woken(self._holdings.person.tallied((), fresh))
                person = changes.commit(self._table, person, Change(put=fresh))
                self._holdings = self._holdings.after(person)
            return len(fresh)

        return retry_on_conflict(attempt, self._reload), len(entries) - len(wanted)

    def restore_diary_file(self, file: DiaryFile) -> None:
        """Only if an entry here lists it, perhaps under a key with a suffix, and the bucket lacks it."""
        plan, person = self._plan, self._holdings.person
        name = name_of(person, file.id)
        entries = people.read_all(self._table, person, Entry, prefix_of(Entry) + file.entry)
        is_listed = any(each.id == file.id for entry in entries for each in entry.files)
        is_lost = is_listed and all(stored.name != name for stored in plan.stack.bucket.files(name))
        if is_lost and (data := unsealed(file.sealed, plan.keyring)) is not None:
            plan.stack.bucket.put(name, seal_bytes(data, plan.public_key))

    def _reload(self) -> None:
        plan, earlier = self._plan, self._earlier
        held = gathering.read_everything(self._table, earlier.id)
        if forgetting.keeps_out(plan.stack, held, earlier, include_deleted=plan.include_deleted):
            raise LeftOut
        holdings = held or Holdings(earlier)
        if holdings.unreadable:
            raise Unreadable(earlier.id)
        person = holdings.person
        self._is_new_here = held is None or person.life != earlier.life
        # A setting that they have turned off here since the backup stays off.
        if self._is_new_here or (person.conversation.heard_at or plan.made_at) <= plan.made_at:
            person = transfer.with_settings(person, earlier)
        self._holdings = holdings.after(person)
        self._listed_by: dict[str, set[str]] = {}
        self._sealed: set[str] = set()  # Messages whose words must not be readable as diary entries.
        for capsule in holdings.capsules.values():
            self._index(capsule)

    def _index(self, capsule: Capsule) -> None:
        for piece in capsule.pieces:
            self._listed_by.setdefault(original_id(piece.id), set()).add(capsule.id)
        self._sealed |= _sealed_messages(capsule)

    def _restore_capsule(self, parcel: Parcel) -> CapsuleResult:
        plan = self._plan
        if twin := self._twin_of(parcel):
            changed = [self._mend(twin, parcel), self._add_postscripts(twin.id, parcel)]
            return CapsuleResult.MENDED if any(changed) else CapsuleResult.HELD_ALREADY
        if not transfer.is_worth_keeping(parcel.capsule):
            return CapsuleResult.EMPTY
        if self._is_deleted(parcel):
            return CapsuleResult.DELETED
        self._undelete([parcel.capsule])
        parcel = resealed(parcel, plan.keyring, plan.public_key)
        opened = readable_pieces(parcel, plan.keyring)
        if len(opened) < len(parcel.capsule.pieces):
            return CapsuleResult.UNREADABLE
        # A letter to someone else cannot be put among its writer's opened ones, so it is always sent.
        if not plan.sends_overdue and self._is_past(parcel.capsule) and not parcel.capsule.to:
            parcel = replace(parcel, capsule=self._without_sending(parcel.capsule))
        if parcel.capsule.status is Status.DELIVERED:
            parcel = replace(parcel, copies={piece.id: piece for piece in opened})
        self._commit(*transfer.unpack(plan.stack, self._holdings, parcel, same_chat=plan.same_bot), parcel)
        ties.wake_readers(self._table, self._holdings, only=parcel.capsule.to or "")
        return CapsuleResult.RESTORED if parcel.is_whole else CapsuleResult.RESTORED_WITHOUT_A_FILE

    def _commit(self, person: Person, capsule: Capsule, parcel: Parcel) -> None:
        """An older backup may have brought back the entry or draft that became this capsule. That goes."""
        put: list[Record] = [capsule]
        entries = people.read_many(self._table, person, Entry, _sealed_messages(capsule))
        drop: list[Record] = [*entries]
        if files := tuple(file.piece for entry in entries for file in entry.files):
            put.append(Chore(f"was-entry-{capsule.id}", Job.PURGE, self._plan.now, files))
        for earlier in self._holdings.capsules.values():
            if (shared := _grew_into(earlier, capsule)) and not self._differs(earlier, parcel):
                drop.append(earlier)
                put.append(Chore(f"grew-{earlier.id}-{capsule.id}", Job.PURGE, self._plan.now, shared))
                if (rest := earlier.without(shared)).pieces:
                    put.append(rest)
                else:
                    person = person.with_parts(conversation=person.conversation.done_with(earlier.id))
        person = changes.commit(self._table, person.tallied(drop, put[1:]), Change(put=put, drop=drop))
        self._holdings = self._holdings.after(person, put, drop)
        self._index(capsule)

    def _twin_of(self, parcel: Parcel) -> Capsule | None:
        """The held capsule that this one is, or has become. Ids can collide, so its words decide."""
        capsule = parcel.capsule
        if capsule.repeats and capsule.yearly and (yearly := self._yearly_twin_of(capsule)):
            return yearly
        is_unfinished = capsule.status is Status.UNFINISHED
        names = {name for piece in capsule.pieces for name in self._listed_by.get(original_id(piece.id), ())}
        namesake = self._holdings.capsules.get(capsule.id)
        if (
            namesake
            and (is_unfinished or not capsule.pieces or capsule.to or namesake.to)
            and namesake.started_at == capsule.started_at
        ):
            names.add(capsule.id)  # Its pieces may have been edited or handed over since, or it has none.
        for held in filter(None, map(self._holdings.capsules.get, sorted(names))):
            # A draft is no stand-in for the sealed letter that it became.
            is_as_far = is_unfinished or held.status in (Status.SEALED, Status.DELIVERED)
            if held.kind is capsule.kind and is_as_far and not self._differs(held, parcel):
                return held
        return None

    def _yearly_twin_of(self, repeat: Capsule) -> Capsule | None:
        """Each stack makes its own repeat when it sends a yearly letter, so their start times differ."""
        letter, namesake = map(self._holdings.capsules.get, (repeat.repeats or "", repeat.id))
        if letter and letter.yearly and letter.written_on == repeat.written_on:
            return letter
        return namesake if namesake and namesake.repeats == repeat.repeats else None

    def _differs(self, held: Capsule, parcel: Parcel) -> bool:
        """Whether a piece id that both use stands for other words in each."""
        keyring, here = self._plan.keyring, defaultdict[str, list[bytes | None]](list)
        pieces = people.find_pieces(self._table, self._holdings.person, held, SealedPiece)
        for name in (piece.id for piece in held.pieces):
            here[original_id(name)].append(unsealed(pieces[name].sealed, keyring) if name in pieces else None)
        for name, piece in parcel.sealed.items():
            ours, theirs = here[original_id(name)], unsealed(piece.sealed, keyring)
            if ours and theirs and None not in ours and theirs not in ours:
                return True
        return False

    def _mend(self, held: Capsule, parcel: Parcel) -> bool:
        """Puts back the pieces and files that a held capsule lists and the stack has lost."""
        plan, person = self._plan, self._holdings.person
        here = gathering.read_parcel(self._table, plan.stack.bucket, person, held)
        if here.is_whole:
            return False
        parcel = resealed(parcel, plan.keyring, plan.public_key)
        uses = Counter(original_id(piece.id) for piece in held.pieces)
        listed = {original_id(p.id): p.id for p in held.pieces if uses[original_id(p.id)] == 1}
        names = {p.id: name for p in parcel.capsule.pieces if (name := listed.get(original_id(p.id)))}
        copies = readable_pieces(parcel, plan.keyring) if held.status is Status.DELIVERED else []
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
        self._commit(transfer.woken(person), held.also_sealed_to([plan.public_key]), parcel)
        transfer.write_parts(plan.stack, person, lost, names)
        return True

    def _add_postscripts(self, held_id: str, parcel: Parcel) -> bool:
        """An older backup may have brought back the letter as it was before they were added."""
        plan, person, held = self._plan, self._holdings.person, self._holdings.capsules[held_id]
        known = {original_id(piece.id) for piece in held.pieces}
        added = (p for p in parcel.capsule.pieces if p.postscript_on and original_id(p.id) not in known)
        missing = replace(held, pieces=tuple(piece for piece in added if piece.id in parcel.sealed))
        if not (missing.pieces and held.is_waiting):
            return False
        parcel, names = (
            resealed(parcel, plan.keyring, plan.public_key),
            free_piece_ids(self._holdings, missing),
        )
        files = {name: parcel.files[name] for name in names if name in parcel.files}
        parts = Parcel(missing, {name: parcel.sealed[name] for name in names}, {}, files)
        transfer.write_parts(plan.stack, person, parts, names)
        longer = held.with_pieces(with_piece_ids(missing, names).pieces).also_sealed_to([plan.public_key])
        self._commit(transfer.woken(person.tallied([held], [longer])), longer, parcel)
        return True

    def _absent(self, kind: type, names: dict[str, str]) -> list[str]:
        """An item that this release cannot read is not absent, and must be left as it is."""
        keys = {name: items.key_for(self._earlier.id, kind, here) for name, here in names.items()}
        found = self._table.get(list(keys.values()))
        return [name for name, key in keys.items() if key not in found]

    def _is_deleted(self, parcel: Parcel) -> bool:
        pieces = {piece.id for piece in parcel.capsule.pieces}
        is_purging = bool(pieces) and pieces <= self._holdings.purging
        return self._stays_deleted(parcel.capsule) or (is_purging and not self._plan.include_deleted)

    def _stays_deleted(self, record: Record) -> bool:
        if self._plan.include_deleted:
            return False
        if isinstance(record, KnownWriter):
            return has_ended(self._table, self._earlier.id, record, self._plan.made_at)
        return not self._deleted.isdisjoint(deleted_as(record))

    def _undelete(self, records: Iterable[Record]) -> None:
        """So that what is brought back on purpose is not left out of the next restore."""
        if names := self._deleted.intersection(name for record in records for name in deleted_as(record)):
            changes.write(self._table, self._holdings.person, drop=map(Deletion, names))
            self._deleted -= names

    def _is_past(self, capsule: Capsule) -> bool:
        person = self._holdings.person
        due = None if capsule.status is Status.DELIVERED else due_of(capsule, person)
        recipient = self._holdings.recipient(capsule.to)
        if (
            due is None
            or capsule.awaits_opening
            or (capsule.to and not (recipient and (recipient.receives_from or recipient.follows)))
        ):
            return False  # No stack can have sent it.
        timing = timing_of(due, person.settings)
        first = release_time(timing, person.settings, timing.earliest)
        return first is not None and first <= self._plan.now

    def _without_sending(self, capsule: Capsule) -> Capsule:
        settings = self._holdings.person.settings
        if capsule.status is Status.UNFINISHED:
            capsule = lifecycle.seal_as_it_stands(capsule, settings)
        assert capsule.due
        if capsule.yearly:  # It misses only the year that the old stack may have sent.
            due = lifecycle.next_time(capsule.yearly, settings.day_at(self._plan.now))
            return lifecycle.change_date(lifecycle.in_another_chat(capsule), due, settings.tz)
        return lifecycle.mark_delivered(capsule, local_day(capsule.due, settings.tz))


def finish(stack: Stack, person_id: int) -> None:
    """Everyone has been restored, so a run can now look for the other end of each tie."""

    def attempt() -> None:
        if (person := people.read_person(stack.table, person_id)) and not person.forgotten:
            changes.commit(
                stack.table, transfer.woken(replace(person, restoring_since=None, reviewed_at=None))
            )

    retry_on_conflict(attempt)


def restore_to_stack(plan: RestorePlan, record: Record) -> None:
    table, arriving = plan.stack.table, CARRIED[type(record)].on_arrival(record, plan.same_bot)
    holder = record.account if isinstance(record, SharedCard) else None
    if holder and not plan.include_deleted and has_left(table, holder, plan.made_at):
        return
    if arriving and not stack_records.read_one(table, type(record), items.name_of_record(record)):
        table.write(put=items.outside_items(0, arriving))
        stack_records.write(table, resealed_record(arriving, plan.keyring, plan.public_key))
        if holder:
            ties.wake(table, holder)


def _sealed_messages(capsule: Capsule) -> set[str]:
    return set() if capsule.status is Status.LOOSE else {piece.message for piece in capsule.pieces}


def _grew_into(earlier: Capsule, sealed: Capsule) -> tuple[Piece, ...]:
    """The pieces of something unfinished that are now part of this sealed capsule, edited or not."""
    if earlier.status is not Status.UNFINISHED or sealed.status is Status.UNFINISHED:
        return ()
    is_the_same, messages = earlier.started_at == sealed.started_at, _sealed_messages(sealed)
    is_the_same &= sealed.id in (earlier.id, short_id(earlier.id))
    until = sealed.sealed_at or sealed.touched_at
    return tuple(p for p in earlier.pieces if p.message in messages or (is_the_same and p.sent_at <= until))
