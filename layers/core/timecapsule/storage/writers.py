"""Commits that change a writer's letters on behalf of their readers.

Each raises the writer's version, so readers who are served side by side would keep defeating each other.
But each changes only their own letters, so one may go on from where another left the writer. Any other
write to the writer still defeats them all.
"""

import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from timecapsule.domain.person import Person
from timecapsule.storage import changes
from timecapsule.storage.aws import Conflict
from timecapsule.storage.changes import Change
from timecapsule.storage.table import Table

_LONGEST_WAIT_SECONDS = 5


class Writers:
    def __init__(self) -> None:
        self._locks: dict[int, threading.Lock] = {}
        self._became: dict[tuple[int, int, int], Person] = {}
        self._recent: set[int] = set()

    def take_recent(self) -> set[int]:
        """The writers whose letters have been changed since this was last asked."""
        recent, self._recent = self._recent, set()
        return recent.copy()  # A worker may be adding to it still.

    def commit(
        self,
        table: Table,
        reader: tuple[Person, Change],
        theirs: Sequence[tuple[Person, Change]],
        *,
        update: Callable[[Person], Person] = lambda writer: writer,
        may_wait: bool = True,
    ) -> list[Person]:
        """Like `changes.commit_together`. `update` makes any change to a writer's own item."""
        with ExitStack() as held:
            for writer_id in sorted(writer.id for writer, _ in theirs):
                lock = self._locks.setdefault(writer_id, threading.Lock())
                if not lock.acquire(timeout=_LONGEST_WAIT_SECONDS if may_wait else 0):
                    raise Conflict
                held.callback(lock.release)
                self._recent.add(writer_id)
            latest = [(self._latest(writer), change) for writer, change in theirs]
            saved = changes.commit_together(
                table, reader, *((update(writer), change) for writer, change in latest)
            )
            for (before, _), after in zip(latest, saved[1:], strict=True):
                self._became[_state(before)] = after
        return saved

    def _latest(self, writer: Person) -> Person:
        while later := self._became.get(_state(writer)):
            writer = later
        return writer


def _state(person: Person) -> tuple[int, int, int]:
    return person.id, person.life, person.version
