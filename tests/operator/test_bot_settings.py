"""The bot's menu, descriptions, groups and topics, which `setup` writes and `doctor` checks."""

import pytest

from tests.operator.commands import timecapsule
from timecapsule_cli.harness.telegram.refusals import Refusal, bad_request, too_many_requests


@pytest.fixture(autouse=True)
def _both_on(bot):
    telegram = bot.telegram
    telegram.call("setMySettings", can_join_groups=True, has_topics_enabled=True)


def test_the_doctor_names_both_and_setup_turns_them_off(bot):
    before = timecapsule("doctor", on=bot)
    assert "advice Bot settings: The bot has groups turned on" in before
    assert "advice Bot settings: The bot has topics turned on" in before
    assert "Bot Settings" not in timecapsule("setup", on=bot).succeeded()
    assert bot.telegram.profile.settings == {"can_join_groups": False, "has_topics_enabled": False}
    assert "ok     Bot settings" in timecapsule("doctor", on=bot)


@pytest.mark.parametrize(
    "refusal", [Refusal(404, "Not Found"), Refusal(404, "Not Found: method not found"), bad_request("no")]
)
def test_setup_finishes_on_a_server_that_lacks_or_refuses_the_method(bot, refusal):
    bot.telegram.refuse("setMySettings", refusal, times=None)
    done = timecapsule("setup", on=bot).succeeded()
    assert "did not turn groups off. Do it in @BotFather" in done
    assert "Invite link" in done


def test_a_refusal_of_one_setting_leaves_the_other_turned_off(bot):
    bot.telegram.refuse("setMySettings", bad_request("no"), when=lambda params: "can_join_groups" in params)
    timecapsule("setup", on=bot).succeeded()
    assert bot.telegram.profile.settings == {"can_join_groups": True, "has_topics_enabled": False}


@pytest.mark.parametrize("method", ["setMyCommands", "setMyDescription", "getMyShortDescription"])
def test_a_long_flood_wait_does_not_keep_back_the_invite_link(bot, method):
    bot.telegram.refuse(method, too_many_requests(686), times=None)
    done = timecapsule("setup", on=bot).succeeded()
    assert "Run this again in 686 seconds" in done and "Invite link" in done
    assert [call.method for call in bot.telegram.calls].count(method) == 1


def test_a_short_flood_wait_is_waited_out(bot, monkeypatch):
    monkeypatch.setattr("timecapsule_cli.operator.stack.time", bot.clock)
    bot.telegram.refuse("setWebhook", too_many_requests(3))
    assert "Invite link" in timecapsule("setup", on=bot).succeeded()
    assert bot.clock.skipped == 3


def test_only_what_differs_is_written(bot, person):
    person.say("/language de")
    timecapsule("setup", on=bot).succeeded()
    bot.telegram.profile.descriptions["de"] = "old"
    bot.telegram.calls.clear()
    timecapsule("setup", on=bot).succeeded()
    assert [call.method for call in bot.telegram.calls if call.method.startswith("setMy")] == [
        "setMyDescription"
    ]
