"""The language that the bot speaks to someone."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from timecapsule.chat.turn import Turn
from timecapsule.domain.richtext import RichText
from timecapsule.language.languages import DEFAULT, NAMES, find_language
from timecapsule.messages import choosing as says
from timecapsule.messages.language import load_language
from timecapsule.messages.wording import lines
from timecapsule.render.menu import chat_scope, menu_in
from timecapsule.render.replies import Rows, command_button, rows
from timecapsule.telegram.errors import TelegramError
from timecapsule.telegram.sender import Sender


def language_command(turn: Turn, name: str) -> None:
    if code := find_language(name) if name else None:
        _store(turn, code, is_chosen=True)
        turn.say(says.LANGUAGE_SET)
        _change_menu(turn, "setMyCommands", commands=menu_in(turn.language))
    else:
        turn.say(says.UNKNOWN_LANGUAGE if name else says.WHICH_LANGUAGE, _buttons(*NAMES))


def offer(turn: Turn, name: str) -> None:
    """For plain words, which change nothing without a tap."""
    if code := find_language(name) if name else None:
        turn.say(says.OFFER_LANGUAGE, _buttons(code))
    else:
        language_command(turn, name)


def offer_app_language(turn: Turn) -> None:
    """Once, to someone with no stored language, and not while they are in the middle of something."""
    code, conversation = turn.update.language, turn.conversation
    is_busy = conversation.listening or conversation.prompt or conversation.paste or turn.quotes
    if code and turn.settings.language is None and not (is_busy or turn.person.forgotten):
        _store(turn, DEFAULT, is_chosen=False)
        turn.say(lines(load_language(code).rich(says.OFFER_APP_LANGUAGE)), _buttons(code, DEFAULT))


def forget_menu(turn: Turn) -> None:
    if turn.settings.language_chosen:
        _change_menu(turn, "deleteMyCommands")


def _store(turn: Turn, code: str, *, is_chosen: bool) -> None:
    settings = replace(turn.settings, language=code, language_chosen=is_chosen)
    turn.person = turn.person.with_parts(settings=settings)


def _buttons(*codes: str) -> Rows:
    return rows(*(command_button(RichText(NAMES[code][0]), "language", code) for code in codes), width=2)


def _change_menu(turn: Turn, method: str, **parameters: Any) -> None:
    def change(_: Sender) -> None:
        with suppress(TelegramError):  # The commands work whatever language the menu is in.
            turn.services.telegram.call(method, {"scope": chat_scope(turn.person.id), **parameters})

    turn.afterwards.append(change)
