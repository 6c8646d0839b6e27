"""A run's view of one person, kept in step with the table."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime, timedelta
from typing import TypeVar

from timecapsule import clock, watch
from timecapsule.delivery.context import Run
from timecapsule.delivery.inbox import Inbox
from timecapsule.domain.agenda import wake_time
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.cards import HeldCard
from timecapsule.domain.chore import Chore, only_chore
from timecapsule.domain.feeds import Feed
from timecapsule.domain.ids import message_id_of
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
from timecapsule.telegram.client import Call
from timecapsule.telegram.errors import Refused
from timecapsule.telegram.sender import Sender
from timecapsule.watch import Metric

T = TypeVar("T")

_JUST_HEARD = timedelta(seconds=30)
_LOOK_AGAIN = timedelta(minutes=1)


class Gone(Exception):
    """The person has been erased, or the work is no longer ours."""


class Visit:
    def __init__(self, run: Run, person_id: int, call: Call) -> None:
        self.run, self.table, self._person_id = run, run.services.table, person_id
        self.sender = Sender(call, person_id)
        self.delivered: set[str] = set()
        self.knocked = 0
        self.is_saved = False  # Whether the wake time in the table follows from all that is held here.
        self.has_more_to_do = False  # Whether more work is known to be ready, behind the work in hand.
        self.reload()

    def reload(self) -> None:
        now = clock.now()
        holdings = capsules.read_current(self.table, self._person_id, now)
        if holdings is None:
            raise Gone
        self.holdings, self.is_saved, self.has_more_to_do = holdings, False, False
        for key in holdings.unreadable:
            watch.warn(Metric.FAULT, "item left untouched", person=self._person_id, item=key)
        self._sources = sources_of(
            self.table, self._person_id, holdings.writers.values(), holdings.of(HeldCard).values()
        )
        incoming, more_incoming_from = read_from(self.table, self._person_id, self._sources)
        self.incoming = Inbox(incoming.values())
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
        self.incoming.drop_all_from(writer)
        self.incoming.keep(theirs.values())
        self._unseen_from = min(filter(None, (self._unseen_from, more_from)), default=None)
        self.is_saved = self.has_more_to_do = False
        return True

    def note_handed_over(self, sent: Incoming, holdings: Holdings) -> None:
        self.incoming.keep_sent(sent)
        self.holdings, self.is_saved = holdings, False

    @property
    def person(self) -> Person:
        return self.holdings.person

    @property
    def capsules(self) -> dict[str, Capsule]:
        """Their own, and the letters that others hold for them. Those not due by tomorrow may be missing."""
        return self.holdings.capsules | {letter.id: letter for letter in self.incoming.letters()}

    def subject_named(self, earlier: Capsule | Chore | Feed) -> Capsule | Chore | Feed | None:
        """As it stands now, unless it is gone."""
        if self._is_incoming(earlier):
            return self.incoming[earlier.id].letter
        return self.holdings.of(type(earlier)).get(earlier.id)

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
        return [*self.holdings.subjects, *self.incoming.letters()]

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
        changed = self.incoming.changed_by(put)
        theirs = self.incoming.writers_changes(changed, guard.id if guard else None)
        own = self._own_change(put, drop, None if theirs else guard)
        person = person or self.person
        if delivery and delivery != person.delivery:
            person = person.with_parts(delivery=delivery)
        person = person.tallied(own.drop, (record for record in own.put if isinstance(record, Capsule)))
        after = self.holdings.after(person, own.put, drop)
        if self.has_more_to_do:  # Then the wake time is now, and the rest is worked out after the last task.
            wake_at = clock.now()
        else:
            person = self._with_drafts(person, after.capsules.values())
            wake_at = self._wake_time(person, [*after.subjects, *self.incoming.letters(changed)])
        person = person.with_parts(delivery=person.delivery.waking_at(wake_at))
        # A writer's readers commit in turn, so none of them may wait for a shared call.
        table = table if table and not theirs else self.table
        saved, *writers = self.run.writers.commit(table, (person, own), theirs, may_wait=not guard)
        self.incoming.keep(changed, writers)
        self.holdings, self.is_saved = replace(after, person=saved), not self.has_more_to_do

    def record_send(self, guard: Capsule | Chore, *put: Record, drop: Sequence[Record] = ()) -> None:
        """A send cannot be taken back, so if anyone has written meanwhile, this is saved without them."""
        try:
            self.commit(*put, drop=drop, delivery=self.person.delivery.reached(), guard=guard)
        except (Conflict, StorageDown):
            if any(isinstance(r, Capsule) and r.id == guard.id and r.delivered_on for r in put):
                put = (*put, only_chore(Job.REVIEW, clock.now()))  # Their counts will be out.
            theirs = self.incoming.writers_changes(self.incoming.changed_by(put), guard.id)
            [(owner, change)] = theirs or [(self.person, self._own_change(put, drop, guard))]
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

    def say(self, wording: Wording, choices: Rows = (), *, reply_to: str | None = None) -> list[str]:
        """`reply_to` is the key of a message."""
        message_id = message_id_of(reply_to) if reply_to else None
        return self.sender.reply(reply_in(self.language, wording, choices, reply_to=message_id))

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
        sealed, keyring = self.run.services.bucket.chunks(name_of(owner, piece_id)), self.run.keyring
        try:
            return keyring.unseal_chunks(sealed)
        except FileLost:  # It is not in the bucket, so no key can help.
            raise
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

    def _wake_time(self, person: Person, subjects: Sequence[Subject]) -> datetime:
        now = clock.now()
        wake_at = wake_time(person, subjects, now)
        return min(wake_at, max(self._unseen_from, now + _LOOK_AGAIN)) if self._unseen_from else wake_at

    def _with_drafts(self, person: Person, held: Iterable[Capsule]) -> Person:
        """Lists afresh what the webhook only adds to and takes from."""
        known, drafts = person.conversation.drafts, {capsule.id for capsule in held if capsule.is_draft}
        if not (self.is_settled and (known or drafts)):
            return person
        in_order = (*(name for name in known if name in drafts), *sorted(drafts.difference(known)))
        return person.with_parts(conversation=person.conversation.with_drafts(in_order))
