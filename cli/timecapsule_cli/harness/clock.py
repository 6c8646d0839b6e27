"""The clock, moved from outside the product."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import time_machine


def real_now() -> datetime:
    hatch = time_machine.escape_hatch
    return datetime.fromtimestamp(hatch.time.time() if hatch.is_travelling() else time.time(), UTC)


def moment(when: datetime | str) -> datetime:
    """Takes "2027-06-25 20:00" too. Without an offset it means UTC."""
    when = datetime.fromisoformat(when) if isinstance(when, str) else when
    return when if when.tzinfo else when.replace(tzinfo=UTC)


class Clock:
    """The wall clock of the whole process, and a `sleep` and `monotonic` for waiting without delay."""

    def __init__(self, traveller: time_machine.Traveller) -> None:
        self._traveller = traveller
        self._lock = threading.Lock()
        self.skipped = 0.0  # Seconds that `monotonic` is ahead, through sleeps and jumps.

    def set(self, when: datetime) -> None:
        with self._lock:
            self.skipped += max(0.0, when.timestamp() - time.time())
        # A datetime would change the process's time zone as well.
        self._traveller.move_to(when.timestamp())

    def monotonic(self) -> float:
        return time.monotonic() + self.skipped

    def sleep(self, seconds: float) -> None:
        # Sleeps that begin together overlap, as real ones do.
        ahead = self.skipped + seconds
        with self._lock:
            self.skipped = max(self.skipped, ahead)


@contextmanager
def movable_clock(start: datetime, *, ticking: bool) -> Iterator[Clock]:
    with time_machine.travel(start.timestamp(), tick=ticking) as traveller:
        yield Clock(traveller)
