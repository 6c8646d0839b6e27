"""Reads what Telegram posts to the webhook."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from timecapsule.domain.content import Media, MediaKind
from timecapsule.domain.ids import message_key
from timecapsule.domain.richtext import RichText, from_entities
from timecapsule.frozen import frozen
from timecapsule.language.languages import DEFAULT, NAMES
from timecapsule.telegram.fields import read_file, string, typed

ALLOWED_UPDATES = ("message", "edited_message", "callback_query", "my_chat_member")

_UNKEEPABLE = ("poll", "venue", "location", "contact", "dice", "game", "story", "checklist", "paid_media")
# Telegram's notes about the chat. Nobody wrote them, so nobody waits for an answer.
_SERVICE_MESSAGES = {
    *("pinned_message", "message_auto_delete_timer_changed", "chat_background_set"),
    *("write_access_allowed", "connected_website", "passport_data", "web_app_data", "managed_bot_created"),
    *("users_shared", "user_shared", "chat_shared", "proximity_alert_triggered"),
    *("forum_topic_created", "forum_topic_edited", "forum_topic_closed", "forum_topic_reopened"),
    *("general_forum_topic_hidden", "general_forum_topic_unhidden"),
    *("checklist_tasks_done", "checklist_tasks_added", "poll_option_added", "poll_option_deleted"),
    *("gift", "unique_gift", "gift_upgrade_sent", "giveaway_created", "giveaway_completed", "boost_added"),
    *("successful_payment", "refunded_payment", "paid_message_price_changed", "direct_message_price_changed"),
    *("suggested_post_approved", "suggested_post_approval_failed", "suggested_post_declined"),
    *("suggested_post_paid", "suggested_post_refunded"),
    *("video_chat_scheduled", "video_chat_started", "video_chat_ended", "video_chat_participants_invited"),
    *("community_chat_added", "community_chat_removed", "community_chat_joined"),
    *("ton_wallet_transfer", "paid_messages_waived"),
}


class Message(NamedTuple):
    id: int
    sent_at: datetime
    text: RichText
    files: tuple[Media, ...] = ()
    album: str | None = None
    location: tuple[float, float] | None = None
    unkeepable: str | None = None  # Telegram's name for what it is, if a capsule cannot hold it.
    from_bot: bool = False
    edited_at: datetime | None = None
    reply_to: "Message | None" = None
    forwarded_from: str | None = None  # The name of whoever wrote it, if that was someone else.
    quote: RichText | None = None  # The passage of `reply_to` that it quotes.
    is_rich: bool = False
    buttons: tuple[str, ...] = ()  # The callback data of its inline keyboard.

    @property
    def media(self) -> Media | None:
        return self.files[0] if self.files else None

    @property
    def written_at(self) -> datetime:
        """When it got the words that it has now."""
        return self.edited_at or self.sent_at

    @property
    def key(self) -> str:
        return message_key(self.sent_at, self.id)


class Press(NamedTuple):
    id: str
    data: str
    about: Message | None  # What the message under the button replies to, as it reads now.
    message_id: int | None = None  # Of the message under the button.


@frozen
class Invitation:
    """The bot's owner has invited this person through Telegram."""


class Update(NamedTuple):
    id: int
    person: int
    # Unlike `id`, which starts again after a quiet week, this never names two events.
    receipt: str
    event: Message | Press | Invitation | None  # None: the person has unblocked the bot.
    thread: int | None = None  # The topic that it came from, if the chat has topics.
    first_name: str = ""
    full_name: str = ""  # With their @username, if they have one.
    language: str | None = None  # Their app's, if the bot speaks it and it is not English.
    other_language: bool | None = None  # Whether the bot does not speak their app's. None if it is not given.


class Malformed(Exception):
    def __init__(self, chat: int | None) -> None:
        super().__init__()
        self.chat = chat


def parse_update(body: bytes) -> Update | None:
    """None for what the bot passes over by design, such as groups. Raises Malformed for the rest."""
    data = None
    try:
        data = json.loads(body)
        update = _update(data)
        return update and _with_sender(update, data)
    except (AttributeError, LookupError, OSError, OverflowError, RecursionError, TypeError, ValueError):
        raise Malformed(_chat_of(data)) from None


def _with_sender(update: Update, data: Any) -> Update:
    user = next(data[kind] for kind in ALLOWED_UPDATES if kind in data).get("from", {})
    first, last, handle = (string(user.get(name, "")) for name in ("first_name", "last_name", "username"))
    code = string(user.get("language_code") or "").lower().partition("-")[0]  # As in "pt-br".
    return update._replace(
        first_name=first,
        full_name=" ".join(filter(None, (first, last, handle and f"(@{handle})"))),
        language=code if code in NAMES and code != DEFAULT else None,
        other_language=code not in NAMES if code else None,
    )


