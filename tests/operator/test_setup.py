from pathlib import Path

import pyrage
import pytest

from tests.operator.commands import OTHER_TOKEN, delete_item, items_of, seal, timecapsule
from timecapsule.messages import guide
from timecapsule.telegram.updates import ALLOWED_UPDATES
from timecapsule_cli.harness.telegram.api import TOKEN


def test_setup_makes_a_bot_that_works_and_is_safe_to_repeat(deploy, telegram):
    bot = deploy(secrets=False, Access="invite")
    timecapsule("setup", on=bot).failed("No bot token")
    done = timecapsule("setup", on=bot, TELEGRAM_BOT_TOKEN=f" {TOKEN}\r\n").succeeded()
    stored = bot.stack.stored_secrets()
    assert "free-plan AWS account closes after six months" in done
    assert "spend limit is erased after 90 days" in done
    assert TOKEN not in done and stored["seal-private-key"] not in done
    assert stored["table-name"] == bot.stack.table
    assert telegram.profile.webhook["allowed_updates"] == list(ALLOWED_UPDATES)
    assert [entry["command"] for entry in telegram.profile.get_commands({})] == list(guide.MENU)
    assert telegram.profile.descriptions[""] and telegram.profile.short_descriptions[""]
    assert not any("drop_pending_updates" in call.params for call in telegram.calls)
    [copy] = Path().iterdir()
    assert stored["seal-private-key"] in copy.read_text() and copy.stat().st_mode & 0o777 == 0o600

    person = bot.person()
    person.say("/start " + done.text.partition("https://t.me/sandbox_capsule_bot?start=")[2].split()[0])
    seal(person, "after set-up")
    copy.unlink()
    timecapsule("setup", on=bot).succeeded()
    assert bot.stack.stored_secrets() == stored and not list(Path().iterdir())
    assert "problems" not in bot.run("2027-06-25 20:00")
    assert "after set-up" in person.unread()


def test_the_token_is_asked_for_without_echo(deploy, at_a_terminal):
    bot = deploy(secrets=False)
    done = timecapsule("setup", on=bot, yes=False, typed=f"{TOKEN}\nn\n\n").succeeded()
    assert TOKEN not in done and bot.stack.stored_secrets()["bot-token"] == TOKEN
    assert "Is a copy somewhere safe" in timecapsule("setup", on=bot, yes=False, typed="\ny\n\n").succeeded()


def test_a_refusal_changes_nothing(bot):
    timecapsule("setup", on=bot, yes=False).failed("no terminal")
    assert "secret/part" not in timecapsule("setup", on=bot, TELEGRAM_BOT_TOKEN="secret/part").failed(
        "not a bot"
    )
    timecapsule("setup", on=bot, TELEGRAM_BOT_TOKEN="1000000001:revoked").failed("refuses the bot token")
    Path("notes.txt").write_text("no key here")
    timecapsule("setup", "--key-file", "notes.txt", on=bot).failed("no whole seal key")
    timecapsule("setup", "--save-key", "notes.txt", on=bot).failed("left alone")
    bot.outgoing.fail("lost reply", to="telegram")
    timecapsule("setup", on=bot).failed("could not be reached")
    assert bot.stack.stored_secrets() == bot.stack.secrets and Path("notes.txt").read_text() == "no key here"


def test_a_home_zone_that_does_not_load_is_refused(deploy):
    timecapsule("setup", on=deploy(HomeTimezone="Europe/Berln")).failed("Europe/Berln")


def test_token_invite_code_and_webhook_secret_rotate(bot, telegram):
    telegram.token = "1000000001:a-new-token-for-the-same-bot"
    flags = "--new-invite-code", "--new-webhook-secret"
    timecapsule("setup", *flags, on=bot, TELEGRAM_BOT_TOKEN=telegram.token).succeeded()
    stored = bot.stack.stored_secrets()
    changed = {name for name, value in bot.stack.secrets.items() if stored[name] != value}
    assert changed == {"bot-token", "invite-code", "webhook-secret"}
    seal(bot.person(), "still working")


