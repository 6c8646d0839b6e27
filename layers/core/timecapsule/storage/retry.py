"""The one policy for a write that someone else got in ahead of."""

import random
import time
from collections.abc import Callable
from typing import TypeVar

from timecapsule.storage.aws import Conflict

T = TypeVar("T")

_ATTEMPTS = 7
_FIRST_WAIT = 0.01


def retry_on_conflict(
    attempt: Callable[[], T],
    reload: Callable[[], object] = lambda: None,
    *,
    also: tuple[type[Exception], ...] = (),
) -> T:
    """Tries for up to about a second, calling `reload` between tries, and then lets the error through."""
    passing: tuple[type[Exception], ...] = (Conflict, *also)
    for number in range(_ATTEMPTS - 1):
        try:
            if number:
                reload()
            return attempt()
        except passing:
            time.sleep(_FIRST_WAIT * 2**number * random.uniform(0.5, 1.5))
    reload()
    return attempt()
