"""Who gets a message: the first to claim it, in the order of `_message`."""

from dataclasses import replace
from datetime import timedelta

from timecapsule.chat import (
    account,
    buttons,
    continuing,
    diary,
    edits,
    interview,
    letters,
    looking_back,
    manage,
    pieces,
    redate,
    settings,
    strays,
)
from timecapsule.chat.commands import COMMANDS
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import Kind
from timecapsule.domain.commands import asks_to_peek, asks_to_recall, plain_words, read_command
from timecapsule.domain.person import Prompt
from timecapsule.domain.reply import Tap
from timecapsule.telegram.updates import Message, Press

PROMPT_WAITS = timedelta(hours=1)


def route(turn: Turn) -> None:
    event = turn.update.event
    if isinstance(event, Press):
        turn.person = replace(turn.person, prompt=None)
        buttons.press(turn, event.data)
    elif not isinstance(event, Message):
        return
    elif event.edited_at:
        edits.receive(turn, event)
    else:
        _message(turn, event)


def _message(turn: Turn, message: Message) -> None:
    trail, prompt = pieces.trail_for(turn.person, message), turn.person.prompt
    if prompt and not timedelta() <= turn.at - prompt.at + pieces.PASTE_GAP <= PROMPT_WAITS:
        prompt = None
    turn.person = replace(turn.person, paste=None, prompt=None)
    claimed = (
        (trail and continuing.claim(turn, message, trail))
        or continuing.claim_overtaken(turn, message)
        or _command(turn, message, prompt)
        or _reply(turn, message)
        or (prompt and _argument(turn, message, prompt))
        or _listener(turn, message)
        or _question(turn, message)
    )
    if not claimed:
        strays.receive(turn, message)


def _command(turn: Turn, message: Message, prompt: Prompt | None) -> bool:
    command = read_command(message.text)
    if command is None or (message.media and command.name not in ("capsule", "diary")):
        return False
    if command.name == "cancel" and prompt:
        turn.say("All right, I've changed nothing.")
    elif command.name in COMMANDS:
        COMMANDS[command.name](turn, command.argument)
    elif command.argument and turn.listening():
        return False  # Words that only happen to begin with a slash.
    else:
        turn.say("I don't know that command. /help lists the ones I do.")
    return True


def _reply(turn: Turn, message: Message) -> bool:
    to = message.reply_to
    if to is None or not to.from_bot:
        return False
    return interview.claim_reply(turn, message, to) or diary.claim_reply(turn, message, to)


def _argument(turn: Turn, message: Message, prompt: Prompt) -> bool:
    if prompt.command == "forgetme":
        if plain_words(message.text.text) == "forget me":
            account.forget(turn)
            return True
        turn.say("I've erased nothing.")
        return False
    if message.media and prompt.command != "diary":
        return False
    if prompt.capsule:
        redate.hear(turn, prompt.capsule, message.text.text, Tap(prompt.command))
    else:
        COMMANDS[prompt.command](turn, message.text)
    again = turn.person.prompt
    if again and (again.command, again.capsule) == (prompt.command, prompt.capsule):
        # Asking for ever would swallow all that follows, perhaps meant for a draft or interview.
        gives_up = prompt.is_repeat or turn.listening() is not None
        turn.person = replace(turn.person, prompt=None if gives_up else replace(again, is_repeat=True))
        if gives_up:
            turn.say("Let's leave that for now. Tap a button above, or send the command again when you like.")
    return True


def _listener(turn: Turn, message: Message) -> bool:
    capsule = turn.listening()
    if capsule:
        (letters if capsule.kind is Kind.LETTER else interview).hear(turn, capsule, message)
    return capsule is not None


def _question(turn: Turn, message: Message) -> bool:
    text = message.text.text
    if message.location:
        settings.offer_zone(turn, message.location)
    elif message.media or pieces.may_go_on(message) or strays.looks_like_a_letter(turn, message):
        return False
    elif asks_to_recall(text):
        looking_back.recall_command(turn, text)
    elif asks_to_peek(text):
        manage.no_peeking(turn)
    else:
        return False
    return True
