"""Tables that join the small calls of many threads into one, since a call costs far more CPU than an item."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

from botocore.exceptions import ClientError

from timecapsule.storage.aws import Conflict, StorageDown
from timecapsule.storage.table import Item, Key, Table

Part = TypeVar("Part")
Result = TypeVar("Result")

_WAIT_SECONDS = 0.25
_FEW_ITEMS = 3  # From each of a run's workers, this many fit in one call.


class _SharedCall(Generic[Part, Result]):
    """The first thread to ask waits for others, and then makes the call for them all."""

    def __init__(self, call: Callable[[list[Part]], Result]) -> None:
        self._call, self._lock = call, threading.Lock()
        self._parts: list[Part] = []
        self._result: Future[Result] = Future()

    def join(self, parts: Sequence[Part]) -> Result:
        with self._lock:
            is_first, result = not self._parts, self._result
            self._parts += parts
        if is_first:
            time.sleep(_WAIT_SECONDS)
            with self._lock:
                gathered, self._parts, self._result = self._parts, [], Future()
            try:
                result.set_result(self._call(gathered))
            except BaseException as error:  # Every thread that waits must hear of it.
                result.set_exception(error)
        return result.result()


class SharedReads(Table):
    """A read still begins after it was asked for, so it is as consistent as one made alone."""

    def __init__(self, table: Table) -> None:
        super().__init__(table.aws, table.name)
        self._shared = _SharedCall[Key, dict[Key, Item]](lambda keys: table.get(list(dict.fromkeys(keys))))

    def get(self, keys: Sequence[Key]) -> dict[Key, Item]:
        if not 0 < len(keys) <= _FEW_ITEMS:
            return super().get(keys)
        return {key: item for key, item in self._shared.join(keys).items() if key in keys}


class SharedWrites(Table):
    """Only for transactions that can wait, and whose conditions stop them from being applied twice."""

    def __init__(self, table: Table) -> None:
        super().__init__(table.aws, table.name)
        self._shared = _SharedCall(table.transact)

    def transact(self, actions: Sequence[Item]) -> None:
        if not 0 < len(actions) <= _FEW_ITEMS:
            super().transact(actions)
            return
        try:
            self._shared.join(actions)
        except (Conflict, StorageDown, ClientError):  # Any one of them may be the cause, so each tries alone.
            super().transact(actions)
