from datetime import timedelta

import pytest

from tests.steps import JUNE, delivered, seal, stored, words, words_in
from timecapsule_cli.harness.telegram.rates import RateLimit


@pytest.mark.parametrize(
    ("at", "line"),
    [
        ("2026-12-26 20:00", "1 day ago. You asked me to give you this today:"),
        ("2027-01-15 12:00", "3 weeks ago. You asked me to give you this on 26 December 2026:"),
        ("2027-01-25 12:00", "1 month ago."),
        ("2027-12-25 12:00", "1 year ago."),
        ("2028-06-25 12:00", "18 months ago."),
        ("2036-12-26 12:00", "10 years ago."),
    ],
)
def test_the_heading_tells_the_truth_however_late(bot, person, at, line):
    seal(person, "x", "tomorrow")
    assert f"Written on 25 December 2026, {line}" in delivered(bot, person, at)


def test_the_test_letter_comes_in_five_minutes(bot, person):
    seal(person, "x", "in 5 minutes")
    assert "5 minutes ago. You asked me to give you this today" in delivered(bot, person, "2026-12-25 12:05")


def test_an_idle_run_reads_nobody_and_says_nothing(bot):
    for _ in range(5):
        seal(bot.person(), "x")
    bot.run("2026-12-25 12:05")
    bot.outgoing.clear()
    assert bot.run("2026-12-25 12:10") == {"status": "HEARTBEAT_OK"}
    assert bot.outgoing.count("dynamodb") == 3 and bot.outgoing.count("telegram") == 0


def test_nobody_sleeps_for_more_than_thirty_days(bot, person):
    seal(person, "x", "in 30 years")
    bot.run("2026-12-25 12:05")
    for _ in range(2):
        assert timedelta(days=29) < bot.stack.next_wake() - bot.now <= timedelta(days=30)
        bot.run(bot.stack.next_wake())


def test_a_run_that_starts_during_another_is_busy(bot, person):
    seal(person, "x")
    results = []
    bot.outgoing.before(lambda: results.append(bot.run()), to="telegram.send")
    assert len(delivered(bot, person, JUNE)) == 1 and results == [{"status": "BUSY"}]


def test_a_dead_runs_lease_ends_before_the_next_tick(bot, person):
    seal(person, "x")
    bot.outgoing.fail("crash", to="telegram.send")
    bot.run(JUNE)
    assert bot.run("2027-06-25 20:04:40") == {"status": "BUSY"}
    assert len(delivered(bot, person, "2027-06-25 20:05")) == 1


def test_a_run_that_outlives_its_lease_cannot_record_over_the_next(bot, person):
    seal(person, words("w", 2000))
    bot.outgoing.before(lambda: bot.run("2027-06-25 20:10", timeout=1000), to="telegram.send")
    bot.run(JUNE, timeout=280)
    [capsule] = stored(bot, "RETURNED#")
    assert capsule["status"]["S"] == "DELIVERED" and person.received.text.count("w1999") == 1


@pytest.mark.parametrize(
    "steps", [["/postpone {} in 1 year"], ["/delete {}", "Yes, delete"], ["/away for 1 week"]]
)
def test_a_change_that_lands_just_before_the_claim_wins(bot, person, steps):
    name = seal(person, "quince")

    def change():
        person.say(steps[0].format(name))
        for label in steps[1:]:
            person.press(label)

    bot.outgoing.before(change, to="dynamodb.Transact")
    bot.run(JUNE)
    assert "quince" not in person.received


def test_chatting_during_a_delivery_repeats_nothing(bot, person):
    seal(person, words("w", 2000))
    for at in (1, 3, 5):
        bot.outgoing.before(lambda: person.say("/now"), to="telegram.send", at=at)
    bot.run(JUNE)
    bot.run("2027-06-25 20:05")
    assert words_in(person.received.text, "w") == words("w", 2000)


def test_a_run_stops_in_time_and_the_next_resumes(bot, person):
    person.paste(f"capsule: {words('w', 12_000)} | deliver in 6 months")
    bot.set_clock(JUNE)
    started = bot.clock.skipped
    assert bot.run(timeout=9)["status"] == "INCOMPLETE" and bot.clock.skipped - started < 9
    assert bot.run("2027-06-25 20:05")["status"] == "DELIVERED"
    assert words_in(person.received.text, "w") == words("w", 12_000)


def test_one_chat_gets_a_short_burst_and_then_one_a_second(bot, person):
    for number in range(12):
        seal(person, f"w{number}")
    bot.telegram.rate_limit = RateLimit(bot.clock.monotonic)
    assert words_in(delivered(bot, person, JUNE).text, "w") == words("w", 12)
    assert all(call.status == 200 for call in bot.telegram.calls)


def test_a_letter_of_many_pieces_is_delivered_and_can_be_read_again(bot, person):
    person.say("/capsule")
    for number in range(110):
        person.say(f"w{number}")
    person.press("6 months")
    assert "w" not in words_in(person.chat.text, "w")
    assert words_in(delivered(bot, person, JUNE).text, "w") == words("w", 110)
    name = stored(bot, "RETURNED#")[0]["id"]["S"]
    assert words_in(person.say(f"/open {name}").text, "w") == words("w", 110)
