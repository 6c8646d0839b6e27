"""Telegram's failures, named for the decision they force.

None keeps Telegram's own description, which can quote a letter, or the URL, which holds the token.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any


class TelegramError(Exception):
    pass


class Unavailable(TelegramError):
    """Try again later. A message may or may not have gone out."""


class UploadFailed(Unavailable):
    """A call that carried a file ran out of time, lost its connection or got a server error."""


class SlowDown(TelegramError):
    def __init__(self, seconds: int) -> None:
        super().__init__(seconds)
        self.seconds = seconds


class ChatUnreachable(TelegramError):
    """The person has blocked the bot, or their account is gone."""


class TokenRefused(TelegramError):
    """Nothing will work until the operator gives a new token."""


class Cause(Enum):
    FORMATTING = auto()
    EMPTY = auto()
    TOO_BIG = auto()
    VOICE = auto()
    NOT_FOUND = auto()
    NOT_MODIFIED = auto()
    THREAD_GONE = auto()
    INVALID_FILE_ID = auto()
    OTHER = auto()


class Refused(TelegramError):
    """The same request would fail again."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.name)
        self.cause = cause


# Formatting comes first, because its description can quote a link that holds any of the other words.
_CAUSES = (
    (Cause.FORMATTING, ("entity", "entities", "custom emoji", "custom_emoji", "user not found")),
    (Cause.EMPTY, ("text is empty", "must be non-empty", "message_empty")),
    (Cause.TOO_BIG, ("file is too big",)),
    (Cause.VOICE, ("voice_messages_forbidden", "restricted receiving")),
    (Cause.NOT_FOUND, ("message to delete not found", "message to edit not found", "can't be edited")),
    (Cause.NOT_MODIFIED, ("message is not modified",)),
    (Cause.THREAD_GONE, ("thread not found", "topic_closed", "topic_deleted", "topic_id_invalid")),
    (Cause.INVALID_FILE_ID, ("invalid file_id",)),
)


def error_for(status: int, body: Mapping[str, Any]) -> TelegramError:
    description = str(body.get("description", "")).lower()
    if status == 429:
        return SlowDown(max(1, int(body.get("parameters", {}).get("retry_after", 5))))
    if status == 401 or (status == 404 and "method" not in description):  # A malformed token gives 404.
        return TokenRefused()
    if status == 403 or description.endswith("bad request: chat not found"):
        return ChatUnreachable()
    if not 400 <= status < 500:
        return Unavailable(status)
    causes = (cause for cause, signs in _CAUSES if any(sign in description for sign in signs))
    return Refused(next(causes, Cause.OTHER))
