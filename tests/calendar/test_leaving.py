"""When to leave, with and without Amazon Location."""

from dataclasses import replace
from datetime import timedelta

import pytest

from tests.steps import delivered, readable
from timecapsule.domain.events import Point
from timecapsule_cli.harness.feeds import FeedEvent, write_feed
from timecapsule_cli.harness.location import Place, serve_location

DENTIST = FeedEvent("Dentist", "2027-01-04 15:00", "2027-01-04 16:00", "12 Quay Street")
GYM = FeedEvent("Gym", "2027-01-05 06:00", "2027-01-05 07:00", "Mill Lane")
CALL = FeedEvent("The weekly call", "2027-01-04 10:00", "2027-01-04 11:00", "https://zoom.us/j/1")
START, QUAY, OTHER_QUAY = (53.12345, -9.12345), Point(53.27, -9.05), Point(53.4, -9.3)


@pytest.mark.parametrize("length", ["25 minutes", "25", "about 25 min", "25m", "it's a 25 minute drive"])
def test_the_length_is_asked_once_for_a_place(person, connect, length):
    connect(CALL, DENTIST, GYM)
    assert "How long" in person.say("when should I leave?")
    assert person.say(length).text.startswith(
        "Leave by 14:20\nDentist starts at 15:00. I took off 25 minutes"
    )
    assert "Leave by 14:20" in person.say("/leave")


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ("when should I leave for the gym?", "Gym starts at 06:00 on Tuesday"),
        ("/leave my dentist appointment", "Dentist starts"),
        ("/leave weekly call", "needs no trip"),
        ("/leave the opera", "no such event"),
        ("/leave the gym tomorrow", "Gym starts"),
        ("/leave ill", "no such event"),
        ("when should I leave for the airport?", "BA7 LHR to HND starts"),
    ],
)
def test_naming_an_event(person, connect, asked, said):
    connect(CALL, DENTIST, GYM, FeedEvent("BA7 LHR to HND", "2027-01-08 04:00", "2027-01-08 17:00"))
    assert said in person.say(asked)


def test_no_part_of_a_length_is_left_out(person, connect):
    connect(DENTIST)
    person.say("/leave")
    person.say("5")
    for typed, said in {
        "about an hour and 20 minutes": "80 minutes",
        "one hour 20": "80 minutes",
        "1h 10": "70 minutes",
        "maybe half an hour": "30 minutes",
        "twenty": "20 minutes",
        "an hour by train then 20 minutes": "I need a length",
    }.items():
        person.press("Change the trip time")
        assert said in person.say(typed), typed


@pytest.mark.parametrize(("length", "times"), [("60 minutes", ["13:45"]), ("6 hours", [])])
def test_a_reminder_follows_a_new_trip_time(bot, person, connect, length, times):
    connect(DENTIST)
    person.say("/leave")
    person.press("30 minutes")
    person.press("Remind me")
    person.press("Change the trip time")
    person.say(length)
    assert [f"{bot.now:%H:%M}" for _ in bot.runs_until("2027-01-04 15:00") if person.unread()] == times


def test_asking_about_another_event_is_no_answer_to_how_long(person, connect):
    connect(DENTIST, GYM)
    person.say("/leave")
    assert "Gym starts" in person.say("when should I leave for the gym?")


def test_a_time_that_is_past_is_said_to_be(bot, person, connect):
    connect(DENTIST)
    bot.set_clock("2027-01-04 14:30")
    person.say("/leave")
    assert "I need a length" in person.say("ages")
    reply = person.say("half an hour")
    assert "That time is past: it was 15 minutes ago" in reply
    assert "Remind me" not in reply.buttons


def test_with_no_calendar_it_says_what_it_needs(person):
    assert "/calendar" in person.say("when should I leave?")


@pytest.mark.parametrize(
    ("changed", "at"),
    [
        (GYM, "05:15"),
        (replace(GYM, start="2027-01-05 06:30"), "05:45"),
        (replace(GYM, start="2027-01-05 05:10"), None),
        (replace(GYM, lines=("STATUS:CANCELLED",)), None),
    ],
    ids=["in quiet hours", "moved", "begun", "cancelled"],
)
def test_a_reminder_follows_its_event(bot, person, feeds, connect, changed, at):
    address = connect(GYM)
    person.say("/leave")
    person.press("30 minutes")
    assert "05:15" in person.press("Remind me")
    assert not delivered(bot, person, "2027-01-05 04:00")
    feeds.publish(write_feed([changed]), address)
    heard = [f"{bot.now:%H:%M}" for _ in bot.runs_until("2027-01-05 09:00") if "Gym" in person.unread()]
    assert heard == ([at] if at else [])


@pytest.fixture
def location(bot, monkeypatch):
    with serve_location() as location:
        for name, value in location.environment.items():
            monkeypatch.setenv(name, value)
        bot.webhook.overrides["DRIVE_TIMES"] = "on"
        location.addresses[DENTIST.place] = [Place("12 Quay Street, Galway", QUAY)]
        location.drives |= {QUAY: timedelta(minutes=24, seconds=10), OTHER_QUAY: timedelta(minutes=45)}
        yield location
        assert not location.faults


@pytest.fixture
def from_start(person, location, connect):
    connect(DENTIST)

    def from_start():
        assert "Where will you start from?" in person.say("/leave")
        return person.share_location(*START)

    return from_start


def test_a_drive_names_its_place_and_keeps_the_start_only_as_home(bot, person, from_start):
    reply = from_start()
    assert "Leave by 14:20" in reply
    assert "Galway" in reply
    assert "53.12" not in readable(bot) and "Galway" not in readable(bot)
    person.press("Save the start as home")
    assert "Leave by 14:20" in person.say("/leave")


def test_several_places_are_asked_about(person, location, from_start):
    location.addresses[DENTIST.place].append(Place("12 Quay Street, Oughterard", OTHER_QUAY))
    assert "Which is it?" in from_start()
    assert "Leave by 14:00" in person.press("12 Quay Street, Oughterard")


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        (lambda location: location.addresses.clear(), "find the place"),
        (lambda location: location.drives.clear(), "way to drive"),
        (lambda location: setattr(location, "error", "ThrottlingException"), "reach the map"),
        (lambda location: setattr(location, "error", "AccessDeniedException"), "reach the map"),
    ],
)
def test_without_a_drive_it_asks_how_long(person, location, from_start, trouble, cause):
    trouble(location)
    assert cause in from_start()
    assert "Leave by 14:20" in person.say("25 minutes")
