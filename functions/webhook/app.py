"""Telegram posts every update here."""

# ruff: noqa: E402

import gc

gc.disable()  # What importing makes lives as long as the container, so collecting it is wasted work.

from functools import cache
from typing import Any

from timecapsule.bootstrap import make_services
from timecapsule.chat.webhook import respond

gc.freeze()
gc.set_threshold(50_000)  # A long diary makes many objects and no cycles, which the default rescans often.
gc.enable()

services = cache(make_services)  # Once for each container.


def handler(event: dict[str, Any], context: object) -> dict[str, Any]:
    return respond(services(), event)
