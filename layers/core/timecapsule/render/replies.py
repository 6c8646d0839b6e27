"""A reply with its buttons, put into the reader's language."""

from collections.abc import Sequence
from typing import NamedTuple

from timecapsule.domain.capsule import Capsule, Piece
from timecapsule.domain.recipients import Recipient
from timecapsule.domain.reply import Button, Buttons, Keyboard, Reply, Tap
from timecapsule.domain.richtext import RichText
from timecapsule.messages.delivery import PLEASE_DELETE_IT, PLEASE_DELETE_SHOWN, PLEASE_DELETE_THEM
from timecapsule.messages.language import Language
from timecapsule.messages.managing import SHARE_LOCATION
from timecapsule.messages.others import FROM, THATS_NOT, TO, YES_THATS
from timecapsule.messages.wording import Wording
from timecapsule.render.labels import LABEL_LIMIT, fitted

NOTHING = "-"  # In a button's data, in place of an argument that has no value.


class Choice(NamedTuple):
    """A button whose label is not yet in any language. RichText is for what has none, such as an id."""

    label: Wording | RichText
    data: str


Rows = tuple[tuple[Choice, ...], ...]


def button(label: Wording | RichText, tap: Tap, *arguments: object) -> Choice:
    return Choice(label, " ".join(map(str, (tap, *arguments))))


def command_button(label: Wording | RichText, command: str, argument: object = "") -> Choice:
    return button(label, Tap.COMMAND, command, argument)


def rows(*choices: Choice, width: int = 3) -> Rows:
    return tuple(choices[at : at + width] for at in range(0, len(choices), width))


def buttons_in(language: Language, choices: Rows) -> Buttons:
    """Different buttons that would read the same are numbered, from the second on."""
    data_by_label: dict[str, list[str]] = {}

    def labelled(choice: Choice) -> Button:
        label = fitted(language, choice.label)
        alike = data_by_label.setdefault(label, [])
        alike += [] if choice.data in alike else [choice.data]
        if earlier := alike.index(choice.data):
            number = f" ({earlier + 1})"
            label = fitted(language, choice.label, LABEL_LIMIT - len(number)) + number
        return Button(label, choice.data)

    return tuple(tuple(map(labelled, row)) for row in choices)


def reply_in(
    language: Language,
    wording: Wording | RichText,
    choices: Rows = (),
    *,
    keyboard: Keyboard | None = None,
    reply_to: int | None = None,
) -> Reply:
    label = language.plain(SHARE_LOCATION) if keyboard is Keyboard.ASK_LOCATION else ""
    return Reply(language.rich(wording), buttons_in(language, choices), keyboard, reply_to, label)


def please_delete(pieces: Sequence[Piece]) -> Wording:
    if not pieces:
        return PLEASE_DELETE_SHOWN
    return PLEASE_DELETE_IT if len({piece.message for piece in pieces}) == 1 else PLEASE_DELETE_THEM


def label_of(capsule: Capsule) -> RichText | None:
    return RichText(capsule.label) if capsule.label else None


def other_party(capsule: Capsule) -> Wording | None:
    """Whom it is for or from, for a line of a list."""
    if capsule.to_name:
        return TO(name=capsule.to_name)
    return FROM(signature=capsule.signed) if capsule.signed else None


def who_joined(recipient: Recipient) -> tuple[Choice, Choice]:
    """The writer's two answers. They name the account, so that they cannot apply to a later one."""
    return (
        button(YES_THATS(name=recipient.name), Tap.RIGHT_PERSON, recipient.id, recipient.account),
        button(THATS_NOT(name=recipient.name), Tap.WRONG_PERSON, recipient.id, recipient.account),
    )
