"""What the workers of one run share."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import field

from timecapsule.delivery.pace import Pace
from timecapsule.frozen import frozen
from timecapsule.services import Services
from timecapsule.storage.table import Table
from timecapsule.storage.unseal import Keyring
from timecapsule.storage.writers import Writers


class NotNow(Exception):
    """An upload or a calendar's reading cannot start, for want of memory or of time. It is no failure."""


class ImportWaits(NotNow):
    """An import goes on later in this run, or in the next."""


@frozen
class Run:
    services: Services
    token: str
    keyring: Keyring
    pace: Pace
    has_time: Callable[[], bool]
    has_time_to_visit: Callable[[], bool]
    has_time_to_upload: Callable[[], bool]
    has_time_for_feeds: Callable[[], bool]
    claims: Table  # Where claims are written. The record of a send never waits, so it does not go here.
    # Workers wait for a slot only once everyone has had a turn, so that slow work holds up no letter.
    waits_for_slots: bool = False
    has_spare_time: Callable[[], bool] = lambda: False  # Never, until everyone has been served.
    # Imports come last and one at a time. Meanwhile the run goes on serving everyone else.
    may_import: bool = False
    others_wait: threading.Event = field(default_factory=threading.Event)  # For the import to make way.
    token_refused: threading.Event = field(default_factory=threading.Event)
    writers: Writers = field(default_factory=Writers)
    keys_seen: set[str] = field(default_factory=set)
    keepers_seen: set[int] = field(default_factory=set)
    # These bound memory: only so many workers hold a file or an export at once.
    file_slots: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(2))
    export_slot: threading.Semaphore = field(default_factory=threading.Semaphore)
    # A calendar's host may hang, so most workers must stay free of them.
    feed_slots: threading.Semaphore = field(default_factory=lambda: threading.Semaphore(6))

    def goes_on(self) -> bool:
        return self.has_time() and not self.token_refused.is_set()

    @contextmanager
    def slot(self, slots: threading.Semaphore) -> Iterator[None]:
        if not slots.acquire(blocking=self.waits_for_slots):
            raise NotNow
        try:
            if not self.has_time_to_upload():
                raise NotNow
            yield
        finally:
            slots.release()
