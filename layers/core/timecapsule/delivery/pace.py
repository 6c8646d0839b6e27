"""Keeps a run within Telegram's rates."""

import threading
import time
from collections.abc import Callable, Mapping
from typing import Any

from timecapsule.telegram.client import Call
from timecapsule.telegram.errors import SlowDown

MESSAGES_A_SECOND = 30
CHAT_BURST = 4  # After these, one a second.
_SHORT_WAIT = 5
_WAITS = 3


class Pace:
    def __init__(self, call: Call, has_time: Callable[[], bool]) -> None:
        self._call, self._has_time = call, has_time
        self._next_slot = 0.0
        self._lock = threading.Lock()

    def for_one_chat(self) -> Call:
        """A caller for one thread. It sits out a short 429, and raises a long one to be stored."""
        paid_up_at = 0.0

        def call(method: str, parameters: Mapping[str, Any]) -> Any:
            nonlocal paid_up_at
            if method.startswith("send"):
                now = time.monotonic()
                paid_up_at = max(paid_up_at, now) + 1
                _sleep(paid_up_at - CHAT_BURST - now)
            return self._patiently(method, parameters)

        return call

    def _patiently(self, method: str, parameters: Mapping[str, Any], waits: int = _WAITS) -> Any:
        _sleep(self._reserve(1 / MESSAGES_A_SECOND))
        try:
            return self._call(method, parameters)
        except SlowDown as slow_down:
            if slow_down.seconds > _SHORT_WAIT or not waits or not self._has_time():
                raise
            _sleep(slow_down.seconds)
        return self._patiently(method, parameters, waits - 1)

    def _reserve(self, seconds: float) -> float:
        """Takes the next free slot, and returns how far off it is."""
        with self._lock:
            now = time.monotonic()
            slot = max(now, self._next_slot)
            self._next_slot = slot + seconds
            return slot - now


def _sleep(seconds: float) -> None:
    if seconds > 0:
        time.sleep(seconds)
