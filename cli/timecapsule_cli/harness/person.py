"""Someone with Telegram open."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from timecapsule_cli.harness.telegram.api import MAX_TEXT, BotApi
from timecapsule_cli.harness.telegram.chat import Chat, Message
from timecapsule_cli.harness.telegram.files import MOTION
from timecapsule_cli.harness.telegram.text import Json, accept

_SOMEONE_ELSE = 6_000_000_001
_GROUP_OR_CHANNEL = -1_001_000_000_001


class Messages(list[Message]):
    """Messages that also read as one text: `"Sealed" in person.say(...)`."""

    status = 200  # The webhook's answer to the update that brought them.

    @property
    def text(self) -> str:
        return "\n".join(self.texts)

    @property
    def texts(self) -> list[str]:
        return [message.text for message in self]

    @property
    def buttons(self) -> list[str]:
        return [label for message in self for label in message.buttons]

    def __contains__(self, wanted: object) -> bool:
        return wanted in self.text if isinstance(wanted, str) else super().__contains__(wanted)


class Person:
    """Each action returns what the bot sent in answer. Its `compose` twin returns the update unsent."""

    def __init__(self, telegram: BotApi, post: Callable[[Json], int], user_id: int, name: str) -> None:
        self.id = user_id
        self.account = Chat({"id": user_id, "is_bot": False, "first_name": name, "language_code": "en"})
        self._telegram, self._post, self._read = telegram, post, 0
        telegram.chats[user_id] = self.account

    @property
    def chat(self) -> Messages:
        """What scrolling up shows."""
        return Messages(message for message in self.account.messages.values() if not message.deleted)

    @property
    def received(self) -> Messages:
        return self._from_bot(after=0)

    @property
    def last(self) -> Message:
        """The last message that this person wrote, even if it has been deleted."""
        return next(message for message in reversed(self.account.messages.values()) if not message.from_bot)

    def unread(self) -> Messages:
        """What the bot has sent since this person last acted or looked."""
        after, self._read = self._read, len(self.account.messages)
        return self._from_bot(after=after)

    def send(self, *updates: Json) -> Messages:
        self.unread()
        statuses = [self._post(update) for update in updates]
        replies = self.unread()
        replies.status = max(statuses)
        return replies

    def compose(
        self, text: str = "", *, entities: Iterable[Json] = (), reply_to: Message | None = None, **fields: Any
    ) -> Json:
        """Puts a message in the chat. `fields` are the Bot API's, such as `date`, `location` or `poll`.

        `thread=` takes what `open_topic` gave.
        """
        text, accepted = accept(text, list(entities))
        own = {name: fields.pop(name) for name in ("date", "file", "motion", "thread") if name in fields}
        message = self._telegram.post(
            self.account,
            from_bot=False,
            text=text,
            entities=accepted,
            reply_to=reply_to,
            fields=fields,
            **own,
        )
        return self._telegram.update(message=self._telegram.describe(self.account, message))

    def say(self, text: str = "", **fields: Any) -> Messages:
        return self.send(self.compose(text, **fields))

    def reply(self, to: Message, text: str, **fields: Any) -> Messages:
        return self.say(text, reply_to=to, **fields)

    def paste(self, text: str) -> Messages:
        """Sends a long text as Telegram Desktop does: in trimmed pieces, cut at a break if possible."""
        updates = []
        while len(text) > MAX_TEXT:
            breaks = (text.rfind(gap, MAX_TEXT // 2, MAX_TEXT) for gap in ("\n\n", "\n", " "))
            cut = next((position for position in breaks if position > 0), MAX_TEXT)
            updates.append(self.compose(text[:cut]))
            text = text[cut:].lstrip()
        return self.send(*updates, self.compose(text))

    def compose_edit(self, message: Message, text: str, *, entities: Iterable[Json] = ()) -> Json:
        message.text, message.entities = accept(text, list(entities))
        message.fields.pop("rich_message", None)
        return self._compose_edited(message)

    def _compose_edited(self, message: Message) -> Json:
        message.fields["edit_date"] = int(time.time())
        return self._telegram.update(edited_message=self._telegram.describe(self.account, message))

    def edit(self, message: Message, text: str, *, entities: Iterable[Json] = ()) -> Messages:
        return self.send(self.compose_edit(message, text, entities=entities))

    def compose_rich(self, *blocks: Json | str, **fields: Any) -> Json:
        """A rich message of the Bot API's blocks. A string stands for a paragraph."""
        return self.compose(rich_message=_rich_message(blocks), **fields)

    def say_rich(self, *blocks: Json | str, **fields: Any) -> Messages:
        return self.send(self.compose_rich(*blocks, **fields))

    def edit_rich(self, message: Message, *blocks: Json | str) -> Messages:
        message.text, message.entities = "", []
        message.fields["rich_message"] = _rich_message(blocks)
        return self.send(self._compose_edited(message))

    def file_block(self, kind: str, data: bytes, caption: str = "", *, size: int | None = None) -> Json:
        """A rich message's block that holds a photo, video, animation, audio, voice or document."""
        files, name = self._telegram.files, "voice_note" if kind == "voice" else kind
        block = {"type": name, name: files.describe(files.add(kind, data, size=size))[kind]}
        return block | ({"caption": {"text": caption}} if caption else {})

    def origin(self, kind: str = "user", name: str = "A Friend") -> Json:
        """A `forward_origin` of the kind user, hidden_user, chat, channel, or self for this person."""
        authors: dict[str, Json] = {
            "self": {"type": "user", "sender_user": self.account.user},
            "user": {"sender_user": {"id": _SOMEONE_ELSE, "is_bot": False, "first_name": name}},
            "hidden_user": {"sender_user_name": name},
            "chat": {"sender_chat": {"id": _GROUP_OR_CHANNEL, "type": "supergroup", "title": name}},
            "channel": {"chat": {"id": _GROUP_OR_CHANNEL, "type": "channel", "title": name}, "message_id": 1},
        }
        return {"type": kind, "date": int(time.time()) - 3600} | authors[kind]

    def forward(self, text: str, kind: str = "user", name: str = "A Friend", **fields: Any) -> Messages:
        return self.say(text, forward_origin=self.origin(kind, name), **fields)

    def open_topic(self, name: str = "New topic") -> int:
        """Sends the service message that opens a topic, and gives its thread."""
        thread = self.account.next_id
        self.account.topics.add(thread)
        self.say(thread=thread, forum_topic_created={"name": name, "icon_color": 0x6FB9F0})
        return thread

    def delete_topic(self, thread: int) -> None:
        self.account.topics.remove(thread)
        for message in self.chat:
            if message.thread == thread:
                self.account.delete(message)

    def accept_invitation(self) -> Messages:
        """Arrives as someone whom the bot's owner invited through Telegram."""
        owner = {"id": _SOMEONE_ELSE, "is_bot": False, "first_name": "Owner"}
        return self.say(write_access_allowed={"inviter": owner})

    def compose_attachment(
        self,
        kind: str,
        data: bytes,
        caption: str = "",
        *,
        name: str | None = None,
        mime_type: str | None = None,
        size: int | None = None,
        **fields: Any,
    ) -> Json:
        return self.compose(
            caption, file=self._telegram.files.add(kind, data, name, mime_type, size), **fields
        )

    def attach(self, kind: str, data: bytes, caption: str = "", **fields: Any) -> Messages:
        return self.send(self.compose_attachment(kind, data, caption, **fields))

    def compose_live_photo(self, still: bytes, motion: bytes, caption: str = "", **fields: Any) -> Json:
        video = self._telegram.files.add(MOTION, motion)
        return self.compose_attachment("photo", still, caption, motion=video, **fields)

    def live_photo(self, still: bytes, motion: bytes, caption: str = "", **fields: Any) -> Messages:
        return self.send(self.compose_live_photo(still, motion, caption, **fields))

    def album(self, photos: Sequence[bytes], caption: str = "", *, caption_on: int = 0) -> Messages:
        group = f"{self.id}{self.account.next_id}"
        return self.send(
            *(
                self.compose_attachment(
                    "photo", data, caption if index == caption_on else "", media_group_id=group
                )
                for index, data in enumerate(photos)
            )
        )

    def share_location(self, latitude: float, longitude: float) -> Messages:
        return self.say(location={"latitude": latitude, "longitude": longitude})

    def compose_press(self, label: str = "", *, on: Message | None = None, data: str | None = None) -> Json:
        """Presses the newest button with this label, or else containing it. `data` forges a press."""
        messages = [on] if on else self.chat[::-1]
        if data is None:
            buttons = [(text, message) for message in messages for text in message.buttons if label in text]
            if not buttons:
                raise LookupError(f"No button says {label!r}. There are: {Messages(messages).buttons}")
            text, on = next((button for button in buttons if button[0] == label), buttons[0])
            data = on.buttons[text]
        on = on or self.received[-1]
        gone = {"message_id": on.id, "chat": self.account.describe(), "date": 0}
        press_id = f"{self.id}{self._telegram.next_update_id}"
        press = {
            "id": press_id,
            "from": self.account.user,
            "message": gone if on.deleted else self._telegram.describe(self.account, on),
            "chat_instance": str(-self.id),
            "data": data,
        }
        self._telegram.unanswered[press_id] = (self.account, time.time())
        return self._telegram.update(callback_query=press)

    def press(self, label: str = "", *, on: Message | None = None, data: str | None = None) -> Messages:
        return self.send(self.compose_press(label, on=on, data=data))

    def block(self) -> Messages:
        return self._change_membership("member", "kicked")

    def unblock(self) -> Messages:
        return self._change_membership("kicked", "member")

    def _change_membership(self, old: str, new: str) -> Messages:
        self.account.blocked = new == "kicked"
        change = {
            "chat": self.account.describe(),
            "from": self.account.user,
            "date": int(time.time()),
            "old_chat_member": self._membership(old),
            "new_chat_member": self._membership(new),
        }
        return self.send(self._telegram.update(my_chat_member=change))

    def _membership(self, status: str) -> Json:
        return {"user": self._telegram.me, "status": status} | (
            {"until_date": 0} if status == "kicked" else {}
        )

    def _from_bot(self, *, after: int) -> Messages:
        return Messages(m for m in list(self.account.messages.values())[after:] if m.from_bot)


def _rich_message(blocks: Iterable[Json | str]) -> Json:
    return {"blocks": [{"type": "paragraph", "text": b} if isinstance(b, str) else b for b in blocks]}
