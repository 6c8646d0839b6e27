"""Writing to people who may be using the bot at that very moment."""

import time
from collections.abc import Callable
from typing import TypeVar

from timecapsule.storage.aws import Conflict

T = TypeVar("T")

_ATTEMPTS = 8


def until_unopposed(attempt: Callable[[], T], reload: Callable[[], object] = lambda: None) -> T:
    for number in range(_ATTEMPTS - 1):
        try:
            return attempt()
        except Conflict:
            time.sleep(0.02 * 2**number)
            reload()
    return attempt()
