"""A run's self-checks, for faults that would otherwise go unnoticed for years."""

from timecapsule.delivery.context import Run
from timecapsule.domain.zones import load_zone
from timecapsule.services import Services
from timecapsule.storage.runs import RunLog
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.errors import TelegramError, TokenRefused


def key_problems(run: Run, log: RunLog) -> list[str]:
    ours = run.keyring.public_keys
    problems = []
    if run.services.secrets.find(Secret.PUBLIC_KEY) not in ours:
        problems.append("the private key does not match the public key")
    return problems + [
        f"capsules are sealed to a missing key, {key}" for key in log.sealed_to if key not in ours
    ]


def daily_problems(services: Services) -> list[str] | None:
    """None if Telegram could not be asked just now."""
    problems = []
    if services.secrets.find(Secret.TABLE_NAME) not in (None, services.table.name):
        problems.append("the table is not the one that set-up saw")
    if load_zone(services.home_zone) is None:
        problems.append("HomeTimezone is not a time zone")
    try:
        if services.telegram.call("getWebhookInfo", {})["url"] != services.webhook_url:
            problems.append("Telegram is not sending updates to this stack")
    except TokenRefused:
        problems.append("Telegram refuses the bot token")
    except TelegramError:
        return problems or None
    return problems
