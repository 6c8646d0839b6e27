"""Formatting that an export names, checked so that Telegram will send it."""

import re
from collections.abc import Mapping
from typing import Any

from timecapsule.importing.json_fields import text_in, whole_number

_WITHOUT_DETAILS = {
    *("bold", "italic", "underline", "strikethrough", "spoiler", "code"),
    *("blockquote", "expandable_blockquote"),
    *("url", "email", "phone_number", "mention", "hashtag", "cashtag", "bot_command"),
}
_ADDRESS = re.compile(
    r"(?:https?://[\w-]+(?:\.[\w-]+)+(?::\d{1,4})?|tg://\w+)(?:[/?#][^\s\ud800-\udfff]{0,2000})?", re.I
)


def is_address(url: str) -> bool:
    return _ADDRESS.fullmatch(url) is not None


def details_of(kind: str, fields: dict[str, Any]) -> Mapping[str, Any] | None:
    """What an entity of this kind needs from `fields`, or None if it cannot be sent."""
    match kind:
        case "pre":
            language = text_in(fields, "language")
            return {"language": language} if re.fullmatch(r"[\w+#.-]{1,40}", language) else {}
        case "text_link" if is_address(url := text_in(fields, "url")):
            return {"url": url}
        case "text_mention" if user := whole_number(fields, "user_id"):
            return {"user": {"id": user}}
        case "custom_emoji" if emoji := whole_number(fields, "custom_emoji_id"):
            return {"custom_emoji_id": str(emoji)}
        case "date_time" if 0 < (moment := whole_number(fields, "unix_time")) < 2**31:
            style = text_in(fields, "date_time_format")
            is_style = re.fullmatch(r"[A-Za-z]{1,4}", style)
            return {"unix_time": moment} | ({"date_time_format": style} if is_style else {})
    return {} if kind in _WITHOUT_DETAILS else None
