"""Recall's command and buttons. `answering` is imported on first use, to keep it out of other cold starts."""

from contextlib import suppress

from timecapsule.chat import suggestions
from timecapsule.chat.reading import command_in
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.remembering import reopening
from timecapsule.chat.turn import Turn
from timecapsule.domain.prompt import Awaited
from timecapsule.language import requests
from timecapsule.language.among import past_among
from timecapsule.messages.remembering import NO_SUCH_ID
from timecapsule.telegram.updates import Message

_MOST_AT_ONCE = 3


def recall_command(turn: Turn, question: str) -> None:
    from timecapsule.chat.remembering import answering
    from timecapsule.messages.recall import WHAT_TO_LOOK_FOR

    if turn.message and question:
        answering.answer(turn, turn.message, question)
    else:
        turn.expect(Awaited.RECALL)
        turn.say(WHAT_TO_LOOK_FOR)


def show_latest(turn: Turn, asked: Message, page: int = 0) -> None:
    from timecapsule.chat.remembering import answering

    answering.show_latest(turn, asked, page)


def press_more(turn: Turn, page: str, *, closest: bool = False) -> None:
    """The question is never stored: the button's message replies to it."""
    from timecapsule.chat.remembering import answering

    asked = turn.pressed_about
    if asked is None or not page.isdecimal():
        raise Stale
    command, intent = command_in(asked), requests.understand(asked.text.text, turn.settings.language)
    question = command.argument.text if command else (intent and intent.argument) or asked.text.text
    if not command and intent and intent.meaning is requests.Meaning.LATEST_ENTRIES:
        question = ""
    elif not (command or intent) and _wants_entries(turn, asked):
        question = past_among(question, turn.today, turn.settings.language)
    if question:
        answering.answer(turn, asked, question, int(page), closest=closest)
    else:
        show_latest(turn, asked, int(page))


def _wants_entries(turn: Turn, asked: Message) -> bool:
    """Then its words are no subject to search for, and only a day among them counts."""
    names = [
        name for name in suggestions.names_for(turn, asked) if name in ("entries", "recall", "delete_entry")
    ]
    return bool(names) and names[0] != "recall"


def press_search(turn: Turn) -> None:
    """For the question under the button."""
    press_more(turn, "0")


def press_read(turn: Turn, ids: str) -> None:
    """Shows all that a story quoted, less what has been deleted since."""
    shown = False
    for name in list(dict.fromkeys(ids.split()))[:_MOST_AT_ONCE]:
        with suppress(Refusal):
            reopening.open_again(turn, name)
            shown = True
    if not shown:
        raise Refusal(NO_SUCH_ID)
