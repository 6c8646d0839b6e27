"""Quiet hours and absence, where they meet the hour of a delivery."""

import pytest

from tests.steps import delivered, seal


def test_quiet_hours_that_read_two_ways_change_nothing_until_one_is_tapped(bot, person):
    assert {"23:00-07:00", "11:00-07:00"} <= set(person.say("/quiet 11-7").buttons)
    assert "not quiet hours" in person.say("/now")
    night = person.press("23:00-07:00")
    assert "23:00 to 07:00" in night
    assert "takes in" not in night
    assert "takes in 20:00, when capsules come, so they'll wait until 07:00" in person.press("11:00-07:00")
    assert "It's quiet hours" in person.say("/now")


@pytest.mark.parametrize(
    ("hour", "warning", "held", "comes"),
    [
        ("default", "wait until 21:00", "20:55", "21:00"),
        ("19:30", "you chose that time", "19:25", "19:30"),
    ],
)
def test_the_warning_about_a_swallowed_hour_is_true(bot, person, hour, warning, held, comes):
    seal(person, "my words")
    person.say(f"/hour {hour}")
    assert warning in person.say("/quiet 19:00-21:00")
    assert delivered(bot, person, f"2027-06-25 {held}") == []
    assert "my words" in delivered(bot, person, f"2027-06-25 {comes}")


@pytest.mark.parametrize("when", ["2 January at 9am", "30 December at 9am", "in 30 hours"])
def test_an_absence_ends_at_the_usual_hour_even_for_a_letter_with_its_own(bot, person, when):
    seal(person, "my words", when)
    person.say("/away until 2 January")
    bot.run_until("2027-01-02 19:55")
    assert person.unread() == []
    assert "my words" in delivered(bot, person, "2027-01-02 20:00")
