"""A run's work for keepers. Most stacks have none, so `keeping` is imported only for those that do."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from timecapsule import watch
from timecapsule.delivery.context import Run
from timecapsule.domain.keepers import Trouble
from timecapsule.storage.aws import StorageDown
from timecapsule.telegram.errors import SlowDown, TokenRefused, Unavailable

if TYPE_CHECKING:
    from timecapsule.delivery.keeping.duties import Duties


class Keepers:
    """Nothing here raises, so no trouble of theirs can end a run."""

    def __init__(self, run: Run, known: Collection[int]) -> None:
        self._run, self._known = run, frozenset(known)
        self._copied_for: frozenset[int] = frozenset()
        self._duties: Duties | None = None

    @property
    def want_a_turn(self) -> bool:
        return self._everyone() != self._copied_for

    def keep_copy(self) -> None:
        """One turn in the queue. If it gives way to someone, it wants another."""
        self._copied_for = self._everyone()
        with _never_raising():
            if self._read().keep_copy_until_others_wait():
                self._copied_for = frozenset()

    def warn(self, troubles: Collection[Trouble]) -> tuple[int, ...]:
        """Returns those whom the next run must look at."""
        remaining: Collection[int] = self._everyone()
        if remaining:
            with _never_raising():
                duties = self._read()
                remaining = duties.keepers
                duties.warn(troubles)
        return tuple(sorted(remaining))

    def _everyone(self) -> frozenset[int]:
        return self._known | self._run.keepers_seen

    def _read(self) -> "Duties":
        from timecapsule.delivery.keeping.duties import Duties

        if self._duties is None or self._duties.read_for != self._everyone():
            self._duties = Duties(self._run, self._everyone())
        return self._duties


@contextmanager
def _never_raising() -> Iterator[None]:
    try:
        yield
    except (SlowDown, StorageDown, TokenRefused, Unavailable) as error:
        watch.note("keepers put off", error=type(error).__name__)
    except Exception as error:
        watch.fault("keepers not served", error)
