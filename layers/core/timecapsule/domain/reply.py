"""What the bot says back, and its record of having heard."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from timecapsule.domain.chore import Chore
from timecapsule.domain.richtext import RichText


class Tap(StrEnum):
    """What a button does. Buttons stay in chats for years, so a value is never changed or reused."""

    COMMAND = "do"
    SEAL_STRAY = "take"
    SEAL_HELD = "take+"  # One that may be part of an album or paste.
    DIARY_STRAY = "note"
    JOIN_STRAY = "join"
    SEAL_DRAFT = "seal"
    DISCARD = "discard"
    DISCARD_SURELY = "discard!"
    ADD_MORE = "add"
    REDO = "redo"
    SKIP = "skip"
    PAUSE = "pause"
    RESUME = "resume"
    VIEW = "view"
    CHANGE_DATE = "redate"
    MOVE = "move"
    POSTPONE = "later"
    DELETE_SURELY = "delete!"
    KEEP = "keep"
    MORE = "more"


@dataclass(frozen=True)
class Button:
    label: str
    data: str


Rows = tuple[tuple[Button, ...], ...]


def button(label: str, tap: Tap, *arguments: object) -> Button:
    return Button(label, " ".join(map(str, (tap, *arguments))))


def command_button(label: str, command: str, argument: object = "") -> Button:
    return button(label, Tap.COMMAND, command, argument)


def rows(*buttons: Button, width: int = 3) -> Rows:
    return tuple(buttons[at : at + width] for at in range(0, len(buttons), width))


class Keyboard(StrEnum):
    ASK_LOCATION = "ask_location"
    REMOVE = "remove"


@dataclass(frozen=True)
class Reply:
    text: RichText
    buttons: Rows = ()
    keyboard: Keyboard | None = None
    reply_to: int | None = None


@dataclass(frozen=True)
class Receipt:
    """Proof that an update took effect, with whatever is still to be done in the chat."""

    id: str
    expires_at: datetime
    removal: Chore | None = None
    replies: tuple[Reply, ...] = ()
