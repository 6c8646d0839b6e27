"""Reads what Telegram posts to the webhook."""

import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, NamedTuple, TypeVar

from timecapsule.domain.content import Media, MediaKind
from timecapsule.domain.ids import message_key
from timecapsule.domain.richtext import RichText, from_entities

T = TypeVar("T")

ALLOWED_UPDATES = ("message", "edited_message", "callback_query", "my_chat_member")

# A live photo also comes as a photo, but keeping only that would lose the rest of it.
_UNKEEPABLE = {
    "poll": "a poll",
    "venue": "a place",
    "location": "a location",
    "contact": "a contact",
    "dice": "a dice roll",
    "game": "a game",
    "story": "a story",
    "checklist": "a checklist",
    "live_photo": "a live photo",
    "paid_media": "paid media",
    "rich_message": "a rich message",
}
# Telegram's notes about the chat. Nobody wrote them, so nobody waits for an answer.
_NOTICES = {
    "pinned_message",
    "message_auto_delete_timer_changed",
    "chat_background_set",
    "write_access_allowed",
}
_MOVING_STICKERS = {
    "is_animated": ("sticker.tgs", "application/x-tgsticker"),
    "is_video": ("sticker.webm", "video/webm"),
}
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Message:
    id: int
    sent_at: datetime
    text: RichText
    media: Media | None = None
    album: str | None = None
    location: tuple[float, float] | None = None
    unkeepable: str | None = None  # What it is, if a capsule cannot hold it.
    from_bot: bool = False
    edited_at: datetime | None = None
    reply_to: "Message | None" = None

    @property
    def key(self) -> str:
        return message_key(self.sent_at, self.id)


class Press(NamedTuple):
    id: str
    data: str
    about: Message | None  # What the message under the button replies to, as it reads now.


class Update(NamedTuple):
    id: int
    person: int
    # Unlike `id`, which starts again after a quiet week, this never names two events.
    receipt: str
    event: Message | Press | None  # None: the person has unblocked the bot.


class Malformed(Exception):
    def __init__(self, chat: int | None) -> None:
        super().__init__()
        self.chat = chat


def parse_update(body: bytes) -> Update | None:
    """None for what the bot passes over by design, such as groups. Raises Malformed for the rest."""
    data = None
    try:
        data = json.loads(body)
        return _update(data)
    except (AttributeError, LookupError, OSError, OverflowError, RecursionError, TypeError, ValueError):
        raise Malformed(_chat_of(data)) from None


def _update(data: Any) -> Update | None:
    number = _a(int, data["update_id"])
    if "channel_post" in data or "edited_channel_post" in data:
        return None
    [kind] = (kind for kind in ALLOWED_UPDATES if kind in data)
    raw = data[kind]
    if kind == "callback_query":
        under = raw.get("message", {})
        if under.get("chat", {}).get("type", "private") != "private":
            return None
        about = _message(under["reply_to_message"]) if "reply_to_message" in under else None
        press = Press(_text(raw["id"])[:100], _text(raw.get("data", ""))[:64], about)
        return Update(number, _a(int, raw["from"]["id"]), f"press-{press.id}", press)
    if raw["chat"]["type"] != "private" or _NOTICES & raw.keys():
        return None
    person = _a(int, raw["chat"]["id"])
    if kind == "my_chat_member":
        is_back = raw["new_chat_member"]["status"] == "member"
        return Update(number, person, f"return-{_a(int, raw['date'])}-{number}", None) if is_back else None
    if kind == "message":
        message = _message(raw)
        return Update(number, person, message.key, message)
    if "location" in raw:
        return None  # A live location edits itself every few seconds.
    message = _message(raw, edited_at=_moment(raw.get("edit_date", raw["date"])))
    return Update(number, person, f"{message.key}-edit-{number}", message)


def _message(raw: Any, edited_at: datetime | None = None) -> Message:
    entities = raw.get("entities") or raw.get("caption_entities") or ()
    text = from_entities(_text(raw.get("text", raw.get("caption", ""))), entities)
    media = _media(raw)
    unkeepable = next((name for field, name in _UNKEEPABLE.items() if field in raw), None)
    place = raw.get("location")
    return Message(
        id=_a(int, raw["message_id"]),
        sent_at=_moment(raw["date"]),
        text=text,
        media=media,
        album=_text(raw["media_group_id"]) if "media_group_id" in raw else None,
        location=(float(place["latitude"]), float(place["longitude"])) if place else None,
        unkeepable=unkeepable or (None if text or media else "that kind of message"),
        from_bot=bool(raw.get("from", {}).get("is_bot")),
        edited_at=edited_at,
        reply_to=_message(raw["reply_to_message"]) if "reply_to_message" in raw else None,
    )


def _media(raw: Any) -> Media | None:
    kind = next((kind for kind in MediaKind if kind in raw), None)
    if kind is None:
        return None
    file = raw[kind]
    if kind is MediaKind.PHOTO:
        file = max(
            file, key=lambda size: (size.get("width", 0) * size.get("height", 0), size.get("file_size", 0))
        )
    name = _text(file["file_name"]) if "file_name" in file else None
    mime_type = _text(file["mime_type"]) if "mime_type" in file else None
    if kind is MediaKind.STICKER:  # Telegram tells an uploaded sticker's format by its extension.
        formats = (names for flag, names in _MOVING_STICKERS.items() if file.get(flag))
        name, mime_type = next(formats, ("sticker.webp", "image/webp"))
    return Media(
        kind,
        file_id=_text(file["file_id"]),
        size=_a(int, file.get("file_size", 0)),
        file_name=name,
        mime_type=mime_type,
        spoiler=bool(raw.get("has_media_spoiler")),
    )


def _chat_of(data: Any) -> int | None:
    try:
        chat = (data.get("message") or data["edited_message"])["chat"]
        return _a(int, chat["id"]) if chat["type"] == "private" else None
    except (AttributeError, LookupError, TypeError):
        return None


def _moment(seconds: Any) -> datetime:
    if _a(int, seconds) < 0:
        raise ValueError
    return datetime.fromtimestamp(seconds, UTC)


def _text(value: Any) -> str:
    """JSON can carry half a character, which UTF-8 cannot."""
    return _SURROGATE.sub("\ufffd", _a(str, value))


def _a(kind: type[T], value: Any) -> T:
    if type(value) is not kind:
        raise TypeError
    return value
