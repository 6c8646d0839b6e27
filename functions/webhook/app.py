"""Telegram posts every update here."""

from typing import Any

from timecapsule.bootstrap import webhook_services
from timecapsule.chat.webhook import respond


def handler(event: dict[str, Any], context: object) -> dict[str, Any]:
    return respond(webhook_services(), event)
