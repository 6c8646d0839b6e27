"""What a bot registers about itself: its webhook, command menu, descriptions and settings."""

import re
from dataclasses import dataclass, field

from timecapsule_cli.harness.telegram.refusals import bad_request
from timecapsule_cli.harness.telegram.text import Json


@dataclass
class Profile:
    webhook: Json = field(default_factory=lambda: {"url": ""})  # Merged into getWebhookInfo's answer.
    secret: str | None = None
    # By language code, which is empty for the default. A menu's key begins with its chat, if it has one.
    menus: dict[tuple[int | None, str], list[Json]] = field(default_factory=dict)
    descriptions: dict[str, str] = field(default_factory=dict)
    short_descriptions: dict[str, str] = field(default_factory=dict)
    settings: Json = field(default_factory=lambda: {"can_join_groups": True, "has_topics_enabled": False})

    def set_webhook(self, params: Json) -> bool:
        url, secret = params.get("url", ""), params.get("secret_token")
        if url and not url.startswith("https://"):
            raise bad_request("bad webhook: An HTTPS URL must be provided for webhook")
        if secret is not None and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
            raise bad_request("secret token contains unallowed characters")
        allowed = params.get("allowed_updates", self.webhook.get("allowed_updates"))
        self.webhook = {
            "url": url,
            "max_connections": min(max(int(params.get("max_connections", 40)), 1), 100),
        }
        if allowed:
            self.webhook["allowed_updates"] = allowed
        self.secret = secret
        return True

    def webhook_info(self, params: Json) -> Json:
        return {"has_custom_certificate": False, "pending_update_count": 0} | self.webhook

    def set_commands(self, params: Json) -> bool:
        commands = params.get("commands", [])
        if len(commands) > 100:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        for command in commands:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command.get("command", "")):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 1 <= len(command.get("description", "")) <= 256:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        self.menus[_menu_key(params)] = commands
        return True

    def get_commands(self, params: Json) -> list[Json]:
        return self.menus.get(_menu_key(params), [])

    def delete_commands(self, params: Json) -> bool:
        self.menus.pop(_menu_key(params), None)
        return True

    def get_description(self, params: Json) -> Json:
        return {"description": self.descriptions.get(_language(params), "")}

    def get_short_description(self, params: Json) -> Json:
        return {"short_description": self.short_descriptions.get(_language(params), "")}

    def set_description(self, params: Json) -> bool:
        if len(params.get("description", "")) > 512:
            raise bad_request("BOT_DESC_INVALID")
        self.descriptions[_language(params)] = params.get("description", "")
        return True

    def set_short_description(self, params: Json) -> bool:
        if len(params.get("short_description", "")) > 120:
            raise bad_request("BOT_SHARETEXT_INVALID")
        self.short_descriptions[_language(params)] = params.get("short_description", "")
        return True

    def set_settings(self, params: Json) -> bool:
        self.settings |= params
        return True


def _language(params: Json) -> str:
    code: str = params.get("language_code", "")
    if not re.fullmatch(r"([a-z]{2})?", code):
        raise bad_request("invalid language code specified")
    return code


def _menu_key(params: Json) -> tuple[int | None, str]:
    return params.get("scope", {}).get("chat_id"), _language(params)
