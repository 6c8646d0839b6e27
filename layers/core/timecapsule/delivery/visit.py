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
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.parts import Part
from timecapsule.domain.person import DeliveryState, Person
from timecapsule.messages.language import Language, load_language
from timecapsule.messages.wording import Wording
from timecapsule.render.replies import Rows, reply_in
from timecapsule.storage import changes, people
from timecapsule.storage.aws import Conflict, StorageDown
from timecapsule.storage.bucket import name_of
from timecapsule.storage.changes import Change
from timecapsule.storage.items import Record
from timecapsule.storage.retry import retry_on_conflict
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
        holdings = people.read_holdings(self.table, self._person_id)
        if holdings is None:
            raise Gone
        self.holdings, self.is_saved = holdings, False
        for key in holdings.unreadable:
            watch.warn(Metric.FAULT, "item left untouched", person=self._person_id, item=key)
        # A query can see part of a transaction, so what was written a moment ago is looked at again.
        heard_at = holdings.person.conversation.heard_at
        self.sees_all = not holdings.unreadable and not (heard_at and clock.now() - heard_at < _JUST_HEARD)
        self.run.keys_seen.update(key for capsule in self.capsules.values() for key in capsule.sealed_to)

    @property
    def person(self) -> Person:
        return self.holdings.person

    @property
    def capsules(self) -> dict[str, Capsule]:
        return self.holdings.capsules

    @property
    def chores(self) -> dict[str, Chore]:
        return self.holdings.chores

    @property
    def subjects(self) -> list[Capsule | Chore]:
        return self.holdings.subjects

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
    ) -> None:
        """Saves these with the person, whose wake time follows from what is left to do."""
        after = self.holdings.after((person or self.person).with_parts(delivery=delivery), put, drop)
        person, now = self._with_totals(after.person.tallied(drop, ()), after.capsules.values()), clock.now()
        wake_at = wake_time(person, after.subjects, now)
        wake_at = wake_at if self.sees_all else min(wake_at, now + _LOOK_AGAIN)
        person = person.with_parts(delivery=person.delivery.waking_at(wake_at))
        saved = changes.commit(self.table, person, Change(put=put, drop=drop, guard=guard))
        self.holdings, self.is_saved = after.after(saved), True

    def record_send(self, guard: Capsule | Chore, *put: Record, drop: Sequence[Record] = ()) -> None:
        """A send cannot be taken back, so if the person has written meanwhile, this is saved without them."""
        try:
            self.commit(*put, drop=drop, delivery=self.person.delivery.reached(), guard=guard)
        except (Conflict, StorageDown):
            change = Change(put=put, drop=drop, guard=guard)
            retry_on_conflict(
                lambda: changes.record_send(self.table, self.person, change), also=(StorageDown,)
            )
            life = self.person.life
            self.reload()
            if self.person.life != life:
                raise Conflict from None
            self.holdings = self.holdings.after(
                self.person.with_parts(delivery=self.person.delivery.reached())
            )

    def with_retries(self, attempt: Callable[[], T]) -> T:
        return retry_on_conflict(attempt, self.reload, also=(StorageDown,))

    def say(self, wording: Wording, choices: Rows = ()) -> list[str]:
        return self.sender.reply(reply_in(self.language, wording, choices))

    def send(self, parts: Iterable[Part]) -> Iterator[tuple[Part, list[str], bool]]:
        """Sends while there is time. Yields each part, its messages, and whether it was the last."""
        waiting = deque(parts)
        while waiting and self.run.goes_on():
            part = waiting.popleft()
            try:
                sent = self._send(part)
            except Refused:
                if not part.halves:
                    raise
                waiting.extendleft(reversed(part.halves))
            else:
                yield part, sent, not waiting

    def file(self, piece_id: str) -> bytes:
        return self.run.keyring.unseal_bytes(self.run.services.bucket.get(name_of(self.person, piece_id)))

    def _send(self, part: Part) -> list[str]:
        with ExitStack() as held:
            has_slot = False

            def fetch(piece_id: str) -> bytes:
                nonlocal has_slot
                if not has_slot:
                    held.enter_context(self.run.slot(self.run.file_slots))
                    has_slot = True
                return self.file(piece_id)

            return self.sender.part(part, fetch)

    def _with_totals(self, person: Person, capsules: Iterable[Capsule]) -> Person:
        """Counts afresh what the webhook only adds to and subtracts from."""
        capsules = list(capsules)
        if self.sees_all:
            known = person.conversation.drafts
            drafts = {capsule.id for capsule in capsules if capsule.is_draft}
            in_order = (*(name for name in known if name in drafts), *sorted(drafts.difference(known)))
            person = person.with_parts(conversation=person.conversation.with_drafts(in_order))
        return replace(person, sealed=sum(capsule.status is Status.SEALED for capsule in capsules))
