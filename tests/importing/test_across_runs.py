"""A long import survives crashes and the end of a run, and makes nobody wait."""

import threading

import pytest

from tests.importing.steps import after_run, bring, days, send, stored_bytes, words_of
from tests.steps import seal, stored
from timecapsule.delivery import queue
from timecapsule.delivery.slots import Slots

NOTES = [f"note {n}" for n in range(12)]
WRITES = "dynamodb.BatchWriteItem"


def slow_writes(bot, outgoing, seconds, count=6):
    for at in range(1, count + 1):
        outgoing.before(lambda: bot.advance(seconds=seconds), to=WRITES, at=at)


def started(bot, person):
    send(bot, person, days(12))
    person.press("Import")


def size_when_undisturbed(bot):
    other = bot.person()
    bring(bot, other, days(12))
    return stored_bytes(bot, other)


def test_it_goes_on_in_the_next_run_with_word_of_progress(bot, person, outgoing):
    started(bot, person)
    slow_writes(bot, outgoing, 50)
    assert "50% done, with 6 entries" in after_run(bot, person)
    bot.run_until("2026-12-25 12:30")
    assert "Imported 12 entries" in person.unread()
    assert words_of(bot, person) == NOTES
    assert stored_bytes(bot, person) == size_when_undisturbed(bot)


@pytest.mark.parametrize("fault", ["crash after", "lost reply"])
@pytest.mark.parametrize(
    ("call", "at"), [(WRITES, 2), ("dynamodb.TransactWriteItems", 4), ("telegram.send", 1)]
)
def test_an_interrupted_import_resumes_with_nothing_doubled(bot, person, outgoing, fault, call, at):
    started(bot, person)
    slow_writes(bot, outgoing, 6)
    outgoing.fail(fault, to=call, at=at, times=4)
    bot.run_requested()
    assert outgoing.failed
    outgoing.recover()
    bot.run_until("2026-12-25 14:00")
    assert "Imported 12 entries" in person.unread()
    assert words_of(bot, person) == NOTES
    assert stored_bytes(bot, person) == size_when_undisturbed(bot)


def test_an_interrupted_undo_finishes(bot, person, outgoing):
    bring(bot, person, days(12))
    person.press("Undo")
    outgoing.fail("crash after", to=WRITES, at=3)
    bot.run_requested()
    bot.run_until("2026-12-25 14:00")
    assert (stored(bot, "ENTRY"), stored_bytes(bot, person)) == ([], 0)


def test_letters_that_fall_due_during_an_import_go_out_before_it_ends(bot, person, outgoing, monkeypatch):
    monkeypatch.setattr(queue, "_LOOK_FOR_OTHERS_SECONDS", 0.02)
    other, has_gone_out = bot.person(), threading.Event()
    seal(other, "for another", "in 5 minutes")
    seal(person, "for me", "in 5 minutes")
    started(bot, person)
    bot.advance(minutes=4, seconds=30)
    outgoing.before(has_gone_out.set, to="telegram.send")
    outgoing.before(lambda: (bot.advance(minutes=1), has_gone_out.wait(20)), to=WRITES)
    replies = after_run(bot, person)
    assert has_gone_out.is_set()
    assert other.received[-1].date <= replies[0].date and "for another" in other.unread()
    assert ["for me" in text for text in replies.texts] == [True, False]
    assert "Imported 12 entries" in replies


def test_a_long_import_makes_way_for_a_short_one(bot, person, outgoing, monkeypatch):
    monkeypatch.setattr(queue, "_LOOK_FOR_OTHERS_SECONDS", 0.02)
    other = bot.person()
    started(bot, person)
    other.attach("document", days(1).encode(), name="diary.csv")
    outgoing.run_requests.pop()
    is_in_line, join_line = threading.Event(), Slots.join_line
    monkeypatch.setattr(Slots, "join_line", lambda *given: (join_line(*given), is_in_line.set()))
    outgoing.before(lambda: is_in_line.wait(20), to=WRITES)
    slow_writes(bot, outgoing, 45)
    assert "Imported" not in after_run(bot, person)
    assert "1 entry" in other.unread()


def test_forgetting_in_the_middle_leaves_nothing(bot, person, outgoing):
    started(bot, person)
    outgoing.before(lambda: (person.say("/forgetme"), person.say("forget me")), to=WRITES, at=2)
    bot.run_requested()
    bot.run_until("2026-12-25 13:00")
    assert "Imported" not in person.received
    assert not stored(bot, "ENTRY")
