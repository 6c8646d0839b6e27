"""One private chat, as Telegram keeps it."""

from dataclasses import dataclass, field

from timecapsule_cli.harness.telegram.files import File
from timecapsule_cli.harness.telegram.text import Json


@dataclass(eq=False)
class Message:
    id: int
    from_bot: bool
    date: int
    text: str = ""  # The caption, if there is a file.
    entities: list[Json] = field(default_factory=list, repr=False)
    file: File | None = field(default=None, repr=False)
    motion: File | None = field(default=None, repr=False)  # With this, `file` is a live photo's still.
    thread: int | None = None
    reply_to: "Message | None" = field(default=None, repr=False)
    markup: Json = field(default_factory=dict, repr=False)
    fields: Json = field(default_factory=dict, repr=False)  # Whatever else it carries, such as a location.
    deleted: bool = False

    @property
    def buttons(self) -> dict[str, str]:
        """The data of each inline button, by label."""
        rows = self.markup.get("inline_keyboard", [])
        return {button["text"]: button.get("callback_data", "") for row in rows for button in row}


@dataclass(frozen=True)
class Deleted:
    message: Message


@dataclass(frozen=True)
class Edited:
    """By the bot."""

    message: Message


@dataclass(frozen=True)
class Toast:
    """The short notice that may answer a button press."""

    text: str


@dataclass
class Chat:
    user: Json
    messages: dict[int, Message] = field(default_factory=dict)  # Deleted ones included.
    events: list[Message | Deleted | Edited | Toast] = field(default_factory=list)
    keyboard: list[Json] = field(default_factory=list)  # The reply keyboard on show.
    topics: set[int] = field(default_factory=set)  # Each has the id of the message that opened it.
    pinned: set[int] = field(default_factory=set)
    blocked: bool = False
    deactivated: bool = False
    voice_forbidden: bool = False

    @property
    def next_id(self) -> int:
        return len(self.messages) + 1

    def add(self, message: Message) -> Message:
        self.messages[message.id] = message
        self.events.append(message)
        return message

    def find(self, message_id: int) -> Message | None:
        message = self.messages.get(message_id)
        return None if message is None or message.deleted else message

    def delete(self, message: Message) -> None:
        message.deleted = True
        self.events.append(Deleted(message))

    def describe(self) -> Json:
        return {"id": self.user["id"], "first_name": self.user["first_name"], "type": "private"}
