"""What waits for a meeting, a flight or work, and how the zone follows a flight."""

from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.steps import delivered, seal
from timecapsule.domain.availability import Calendar, held_until
from timecapsule.domain.due import Day
from timecapsule.domain.events import Event, Flight
from timecapsule.domain.schedule import Timing, quiet_until, release_time, timing_of
from timecapsule.domain.settings import Settings
from timecapsule_cli.harness.feeds import FeedEvent, write_feed

MONDAY = datetime(2027, 1, 4, tzinfo=UTC)
DINNER = FeedEvent("Dinner", "2027-01-05 19:30", "2027-01-05 21:00")
TO_TOKYO = FeedEvent("BA7 LHR to HND", "2027-01-05 04:00", "2027-01-05 17:00")


def at(hours):
    return MONDAY + timedelta(hours=hours)


def meeting(start, end):
    return Event("m", at(start), at(end), busy=True)


def flight(start, end):
    return Event("f", at(start), at(end), flight=Flight())


USUAL, OWN_TIME = Day(MONDAY.date()), Day(MONDAY.date(), time(20))


@pytest.mark.parametrize(
    ("due", "chosen", "events", "hours"),
    [
        (USUAL, {}, [meeting(19, 20)], 20),
        (USUAL, {}, [meeting(19, 20.5), meeting(20.5, 21.5)], 21.5),
        (USUAL, {}, [Event("free", at(19), at(21))], 20),
        (USUAL, {}, [meeting(19, 23)], 30),
        (USUAL, {}, [meeting(19, 23), meeting(29, 31)], 31),
        (USUAL, {}, [meeting(0, 100)], 44),
        (USUAL, {"hour": time(12)}, [meeting(11, 13)], 13),
        (USUAL, {"away_until": Day(date(2027, 1, 8))}, [meeting(115, 117)], 117),
        (OWN_TIME, {}, [meeting(19, 21)], 20),
        (USUAL, {}, [flight(15, 21)], 21.5),
        (OWN_TIME, {}, [flight(15, 19.75)], 20.25),
        (OWN_TIME, {}, [flight(15, 26)], 30),
    ],
)
def test_when_a_capsule_may_go(due, chosen, events, hours):
    theirs = Settings("UTC", **chosen)
    assert release_time(timing_of(due, theirs), theirs, MONDAY, Calendar(tuple(events))) == at(hours)


EARLY = {"work_from": time(7), "work_to": time(15)}


@pytest.mark.parametrize(
    ("chosen", "events", "now", "hours"),
    [
        ({}, None, 0, 8),
        ({}, [meeting(7, 8.5)], 0, 8.5),
        ({}, [meeting(7, 10), meeting(10.25, 11)], 0, 11),
        ({}, [meeting(7, 10)], 14, 32),
        ({}, [flight(5, 9)], 0, 9.5),
        (EARLY, None, 0, 15),
        (EARLY, [], 0, 8),
        (EARLY | {"work_days": (5, 6)}, None, 0, 8),
        ({"work_from": time(23), "work_to": time(8, 30), "work_days": (6,)}, None, 0, 8.5),
    ],
)
def test_when_a_nudge_may_go(chosen, events, now, hours):
    calendar = Calendar(tuple(events or ()), shows_free_time=events is not None)
    assert release_time(
        Timing(MONDAY, mornings_only=True), Settings("UTC", **chosen), at(now), calendar
    ) == at(hours)


quarters = st.integers(0, 4 * 96).map(lambda count: count / 4)
any_event = st.builds(
    lambda kind, a, b: kind(a, a + b / 2), st.sampled_from([meeting, flight]), quarters, quarters
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(any_event, max_size=8),
    st.sampled_from(["UTC", "Asia/Kolkata", "America/St_Johns"]),
    st.none() | st.times().map(lambda clock: time(clock.hour)),
    quarters,
)
def test_no_calendar_makes_a_capsule_early_or_holds_it_over_a_day(events, zone, hour, now):
    theirs, calendar = Settings(zone), Calendar(tuple(sorted(events, key=lambda event: event.start)))
    timing = timing_of(Day(date(2027, 1, 5), hour), theirs)
    unheld, held = release_time(timing, theirs, at(now)), release_time(timing, theirs, at(now), calendar)
    limit = max(unheld, release_time(timing, theirs, timing.earliest) + timedelta(days=1))
    assert unheld <= held <= (quiet_until(theirs, limit) or limit)
    assert held >= limit or not held_until(calendar, held, by_meetings=hour is None)
    assert release_time(timing, theirs, held, calendar) == held


def test_the_calendar_is_read_again_before_a_letter_and_while_it_waits(bot, person, feeds, connect):
    seal(person, "after dinner", "tomorrow")
    address = connect()
    bot.run("2027-01-05 18:00")
    feeds.publish(write_feed([DINNER]), address)
    assert not delivered(bot, person, "2027-01-05 20:00")
    assert "You're busy until 21:00" in person.say("/now")
    feeds.publish(write_feed([]), address)
    bot.run_until("2027-01-05 20:15")
    assert "after dinner" in person.unread()


def test_a_letter_held_past_midnight_says_so_and_raises_no_alarm(bot, person, connect):
    seal(person, "held", "tomorrow")
    connect(FeedEvent("Retreat", "2027-01-05 08:00", "2027-01-09 08:00"))
    assert not delivered(bot, person, "2027-01-06 19:55")
    assert "give you this on 5 January 2027" in delivered(bot, person, "2027-01-06 20:00")
    assert [m.value for m in bot.output.metrics() if m.name == "LatenessSeconds"][-2:] == [0, 0]


