"""Takes time and chance away from the product, from outside."""

import random
import secrets
import threading
import time
import uuid
from contextlib import contextmanager
from unittest import mock

import time_machine

from tests.simulation.crowds import current_worker


class Clock:
    """Moves only when told to, or when somebody sleeps."""

    def __init__(self, traveller, start):
        self._traveller, self._now = traveller, start

    def now(self):
        return self._now

    def sleep(self, seconds):
        self.reach(self._now + seconds)

    def reach(self, moment):
        if moment > self._now:
            self._now = moment
            self._traveller.move_to(moment)


@contextmanager
def deterministic(seed, start):
    # A generator each, since a library may draw an extra number the first time that a process uses it.
    uses = ("ids", "codes", "jitter")
    ids, codes, jitter = (random.Random(f"{seed}/{use}") for use in uses)
    with time_machine.travel(start, tick=False) as traveller:
        clock = Clock(traveller, start)
        with (
            _in_this_thread(time, "sleep", clock.sleep),
            _in_this_thread(time, "monotonic", clock.now),
            _in_this_thread(uuid, "uuid4", lambda: uuid.UUID(int=ids.getrandbits(128), version=4)),
            _in_this_thread(secrets, "choice", codes.choice),
            _in_this_thread(random, "uniform", jitter.uniform),
            # age pads a seal by a random length, which would decide whether an edit reads the guests' bytes.
            mock.patch("timecapsule.chat.turn.bytes_of_guests", lambda *_: 0),
            mock.patch(
                "botocore.retries.standard.ExponentialBackoff.delay_amount",
                lambda _, context: jitter.random() * 2 ** (context.attempt_number - 1),
            ),
        ):
            yield clock


def _in_this_thread(module, name, replacement):
    """Other threads, such as another test's server, must not move the clock or draw from the seed."""
    real, thread = getattr(module, name), threading.get_ident()
    return mock.patch.object(
        module,
        name,
        lambda *arguments: (replacement if threading.get_ident() == thread or current_worker() else real)(
            *arguments
        ),
    )
