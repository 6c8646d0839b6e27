"""`timecapsule setup`. Each step is safe to repeat, so one that stops halfway is simply run again."""

import os
import re
import secrets
from contextlib import suppress
from pathlib import Path

import click

from timecapsule.domain.zones import load_zone
from timecapsule.storage.people import Holdings
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.client import BotApi
from timecapsule.telegram.errors import Refused, TelegramError
from timecapsule.telegram.updates import ALLOWED_UPDATES
from timecapsule_cli.operator import (
    alarm_address,
    bot_profile,
    chats,
    inventory,
    keepers,
    keys,
    protection,
    samconfig,
    terminal,
)
from timecapsule_cli.operator.failure import Command, Failure, explain
from timecapsule_cli.operator.stack import Stack, bot_of, find_stack, stack_options

TOKEN = "TELEGRAM_BOT_TOKEN"
# What Telegram accepts as a webhook's secret, and in a link.
FORMS = {
    Secret.BOT_TOKEN: re.compile(r"[0-9]+:[A-Za-z0-9_-]+"),
    Secret.WEBHOOK_SECRET: re.compile(r"[A-Za-z0-9_-]{1,256}"),
    Secret.INVITE_CODE: re.compile(r"[A-Za-z0-9_-]{1,64}"),
}

_FILE = click.Path(dir_okay=False, path_type=Path)
_ACCOUNT_WARNING = (
    "A free-plan AWS account closes after six months, and a project paused by its spend limit is erased "
    "after 90 days. Either takes every capsule along. Use the paid plan, which keeps the always-free "
    "allowances, with a budget alert in place of a spend limit."
)


@click.command(cls=Command)
@click.option(
    "--alarm-email", type=alarm_address.read_address, metavar="ADDRESS", help="Mail alarms here too."
)
@click.option("--key-file", type=_FILE, help="Put back the seal key from this saved copy, or from a backup.")
@click.option("--save-key", type=_FILE, help="Where to save a copy of the seal key. By default, here, once.")
@click.option("--new-invite-code", is_flag=True, help="End the old invite link. Those who have joined stay.")
@click.option("--new-webhook-secret", is_flag=True, help="Replace the secret that Telegram sends.")
@click.option("--accept-table", is_flag=True, help="Carry on although the stack's table has been replaced.")
@stack_options
def setup(
    alarm_email: str | None,
    key_file: Path | None,
    save_key: Path | None,
    new_invite_code: bool,
    new_webhook_secret: bool,
    accept_table: bool,
    yes: bool,
    **where: str | None,
) -> None:
    """Connect a deployed stack to its Telegram bot. Safe to repeat, also with a new token."""
    if not yes and not terminal.has_terminal():
        raise Failure(f"There is no terminal to ask on. Set {TOKEN} and add --yes.")
    languages = bot_profile.languages_by_tag()
    stack = find_stack(**where)
    _check_stack(stack, accept_table=accept_table)
    given_keys = keys.read_key_file(key_file, yes=yes) if key_file else {}
    old_token = stack.read(Secret.BOT_TOKEN)
    token = _ask_for_token(old_token, yes=yes)
    telegram = stack.telegram(token)
    me = telegram.call("getMe", {})
    username = me["username"]
    is_another_bot = bot_of(old_token or "") not in (None, bot_of(token))
    if is_another_bot:
        terminal.confirm(
            f"This token is for another bot, @{username}, which can write to nobody until they press Start "
            "in it. Switch to it?",
            yes=yes,
        )
    if telegram.call("getWebhookInfo", {})["url"] not in ("", stack.webhook_url):
        terminal.confirm(f"@{username} sends its messages somewhere else. Send them here instead?", yes=yes)

    everyone, unreadable = inventory.everyone(stack.table)
    in_use = keys.keys_in_use(everyone)
    held = keys.ensure_key_pair(stack, given_keys, in_use, is_sure=not unreadable)
    if not unreadable:
        keys.forget_unused_keys(stack, in_use | held.keys())
    keys.save_copy(stack, held, save_key, yes=yes)
    # A new secret shuts out the old bot, whose message ids would be taken for the new one's.
    secret = _ensure_code(stack, Secret.WEBHOOK_SECRET, 32, is_new=new_webhook_secret or is_another_bot)
    invite = _ensure_code(stack, Secret.INVITE_CODE, 12, is_new=new_invite_code)
    if old_token and is_another_bot:
        _leave_old_bot(stack, old_token, everyone)
    if token != old_token:
        stack.write(Secret.BOT_TOKEN, token)
    stack.write(Secret.TABLE_NAME, stack.table.name)
    _register(telegram, stack.webhook_url, secret)
    bot_profile.describe(telegram, languages, (holdings.person for holdings in everyone))
    bot_profile.turn_off_groups_and_topics(telegram, me)
    protection.forbid_replacement(stack)
    alarm_address.ensure_subscribed(stack, alarm_email, yes=yes)
    if samconfig.is_saved_stack(**where):
        _save_settings(stack)

    terminal.say(f"@{username} is connected to the stack {stack.name}.")
    if is_another_bot:
        terminal.warn(
            "This is another bot, so each person must press Start in it before it can write to them."
        )
    if old_token and (token != old_token or new_invite_code or new_webhook_secret or given_keys):
        terminal.say("The change takes up to four minutes to reach the bot. Messages sent meanwhile wait.")
    terminal.warn_of(protection.check_protection(stack))
    terminal.warn(_ACCOUNT_WARNING)
    if not (kept_by := keepers.among(everyone)):
        terminal.say(
            "\nOpen this link yourself. It lets you in, and keeps an encrypted copy of everything in your "
            f"chat, outside AWS: {keepers.new_link(stack)}"
        )
    if len(kept_by) < 2:
        terminal.say(keepers.SECOND)
    terminal.say(f"\nInvite link: https://t.me/{username}?start={invite}")
    if stack.parameters.get("Access") == "open":
        terminal.say("Access is open, so anyone who finds the bot can join, with or without the link.")


