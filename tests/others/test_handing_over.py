"""A letter's way to its reader: when it goes, whose it is, and what a crash or a rollback does to it."""

import threading
from itertools import groupby

import pytest

from tests.chat.test_remembering import export
from tests.others.story import (
    TOMORROW,
    WORDS,
    code_in,
    holders,
    id_in,
    join,
    tap_person,
    write,
    write_and_join,
)
from tests.steps import delivered, files, overwrite, seal, stored, words, words_in
from timecapsule.delivery import deliver
from timecapsule.delivery.queue import WORKERS
from timecapsule.domain import lifecycle
from timecapsule.domain.agenda import OVERDUE
from timecapsule.storage.table import from_wire
from timecapsule.watch import Metric
from timecapsule_cli.harness.clock import moment

FIRST_RELEASES_FORMAT = 1
READS = ("Get", "BatchGet", "Query", "GET", "HEAD")


def stored_bytes(bot, person):
    [own] = (
        item
        for item in map(from_wire, stored(bot, "HEAD"))
        if item["sk"] == "HEAD" and item["id"] == person.id
    )
    return own.get("stored_bytes", 0)


def test_it_comes_in_the_readers_evening_with_the_writer_gone(bot, mira, lena):
    code = code_in(write(mira, "on 3 May 2040"))
    mira.block()
    join(bot, lena, code)
    lena.say("/timezone Tokyo")
    assert not delivered(bot, lena, "2040-05-03 10:55")
    assert delivered(bot, lena, "2040-05-03 11:00").text == (
        "📬 A letter from Mira\n"
        "Written on 25 December 2026, 13 years ago. Mira asked me to give you this today:\n\n"
        f'"{WORDS}"\n\n'
        "— Mira, 25 December 2026"
    )


@pytest.mark.parametrize(
    ("setting", "too_soon", "arrives"),
    [
        ("/hour 7:30", "2026-12-28 07:25", "2026-12-28 07:30"),
        ("/away until 30 December", "2026-12-30 19:55", "2026-12-30 20:00"),
    ],
)
def test_the_readers_settings_time_it_and_the_writers_do_not(bot, mira, lena, setting, too_soon, arrives):
    write_and_join(bot, mira, lena, "on 28 December")
    mira.say("/away until 1 March")
    lena.say(setting)
    assert not delivered(bot, lena, too_soon)
    assert WORDS in delivered(bot, lena, arrives)


def test_a_late_letter_keeps_the_readers_quiet_hours(bot, mira, lena):
    write_and_join(bot, mira, lena)
    assert not delivered(bot, lena, "2026-12-26 23:00")
    assert WORDS in delivered(bot, lena, "2026-12-27 08:00")


def test_it_knocks_for_the_reader_and_only_they_can_open_it(bot, mira, lena):
    letter = write_and_join(bot, mira, lena)
    lena.say("/knock on")
    [knock] = delivered(bot, lena, TOMORROW)
    for data in (knock.buttons["Open"], f"open {letter}"):
        mira.press(data=data)
    bot.run()
    assert WORDS not in mira.received.text + lena.received.text
    assert "Open the letter from Mira" in lena.say("/list").buttons
    lena.press("Open the letter from Mira")
    assert WORDS in delivered(bot, lena, bot.now)


def test_once_delivered_it_is_the_readers_and_counts_against_them(bot, mira, lena):
    letter = write_and_join(bot, mira, lena)
    assert stored_bytes(bot, mira) >= len(WORDS)
    assert stored_bytes(bot, lena) == 0
    bot.run_until("2026-12-26 21:00")
    assert stored_bytes(bot, mira) == 0
    assert stored_bytes(bot, lena) >= len(WORDS)
    assert mira.unread().texts == [
        "📬 Your letter of 25 December 2026 has reached Lena. It's the one you sealed for 26 December 2026."
    ]
    assert "is theirs now" in mira.say(f"/delete {letter}")
    assert "from Mira" in lena.say("/opened")
    assert WORDS in lena.say("/recall otter")
    assert WORDS.encode() in export(bot, lena)[1]["book.html"]
    assert "isn't sent to Mira" in lena.press("Write back")


def test_with_nobody_to_get_it_the_writer_is_reminded_each_year_and_it_arrives_late(bot, mira, lena):
    code = code_in(write(mira))
    write(mira, words="a second")
    bot.run_until("2028-06-01 12:00")
    reminders = mira.unread()
    assert [message.date for message in reminders] == [
        moment(at).timestamp() for at in (TOMORROW, "2027-12-26 20:00")
    ]
    assert code_in(reminders) == code
    join(bot, lena, code)
    letters = delivered(bot, lena, "2028-06-02 12:00")
    assert (
        "Written on 25 December 2026, 17 months ago. Mira asked me to give you this on 26 December 2026:"
        in letters
    )
    assert [WORDS in text for text in letters.texts] == [True, False]
    assert bot.metrics[Metric.FAULT] == 0
    assert bot.metrics[Metric.LATENESS] < OVERDUE.total_seconds()


