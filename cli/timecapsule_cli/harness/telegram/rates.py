"""Telegram's flood control: 30 messages a second, and about one a second a chat after a short burst."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from timecapsule_cli.harness.telegram.refusals import too_many_requests


@dataclass
class RateLimit:
    monotonic: Callable[[], float]
    per_second: int = 30
    chat_burst: int = 5
    _drained_at: dict[int | None, float] = field(
        default_factory=dict
    )  # Leaky buckets; None is the bot's own.

    def admit(self, chat_id: int) -> None:
        now = self.monotonic()
        buckets = {None: (1 / self.per_second, self.per_second), chat_id: (1.0, self.chat_burst)}
        drained = {key: max(now, self._drained_at.get(key, now)) + cost for key, (cost, _) in buckets.items()}
        wait = max(drained[key] - now - cost * room for key, (cost, room) in buckets.items())
        if wait > 1e-6:
            raise too_many_requests(math.ceil(wait))
        self._drained_at |= drained
