"""A run's view of one person, kept in step with the table."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from datetime import timedelta

from timecapsule import clock
from timecapsule.delivery.pace import Pace
from timecapsule.domain.agenda import wake_time
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.memories import OpenedPiece
from timecapsule.domain.parts import Part
from timecapsule.services import Services
from timecapsule.storage import people
from timecapsule.storage.aws import Conflict, StorageDown
from timecapsule.storage.bucket import name_of
from timecapsule.storage.unseal import Keyring
from timecapsule.telegram.sender import Sender

_TRIES = 6
_JUST_HEARD = timedelta(seconds=30)
_LOOK_AGAIN = timedelta(minutes=1)


@dataclass(frozen=True)
class Run:
    services: Services
    token: str
    keyring: Keyring
    pace: Pace
    has_time: Callable[[], bool]
    token_refused: threading.Event = field(default_factory=threading.Event)
    keys_seen: set[str] = field(default_factory=set)
    # Bounds memory: only so many workers hold a file or an export at once.
    file_slots: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(2))
    export_slot: threading.Semaphore = field(default_factory=threading.Semaphore)

    def goes_on(self) -> bool:
        return self.has_time() and not self.token_refused.is_set()


class Gone(Exception):
    """The person has been erased, or the work is no longer ours."""


class Visit:
    def __init__(self, run: Run, person_id: int) -> None:
        self.run, self.table, self._person_id = run, run.services.table, person_id
        self.sender = Sender(run.pace.for_one_chat(), person_id)
        self.reload()

    def reload(self) -> None:
        head = people.read_head(self.table, self._person_id)
        if head is None:
            raise Gone
        self.person, self.capsules, self.chores, is_whole = head
        # A query can see part of a transaction, so what was written a moment ago is looked at again.
        just_heard = self.person.heard_at and clock.now() - self.person.heard_at < _JUST_HEARD
        self._is_sure = is_whole and not just_heard
        self.run.keys_seen.update(key for capsule in self.capsules.values() for key in capsule.sealed_to)

    @property
    def subjects(self) -> list[Capsule | Chore]:
        return [*self.capsules.values(), *self.chores.values()]

    def commit(
        self,
        *put: Capsule | Chore | OpenedPiece,
        drop: Sequence[Capsule | Chore] = (),
        claimed: bool = False,
    ) -> None:
        """Saves these with the person, whose wake time follows from what is left to do."""
        capsules = self.capsules | {record.id: record for record in put if isinstance(record, Capsule)}
        chores = self.chores | {record.id: record for record in put if isinstance(record, Chore)}
        for record in drop:
            del (capsules if isinstance(record, Capsule) else chores)[record.id]
        now = clock.now()
        wake_at = wake_time(self.person, [*capsules.values(), *chores.values()], now)
        person = replace(
            self.person,
            wake_at=wake_at if self._is_sure else min(wake_at, now + _LOOK_AGAIN),
            sealed=sum(capsule.status is Status.SEALED for capsule in capsules.values()),
        )
        claim = self.run.token if claimed else None
        self.person = people.commit(self.table, person, put=put, drop=drop, claim=claim)
        self.capsules, self.chores = capsules, chores

    def insist(self, record: Callable[[], None]) -> None:
        """For recording a send, which cannot be taken back: if the write fails, reads again and retries."""
        for attempt in range(_TRIES):
            try:
                if attempt:
                    time.sleep(0.01 * 2**attempt)
                    self.reload()
                record()
                return
            except (Conflict, StorageDown):
                if attempt == _TRIES - 1:
                    raise

    def reached(self) -> None:
        """Notes that a message got through. The next commit saves it."""
        self.person = replace(self.person, blocked=False, failures=0, retry_at=None)

    def send(self, part: Part) -> list[str]:
        with ExitStack() as held:

            def fetch(piece_id: str) -> bytes:
                held.enter_context(self.run.file_slots)
                return self.file(piece_id)

            return self.sender.part(part, fetch)

    def file(self, piece_id: str) -> bytes:
        return self.run.keyring.unseal_bytes(self.run.services.bucket.get(name_of(self.person, piece_id)))
