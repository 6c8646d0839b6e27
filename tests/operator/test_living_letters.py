"""Labels, postscripts, repeats, knocks, birthdays and own questions go wherever a person's data goes."""

import json

import pytest

from tests.chat.test_remembering import export
from tests.chat.test_waiting import begin_postscript
from tests.operator.commands import on_stack, timecapsule
from tests.steps import JUNE, delivered, files, interview, seal

MARCH = "2028-03-14 20:00"


def back_up(bot, name="all"):
    timecapsule("backup", name, on=bot).succeeded()


def restore(bot, name="all", *options):
    return timecapsule("restore", name, *options, on=bot).succeeded()


@pytest.fixture
def lived(bot, person):
    """A yearly letter has come once and been answered. A named letter and an interview still wait."""
    person.say("/birthday 14 March 1990")
    person.say("/questions add What are you reading?")
    interview(person, [*["skip"] * 10, "Middlemarch"])
    seal(person, "yearly quince", "every year on my birthday")
    [letter] = delivered(bot, person, "2027-03-14 20:00")
    person.reply(letter, "it has fruit", quote={"text": "quince", "position": 0})
    seal(person, "waiting medlar", "25 June 2027")
    person.press("Name it")
    person.say("Orchard")
    begin_postscript(person)
    person.attach("photo", b"blossom", "added damson")
    person.say("/away from 1 Aug until 10 Aug")
    person.say("/knock on")


def opened_at(bot, person, when):
    assert delivered(bot, person, when).buttons == ["Open", "Not today"]
    person.press("Open")
    bot.run_requested()
    return person.unread()


def check_that_all_is_there(bot, person):
    bot.telegram.files.expire()
    assert "14 March 1990" in person.say("/birthday")
    assert "11. What are you reading?" in person.say("/questions")
    assert "From Sunday, 1 August 2027" in person.say("/away")
    assert "Orchard" in person.say("/list")
    assert "quince\n\nit has fruit" in person.say("/recall fruit")
    letter = opened_at(bot, person, JUNE)
    assert "P.S." in letter
    assert files(letter) == [("photo", b"blossom")]
    assert "What are you reading?" in opened_at(bot, person, "2027-12-25 20:00")
    assert opened_at(bot, person, MARCH).text.count("yearly quince") == 1


def test_all_of_it_is_restored_and_a_second_restore_repeats_nothing(bot, person, deploy, lived):
    back_up(bot)
    new = deploy()
    restore(new)
    check_that_all_is_there(new, on_stack(new, person))
    assert "0 capsules and 0 diary entries" in restore(new)
    assert not delivered(new, person, "2028-03-15 20:00")
    assert "1 sealed letter." in person.say("/list")


def test_all_of_it_moves(bot, person, lived):
    new = bot.person()
    timecapsule("move", person.id, new.id, on=bot).succeeded()
    person.unread()
    check_that_all_is_there(bot, new)
    assert not person.unread()


def test_a_restore_does_not_restart_a_stopped_letter(bot, person):
    seal(person, "yearly quince", "every year on 14 March")
    back_up(bot, "before")
    bot.run("2027-03-14 20:00")
    back_up(bot, "after")
    person.press("Stop repeating")
    restore(bot, "before")
    restore(bot, "after")
    assert not delivered(bot, person, MARCH)


def test_open_shows_a_postscript_only_with_its_letter(bot, lived):
    back_up(bot)
    early = timecapsule("open", "all").succeeded()
    assert early.text.count("yearly quince") == 1
    assert "damson" not in early
    bot.set_clock("2027-12-25 20:00")
    late = timecapsule("open", "all").succeeded().text
    order = ["Label: Orchard", "waiting medlar", "P.S., 14 March 2027", "added damson"]
    assert sorted(order, key=late.index) == order
    assert "11. What are you reading?\nMiddlemarch" in late


def test_the_export_has_all_that_is_not_sealed(bot, person, lived):
    _, archive = export(bot, person)
    data = json.loads(archive["timecapsule.json"])
    assert data["birthday"] == {"month": 3, "day": 14, "year": 1990}
    assert data["own_questions"] == ["What are you reading?"]
    assert [(each["label"], each["every_year"]) for each in data["sealed"]] == [
        ("Orchard", False),
        (None, False),
        (None, True),
    ]
    assert data["entries"][0]["about"] == data["opened"][0]["id"] == data["sealed"][2]["repeats"]
    assert not [word for word in ("medlar", "damson", "blossom", "Middlemarch") if word in repr(archive)]
    opened_at(bot, person, JUNE)
    _, archive = export(bot, person)
    assert "P.S., <time" in archive["book.html"].decode()


def test_forgetme_leaves_none_of_it(bot, person, lived):
    bot.run(JUNE)
    person.say("/forgetme")
    person.say("forget me")
    bot.run_until("2027-06-28")
    left = repr(bot.items())
    assert not [word for word in ("Orchard", "birthday", "reading", "quince", "knock") if word in left]
    assert not bot.objects()
    assert not delivered(bot, person, MARCH)
    assert "no longer waiting" in person.press("Open")


def test_a_newer_backup_brings_the_postscript_that_an_older_one_lacked(bot, person, deploy):
    seal(person, "waiting medlar")
    back_up(bot, "older")
    begin_postscript(person)
    person.say("added damson")
    back_up(bot, "newer")
    new = deploy()
    restore(new, "older")
    restore(new, "newer")
    assert "added damson" in delivered(new, person, JUNE)


def test_an_older_and_a_newer_backup_make_one_yearly_letter(bot, person, deploy):
    seal(person, "yearly quince", "every year on 14 March")
    back_up(bot, "older")
    bot.run("2027-03-14 20:00")
    back_up(bot, "newer")
    new = deploy()
    new.advance(days=1)
    restore(new, "older", "--send-overdue")
    new.run()
    restore(new, "newer")
    assert delivered(new, person, MARCH).text.count("yearly quince") == 1


def test_a_letter_that_was_put_off_is_not_overdue(bot, person, deploy):
    person.say("/knock on")
    seal(person, "waiting medlar")
    bot.run(JUNE)
    person.press("Not today")
    person.press("In a month")
    back_up(bot)
    new = deploy()
    restore(new, "all", "--keep-overdue")
    assert "Knock, knock" in delivered(new, person, "2027-07-25 20:00")


def test_a_move_respects_not_today(bot, person):
    person.say("/knock on")
    seal(person, "waiting medlar")
    bot.run(JUNE)
    person.press("Not today")
    person.press("In a month")
    person.say("/knock off")
    new = bot.person()
    timecapsule("move", person.id, new.id, on=bot).succeeded()
    assert not delivered(bot, new, bot.now)
