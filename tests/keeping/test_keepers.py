"""Becoming a keeper, hearing of faults, and stopping."""

from datetime import timedelta

import pytest
from cfnlint.helpers import load_resource

from tests.keeping.steps import documents, held, keepsake_key, new_keeper, next_day
from tests.operator.commands import timecapsule
from tests.others.story import POLITE_LINE, code_in, forget
from tests.steps import JUNE, readable, seal
from timecapsule_cli.harness.sources import read_template
from timecapsule_cli.harness.telegram.api import TOKEN
from timecapsule_cli.harness.telegram.refusals import server_error


def said(keeper):
    return [message.text for message in keeper.unread() if not message.file]


def test_setup_gives_a_link_that_admits_one_keeper_within_a_week(deploy):
    bot = deploy(Access="invite")
    first = (
        timecapsule("setup", on=bot, TELEGRAM_BOT_TOKEN=TOKEN).succeeded().text.partition("Invite link")[0]
    )
    unused = timecapsule("keepers", "--add", on=bot)
    assert "There is no keeper" in timecapsule("doctor", on=bot)
    operator, second = bot.person(), bot.person()
    code = first.partition("?start=")[2].split()[0]
    assert "now a keeper" in operator.say(f"/start {code}")
    assert POLITE_LINE in second.say(f"/start {code}")
    assert "still unused" in operator.say(f"/start {code_in(unused)}")
    seal(operator, "I can write too")
    bot.run_requested()
    assert f"{operator.id} has the copy of 25 December 2026" in timecapsule("keepers", on=bot).succeeded()
    assert "Open this link yourself" not in timecapsule("setup", on=bot).succeeded()
    bot.advance(weeks=1)
    assert POLITE_LINE in second.say(f"/start {code_in(unused)}")
    assert code not in readable(bot) and keepsake_key(operator) not in readable(bot)


@pytest.mark.parametrize("way", ["button", "operator", "forgetme", "move"])
def test_stopping_blanks_the_copy_and_the_sheet(bot, person, keeper, way):
    person.attach("photo", b"lake", "capsule: quince | deliver in 6 months")
    next_day(bot)
    moved = bot.person()
    if way == "button":
        keeper.press("Stop being a keeper")
        keeper.press("Yes, stop keeping it")
    elif way == "forgetme":
        forget(bot, keeper)
    else:
        arguments = ("move", keeper.id, moved.id) if way == "move" else ("keepers", "--remove", keeper.id)
        timecapsule(*arguments, on=bot).succeeded()
    bot.run()
    assert [message.file.name for message in documents(keeper)] == ["empty.txt"] * 3
    assert len(documents(moved)) == (3 if way == "move" else 0)
    assert f"KEEPER-CHAT#{keeper.id}" not in readable(bot)


def test_a_fault_is_told_once_at_a_decent_hour_in_their_language_and_again_when_it_is_over(bot, keeper):
    keeper.say("/language de")
    key = bot.stack.stored_secrets()["seal-private-key"]
    bot.stack.set_secret("seal-private-key", None)
    bot.run("2026-12-25 23:00")
    assert not said(keeper)
    for hour in (9, 10, 15):
        bot.run(f"2026-12-26 {hour:02}:00")
    assert ["Schlüssel" in text for text in said(keeper)] == [True]
    bot.stack.set_secret("seal-private-key", key)
    bot.run()
    assert said(keeper) == ["✅ Der Schlüssel ist wieder da."]


def test_a_late_capsule_is_told_without_a_name(bot, person, keeper):
    seal(person, "quince")
    bot.run("2027-06-25 12:00")
    bot.telegram.refuse(
        "sendMessage", server_error(), times=None, when=lambda call: call["chat_id"] == person.id
    )
    bot.run(JUNE)
    for hour in range(9, 13):
        bot.run(f"2027-06-27 {hour:02}:00")
    [warning] = said(keeper)
    assert "more than a day late" in warning and str(person.id) not in warning
    bot.telegram.recover()
    for _ in range(3):
        bot.run(bot.now + timedelta(hours=1))
    assert said(keeper) == ["✅ No capsule is late any more."]


def test_a_keeper_who_has_blocked_the_bot_holds_up_no_other(bot, person, keeper):
    second = new_keeper(bot, "Ben")
    keeper.block()
    person.say("diary: medlar")
    next_day(bot)
    assert "medlar" in held(bot, second) and "can't reach another keeper" in second.unread()
    assert "has blocked the bot" in timecapsule("keepers", on=bot)
    keeper.unblock()
    next_day(bot)
    assert "medlar" in held(bot, keeper) and "reach every keeper again" in second.unread()


def test_keepers_hear_six_months_before_the_runtime_ends(bot, keeper):
    bot.run("2028-12-29 12:00")
    assert not said(keeper)
    bot.run("2028-12-31 12:00")
    assert "I need an upgrade" in keeper.unread()


def test_the_template_gives_the_true_end_of_its_runtime():
    from cfnlint.data import AdditionalSpecs

    template = read_template()
    lifecycle = load_resource(AdditionalSpecs, "LmbdRuntimeLifecycle.json")
    variables = template["Resources"]["DeliveryFunction"]["Properties"]["Environment"]["Variables"]
    assert variables["RUNTIME_ENDS_ON"] == lifecycle[template["Globals"]["Function"]["Runtime"]]["deprecated"]
