"""The command menu and the bot's descriptions, as Telegram takes them."""

from typing import Any

from timecapsule.messages import guide
from timecapsule.messages.language import Language


def menu_in(language: Language) -> list[dict[str, str]]:
    return [{"command": name, "description": language.plain(does)} for name, does in guide.MENU.items()]


def chat_scope(person: int) -> dict[str, Any]:
    """Telegram picks a menu by the app's language, unless the chat has one of its own."""
    return {"type": "chat", "chat_id": person}
