"""Joins the small reads of many threads into one call, since a call costs far more CPU than an item."""

import threading
import time
from collections.abc import Sequence
from concurrent.futures import Future

from timecapsule.storage.table import Item, Key, Table

_WAIT_SECONDS = 0.3
_FEW_KEYS = 3


class SharedReads(Table):
    """The first thread to ask waits for others, and then reads for them all.

    A read still begins after it was asked for, so it is as consistent as one made alone.
    """

    def __init__(self, table: Table) -> None:
        super().__init__(table.aws, table.name)
        self._lock = threading.Lock()
        self._wanted: list[Key] = []
        self._found: Future[dict[Key, Item]] = Future()

    def get(self, keys: Sequence[Key]) -> dict[Key, Item]:
        if not 0 < len(keys) <= _FEW_KEYS:
            return super().get(keys)
        with self._lock:
            is_first, found = not self._wanted, self._found
            self._wanted += keys
        if is_first:
            time.sleep(_WAIT_SECONDS)
            self._read_for_all()
        return {key: item for key, item in found.result().items() if key in keys}

    def _read_for_all(self) -> None:
        with self._lock:
            wanted, found = self._wanted, self._found
            self._wanted, self._found = [], Future()
        try:
            found.set_result(super().get(list(dict.fromkeys(wanted))))
        except BaseException as error:  # Every thread that waits must hear of it.
            found.set_exception(error)
