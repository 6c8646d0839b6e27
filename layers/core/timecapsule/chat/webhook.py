"""The HTTP side: who may call, and which failures are worth Telegram's trying again.

Telegram repeats anything but a 2xx for a day and holds up that chat meanwhile, so only what a retry
can fix gets a 5xx.
"""

import base64
import hmac
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from timecapsule import watch
from timecapsule.chat.handle import handle
from timecapsule.domain.limits import BODY_BYTES
from timecapsule.messages.general import BODY_TOO_BIG, SORRY
from timecapsule.messages.language import load_language
from timecapsule.messages.wording import Text
from timecapsule.services import Services
from timecapsule.storage import people
from timecapsule.storage.aws import Conflict, StorageDown
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.errors import ChatUnreachable, SlowDown, TelegramError, TokenRefused, Unavailable
from timecapsule.telegram.sender import Sender
from timecapsule.telegram.updates import Malformed, parse_update
from timecapsule.watch import Metric

_PASSING = (Conflict, SlowDown, StorageDown, TokenRefused, Unavailable)
_HEADER = "x-telegram-bot-api-secret-token"


def respond(services: Services, event: Mapping[str, Any]) -> dict[str, Any]:
    try:
        if not _is_from_telegram(services, event.get("headers") or {}):
            return {"statusCode": 403}
        _receive(services, event)
        return {"statusCode": 200}
    except _PASSING as error:
        if isinstance(error, TokenRefused):
            services.secrets.expire()  # The operator may just have given a new one.
        watch.warn(Metric.UPDATE_DEFERRED, "update deferred", error=repr(error))
        wait = {"Retry-After": str(error.seconds)} if isinstance(error, SlowDown) else {}
        return {"statusCode": 503, "headers": wait}
    finally:
        watch.flush(services.stack)


def _is_from_telegram(services: Services, headers: Mapping[str, str]) -> bool:
    given = next((value for name, value in headers.items() if name.lower() == _HEADER), "")
    secret = services.secrets.get(Secret.WEBHOOK_SECRET) if given else None
    return secret is not None and hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def _receive(services: Services, event: Mapping[str, Any]) -> None:
    body = _body(event)
    try:
        update = parse_update(body)
    except Malformed as malformed:
        watch.warn(Metric.UPDATE_UNUSABLE, "update unusable", person=malformed.chat)
        _apologise(services, malformed.chat, SORRY)
        return
    if update is None:
        return
    if len(body) > BODY_BYTES:
        watch.warn(Metric.UPDATE_UNUSABLE, "update too big", person=update.person)
        _apologise(services, update.person, BODY_TOO_BIG, update.language)
        return
    try:
        handle(services, update)
    except _PASSING:
        raise
    except ChatUnreachable:
        pass  # They blocked the bot before it could answer. What they sent is stored.
    except Exception as error:
        watch.fault("update failed", error, person=update.person, update=update.id)
        _apologise(services, update.person, SORRY, update.language)


def _body(event: Mapping[str, Any]) -> bytes:
    body: str = event.get("body") or ""
    try:
        return base64.b64decode(body) if event.get("isBase64Encoded") else body.encode(errors="replace")
    except ValueError:
        return b""


def _apologise(services: Services, chat: int | None, text: Text, app_language: str | None = None) -> None:
    if chat is None:
        return
    person = None
    with suppress(StorageDown, Unreadable):
        person = people.read_person(services.table, chat)
    with suppress(TelegramError):
        language = load_language(person.settings.language if person else app_language)
        Sender(services.telegram.call, chat).text(language.rich(text))
