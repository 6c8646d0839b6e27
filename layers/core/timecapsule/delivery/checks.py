"""A run's self-checks, for faults that would otherwise go unnoticed for years."""

from dataclasses import replace

from timecapsule import VERSION, clock, watch
from timecapsule.delivery.context import Run
from timecapsule.domain.keepers import Trouble
from timecapsule.domain.run_log import RunLog
from timecapsule.domain.zones import load_zone
from timecapsule.embedding.loading import has_model
from timecapsule.services import Services
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.errors import TelegramError, TokenRefused
from timecapsule.watch import Metric

_TOKEN_REFUSED = "Telegram refuses the bot token"


def check(run: Run, log: RunLog) -> tuple[RunLog, dict[str, Trouble]]:
    """What this run leaves for the next, and the problems that it found. Each sounds the alarm."""
    services, today = run.services, clock.now().date()
    sealed_to, public_key = run.keys_seen.union(log.sealed_to), services.secrets.find(Secret.PUBLIC_KEY)
    missing = sealed_to.union(filter(None, [public_key])) - run.keyring.public_keys
    of_keys = [f"capsules are sealed to a missing key, {key}" for key in sorted(missing & sealed_to)]
    if public_key not in run.keyring.public_keys:
        of_keys.insert(0, "the private key does not match the public key")
    others = [_TOKEN_REFUSED] if run.token_refused.is_set() else []
    if not others and log.checked_on != today and (found := _daily_problems(services)) is not None:
        others, log = found, replace(log, checked_on=None if found else today)  # Checked again if wrong.
    problems = dict.fromkeys(of_keys, Trouble.KEY) | dict.fromkeys(others, Trouble.SELF_CHECK)
    for problem in problems:
        watch.warn(Metric.SELF_CHECK_FAILED, "self-check failed", problem=problem)
    log = replace(log, sealed_to=tuple(sorted(sealed_to)), missing_keys=tuple(sorted(missing)))
    return replace(log, lacks_model=not has_model(), release=VERSION), problems


def _daily_problems(services: Services) -> list[str] | None:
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
        problems.append(_TOKEN_REFUSED)
    except TelegramError:
        return problems or None
    return problems
