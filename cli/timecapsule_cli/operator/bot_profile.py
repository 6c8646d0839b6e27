"""What Telegram shows of the bot: its menu, descriptions and settings.

Telegram limits these writes, with waits of up to a day, so only what differs is written.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from timecapsule.domain.person import Person
from timecapsule.language.languages import DEFAULT, NAMES
from timecapsule.messages import guide
from timecapsule.messages.catalogues import NotCompiled
from timecapsule.messages.language import Language, load_language
from timecapsule.render.menu import chat_scope, menu_in
from timecapsule.telegram.client import BotApi
from timecapsule.telegram.errors import ChatUnreachable, Refused, TelegramError
from timecapsule_cli.operator import terminal
from timecapsule_cli.operator.failure import Failure, explain

# The bot works in one private chat a person. getMe and setMySettings share these names.
UNWANTED_SETTINGS = {"can_join_groups": "groups", "has_topics_enabled": "topics"}


def languages_by_tag() -> dict[str, Language]:
    """By Telegram's `language_code`. The empty one is for every app whose language the bot does not speak."""
    try:
        return {"" if code == DEFAULT else code: load_language(code) for code in NAMES}
    except NotCompiled as error:
        raise Failure(str(error)) from None


def outdated_parts(telegram: BotApi, tag: str, language: Language) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each by the name that its get and set methods share, with the values that it should have."""
    parts: dict[str, dict[str, Any]] = {
        "MyCommands": {"commands": menu_in(language)},
        "MyDescription": {"description": language.plain(guide.DESCRIPTION)},
        "MyShortDescription": {"short_description": language.plain(guide.SHORT_DESCRIPTION)},
    }
    for name, wanted in parts.items():
        if _shown(telegram, name, {"language_code": tag}) != wanted:
            yield name, wanted


def describe(telegram: BotApi, languages: dict[str, Language], people: Iterable[Person]) -> None:
    """The bot works without this, so a failure is only a warning."""
    try:
        for tag, language in languages.items():
            for name, wanted in outdated_parts(telegram, tag, language):
                telegram.call(f"set{name}", wanted | {"language_code": tag})
        for person in people:
            if person.settings.language_chosen:
                _update_own_menu(telegram, person)
    except TelegramError as error:
        terminal.warn(f"The bot works, but its menu and descriptions are not up to date. {explain(error)}")


def turn_off_groups_and_topics(telegram: BotApi, me: dict[str, Any]) -> None:
    for setting, feature in UNWANTED_SETTINGS.items():  # A call each, so that a refusal costs only one.
        if not me.get(setting):
            continue
        try:
            telegram.call("setMySettings", {setting: False})
        except TelegramError:  # An older server lacks the method, and the bot works without it.
            terminal.warn(f"Telegram did not turn {feature} off. Do it in @BotFather's Bot Settings.")


def _update_own_menu(telegram: BotApi, person: Person) -> None:
    chat = {"scope": chat_scope(person.id)}
    wanted = {"commands": menu_in(load_language(person.settings.language))}
    with suppress(ChatUnreachable, Refused):  # They may have blocked the bot, or not yet started a new one.
        if _shown(telegram, "MyCommands", chat) != wanted:
            telegram.call("setMyCommands", wanted | chat)


def _shown(telegram: BotApi, name: str, to_whom: dict[str, Any]) -> Any:
    """In the form that the set method takes."""
    shown = telegram.call(f"get{name}", to_whom)
    if isinstance(shown, list):
        return {"commands": [{key: line[key] for key in ("command", "description")} for line in shown]}
    return shown