def test_another_bot_needs_confirming_and_never_deletes_by_old_ids(bot, person, telegram, at_a_terminal):
    person.say("capsule: a draft in the old chat")
    telegram.token = OTHER_TOKEN
    timecapsule("setup", on=bot, yes=False, typed=f"{OTHER_TOKEN}\nn\n").failed("nothing has changed")
    assert bot.stack.stored_secrets() == bot.stack.secrets
    timecapsule("setup", on=bot, yes=False, typed=f"{OTHER_TOKEN}\ny\ny\n\n").succeeded()
    assert telegram.profile.secret != bot.stack.secrets["webhook-secret"]
    person = bot.person(user_id=person.id)
    person.say("diary: under the id that the draft had")
    bot.run_until("2026-12-27 12:00")
    assert "under the id" in person.chat and "unfinished draft" in person.say("/list")


def test_a_webhook_that_points_elsewhere_needs_confirming(bot, telegram, at_a_terminal):
    telegram.call("setWebhook", url="https://other.example/")
    timecapsule("setup", on=bot, yes=False, typed="\nn\n").failed("nothing has changed")
    assert telegram.profile.webhook["url"] == "https://other.example/"


def test_no_key_is_made_while_capsules_need_a_missing_one(bot, person):
    seal(person, "needs the old key")
    timecapsule("setup", "--save-key", "saved", on=bot).succeeded()
    as_powershell_saves_it = {"encoding": "utf-16", "newline": "\r\n"}
    Path("saved").write_text(Path("saved").read_text(), **as_powershell_saves_it)
    Path("unrelated").write_text(str(pyrage.x25519.Identity.generate()))
    bot.stack.set_secret("seal-private-key", None)
    bot.stack.set_secret("seal-public-key", None)
    timecapsule("setup", on=bot).failed("--key-file")
    timecapsule("setup", "--key-file", "unrelated", on=bot).failed("missing")
    assert "seal-private-key" not in bot.stack.stored_secrets()
    timecapsule("setup", "--key-file", "saved", on=bot).succeeded()
    assert "problems" not in bot.run("2027-06-25 20:00")
    assert "needs the old key" in person.unread()


def test_a_key_from_a_backup_joins_a_newer_one(bot, person):
    seal(person, "under the first key")
    timecapsule("backup", "all", on=bot).succeeded()
    newer = pyrage.x25519.Identity.generate()
    bot.stack.set_secret("seal-private-key", str(newer))
    timecapsule("setup", on=bot).failed("missing")
    bot.stack.set_secret("seal-public-key", str(newer.to_public()))
    bot.restart()
    seal(person, "under the second key")
    timecapsule("setup", "--key-file", "all", on=bot).succeeded()
    assert "problems" not in bot.run("2027-06-25 20:00")
    assert "under the first key" in person.received and "under the second key" in person.received


@pytest.mark.parametrize("public", [None, "age1mistyped"])
def test_the_public_key_is_mended_from_the_private_one(bot, public):
    bot.stack.set_secret("seal-public-key", public)
    timecapsule("setup", on=bot).succeeded()
    assert bot.stack.secrets.items() <= bot.stack.stored_secrets().items()


def test_a_lost_key_that_nothing_needs_stops_sounding_the_alarm(bot, person):
    seal(person, "soon gone")
    bot.run_until("2027-02-01")
    delete_item(bot, *items_of(bot, "HEAD#CAPSULE#"))
    bot.stack.set_secret("seal-private-key", None)
    assert "Made the seal key" in timecapsule("setup", on=bot).succeeded()
    assert "problems" not in bot.run("2027-02-02")


def test_a_replaced_table_is_not_accepted_by_yes_alone(bot):
    bot.stack.set_secret("table-name", "the-old-table")
    timecapsule("setup", on=bot).failed("--table the-old-table")
    timecapsule("setup", "--accept-table", on=bot).succeeded()
    assert bot.stack.stored_secrets()["table-name"] == bot.stack.table