@pytest.mark.parametrize("count", [12, WORKERS + 1])
def test_all_of_one_writers_readers_get_their_letters_in_one_run(bot, mira, count):
    readers = [bot.person() for _ in range(count)]
    for number, reader in enumerate(readers):
        name = f"Lena{number}"
        reader.say(f"/start {code_in(write(mira, 'on 28 December', name, f'w{number}'))}")
    bot.run("2026-12-27 12:00")
    assert bot.run("2026-12-28 20:00") == {"status": "DELIVERED", "due": count, "delivered": count}
    assert [words_in(reader.received.text, "w") for reader in readers] == words("w", count).split()
    assert "Nothing is sealed" in mira.say("/list") and not bot.metrics["Fault"]


def test_a_writers_change_still_defeats_a_reader_who_follows_another(bot, mira, lena, sam, monkeypatch):
    write_and_join(bot, mira, lena, "on 28 December")
    confirmation = write(mira, "on 28 December", "Sam")
    join(bot, sam, code_in(confirmation))
    bot.run("2026-12-27 12:00")
    both_have_read, lena_is_done, postponed = threading.Barrier(2), threading.Event(), threading.Event()

    def claim(capsule, *rest, original=lifecycle.claim):
        if not postponed.is_set():
            both_have_read.wait(timeout=10)
            if capsule.id.endswith(id_in(confirmation)):
                assert lena_is_done.wait(timeout=10)
                mira.say(f"/postpone {id_in(confirmation)} 1 June 2027")
                postponed.set()
        return original(capsule, *rest)

    def take_from_writer(*arguments, original=deliver._take_from_writer):
        original(*arguments)
        lena_is_done.set()

    monkeypatch.setattr(lifecycle, "claim", claim)
    monkeypatch.setattr(deliver, "_take_from_writer", take_from_writer)
    bot.run("2026-12-28 20:00")
    assert postponed.is_set() and WORDS in lena.received and WORDS not in sam.received
    assert WORDS in delivered(bot, sam, "2027-06-01 20:00")


def test_stopping_refuses_all_of_that_writers_letters_and_nobody_elses(bot, mira, lena, sam):
    write_and_join(bot, mira, lena)
    write(mira, "on 28 December", words="by her name")
    join(bot, lena, code_in(write(mira, "on 28 December", name="Bean", words="by her nickname")))
    join(bot, lena, code_in(write(sam, "on 28 December", words="from another writer")))
    bot.run(TOMORROW)
    lena.press("Stop these letters")
    assert "joined as Lena" in mira.say("/people")
    lena.press("Yes, stop them")
    bot.run_until("2026-12-29 12:00")
    assert "from another writer" in lena.received
    assert "by her" not in lena.received
    assert "Lena has asked me to stop" in mira.received
    assert "stop your letters" in mira.press("Yes, that's Bean")
    assert "has stopped your letters" in write(mira, "in 1 year")
    tap_person(mira)
    mira.press("Make a new link")
    join(bot, lena, code_in(mira.press("Yes, a new link")))
    assert "by her name" in delivered(bot, lena, "2026-12-30 12:00")


def test_stopping_ends_more_yearly_letters_than_one_transaction_holds(bot, mira, lena):
    write_and_join(bot, mira, lena, "every year on 14 March")
    for _ in range(32):
        bot.advance(seconds=1)
        write(mira, "every year on 14 March")
    seal(lena, "her own", "every year on 13 March")
    bot.run_until("2027-03-15 12:00")
    lena.press("Stop these letters")
    assert "No more letters from Mira" in lena.press("Yes, stop them")
    a_year_on = delivered(bot, lena, "2028-03-14 20:00")
    assert WORDS not in a_year_on and "her own" in a_year_on
    assert "1 sealed letter." in lena.say("/list") and not bot.metrics["Fault"]


def test_turning_someone_away_in_mid_letter_stops_it_and_the_next_reader_gets_it_whole(
    bot, outgoing, mira, lena, sam
):
    long = words("w", 2500)
    mira.paste(f"capsule: {long} | deliver to Lena tomorrow")
    join(bot, sam, code_in(mira.received))
    outgoing.before(lambda: mira.press("That's not Lena"), to="telegram.sendMessage", at=2)
    bot.run(TOMORROW)
    join(bot, lena, code_in(mira.received))
    bot.run_until("2026-12-28 12:00")
    assert "w0 " in sam.received
    assert "w2499" not in sam.received
    assert words_in(lena.received.text, "w") == long


