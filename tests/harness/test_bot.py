"""What other tests take on trust about the `bot` fixture."""

from datetime import UTC, datetime

import pytest

from timecapsule.storage.aws import StorageDown
from timecapsule.storage.secrets import Secret


def test_the_handlers_run_under_their_own_roles(bot, person):
    person.say("/start")
    bot.run()
    assert bot.delivery.app.services().secrets.get(Secret.PRIVATE_KEY) == str(bot.stack.key)
    with pytest.raises(StorageDown, match="AccessDenied"):
        bot.webhook.app.services().secrets.get(Secret.PRIVATE_KEY)


def test_passing_time_runs_only_the_ticks_with_work(bot, person):
    person.say("capsule: hello | deliver in 7 minutes")
    results = bot.run_until("2026-12-31 12:00")
    assert len(results) <= 2
    assert person.unread()[0].date == datetime(2026, 12, 25, 12, 10, tzinfo=UTC).timestamp()
    assert bot.now == datetime(2026, 12, 31, 12, tzinfo=UTC)
    assert bot.metrics["RunFinished"] == len(results)
    assert any(record.get("level") == "INFO" for record in bot.output.records())


def test_a_crash_runs_no_clean_up(bot, person):
    person.say("capsule: hello | deliver tomorrow")
    bot.outgoing.fail("crash", to="telegram.send")
    assert bot.run("2026-12-26 20:00")["status"] == "CRASHED"
    assert bot.run()["status"] == "BUSY"  # The lease was never given back.
    bot.advance(minutes=10)
    assert bot.run()["status"] == "DELIVERED"


def test_a_race_is_staged_at_the_chosen_call(bot, person):
    person.say("capsule: hello | deliver tomorrow")
    second = []
    bot.outgoing.before(lambda: second.append(bot.run()["status"]), to="telegram.send")
    bot.run("2026-12-26 20:00")
    assert second == ["BUSY"]


def test_two_stacks_keep_apart(bot, person, deploy):
    other = deploy(HomeTimezone="Asia/Tokyo")
    assert "Asia/Tokyo" in other.person().say("/start")
    assert bot.items() == []
    assert "Asia/Tokyo" not in person.say("/start")
    assert deploy(secrets=False).stack.stored_secrets() == {}


def test_a_cold_start_retries_however_often_the_last_container_failed(bot, person, outgoing):
    """Tests share the SDK's clients, so one test's outage could otherwise leave the next without retries."""
    person.say("/start")
    outgoing.fail("error", to="dynamodb", times=None)
    for _ in range(60):
        outgoing.calls.clear()
        person.say("/now")
    assert outgoing.count("dynamodb") == 1
    outgoing.recover()
    bot.restart()
    outgoing.fail("error", to="dynamodb")
    assert person.say("/now").status == 200