def _update(data: Any) -> Update | None:
    number = typed(int, data["update_id"])
    if "channel_post" in data or "edited_channel_post" in data:
        return None
    [kind] = (kind for kind in ALLOWED_UPDATES if kind in data)
    raw = data[kind]
    if kind == "callback_query":
        under = raw.get("message") or {}
        if under.get("chat", {}).get("type", "private") != "private":
            return None
        message_id = typed(int, under["message_id"]) if "message_id" in under else None
        press = Press(
            string(raw["id"])[:100], string(raw.get("data", ""))[:64], _replied_to(under), message_id
        )
        return Update(number, typed(int, raw["from"]["id"]), f"press-{press.id}", press, _thread(under))
    if raw["chat"]["type"] != "private":
        return None
    person = typed(int, raw["chat"]["id"])
    if kind == "my_chat_member":
        is_back = raw["new_chat_member"]["status"] == "member"
        return Update(number, person, f"return-{typed(int, raw['date'])}-{number}", None) if is_back else None
    if kind == "message" and raw.get("write_access_allowed", {}).get("inviter"):
        return Update(number, person, _message(raw).key, Invitation(), _thread(raw))
    if _SERVICE_MESSAGES & raw.keys():
        return None
    if kind == "message":
        message = _message(raw)
        return Update(number, person, message.key, message, _thread(raw))
    if "location" in raw:
        return None  # A live location edits itself every few seconds.
    message = _message(raw, edited_at=_moment(raw.get("edit_date", raw["date"])))
    return Update(number, person, f"{message.key}-edit-{number}", message, _thread(raw))


def _message(raw: Any, edited_at: datetime | None = None) -> Message:
    text, files, unkeepable = _content(raw)
    place, quote = raw.get("location"), raw.get("quote")
    keyboard = raw.get("reply_markup", {}).get("inline_keyboard", ())
    return Message(
        id=typed(int, raw["message_id"]),
        sent_at=_moment(raw["date"]),
        text=text,
        files=files,
        album=string(raw["media_group_id"]) if "media_group_id" in raw else None,
        location=(float(place["latitude"]), float(place["longitude"])) if place else None,
        unkeepable=unkeepable or (None if text or files else "other"),
        from_bot=bool(raw.get("from", {}).get("is_bot")),
        edited_at=edited_at,
        reply_to=_replied_to(raw),
        quote=from_entities(string(quote["text"]), quote.get("entities", ())) if quote else None,
        is_rich="rich_message" in raw,
        forwarded_from=_forwarded_from(raw),
        buttons=tuple(string(b["callback_data"]) for row in keyboard for b in row if "callback_data" in b),
    )


def _content(raw: Any) -> tuple[RichText, tuple[Media, ...], str | None]:
    if "rich_message" in raw:
        from timecapsule.telegram.rich import flatten  # Few messages need it.

        return flatten(raw["rich_message"])
    entities = raw.get("entities") or raw.get("caption_entities") or ()
    text = from_entities(string(raw.get("text", raw.get("caption", ""))), entities)
    return text, _files(raw), next((kind for kind in _UNKEEPABLE if kind in raw), None)


def _files(raw: Any) -> tuple[Media, ...]:
    spoiler = bool(raw.get("has_media_spoiler"))
    if "live_photo" in raw:
        motion = read_file(MediaKind.VIDEO, raw["live_photo"], spoiler=spoiler)
        if sizes := raw.get("photo") or raw["live_photo"].get("photo"):
            return read_file(MediaKind.PHOTO, sizes, spoiler=spoiler), replace(motion, is_motion=True)
        return (motion,)
    kind = next((kind for kind in MediaKind if kind in raw), None)
    return (read_file(kind, raw[kind], spoiler=spoiler),) if kind else ()


def _replied_to(raw: Any) -> Message | None:
    """A message in a topic that replies to nothing comes as a reply to the topic's service message."""
    target = raw.get("reply_to_message")
    return None if target is None or _SERVICE_MESSAGES & target.keys() else _message(target)


def _forwarded_from(raw: Any) -> str | None:
    origin = raw.get("forward_origin")
    if origin is None:
        return None
    author = origin.get("sender_user") or origin.get("sender_chat") or origin.get("chat") or {}
    if origin["type"] == "user" and author["id"] == raw["chat"]["id"]:
        return None
    names = [origin.get("sender_user_name"), *map(author.get, ("title", "first_name", "last_name"))]
    return " ".join(string(name) for name in names if name) or "?"


def _thread(raw: Any) -> int | None:
    return typed(int, raw["message_thread_id"]) if "message_thread_id" in raw else None


def _chat_of(data: Any) -> int | None:
    try:
        chat = (data.get("message") or data["edited_message"])["chat"]
        return typed(int, chat["id"]) if chat["type"] == "private" else None
    except (AttributeError, LookupError, TypeError):
        return None


def _moment(seconds: Any) -> datetime:
    if typed(int, seconds) < 0:
        raise ValueError
    return datetime.fromtimestamp(seconds, UTC)