def test_the_zone_follows_a_flight_and_is_told_at_a_decent_hour(bot, person, connect):
    connect(TO_TOKYO)
    assert not delivered(bot, person, "2027-01-05 18:00")  # 03:00 in Tokyo.
    assert "Asia/Tokyo, where it's 06:00" in delivered(bot, person, "2027-01-05 21:00")
    person.press("Undo")
    assert not delivered(bot, person, "2027-01-06 09:00")
    assert "in UTC" in person.say("/now")


def test_a_zone_set_after_take_off_wins(bot, person, connect):
    connect(TO_TOKYO)
    bot.set_clock("2027-01-05 05:00")
    person.say("/timezone Seoul")
    assert not delivered(bot, person, "2027-01-06 03:00")
    assert "Asia/Seoul" in person.say("/now")


def test_two_flights_in_a_day_make_one_message(bot, person, connect):
    connect(
        FeedEvent("LH901 LHR to FRA", "2027-01-04 10:00", "2027-01-04 11:30"),
        FeedEvent("LH400 FRA to JFK", "2027-01-04 14:00", "2027-01-04 22:00"),
    )
    bot.run_until("2027-01-05 01:00")
    [message] = person.unread()
    assert "America/New_York" in message.text
    assert "UTC" in person.press("Undo")


def test_an_uncertain_arrival_is_asked_about(bot, person, connect):
    connect(FeedEvent("Flight to Portland (UA 1234)", "2027-01-04 10:00", "2027-01-04 12:00"))
    assert "can't be sure where it landed" in delivered(bot, person, "2027-01-04 12:30")
    assert "in UTC" in person.say("/now")


def test_a_corrected_arrival_time_is_not_asked_about_again(bot, person, feeds, connect):
    trip = FeedEvent("Flight to Portland (UA 1234)", "2027-01-04 10:00", "2027-01-04 12:00")
    address = connect(trip)
    assert delivered(bot, person, "2027-01-04 12:30")
    feeds.publish(write_feed([replace(trip, end="2027-01-04 12:20")]), address)
    assert not delivered(bot, person, "2027-01-04 19:00")


@pytest.mark.parametrize("end", ["12:00", "12:10"])
def test_a_flight_in_two_calendars_follows_the_one_that_knows_the_airport(bot, person, connect, end):
    for title, until in (("Flight to Portland (UA 1234)", end), ("UA1234 SFO to PDX", "12:00")):
        connect(FeedEvent(title, "2027-01-04 10:00", f"2027-01-04 {until}"))
    assert "time zone to America/Los_Angeles" in delivered(bot, person, "2027-01-04 18:00")


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("9-5", "09:00 to 17:00, on: Monday, Tuesday, Wednesday, Thursday, Friday."),
        ("8:30 to 16:00", "08:30 to 16:00"),
        ("22:00-06:00", "22:00 to 06:00"),
        ("Sun-Tue 7am-3pm", "07:00 to 15:00, on: Sunday, Monday, Tuesday."),
        ("10-18 monday, friday", "on: Monday, Friday."),
        ("9-5 monday and friday", "on: Monday, Friday."),
        ("mon to wed, fri 9-5", "on: Monday, Tuesday, Wednesday, Friday."),
        ("off", "no work hours"),
        ("whenever", "couldn't read"),
    ],
)
def test_setting_work_hours(person, typed, said):
    assert said in person.say(f"/work {typed}")


def test_now_tells_of_work_an_absence_and_the_next_event(person, connect):
    connect(FeedEvent("Lunch", "2027-01-04 12:00", "2027-01-04 13:00"))
    person.say("/away until Friday")
    reply = person.say("/now")
    assert "work hours until 17:00" in reply
    assert "8 January 2027" in reply
    assert "Next today, at 12:00: Lunch" in reply


@pytest.mark.parametrize(
    ("asked", "answers"),
    [
        ("what day is 14 March 2030?", ["Thursday, 14 March 2030: in 1,175 days · 3 years"]),
        ("what date is in 100 days?", ["Sunday, 4 April 2027"]),
        ("how long until Christmas?", ["Saturday, 25 December 2027: in 365 days"]),
        ("what day is 03/04/2030?", ["3 April 2030", "4 March 2030"]),
        ("what day is 14 March 1990?", ["Wednesday, 14 March 1990"]),
    ],
)
def test_working_out_a_date(person, asked, answers):
    reply = person.say(asked)
    assert "Today is Friday, 25 December 2026." in reply
    assert all(answer in reply for answer in answers), reply.text


@pytest.mark.parametrize(
    ("language", "typed"),
    [
        ("de", "Sonntag bis Dienstag 7-15"),
        ("fr", "du dimanche au mardi 7h-15h"),
        ("es", "de domingo a martes 7-15"),
        ("pt", "de domingo a terça 7-15"),
        ("ru", "с воскресенья по вторник 7-15"),
        ("uk", "неділя-вівторок 7-15"),
    ],
)
def test_a_range_of_work_days_in_another_language(bot, person, language, typed):
    person.say(f"/language {language}")
    person.say(f"/work {typed}")
    person.say("/language en")
    assert "07:00 to 15:00, on: Sunday, Monday, Tuesday." in person.say("/work")


def test_a_flight_that_landed_during_an_outage_is_still_followed(bot, person, connect):
    connect(TO_TOKYO)
    assert "Asia/Tokyo" in delivered(bot, person, "2027-01-08 03:00")
