"""A small action reads and writes little, however much the person holds."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from benchmarks.meter import Meter
from tests.operator.commands import delete_item
from tests.steps import CONFIRMED, JUNE, delivered, ids_under, overwrite, seal, stored, words, words_in
from timecapsule.storage.capsules import FEW
from timecapsule_cli.harness.telegram.refusals import server_error

FAR_OFF = date(2030, 1, 1)


@pytest.fixture
def meter(bot):
    with Meter().running() as meter:
        yield meter


def seal_many(bot, person, count, when=None):
    """Each for a day of its own, unless `when` is given. Returns their ids."""
    ids = []
    for number in range(count):
        bot.advance(seconds=1)
        ids.append(seal(person, f"w{number}", when or f"on {FAR_OFF + timedelta(days=number)}"))
    return ids


def items_read(meter, action):
    meter.take()
    action()
    return meter.take()["items read"]


def test_a_seal_leaves_no_visit_owed(bot, person, meter):
    seal(person, "first")
    bot.advance(minutes=5)
    assert items_read(meter, bot.run) == 0
    assert stored(bot, "HEAD#CHORE#") == []


def test_a_seal_whose_message_is_still_in_the_chat_does(bot, person, telegram):
    telegram.refuse("deleteMessages", server_error())
    seal(person, "first")
    message = person.last
    assert not message.deleted
    bot.run("2026-12-25 12:05")
    assert message.deleted


def test_a_write_that_overtakes_a_seal_keeps_its_run(bot, person):
    bot.outgoing.before(lambda: person.say("/export"), to="telegram.deleteMessages")
    seal(person, "first")
    assert bot.stack.next_wake() == bot.now and len(stored(bot, "HEAD#CHORE#")) == 1


def test_small_actions_read_no_more_as_the_history_grows(bot, person, meter):
    def grow():
        seal_many(bot, person, 21, "in 5 minutes")
        bot.run(bot.now + timedelta(minutes=10))
        seal_many(bot, person, 21, "in 20 years")
        bot.advance(days=1)

    def measure():
        seal(person, "the one", "in 5 minutes")
        bot.advance(minutes=5)
        read = {"deliver": items_read(meter, bot.run)}
        letter = person.received[-1]
        assert "the one" in letter.text
        person.say("diary: plums")
        entry = person.last
        actions = {
            "edit": lambda: person.edit(entry, "diary: pears"),
            "reply": lambda: person.reply(letter, "so it was"),
            **{name: lambda name=name: person.say(name) for name in ("/list", "/opened", "/onthisday 1 May")},
        }
        return read | {name: items_read(meter, action) for name, action in actions.items()}

    grow()
    few = measure()
    grow()
    assert measure() == few


def test_pages_hold_each_capsule_once_and_in_order(bot, person):
    ids = seal_many(bot, person, 22)
    person.say(f"/postpone {ids[0]} 1 June 2031")
    first, second = person.say("/list"), person.press("Next")
    assert "22 sealed letters" in first.text
    assert ids_under(first)[:20] + ids_under(second)[:2] == [*ids[1:], ids[0]]
    bot.run("2031-06-01 20:00")
    first, second = person.say("/opened"), person.press("Next")
    assert ids_under(first)[:20] + ids_under(second)[:2] == ids[::-1]
    assert "Nothing is sealed" in person.say("/list").text


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Etc/GMT+12"])
def test_someone_with_many_letters_gets_each_on_time_in_any_zone(bot, person, zone):
    person.say(f"/timezone {zone}")
    seal_many(bot, person, FEW)
    for day in (10, 11, 14):
        seal(person, f"d{day}", f"on {day} January 2027 at 00:05")
    bot.run_until("2027-01-16 00:00")
    local = [datetime.fromtimestamp(m.date, ZoneInfo(zone)) for m in person.received if words_in(m.text, "d")]
    assert [f"{at:%d %H:%M}" for at in local] == ["10 00:05", "11 00:05", "14 00:05"]


def test_a_letter_whose_pointer_is_lost_still_comes_and_the_alarm_sounds(bot, person):
    seal_many(bot, person, FEW)
    lost = seal(person, "unlisted")
    delete_item(bot, *(item for item in stored(bot, "POINTER#") if item["sk"]["S"].endswith(lost)))
    bot.run_until(JUNE)
    assert "unlisted" in person.received[-1].text and bot.metrics["Fault"] == 1


def test_a_pointer_that_is_left_over_shows_nothing_and_is_removed(bot, person):
    capsule = seal(person, "x")
    [old] = stored(bot, "POINTER#")
    person.say(f"/postpone {capsule} in 2 years")
    overwrite(bot, old)
    assert ids_under(person.say("/list")) == [capsule]
    bot.run("2027-02-01 12:00")
    assert len(stored(bot, "POINTER#")) == 1 and not bot.metrics["Fault"]


def test_a_review_just_after_a_message_comes_back_for_pointers_that_are_left_over(bot, person):
    ids = seal_many(bot, person, 21)
    pointer = next(item for item in stored(bot, "POINTER#") if item["sk"]["S"].endswith(ids[0]))
    person.say(f"/delete {ids[0]}")
    person.press("Yes, delete")
    ids += seal_many(bot, person, 20, "in 20 years")
    # As the first release leaves them: it knows nothing of pointers, and drops `reviewed_at`.
    overwrite(bot, pointer)
    overwrite(bot, {name: value for name, value in stored(bot, "HEAD")[0].items() if name != "reviewed_at"})
    person.say("/list")
    bot.run()
    bot.run_until(bot.now + timedelta(minutes=10))
    first, second = person.say("/list"), person.press("Next")
    assert ids_under(first)[:20] + ids_under(second)[:20] == ids[1:]
    assert not bot.metrics["Fault"]


def test_on_this_day_keeps_one_days_letters_in_the_order_of_writing(bot, person):
    seal_many(bot, person, 5, "tomorrow")
    bot.run("2026-12-26 20:00")
    assert words_in(person.say("/onthisday 25 December").text, "w") == words("w", 5)


def test_counts_are_mended_after_a_send_that_raced_a_message(bot, person):
    seal(person, "x")
    bot.outgoing.before(lambda: person.say("/now"), to="telegram.send")
    assert '"x"' in delivered(bot, person, JUNE).text
    assert "Nothing is sealed" in person.say("/list").text
    assert stored(bot, "HEAD")[0]["opened"] == {"N": "1"}


def write_draft(bot, person, messages):
    person.say("/capsule")
    sent = []
    for number in range(messages):
        bot.advance(seconds=1)
        person.say(f"w{number}")
        sent.append(person.last)
    return sent


def test_a_drafts_later_messages_cost_no_more_than_its_first(bot, meter):
    def write_units(messages):
        meter.take()
        write_draft(bot, bot.person(), messages)
        return meter.take()["write units"]

    assert write_units(80) <= 2.1 * write_units(40)


def test_a_long_draft_survives_edits_and_leaving_the_chat(bot, person):
    sent = write_draft(bot, person, 20)
    assert len(stored(bot, "LIST#")) == 2
    person.edit(sent[3], "w3 changed")
    bot.run("2026-12-26 13:00")
    assert all(message.deleted for message in sent) and len(stored(bot, "LIST#")) == 2
    assert CONFIRMED in person.press("6 months") and stored(bot, "LIST#") == []
    letter = delivered(bot, person, "2027-06-26 20:00").text
    assert words_in(letter, "w") == words("w", 20) and "w3 changed" in letter


def test_a_draft_that_was_stored_in_one_item_is_split_without_loss(bot, person, monkeypatch):
    with monkeypatch.context() as first_release:
        first_release.setattr("timecapsule.storage.piece_lists.SIZES", ())
        write_draft(bot, person, 17)
    person.say("w17")
    assert len(stored(bot, "LIST#")) == 2
    person.say("in 6 months")
    assert words_in(delivered(bot, person, JUNE).text, "w") == words("w", 18)


def test_a_draft_that_has_lost_a_list_is_never_sealed_with_a_hole(bot, person):
    write_draft(bot, person, 9)
    delete_item(bot, *stored(bot, "LIST#"))
    assert CONFIRMED not in person.say("in 6 months") and bot.metrics["Fault"]


def test_a_draft_that_grows_while_a_run_reads_it_is_read_again(bot, person):
    sent = write_draft(bot, person, 9)
    person.say("/hour 19:00")
    bot.outgoing.before(lambda: person.edit(sent[0], "w0 changed"), to="dynamodb.BatchGetItem")
    assert bot.run() == {"status": "HEARTBEAT_OK"} and not bot.metrics["Fault"]
    assert "updated your draft" in person.received[-1].text


def test_a_long_draft_that_is_discarded_while_lateness_is_measured_fails_no_run(bot, person):
    write_draft(bot, person, 9)
    bot.advance(hours=25)
    person.say("/cancel")
    bot.outgoing.before(lambda: person.press("Discard"), to="dynamodb.BatchGetItem")
    assert bot.run(timeout=0) == {"status": "INCOMPLETE", "unvisited": 1}
    assert stored(bot, "LIST#") == []
