"""A yearly letter stays its writer's for the years to come."""

import pytest

from tests.others.story import WORDS, code_in, forget, join, tap_person, write, write_and_join
from tests.steps import delivered, files, stored

YEARLY = "every year on 3 May"
FIRST, SECOND, THIRD = (f"{year}-05-03 20:00" for year in (2027, 2028, 2029))


def test_the_reader_keeps_one_copy_with_its_picture_and_any_later_postscript(bot, mira, lena):
    join(bot, lena, code_in(mira.attach("photo", b"lake", f"capsule: {WORDS} | deliver to Lena {YEARLY}")))
    assert WORDS in delivered(bot, lena, FIRST)
    assert "3 May 2028" in mira.say("/list")
    mira.press("3 May 2028")
    mira.press("Add a P.S.")
    mira.say("and the heron too")
    assert "heron" in delivered(bot, lena, SECOND)
    bot.telegram.files.expire()
    assert files(delivered(bot, lena, THIRD)) == [("photo", b"lake")]
    bot.run_until("2029-05-05 12:00")
    assert "heron" in lena.say("/recall heron") and WORDS not in mira.received
    assert (len(stored(bot, "RETURNED#")), len(stored(bot, "OPENED#")), len(bot.objects())) == (1, 2, 2)
    assert not bot.metrics["Fault"]


def test_someone_turned_away_gets_no_more_and_the_right_person_gets_it(bot, mira, lena, sam):
    join(bot, sam, code_in(write(mira, YEARLY)))
    assert WORDS in delivered(bot, sam, FIRST)
    sam.press("Send it again")
    sam.say("every year on 1 May")
    join(bot, lena, code_in(mira.press("That's not Lena")))
    assert not delivered(bot, sam, SECOND)
    assert WORDS in lena.unread()


def test_its_future_years_outlive_a_reader_who_leaves(bot, mira, lena, sam):
    write_and_join(bot, mira, lena, YEARLY)
    bot.run(FIRST)
    forget(bot, lena)
    join(bot, sam, code_in(tap_person(mira)))
    assert WORDS in delivered(bot, sam, SECOND)


@pytest.mark.parametrize("who", ["reader", "writer"])
def test_either_can_stop_it_and_the_writers_copy_is_destroyed(bot, mira, lena, who):
    letter = write_and_join(bot, mira, lena, YEARLY)
    bot.run(FIRST)
    reply = lena.press("Stop repeating") if who == "reader" else mira.press(data=f"once {letter}")
    assert "won't send it again" in reply
    assert not delivered(bot, lena, SECOND)
    assert "Nothing is sealed" in mira.say("/list")
    assert [item["pk"]["S"] for item in stored(bot, "PIECE#")] == [f"PERSON#{lena.id}"]


def test_stopping_it_leaves_one_sending_for_a_reader_who_has_not_had_it(bot, mira, lena, sam):
    confirmation = write(mira, YEARLY)
    join(bot, sam, code_in(confirmation))
    bot.run(FIRST)
    bot.advance(hours=1)
    join(bot, lena, code_in(mira.press("That's not Lena")))
    mira.say("/list")
    mira.press("3 May 2028")
    mira.press("Stop repeating")
    assert WORDS in delivered(bot, lena, SECOND)
    assert not delivered(bot, lena, THIRD)