def _check_stack(stack: Stack, *, accept_table: bool) -> None:
    if load_zone(zone := stack.parameters["HomeTimezone"]) is None:
        fix = samconfig.how_to_set("HomeTimezone", "ZONE")
        raise Failure(f"HomeTimezone, {zone}, is not a zone such as Europe/Berlin. {fix}")
    seen = stack.read(Secret.TABLE_NAME)
    if seen not in (None, stack.table.name) and not accept_table:
        raise Failure(f"The stack's table is no longer {seen}. {table_advice(seen)}")


def table_advice(seen: str | None) -> str:
    return f"Run timecapsule backup FILE --table {seen}, then setup --accept-table, then restore FILE."


def _ask_for_token(stored: str | None, *, yes: bool) -> str:
    token = os.environ.get(TOKEN, "")
    if not token and not yes:
        question = "Bot token (Enter keeps the present one)" if stored else "Bot token from @BotFather"
        token = click.prompt(question, hide_input=True, default="", show_default=False, err=True)
    token = token.strip().strip("\"'") or stored or ""
    if not token:
        raise Failure(f"No bot token was given. Get one from @BotFather, and paste it or set {TOKEN}.")
    if not FORMS[Secret.BOT_TOKEN].fullmatch(token):
        raise Failure(
            "That is not a bot token, which is digits, a colon and a code. Copy it from @BotFather."
        )
    return token


def _ensure_code(stack: Stack, name: Secret, size: int, *, is_new: bool) -> str:
    code = stack.read(name)
    if is_new or code is None or not FORMS[name].fullmatch(code):
        code = secrets.token_hex(size)  # No dash or underscore, which an app may trim from a link's end.
        stack.write(name, code)
    return code


def _leave_old_bot(stack: Stack, old_token: str, everyone: list[Holdings]) -> None:
    with suppress(TelegramError):  # Its token may be dead, which is often the reason for the change.
        old_bot = stack.telegram(old_token)
        if old_bot.call("getWebhookInfo", {})["url"] == stack.webhook_url:
            old_bot.call("setWebhook", {"url": ""})
    with terminal.progress("Leaving the old bot", len(everyone)) as show:
        for done, holdings in enumerate(everyone):
            show(done)
            chats.leave_old_bot(stack.table, holdings.person.id)


def _register(telegram: BotApi, url: str, secret: str) -> None:
    try:
        telegram.call("setWebhook", {"url": url, "secret_token": secret, "allowed_updates": ALLOWED_UPDATES})
    except Refused:
        raise Failure(
            f"Telegram would not take {url}. A new address can need a minute: run this again."
        ) from None


def _save_settings(stack: Stack) -> None:
    try:
        if samconfig.save_parameters(stack.parameters):
            terminal.say("Saved the stack's settings in samconfig.toml, so that a deployment keeps them.")
    except (Failure, OSError) as error:  # The bot is connected, and its invite link must still be shown.
        terminal.warn(explain(error))