def about_to_deliver(bot):
    bot.stack.empty()
    bot.set_clock("2026-12-25 12:00")
    mira, lena = bot.person("Mira"), bot.person("Lena")
    code = code_in(mira.attach("photo", b"first steps", f"capsule: {WORDS} | to Lena tomorrow"))
    lena.say(f"/start {code}")
    bot.run("2026-12-26 19:00")
    lena.unread()
    bot.outgoing.clear()
    return mira, lena


def test_through_a_crash_at_any_call_exactly_one_has_it_and_it_arrives_once(bot, outgoing):
    """A crash before a call, or after a read, leaves what a crash after the previous change leaves."""
    _, lena = about_to_deliver(bot)
    whole = [(message.text, files([message])) for message in delivered(bot, lena, TOMORROW)]
    changes = [
        (at, call) for at, call in enumerate(outgoing.calls, 1) if not call.operation.startswith(READS)
    ]
    assert WORDS in repr(whole) and "first steps" in repr(whole)
    held_by = set()
    for at, call in changes:
        mira, lena = about_to_deliver(bot)
        outgoing.fail("crash after", at=at)
        bot.run(TOMORROW)
        assert outgoing.failed == [call]
        [holder] = holders(bot)
        held_by.add({mira.id: "writer", lena.id: "reader"}[holder])
        bot.run_until("2026-12-26 20:45")
        sent = [(message.text, files([message])) for message in lena.unread()]
        assert [message for message, _ in groupby(sent)] == whole, call
        assert len(sent) - len(whole) <= (call.service == "telegram"), call  # Its outcome was unknown.
        assert holders(bot) == [lena.id], call
        assert [str(lena.id) in name for name in bot.objects()] == [True], call
        assert "has reached Lena" in mira.received and WORDS not in mira.received, call
        assert WORDS in lena.say("/recall otter"), call
    assert held_by == {"writer", "reader"}


def test_a_hundred_knocks_for_the_wrong_person_count_for_nothing(bot, mira, lena, sam):
    write_and_join(bot, mira, sam)
    sam.say("/knock on")
    bot.run(TOMORROW)
    sam.press("Not today")
    sam.press("In a month")
    [knocked] = stored(bot, "HEAD#CAPSULE#")
    for number in range(100):
        overwrite(bot, knocked, sk={"S": f"HEAD#CAPSULE#c{number}"}, id={"S": f"c{number}"})
    join(bot, lena, code_in(mira.press("That's not Lena")))
    lena.say("/knock on")
    assert "Open" in "".join(delivered(bot, lena, "2026-12-27 20:00").buttons)


def test_two_letters_with_the_same_ids_both_survive(bot, mira, lena):
    """Two chats number their messages alike, and so do two bots their updates."""
    hers = mira.compose(f"capsule: {WORDS} | to Lena tomorrow")
    code = code_in(mira.send(hers))
    own = id_in(
        lena.send(lena.compose("capsule: my own words | in 6 months") | {"update_id": hers["update_id"]})
    )
    assert len({item["sk"]["S"] for item in stored(bot, "PIECE#")}) == 1
    join(bot, lena, code)
    assert WORDS in delivered(bot, lena, TOMORROW)
    assert "my own words" not in lena.say("/recall words").text + lena.say(f"/open {own}").text
    assert "my own words" in delivered(bot, lena, "2027-06-25 20:00")
    assert WORDS in lena.say("/recall otter")


def test_the_first_release_can_read_no_letter_that_is_for_someone_else(bot, mira, lena):
    """It leaves alone any record in another format, so after a rollback such a letter waits."""
    seal(mira, "my own")
    write_and_join(bot, mira, lena)
    write(mira, name="Tom")
    mira.say("capsule: a draft | deliver to Ann")
    seal(mira, "To Sam: readdressed")
    mira.press("For someone else")
    mira.say("Sam")
    for when in ("2026-12-25 13:00", "2026-12-26 21:00"):
        bot.run_until(when)
        capsules = list(map(from_wire, stored(bot, ("HEAD#CAPSULE#", "RETURNED#"))))
        assert len(capsules) >= 5
        assert all(item["format"] > FIRST_RELEASES_FORMAT for item in capsules if "to_name" in item)


@pytest.mark.parametrize("when", ["in 30 hours", "on 27 December 2026 at 3am"])
def test_an_hour_that_the_writer_chose_keeps_out_of_the_readers_quiet_hours(bot, mira, lena, when):
    write_and_join(bot, mira, lena, when)
    lena.say("/timezone Tokyo")
    assert not delivered(bot, lena, "2026-12-26 18:05")  # 03:05 on a Sunday in Tokyo.
    assert WORDS in delivered(bot, lena, "2026-12-26 23:00")
