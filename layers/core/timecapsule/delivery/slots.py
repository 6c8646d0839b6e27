"""Limits on how many may do one kind of work at once. Whoever must wait does so in a line, with no worker."""

import threading
import time
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager

from timecapsule.calendar import has_idle_reader

_SLOW_HOST_SECONDS = 0.5
_FEEDS_TO_A_SLOT = 8
_SPARE_SECONDS = 15  # Less than a run that someone has asked for waits for the lease.


class NotNow(Exception):
    """The work is waiting for a slot, in this run or the next. It is no failure."""


class Slots:
    def __init__(self, count: int, may_begin: Callable[[], bool]) -> None:
        self.most, self._count, self._may_begin = count, count, may_begin
        self._holders: dict[int, float] = {}  # Each with the moment when they got it.
        self._line: dict[int, None] = {}  # A set that keeps its order.
        self._lock = threading.Lock()

    @property
    def in_use(self) -> int:
        return len(self._holders)

    @property
    def is_wanted(self) -> bool:
        return bool(self._line)

    def has_in_line(self, person: int) -> bool:
        return person in self._line

    @contextmanager
    def held_by(self, person: int) -> Iterator[None]:
        """Raises NotNow, having put them in line, unless one is free or was kept for them."""
        try:
            if not self.take(person):
                self.join_line(person)
                raise NotNow
            yield
        finally:
            self.release(person)

    def take(self, person: int) -> bool:
        with self._lock:
            if not self._may_begin():
                return False
            if person not in self._holders and not self._line and self._has_room():
                self._holders[person] = time.monotonic()
            return person in self._holders

    def join_line(self, person: int) -> None:
        with self._lock:
            self._line[person] = None

    def call_next(self, busy: Container[int]) -> int | None:
        """If a slot is free, keeps it for the first in line who is not busy, and returns who that is."""
        with self._lock:
            person = next((each for each in self._line if each not in busy), None)
            if person is None or not (self._may_begin() and self._has_room()):
                return None
            del self._line[person]
            self._holders[person] = time.monotonic()
            return person

    def release(self, person: int) -> None:
        with self._lock:
            self._holders.pop(person, None)

    def _has_room(self) -> bool:
        return len(self._holders) < self._count


class FeedSlots(Slots):
    """They bound the calendars that wait to be parsed. A host that is slow to answer stops counting."""

    def __init__(self, count: int, may_begin: Callable[[], bool]) -> None:
        super().__init__(count, may_begin)
        self.most = count * _FEEDS_TO_A_SLOT

    def _has_room(self) -> bool:
        if super()._has_room():
            return True
        recently = time.monotonic() - _SLOW_HOST_SECONDS
        just_begun = sum(since > recently for since in self._holders.values())
        return len(self._holders) < self.most and just_begun < self._count and has_idle_reader()


class SpareSlot(Slots):
    """For work that is all CPU and that nobody waits for. A run gives it a few seconds in all."""

    def __init__(self, is_quiet: Callable[[], bool]) -> None:
        super().__init__(1, self.has_time)
        self._is_quiet = is_quiet
        self._ends_at: float | None = None

    def has_time(self) -> bool:
        return self._is_quiet() and (self._ends_at is None or time.monotonic() < self._ends_at)

    def take(self, person: int) -> bool:
        is_taken = super().take(person)
        if is_taken and self._ends_at is None:
            self._ends_at = time.monotonic() + _SPARE_SECONDS
        return is_taken
