"""What a bot registers about itself: its webhook, command menu, descriptions and settings."""

import re
from dataclasses import dataclass, field

from timecapsule_cli.harness.telegram.refusals import bad_request
from timecapsule_cli.harness.telegram.text import Json


@dataclass
class Profile:
    webhook: Json = field(default_factory=lambda: {"url": ""})  # Merged into getWebhookInfo's answer.
    secret: str | None = None
    commands: list[Json] = field(default_factory=list)
    description: str = ""
    short_description: str = ""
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
        self.commands = commands
        return True

    def set_description(self, params: Json) -> bool:
        if len(params.get("description", "")) > 512:
            raise bad_request("BOT_DESC_INVALID")
        self.description = params.get("description", "")
        return True

    def set_short_description(self, params: Json) -> bool:
        if len(params.get("short_description", "")) > 120:
            raise bad_request("BOT_SHARETEXT_INVALID")
        self.short_description = params.get("short_description", "")
        return True

    def set_settings(self, params: Json) -> bool:
        self.settings |= params
        return True
