"""A later file moves or cancels the events of earlier ones, by their UID."""

from dataclasses import replace

import pytest

from tests.calendar.test_connecting import send_file
from tests.calendar.test_events import DAILY, DENTIST, NOW, calendar
from tests.steps import delivered, readable, stored
from timecapsule.calendar import read_file
from timecapsule.domain import limits
from timecapsule.domain.calendar_files import up_to_date
from timecapsule.domain.feeds import FileEvents

SECOND = "UID:daily\nRECURRENCE-ID:20270105T090000Z"
SECOND_MOVED = f"{SECOND}\nSEQUENCE:1\nDTSTART:20270105T120000Z"
FROM_THE_SECOND = SECOND.replace("ID:2", "ID;RANGE=THISANDFUTURE:2")
OUT = "UID:out\nSUMMARY:UA9 LHR to SFO\nDTSTART:20270301T100000Z\nDTEND:20270301T210000Z"
BACK = "UID:back\nSUMMARY:UA8 SFO to LHR\nDTSTART:20270310T010000Z\nDTEND:20270310T110000Z"


def read(data):
    return read_file(data, zone="Europe/Berlin", now=NOW, days=366)


def starts(*files):
    return sorted(f"{event.start:%d %H}" for events in up_to_date(files) for event in events)


def cancelling(event):
    return calendar(event, head="METHOD:CANCEL")


def without_series(file):
    """As the first release stored it."""
    return FileEvents(tuple(replace(e, series="", revision=0, usual_start=None) for e in file.events))


@pytest.mark.parametrize(
    ("later", "left"),
    [
        (cancelling("UID:dentist"), "04 09, 05 12, 06 09"),
        (calendar(f"{DENTIST}\nSTATUS:CANCELLED"), "04 09, 05 12, 06 09"),
        (calendar(DENTIST.replace("SUMMARY:", "SUMMARY:Скасовано: ")), "04 09, 05 12, 06 09"),
        (calendar("UID:dentist\nDTSTART:20270108T100000Z"), "04 09, 05 12, 06 09, 08 10"),
        (calendar("UID:dentist\nDTSTART:20300108T100000Z"), "04 09, 05 12, 06 09"),
        (calendar("UID:dentist\nDTSTART;VALUE=DATE:20270108"), "04 09, 05 12, 06 09"),
        (cancelling("UID:other"), "04 09, 04 15, 05 12, 06 09"),
        (cancelling("UID:daily"), "04 15"),
        (cancelling(f"{DAILY}\nSEQUENCE:0"), "04 15"),
        (cancelling(SECOND), "04 09, 04 15, 06 09"),
        (cancelling("UID:daily\nRECURRENCE-ID;VALUE=DATE:20270106"), "04 09, 04 15, 05 12"),
        (cancelling(FROM_THE_SECOND), "04 09, 04 15"),
        (calendar(f"{SECOND}\nSEQUENCE:2\nDTSTART:20270109T070000Z"), "04 09, 04 15, 06 09, 09 07"),
        (calendar(f"{FROM_THE_SECOND}\nSEQUENCE:2\nDTSTART:20270105T070000Z"), "04 09, 04 15, 05 07, 06 07"),
        (calendar(f"{DAILY}\nSEQUENCE:1\nEXDATE:20270105T090000Z"), "04 09, 04 15, 06 09"),
        (calendar(DAILY.replace("T10", "T11") + "\nSEQUENCE:1"), "04 10, 04 15, 05 10, 06 10"),
    ],
)
def test_each_way_of_moving_or_cancelling(later, left):
    first, second = read(calendar(DAILY, SECOND_MOVED, DENTIST)), read(later)
    assert starts(first, second) == starts(without_series(first), second) == left.split(", ")


def test_an_older_revision_does_not_undo_a_newer_one():
    moved = read(calendar(DENTIST.replace("0104", "0107") + "\nSEQUENCE:2"))
    assert starts(moved, read(calendar(DENTIST))) == ["07 15"]
    assert starts(moved, read(cancelling("UID:dentist\nSEQUENCE:1"))) == ["07 15"]
    assert starts(read(calendar(SECOND_MOVED)), read(calendar(DAILY))) == ["04 09", "05 12", "06 09"]


def test_an_id_is_made_as_the_first_release_made_it():
    assert [event.id for event in read(calendar(DAILY, DENTIST)).events[:2]] == [
        "101acd1ff86d",
        "6186465788fd",
    ]


def test_a_cancellation_counts_at_once_and_leaves_nothing(bot, person, feeds):
    send_file(person, calendar(DENTIST))
    assert "Removed: Dentist" in send_file(person, cancelling("UID:dentist"))
    assert "Dentist" not in person.say("/now")
    bot.run()
    assert not stored(bot, "HEAD#FEED#")


def test_a_flight_that_is_still_sealed_is_cancelled_and_the_other_leg_stays(bot, person, feeds):
    send_file(person, calendar(OUT, BACK))
    assert "removing that one" in send_file(person, cancelling("UID:out"))
    bot.run_requested()
    assert len(stored(bot, "HEAD#FEED#")) == 1
    assert "UA8" not in readable(bot)
    bot.run("2027-03-01 12:00")
    assert "in the air" not in person.say("/now")
    bot.run("2027-03-10 05:00")
    assert "in the air" in person.say("/now")


def test_a_reminder_follows_its_event_to_the_later_file_even_at_the_limit(bot, person, feeds, monkeypatch):
    monkeypatch.setattr(limits, "CALENDAR_FILES", 1)
    send_file(person, calendar(f"{DENTIST}\nLOCATION:Quay Street"))
    person.say("/leave")
    person.say("15 minutes")
    person.press("Remind me")
    assert "limit of 1" in send_file(person, calendar(OUT))
    assert "Moved: Dentist" in send_file(
        person, calendar(DENTIST.replace("0104", "0105") + "\nLOCATION:Quay Street")
    )
    assert not delivered(bot, person, "2027-01-04 14:30")
    assert "time to go" in delivered(bot, person, "2027-01-05 14:30")


def test_the_reply_says_what_moved(bot, person, feeds):
    send_file(person, calendar(DENTIST))
    reply = send_file(person, calendar(DENTIST.replace("0104", "0107") + "\nSEQUENCE:1"))
    assert "Moved: Dentist" in reply and "Connected" not in reply
    assert reply.text.index("7 January") < reply.text.index(", and was at")
