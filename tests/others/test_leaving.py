"""Being forgotten, and the operator's commands, for either of the two."""

import json
import re

import pytest
from pyrage.x25519 import Identity

from tests.chat.test_remembering import export
from tests.operator.commands import timecapsule
from tests.others.story import (
    POLITE_LINE,
    TOMORROW,
    WORDS,
    code_in,
    forget,
    join,
    write,
    write_and_join,
)
from tests.steps import JUNE, delivered, files, readable

LATER = "the later letter"


@pytest.fixture
def toms_code(bot, mira, lena):
    """Lena has had one letter and another waits for her. Tom has not opened his link."""
    write_and_join(bot, mira, lena)
    mira.attach("photo", b"first steps", f"capsule: {LATER} | to Lena in 6 months")
    code = code_in(write(mira, "in 6 months", name="Tom", words="for the boy"))
    bot.run_until("2026-12-27 12:00")
    bot.telegram.files.expire()
    return code


def check_that_all_goes_on(bot, mira, lena, toms_code):
    tom = bot.person("Tom")
    join(bot, tom, toms_code)
    assert WORDS in lena.say("/recall otter")
    bot.run(JUNE)
    bot.run_until("2027-06-26 12:00")
    letter = lena.unread()
    assert letter.text.count(LATER) == 1
    assert files(letter) == [("photo", b"first steps")]
    assert tom.received.text.count("for the boy") == 1
    assert "has reached Tom" in mira.received
    assert not [words for words in (WORDS, LATER, "for the boy") if words in mira.received]


def test_the_writers_leaving_destroys_what_waits_and_spares_what_was_delivered(
    bot, mira, lena, sam, toms_code
):
    assert "2 letters are waiting for Lena and Tom" in forget(bot, mira)
    assert sam.say(f"/start {toms_code}").texts == [POLITE_LINE]
    assert not delivered(bot, lena, JUNE)
    assert not bot.objects()
    # As a whole word, since three letters turn up in base64 by chance.
    assert not re.findall(rf"{toms_code}|\bTom\b|{mira.id}", repr(bot.items()))
    assert WORDS in lena.say("/recall otter")
    assert "No more letters" in lena.press("Stop these letters")


def test_the_readers_leaving_erases_what_they_got_and_the_rest_waits_for_a_new_link(
    bot, mira, lena, toms_code
):
    old = code_in(mira.received[0])
    mira.unread()
    assert "Letters still to come from Mira" in forget(bot, lena)
    assert WORDS not in readable(bot)
    notice = mira.unread()
    assert "Lena has left" in notice
    assert lena.say(f"/start {old}").texts == [POLITE_LINE]
    join(bot, lena, code_in(notice))
    assert files(delivered(bot, lena, JUNE)) == [("photo", b"first steps")]


def test_a_writer_with_nothing_waiting_is_not_told_that_letters_wait(bot, mira, lena):
    write_and_join(bot, mira, lena)
    bot.run_until("2026-12-27 12:00")
    mira.unread()
    forget(bot, lena)
    assert mira.unread().texts == ["Lena has left this bot. If you write again, I'll give you a new link."]
    join(bot, lena, code_in(write(mira)))


def test_a_reader_who_has_left_gets_nothing_even_before_the_erasing_is_done(bot, mira, lena):
    write_and_join(bot, mira, lena)
    lena.say("/forgetme")
    lena.say("forget me")
    lena.say("/start")
    assert WORDS not in delivered(bot, lena, TOMORROW)
    bot.run_until("2026-12-27 12:00")
    assert "1 letter waiting · not joined yet" in mira.say("/people")


def test_a_backup_carries_everything_to_a_stack_with_another_key(bot, mira, lena, toms_code):
    timecapsule("backup", "all", on=bot).succeeded()
    bot.stack.empty()
    bot.stack.set_secret("seal-private-key", str(key := Identity.generate()))
    bot.stack.set_secret("seal-public-key", str(key.to_public()))
    bot.restart()
    for _ in range(2):
        timecapsule("restore", "all", on=bot).succeeded()
    check_that_all_goes_on(bot, mira, lena, toms_code)


def test_an_old_backup_neither_repeats_a_letter_nor_revives_a_link(bot, mira, lena, sam):
    old = code_in(write(mira))
    join(bot, sam, old)
    timecapsule("backup", "all", on=bot).succeeded()
    join(bot, lena, code_in(mira.press("That's not Lena")))
    bot.run_until("2026-12-27 12:00")
    timecapsule("restore", "all", on=bot).succeeded()
    bot.run_until("2026-12-29 12:00")
    assert sam.say(f"/start {old}").texts == [POLITE_LINE]
    assert [person.received.text.count(WORDS) for person in (mira, lena, sam)] == [0, 1, 0]


@pytest.mark.parametrize("who", ["Mira", "Lena"])
def test_either_can_move_to_a_new_account(bot, mira, lena, toms_code, who):
    people = {"Mira": mira, "Lena": lena}
    old, people[who] = people[who], bot.person(who)
    timecapsule("move", old.id, people[who].id, on=bot).succeeded()
    old.unread()
    check_that_all_goes_on(bot, *people.values(), toms_code)
    assert not old.unread()
    people["Lena"].press("Stop these letters")
    assert "No more letters from Mira" in people["Lena"].press("Yes, stop them")


def test_a_reader_who_moves_is_knocked_for_again(bot, mira, lena):
    write_and_join(bot, mira, lena)
    lena.say("/knock on")
    assert "Open" in delivered(bot, lena, TOMORROW).buttons
    moved = bot.person("Lena")
    timecapsule("move", lena.id, moved.id, on=bot).succeeded()
    assert "Open" in delivered(bot, moved, "2026-12-26 20:30").buttons


def test_a_writer_and_their_reader_cannot_become_one_account(bot, mira, lena):
    write_and_join(bot, mira, lena)
    for old, new in ((mira, lena), (lena, mira)):
        timecapsule("move", old.id, new.id, on=bot).failed("has left letters for the other")


def test_open_shows_a_due_letter_with_its_recipients_name(bot, mira):
    write(mira)
    write(mira, "in 1 year", words=LATER)
    timecapsule("backup", "all", on=bot).succeeded()
    bot.set_clock("2026-12-28 12:00")
    shown = timecapsule("open", "all", yes=False).succeeded()
    assert "For Lena" in shown
    assert WORDS in shown
    assert LATER not in shown


def test_each_export_names_the_other_person_and_holds_no_link(bot, mira, lena, toms_code):
    hers, theirs = (export(bot, person)[1] for person in (mira, lena))
    [name] = (name for name in hers if name.endswith(".json"))
    assert sorted(letter["to"] for letter in json.loads(hers[name])["sealed"]) == ["Lena", "Tom"]
    assert '"from": "Mira"' in json.dumps(json.loads(theirs[name]))
    assert json.loads(theirs[name])["sealed"] == []
    assert toms_code not in repr(hers)
