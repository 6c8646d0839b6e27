"""No kind of work waits for the slowest person of another kind."""

import threading
import time

import pytest

from tests.keeping.steps import new_keeper, pinned
from tests.operator.conftest import _commands, _own_folder
from tests.steps import JUNE, seal, words, words_in
from timecapsule.delivery import deliver, export, queue
from timecapsule.delivery.keeping import duties
from timecapsule.domain import agenda
from timecapsule_cli.harness.feeds import serve_feeds, write_feed
from timecapsule_cli.harness.telegram.rates import RateLimit

__all__ = ["_commands", "_own_folder"]


@pytest.fixture(autouse=True)
def _quick_queue(monkeypatch):
    monkeypatch.setattr(queue, "_LOOK_FOR_OTHERS_SECONDS", 0.1)
    monkeypatch.setattr(queue, "_SETTLING_SECONDS", 0.1)


def comes_true(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return bool(condition())


def hold_up(monkeypatch, module, name, until, first=lambda: None):
    """Makes a function's first call wait. The list that it returns then says whether `until` came true."""
    original, once, outcome = getattr(module, name), threading.Lock(), []

    def held(*given):
        if once.acquire(blocking=False):
            first()
            outcome.append(comes_true(until))
        return original(*given)

    monkeypatch.setattr(module, name, held)
    return outcome


def has_a_file(person):
    return any(message.file for message in person.received)


def test_an_import_and_the_copy_do_not_wait_for_a_slow_letter(bot, person, monkeypatch):
    keeper, importer = new_keeper(bot), bot.person()
    seal(person, "slow")
    bot.set_clock(JUNE)
    importer.attach("document", b"at the lake", name="2020-03-14.md")

    def both_are_done():
        return "1 entry" in importer.received and "25 June 2027" in pinned(keeper).text

    outcome = hold_up(monkeypatch, deliver, "lay_out", both_are_done)
    assert bot.run()["status"] == "DELIVERED" and outcome == [True]


def test_a_letter_that_falls_due_during_the_copy_goes_at_once(bot, person, monkeypatch):
    keeper = new_keeper(bot)
    seal(person, "on time")
    outcome = hold_up(
        monkeypatch,
        duties,
        "check_or_copy",
        lambda: "on time" in person.received,
        lambda: bot.advance(minutes=1),
    )
    bot.run("2027-06-25 19:59:30")
    assert outcome == [True] and "25 June 2027" in pinned(keeper).text


def test_the_copy_gives_way_to_an_export_and_ends_in_the_same_run(bot, person, monkeypatch):
    keeper, order = new_keeper(bot), []
    person.say("diary: medlar")
    original = duties.check_or_copy

    def copy(shelf):
        if not order:
            person.say("/export")
            assert comes_true(lambda: shelf.run.export_slot.is_wanted)
        order.append(has_a_file(person))
        original(shelf)

    monkeypatch.setattr(duties, "check_or_copy", copy)
    bot.run(JUNE)
    assert order == [False, True] and "25 June 2027" in pinned(keeper).text


def test_heavy_jobs_take_turns_and_hold_no_worker_while_they_wait(bot, monkeypatch):
    monkeypatch.setattr(queue, "WORKERS", 1)
    exporters, importer, reader = [bot.person() for _ in range(3)], bot.person(), bot.person()
    seal(reader, "on time")
    bot.set_clock("2027-06-25 19:50")
    for each in exporters:
        each.say("diary: medlar")
        each.say("/export")
    bot.advance(minutes=1)
    importer.attach("document", b"at the lake", name="2020-03-14.md")
    meanwhile = []

    def the_letter_has_gone():
        meanwhile.append(any(map(has_a_file, exporters)) or "1 entry" in importer.received)
        return "on time" in reader.received

    outcome = hold_up(monkeypatch, export, "begin_answer", the_letter_has_gone)
    bot.run(JUNE)
    assert outcome == [True] and not any(meanwhile)
    assert all(map(has_a_file, exporters)) and "1 entry" in importer.received


def test_a_healthy_feed_is_read_while_many_hang(bot):
    *others, last = (bot.person() for _ in range(9))
    is_slow = threading.Event()

    def hanging():
        if is_slow.is_set():
            comes_true(lambda: "on time" in last.received)
        return write_feed([])

    with serve_feeds() as feeds:
        for function in (bot.webhook, bot.delivery):
            function.overrides["TRUSTED_CALENDAR_HOSTS"] = feeds.host
        for each in others:
            seal(each, "late", "today at 13:00")
            each.say(f"/calendar {feeds.publish(hanging)}")
        seal(last, "on time", "today at 13:01")
        last.say(f"/calendar {(healthy := feeds.publish(write_feed([])))}")
        bot.run("2026-12-25 12:05")
        feeds.requests.clear()
        is_slow.set()
        assert bot.run("2026-12-25 13:05")["delivered"] == 9
    sent = [call.params["text"] for call in bot.telegram.calls if call.method == "sendMessage"]
    assert healthy in feeds.requests and "on time" in sent[-9]


def test_those_with_many_letters_give_way_and_keep_their_order_and_pace(bot, monkeypatch):
    monkeypatch.setattr(queue, "WORKERS", 1)
    busy, other = bot.person(), bot.person()
    for number in range(10):
        seal(busy, f"w{number}")
    seal(other, "w99", "25 June 2027 at 20:01")
    bot.telegram.calls.clear()
    bot.telegram.rate_limit = RateLimit(bot.clock.monotonic)
    assert bot.run("2027-06-25 20:05")["delivered"] == 11
    sent = words_in(" ".join(call.params.get("text", "") for call in bot.telegram.calls), "w").split()
    assert sent.index("w99") == 4 and words_in(busy.received.text, "w") == words("w", 10)
    assert all(call.status == 200 for call in bot.telegram.calls)


def test_quiet_hours_that_begin_among_many_letters_hold_the_rest(bot, person):
    for number in range(5):
        seal(person, f"w{number}")
    bot.outgoing.before(lambda: bot.advance(minutes=1), to="telegram.send", at=2)
    bot.run("2027-06-25 21:59:30")
    assert words_in(person.received.text, "w") == words("w", 2)
    bot.run_until("2027-06-26 09:00")
    assert words_in(person.received.text, "w") == words("w", 5)


def test_sending_one_letter_does_not_time_all_the_others_again(bot, person, monkeypatch):
    letters, timed, original = 20, [], agenda.release_time
    for number in range(letters):
        seal(person, f"w{number}")
    monkeypatch.setattr(agenda, "release_time", lambda *given: timed.append(1) or original(*given))
    assert bot.run(JUNE)["delivered"] == letters
    assert len(timed) < 4 * letters
