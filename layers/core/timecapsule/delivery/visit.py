"""A run's view of one person, kept in step with the table."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta
from typing import TypeVar

from timecapsule import clock, watch
from timecapsule.delivery.context import Run
from timecapsule.domain.agenda import wake_time
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.cards import HeldCard
from timecapsule.domain.chore import Chore, only_chore
from timecapsule.domain.jobs import Job
from timecapsule.domain.keepers import Keeper
from timecapsule.domain.parts import Part
from timecapsule.domain.person import DeliveryState, Person
from timecapsule.domain.richtext import join
from timecapsule.domain.tasks import Subject
from timecapsule.messages.delivery import FILE_LOST
from timecapsule.messages.language import Language, load_language
from timecapsule.messages.wording import Wording
from timecapsule.render.replies import Rows, reply_in
from timecapsule.storage import capsules, changes, people
from timecapsule.storage.aws import Conflict, StorageDown
from timecapsule.storage.bucket import FileLost, name_of
from timecapsule.storage.changes import Change
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.incoming import Incoming, read_from, sources_of
from timecapsule.storage.items import Record
from timecapsule.storage.people import Holdings
from timecapsule.storage.retry import retry_on_conflict
from timecapsule.storage.table import Table
from timecapsule.telegram.errors import Refused
from timecapsule.telegram.sender import Sender
from timecapsule.watch import Metric

T = TypeVar("T")

_JUST_HEARD = timedelta(seconds=30)
_LOOK_AGAIN = timedelta(minutes=1)


class Gone(Exception):
    """The person has been erased, or the work is no longer ours."""


class Visit:
    def __init__(self, run: Run, person_id: int) -> None:
        self.run, self.table, self._person_id = run, run.services.table, person_id
        self.sender = Sender(run.pace.for_one_chat(), person_id)
        self.delivered: set[str] = set()
        self.knocked = 0
        self.is_saved = False  # Whether the wake time in the table follows from all that is held here.
        self.reload()

    def reload(self) -> None:
        now = clock.now()
        holdings = capsules.read_current(self.table, self._person_id, now)
        if holdings is None:
            raise Gone
        self.holdings, self.is_saved = holdings, False
        for key in holdings.unreadable:
            watch.warn(Metric.FAULT, "item left untouched", person=self._person_id, item=key)
        self._sources = sources_of(
            self.table, self._person_id, holdings.writers.values(), holdings.of(HeldCard).values()
        )
        self.incoming, more_incoming_from = read_from(self.table, self._person_id, self._sources)
        # A query can see part of a transaction, so what was written a moment ago is looked at again.
        heard_at = holdings.person.conversation.heard_at
        self.is_settled = not holdings.unreadable and not (heard_at and now - heard_at < _JUST_HEARD)
        unseen = (holdings.more_from, more_incoming_from, None if self.is_settled else now)
        self._unseen_from = min(filter(None, unseen), default=None)
        self.run.keys_seen.update(key for capsule in self.capsules.values() for key in capsule.sealed_to)
        if holdings.of(Keeper):
            self.run.keepers_seen.add(self._person_id)

    def reload_writer(self, writer: Person) -> bool:
        """Reads one writer's letters again, and returns whether that writer had changed."""
        latest = people.read_person(self.table, writer.id)
        if latest and latest.version == writer.version:
            return False
        theirs, more_from = read_from(self.table, self._person_id, {writer.id: self._sources[writer.id]})
        self.incoming = {name: e for name, e in self.incoming.items() if e.writer.id != writer.id} | theirs
        self._unseen_from = min(filter(None, (self._unseen_from, more_from)), default=None)
        self.is_saved = False
        return True

    def note_handed_over(self, sent: Incoming, holdings: Holdings) -> None:
        """`sent` is the letter as it now stands with its writer, who may have many more for this reader."""
        for name, each in self.incoming.items():
            if each.writer.id == sent.writer.id:
                recipient = sent.recipient if each.recipient.id == sent.recipient.id else each.recipient
                self.incoming[name] = replace(each, writer=sent.writer, recipient=recipient)
        del self.incoming[sent.letter.id]
        if sent.stored.is_waiting:
            self.incoming[sent.letter.id] = sent
        self.holdings, self.is_saved = holdings, False

    @property
    def person(self) -> Person:
        return self.holdings.person

    @property
    def capsules(self) -> dict[str, Capsule]:
        """Their own, and the letters that others hold for them. Those not due by tomorrow may be missing."""
        if not self.incoming:
            return self.holdings.capsules
        return self.holdings.capsules | {name: each.letter for name, each in self.incoming.items()}

    def all_undelivered(self) -> list[Capsule]:
        """Their own, however far off."""
        if self.holdings.more_from:
            return people.read_undelivered(self.table, self.person)
        return [capsule for capsule in self.holdings.capsules.values() if not capsule.delivered_on]

    def owner_of(self, capsule: Capsule | Chore) -> Person:
        return self.incoming[capsule.id].writer if capsule.id in self.incoming else self.person

    @property
    def chores(self) -> dict[str, Chore]:
        return self.holdings.chores

    @property
    def subjects(self) -> list[Subject]:
        return [*self.holdings.subjects, *(each.letter for each in self.incoming.values())]

    @property
    def is_guest(self) -> bool:
        return self.person.guest and self.run.services.by_invitation

    @property
    def language(self) -> Language:
        return load_language(self.person.settings.language)

    def commit(
        self,
        *put: Record,
        drop: Sequence[Record] = (),
        person: Person | None = None,
        delivery: DeliveryState | None = None,
        guard: Capsule | Chore | None = None,
        table: Table | None = None,
    ) -> None:
        """Saves these with the person, whose wake time follows from what is left to do."""
        incoming, theirs = self._split(put, guard)
        own = self._own_change(put, drop, None if theirs else guard)
        after = self.holdings.after((person or self.person).with_parts(delivery=delivery), own.put, drop)
        person = after.person.tallied(own.drop, (record for record in own.put if isinstance(record, Capsule)))
        person, now = self._with_drafts(person, after.capsules.values()), clock.now()
        wake_at = wake_time(person, [*after.subjects, *(each.letter for each in incoming.values())], now)
        if self._unseen_from:
            wake_at = min(wake_at, max(self._unseen_from, now + _LOOK_AGAIN))
        person = person.with_parts(delivery=person.delivery.waking_at(wake_at))
        # A writer's readers commit in turn, so none of them may wait for a shared call.
        table = table if table and not theirs else self.table
        saved, *writers = self.run.writers.commit(table, (person, own), theirs, may_wait=not guard)
        by_id = {writer.id: writer for writer in writers}
        self.incoming = {
            name: replace(e, writer=by_id[e.writer.id]) if e.writer.id in by_id else e
            for name, e in incoming.items()
        }
        self.holdings, self.is_saved = after.after(saved), True

    def record_send(self, guard: Capsule | Chore, *put: Record, drop: Sequence[Record] = ()) -> None:
        """A send cannot be taken back, so if anyone has written meanwhile, this is saved without them."""
        try:
            self.commit(*put, drop=drop, delivery=self.person.delivery.reached(), guard=guard)
        except (Conflict, StorageDown):
            if any(isinstance(r, Capsule) and r.id == guard.id and r.delivered_on for r in put):
                put = (*put, only_chore(Job.REVIEW, clock.now()))  # Their counts will be out.
            [(owner, change)] = self._split(put, guard)[1] or [
                (self.person, self._own_change(put, drop, guard))
            ]
            retry_on_conflict(lambda: changes.record_send(self.table, owner, change), also=(StorageDown,))
            life, was_incoming = self.person.life, self._is_incoming(guard)
            self.reload()
            if self.person.life != life or was_incoming != self._is_incoming(guard):
                raise Conflict from None
            self.holdings = self.holdings.after(
                self.person.with_parts(delivery=self.person.delivery.reached())
            )

    def with_retries(self, attempt: Callable[[], T]) -> T:
        return retry_on_conflict(attempt, self.reload, also=(StorageDown,))

    def say(self, wording: Wording, choices: Rows = ()) -> list[str]:
        return self.sender.reply(reply_in(self.language, wording, choices))

    def send(self, parts: Iterable[Part], owner: Person) -> Iterator[tuple[Part, list[str], bool]]:
        """Sends while there is time. Yields each part, its messages, and whether it was the last."""
        waiting = deque(parts)
        while waiting and self.run.goes_on():
            part = waiting.popleft()
            try:
                sent = self._send(part, owner)
            except (FileLost, Refused) as error:
                if part.halves:
                    waiting.extendleft(reversed(part.halves))
                elif isinstance(error, FileLost):
                    watch.fault("file lost", error, person=owner.id, piece=part.piece)
                    words = join(filter(None, [self.language.rich(FILE_LOST), part.text]), "\n\n")
                    waiting.appendleft(part._replace(text=words, media=None))
                else:
                    raise
            else:
                yield part, sent, not waiting

    def file(self, owner: Person, piece_id: str) -> bytes:
        """Raises FileLost; or Unreadable if a key that is missing may yet open it."""
        sealed, keyring = self.run.services.bucket.get(name_of(owner, piece_id)), self.run.keyring
        try:
            return keyring.unseal_bytes(sealed)
        except Unreadable:
            if keyring.public_keys and keyring.public_keys >= self.run.keys_seen:
                raise FileLost(piece_id) from None
            raise

    def _send(self, part: Part, owner: Person) -> list[str]:
        with ExitStack() as held:
            has_slot = False

            def fetch(piece_id: str) -> bytes:
                nonlocal has_slot
                if not has_slot:
                    held.enter_context(self.run.slot(self.run.file_slots))
                    has_slot = True
                return self.file(owner, piece_id)

            return self.sender.part(part, fetch)

    def _is_incoming(self, record: object) -> bool:
        return isinstance(record, Capsule) and record.id in self.incoming

    def _own_change(
        self, put: Sequence[Record], drop: Sequence[Record], guard: Capsule | Chore | None
    ) -> Change:
        own, held = [record for record in put if not self._is_incoming(record)], self.holdings.capsules
        dropped = {record.id for record in drop if isinstance(record, Capsule)}
        replaced = (
            held[r.id] for r in own if isinstance(r, Capsule) and r.id in held and r.id not in dropped
        )
        return Change(put=own, drop=[*drop, *replaced], guard=guard)

    def _split(
        self, put: Sequence[Record], guard: Capsule | Chore | None
    ) -> tuple[dict[str, Incoming], list[tuple[Person, Change]]]:
        """The incoming letters once these are saved, and what that changes for each of their writers."""
        letters = (record for record in put if isinstance(record, Capsule) and self._is_incoming(record))
        changed = {letter.id: self.incoming[letter.id].changed_to(letter) for letter in letters}
        claimed = changed[guard.id].stored if guard and guard.id in changed else None
        writers = {each.writer.id: each.writer for each in changed.values()}
        theirs = []
        for writer in writers.values():
            names = [name for name, each in changed.items() if each.writer.id == writer.id]
            after, before = [changed[n].stored for n in names], [self.incoming[n].stored for n in names]
            theirs.append((writer, Change(put=after, drop=before, guard=claimed)))
        return self.incoming | changed, theirs

    def _with_drafts(self, person: Person, held: Iterable[Capsule]) -> Person:
        """Lists afresh what the webhook only adds to and takes from."""
        if not self.is_settled:
            return person
        known, drafts = person.conversation.drafts, {capsule.id for capsule in held if capsule.is_draft}
        in_order = (*(name for name in known if name in drafts), *sorted(drafts.difference(known)))
        return person.with_parts(conversation=person.conversation.with_drafts(in_order))
