"""Someone with Telegram open."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from timecapsule_cli.harness.telegram.api import MAX_TEXT, BotApi
from timecapsule_cli.harness.telegram.chat import Chat, Message
from timecapsule_cli.harness.telegram.text import Json, accept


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
        """Puts a message in the chat. `fields` are the Bot API's, such as `date`, `location` or `poll`."""
        text, accepted = accept(text, list(entities))
        own = {name: fields.pop(name) for name in ("date", "file") if name in fields}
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
        message.fields["edit_date"] = int(time.time())
        return self._telegram.update(edited_message=self._telegram.describe(self.account, message))

    def edit(self, message: Message, text: str, *, entities: Iterable[Json] = ()) -> Messages:
        return self.send(self.compose_edit(message, text, entities=entities))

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
        press = {
            "from": self.account.user,
            "message": gone if on.deleted else self._telegram.describe(self.account, on),
            "chat_instance": str(-self.id),
            "data": data,
        }
        update = self._telegram.update(callback_query=press)
        press["id"] = press_id = f"{self.id}{update['update_id']}"
        self._telegram.unanswered[press_id] = (self.account, time.time())
        return update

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
            "old_chat_member": {"user": self._telegram.me, "status": old},
            "new_chat_member": {"user": self._telegram.me, "status": new},
        }
        return self.send(self._telegram.update(my_chat_member=change))

    def _from_bot(self, *, after: int) -> Messages:
        return Messages(m for m in list(self.account.messages.values())[after:] if m.from_bot)
