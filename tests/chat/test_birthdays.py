"""Dates that count from a birthday, and others that people really give."""

import pytest

from tests.steps import CONFIRMED, delivered, seal


@pytest.mark.parametrize(
    ("born", "when", "day"),
    [
        ("14 March 1990", "on my birthday", "14 March 2027"),
        ("14 March 1990", "on my 40th", "14 March 2030"),
        ("14 March 1990", "when I turn 40", "14 March 2030"),
        ("25 December 1990", "on my next birthday", "25 December 2027"),
        ("29 February 1992", "on my birthday", "28 February 2027"),
        ("29 February 1992", "on my 40th birthday", "29 February 2032"),
    ],
)
def test_a_date_counts_from_the_birthday(person, born, when, day):
    person.say(f"my birthday is {born}")
    assert f", {day}. You won't see it" in person.say(f"capsule: hello | deliver {when}")


@pytest.mark.parametrize(
    ("clause", "said"),
    [
        ("deliver Christmas in 5 years", "25 December 2031"),
        ("deliver this time next year", "25 December 2027"),
        ("don't open until 1 Jan 2030", "1 January 2030"),
        ("deliver 14 Jan 9am Tokyo time", "14 January 2027 at 00:00"),
        ("deliver 1 May 2030 (our anniversary)", "1 May 2030"),
        ("deliver 25 December 2072", "46 years"),
    ],
)
def test_other_dates_that_people_give(person, clause, said):
    replies = person.say(f"capsule: hello | {clause}")
    assert CONFIRMED in replies
    assert said in replies


def test_a_day_that_has_passed_this_year_offers_two_years(person):
    offered = person.say("capsule: hello | deliver 14 March in 10 years").buttons
    assert [label[-4:] for label in offered[:2]] == ["2036", "2037"]


def test_it_asks_for_the_day_and_the_year_and_then_seals(bot, person):
    assert "When is your birthday?" in person.say("capsule: forty now | deliver when I turn 40")
    assert "doesn't exist" in person.say("31 February")
    assert "which year" in person.say("14 March")
    assert "14 March 2030" in person.say("1990")
    assert '"forty now"' in delivered(bot, person, "2030-03-14 20:00")


def test_someone_who_is_asked_may_write_on_or_give_another_date(bot, person):
    person.say("capsule: first line | deliver on my birthday")
    person.say("and a second line")
    assert CONFIRMED in person.say("in 6 months")
    assert "and a second line" in delivered(bot, person, "2027-06-25 20:00")


def test_a_birthday_that_reads_two_ways_is_settled_by_a_tap(person):
    person.say("capsule: hello | deliver on my birthday")
    assert person.say("3/4/1990").buttons == ["3 April 1990", "4 March 1990"]
    assert "4 March 2027" in person.press("4 March 1990")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("31 February", "doesn't exist"),
        ("29 February 1991", "doesn't exist"),
        ("March", "need the day"),
        ("14 March 2090", "in the future"),
        ("14 March 1790", "too long ago"),
        ("banana", "couldn't read"),
    ],
)
def test_a_bad_birthday_is_told_why_and_the_old_one_stays(person, typed, cause):
    person.say("/birthday 1 May 1990")
    assert cause in person.say(f"/birthday {typed}")
    assert "1 May 1990" in person.say("/birthday")


def test_replacing_a_birthday_takes_a_tap_and_moves_no_letter(person):
    person.say("/birthday 14 March 1990")
    seal(person, "hello", "on my birthday")
    person.say("my birthday is 1 January")
    assert "14 March 1990" in person.say("/birthday")
    person.press("1 January")
    assert "1 January" in person.say("/birthday")
    person.press("Forget it")
    assert "due 14 March 2027" in person.say("/list")


def test_a_postponement_asks_for_the_birthday_and_still_only_moves_later(bot, person):
    name = seal(person, "hello")
    bot.advance(minutes=11)
    assert "When is your birthday?" in person.say(f"/postpone {name} my birthday")
    assert "stays sealed" in person.say("14 March 1990")
    assert "14 March 2030" in person.say(f"/postpone {name} my 40th")


def test_second_thoughts_that_need_the_birthday_ask_for_it(person):
    seal(person, "hello")
    assert "When is your birthday?" in person.say("actually make it when I turn 40")
    assert "14 March 2030" in person.say("14 March 1990")
