"""Telegram posts every update here."""

# ruff: noqa: E402

import gc
from typing import Any

# A cold start and a long diary both make many objects and no cycles, which the default would rescan often.
gc.set_threshold(50_000)

from timecapsule.bootstrap import webhook_services
from timecapsule.chat.webhook import respond


def handler(event: dict[str, Any], context: object) -> dict[str, Any]:
    return respond(webhook_services(), event)
