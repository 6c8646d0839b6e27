"""Putting one person's share of a backup into a stack, without overwriting anything there."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, auto

from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, Piece, SealedPiece, Status
from timecapsule.domain.chore import Chore, Job
from timecapsule.domain.due import local_day
from timecapsule.domain.feeds import Feed
from timecapsule.domain.ids import message_of, short_id
from timecapsule.domain.memories import Entry, OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.domain.schedule import release_time, timing_of
from timecapsule.storage import changes, items, people
from timecapsule.storage.bucket import name_of
from timecapsule.storage.changes import Change
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.handover import free_piece_ids, with_piece_ids
from timecapsule.storage.items import Record
from timecapsule.storage.people import Holdings
from timecapsule.storage.retry import retry_on_conflict
from timecapsule.storage.seal import seal_bytes
from timecapsule.storage.unseal import Keyring
from timecapsule_cli.operator import inventory, ties, transfer
from timecapsule_cli.operator.archive import DiaryFile
from timecapsule_cli.operator.parcel import Parcel, due_of, readable_pieces, resealed, resealed_feed, unsealed
from timecapsule_cli.operator.stack import Stack
from timecapsule_cli.operator.transfer import original_id


class Outcome(Enum):
    RESTORED = auto()
    RESTORED_WITHOUT_A_FILE = auto()
    MENDED = auto()
    HELD_ALREADY = auto()
    NOT_WANTED = auto()  # Empty, or just deleted.
    UNREADABLE = auto()


@dataclass(frozen=True)
class RestorePlan:
    stack: Stack
    keyring: Keyring  # The backup's keys and the stack's.
    public_key: str
    same_bot: bool
    now: datetime  # Fixed, so that the capsules treated as overdue are the ones that were asked about.
    sends_overdue: bool = True


class Forgotten(Exception):
    """They have asked to be forgotten, and the stack still shows it."""


class PersonRestore:
    """Raises Forgotten, or Unreadable if what the stack holds for this person cannot all be read."""

    _holdings: Holdings

    def __init__(self, plan: RestorePlan, earlier: Person) -> None:
        self._plan, self._table, self._earlier = plan, plan.stack.table, earlier
        self._reload()

    def is_overdue(self, parcel: Parcel) -> bool:
        """Whether it would be restored, and then sent at once."""
        return self._is_past(parcel.capsule) and not self._is_purging(parcel) and not self._twin_of(parcel)

    def note_recipient(self, recipient: Recipient) -> None:
        """For counting what is overdue before anything has been restored."""
        if recipient.id not in self._holdings.recipients:
            self._holdings = self._holdings.after(self._holdings.person, [recipient])

    def restore_person(self) -> None:
        def attempt() -> None:
            # A stack that needs a restore may have lost items, so a run counts theirs again.
            changes.commit(self._table, transfer.woken(replace(self._holdings.person, reviewed_at=None)))
            self._reload()

        retry_on_conflict(attempt, self._reload)

    def restore_tie(self, tie: Recipient | KnownWriter) -> None:
        def attempt() -> None:
            held = self._holdings
            if tie.id not in (held.recipients if isinstance(tie, Recipient) else held.writers):
                person = changes.commit(self._table, transfer.woken(held.person), Change(put=[tie]))
                self._holdings = held.after(person, [tie])

        retry_on_conflict(attempt, self._reload)

    def restore_feed(self, feed: Feed) -> None:
        def attempt() -> None:
            held, plan = self._holdings, self._plan
            if feed.id not in held.feeds:
                put = [resealed_feed(feed, plan.keyring, plan.public_key)]
                person = changes.commit(
                    self._table, transfer.woken(held.person.tallied((), put)), Change(put=put)
                )
                self._holdings = held.after(person, put)

        retry_on_conflict(attempt, self._reload)

    def restore_capsule(self, parcel: Parcel) -> Outcome:
        return retry_on_conflict(lambda: self._restore_capsule(parcel), self._reload)

    def restore_entries(self, entries: Sequence[Entry]) -> int:
        def attempt() -> int:
            plan = self._plan
            readable = [entry for entry in entries if message_of(entry.message) not in self._sealed]
            if fresh := transfer.new_entries(plan.stack, self._holdings, readable, same_chat=plan.same_bot):
                person = transfer.woken(self._holdings.person.tallied((), fresh))
                person = changes.commit(self._table, person, Change(put=fresh))
                self._holdings = self._holdings.after(person)
            return len(fresh)

        return retry_on_conflict(attempt, self._reload)

    def restore_diary_file(self, file: DiaryFile) -> None:
        """Only if an entry here lists it, perhaps under a key with a suffix, and the bucket lacks it."""
        plan, person = self._plan, self._holdings.person
        name = name_of(person, file.id)
        entries = people.read_all(self._table, person, Entry, items.PREFIXES[Entry] + file.entry)
        is_listed = any(each.id == file.id for entry in entries for each in entry.files)
        is_lost = is_listed and all(stored.name != name for stored in plan.stack.bucket.files(name))
        if is_lost and (data := unsealed(file.sealed, plan.keyring)) is not None:
            plan.stack.bucket.put(name, seal_bytes(data, plan.public_key))

    def _reload(self) -> None:
        holdings = inventory.read_everything(self._table, self._earlier.id) or Holdings(self._earlier)
        if holdings.person.forgotten or any(chore.job is Job.ERASE for chore in holdings.chores.values()):
            raise Forgotten
        if holdings.unreadable:
            raise Unreadable(self._earlier.id)
        self._holdings = holdings.after(transfer.with_settings(holdings.person, self._earlier))
        self._listed_by: dict[str, set[str]] = {}
        self._sealed: set[str] = set()  # Messages whose words must not be readable as diary entries.
        for capsule in holdings.capsules.values():
            self._index(capsule)

    def _index(self, capsule: Capsule) -> None:
        for piece in capsule.pieces:
            self._listed_by.setdefault(original_id(piece.id), set()).add(capsule.id)
        self._sealed |= _sealed_messages(capsule)

    def _restore_capsule(self, parcel: Parcel) -> Outcome:
        plan = self._plan
        if twin := self._twin_of(parcel):
            changed = [self._mend(twin, parcel), self._add_postscripts(twin.id, parcel)]
            return Outcome.MENDED if any(changed) else Outcome.HELD_ALREADY
        if not transfer.is_worth_keeping(parcel.capsule) or self._is_purging(parcel):
            return Outcome.NOT_WANTED
        parcel = resealed(parcel, plan.keyring, plan.public_key)
        opened = readable_pieces(parcel, plan.keyring)
        if len(opened) < len(parcel.capsule.pieces):
            return Outcome.UNREADABLE
        # A letter to someone else cannot be put among its writer's opened ones, so it is always sent.
        if not plan.sends_overdue and self._is_past(parcel.capsule) and not parcel.capsule.to:
            parcel = replace(parcel, capsule=self._without_sending(parcel.capsule))
        if parcel.capsule.status is Status.DELIVERED:
            parcel = replace(parcel, copies={piece.id: piece for piece in opened})
        self._commit(*transfer.unpack(plan.stack, self._holdings, parcel, same_chat=plan.same_bot), parcel)
        ties.wake_readers(self._table, self._holdings, only=parcel.capsule.to or "")
        return Outcome.RESTORED if parcel.is_whole else Outcome.RESTORED_WITHOUT_A_FILE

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
            (is_unfinished or not capsule.pieces or capsule.to)
            and namesake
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
        for name, sealed in parcel.sealed.items():
            ours, theirs = here[original_id(name)], unsealed(sealed, keyring)
            if ours and theirs and None not in ours and theirs not in ours:
                return True
        return False

    def _mend(self, held: Capsule, parcel: Parcel) -> bool:
        """Puts back the pieces and files that a held capsule lists and the stack has lost."""
        plan, person = self._plan, self._holdings.person
        here = inventory.read_parcel(self._table, plan.stack.bucket, person, held)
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

    def _is_purging(self, parcel: Parcel) -> bool:
        pieces = {piece.id for piece in parcel.capsule.pieces}
        return bool(pieces) and pieces <= self._holdings.purging

    def _is_past(self, capsule: Capsule) -> bool:
        person = self._holdings.person
        due = None if capsule.status is Status.DELIVERED else due_of(capsule, person)
        recipient = self._holdings.recipients.get(capsule.to or "")
        if (
            due is None
            or capsule.awaits_opening
            or (capsule.to and not (recipient and recipient.receives_from))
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


def keep_out(stack: Stack, removed: Person) -> None:
    """Unless they have joined this stack, where nothing is overwritten."""
    if inventory.read_everything(stack.table, removed.id) is None:
        changes.commit(stack.table, removed)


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
