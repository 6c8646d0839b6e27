"""Calendars as their producers write them, read through the real child process."""

import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest

from timecapsule.calendar import LARGEST_BYTES, MOST_EVENTS, FeedFailed, limits, read_file, reading
from timecapsule.domain.events import Event, Problem
from timecapsule_cli.harness.feeds import FeedEvent, write_feed

NOW = datetime(2027, 1, 4, 9, tzinfo=UTC)
TIMES = "DTSTART:20270104T150000Z\nDTEND:20270104T160000Z"
DENTIST = f"UID:dentist\nSUMMARY:Dentist\n{TIMES}"
DAILY = "UID:daily\nDTSTART;TZID=Europe/Berlin:20270104T100000\nDURATION:PT1H\nRRULE:FREQ=DAILY;COUNT=3"


def calendar(*events, head=""):
    body = "".join(f"BEGIN:VEVENT\n{event}\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\n{head}\n{body}END:VCALENDAR\n".replace("\n", "\r\n").encode()


def read(data, zone="America/Chicago", now=NOW, **options):
    return read_file(data, zone=zone, now=now, **options).events


def starts(data, **options):
    return [f"{event.start:%d %H:%M}" for event in read(data, **options)]


def titles(data):
    return sorted(event.title for event in read(data))


def problem(data):
    with pytest.raises(FeedFailed) as failure:
        read(data)
    return failure.value.problem


def custom_zone(offset):
    rule = (
        f"BEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:{offset}\nTZOFFSETTO:{offset}\nEND:STANDARD"
    )
    return f"BEGIN:VTIMEZONE\nTZID:Customized Time Zone\n{rule}\nEND:VTIMEZONE"


@pytest.mark.unforked
def test_an_event_comes_back_as_it_was_written():
    title, place = "Lunch; <b>*A, B*</b> \\ 👩‍🔬", "Café Noir, 12 Quay Street"
    (event,) = read(write_feed([FeedEvent(title, "2027-01-04 15:00", "2027-01-04 16:00", place)]))
    start, end = NOW.replace(hour=15), NOW.replace(hour=16)
    assert event == Event(event.id, start, end, title, place, busy=True, series=event.id)


def test_long_words_are_cut_to_one_line():
    (event,) = read(calendar(f"{TIMES}\nSUMMARY:a\\nb\t{'c' * 500}\nLOCATION:d\\n{'e' * 500}"))
    assert event.title == "a b " + "c" * 96
    assert event.place == "d, " + "e" * 197


def test_the_window_runs_from_a_day_before_to_fifteen_days_after():
    data = write_feed(
        [
            FeedEvent("too late", "2027-01-19 09:00", "2027-01-19 10:00"),
            FeedEvent("last", "2027-01-19 08:59", "2027-01-19 10:00"),
            FeedEvent("too early", "2027-01-03 08:00", "2027-01-03 09:00"),
            FeedEvent("first", "2027-01-03 08:00", "2027-01-03 09:01"),
            FeedEvent("long", "2025-01-01 00:00", "2029-01-01 00:00"),
        ]
    )
    assert [event.title for event in read(data)] == ["long", "first", "last"]
    assert read(data, days=365)[-1].title == "too late"


@pytest.mark.parametrize(
    "change",
    [
        lambda data: b"\xef\xbb\xbf\r\n" + data,
        lambda data: data.replace(b"\r\n", b"\n"),
        lambda data: data.replace(b"\r\n", b"\r"),
        lambda data: data.replace(b"\r\n", b"\r\r\n"),
        lambda data: data.replace(b"\r\n", b" \r\n"),
        lambda data: data.replace(b"\xc3", b"\xc3\r\n "),
        lambda data: data.replace(b"BEGIN:VEVENT", b"begin:vevent").replace(b"DTSTART", b"dtstart"),
        lambda data: data.replace(b"20270104T150000Z", b"2027-01-04T15:00:00.000Z"),
        lambda data: data.replace(b"UID", b"EXDATE:\r\nGEO:nowhere\r\nno colon\r\nSEQUENCE:x\r\nUID"),
        lambda data: data.replace(b"UID", b"BEGIN:VALARM\r\nSUMMARY:Alarm\r\nUID:a\r\nEND:VALARM\r\nUID"),
        lambda data: data.replace(b"END:VEVENT\r\n", b""),
        lambda data: calendar() + data + data,
        lambda data: data.rstrip() + b"0\r\n<!-- cached -->",
    ],
)
def test_the_way_a_file_was_saved_changes_nothing(change):
    events = read(change(calendar(f"UID:1\nSUMMARY:Café\n{TIMES}")))
    assert [(event.title, event.start.hour, event.end.hour) for event in events] == [("Café", 15, 16)]


def test_each_way_of_naming_a_zone():
    expected = {
        "": "17:00",
        ";TZID=Customized Time Zone": "17:00",
        ";TZID=Europe/Berlin": "10:00",
        ";TZID=europe/berlin": "10:00",
        ";TZID=/mozilla.org/20070129_1/Europe/Berlin": "10:00",
        ";TZID=Pacific Standard Time": "19:00",
        ';TZID="(UTC+01:00) Amsterdam, Berlin, Bern, Rome, Stockholm, Vienna"': "10:00",
        ";TZID=(UTC-08:00) Pacific Time (US & Canada)": "19:00",
        ";TZID=(GMT+05:30) Somewhere": "06:30",
        ";TZID=GMT+0200": "10:00",
    }
    data = calendar(*(f"SUMMARY:{n}\nDTSTART{zone}:20270705T120000" for n, zone in enumerate(expected)))
    events = sorted(read(data, now=NOW.replace(month=7)), key=lambda event: int(event.title))
    assert dict(zip(expected, (f"{event.start:%H:%M}" for event in events), strict=True)) == expected


def test_a_floating_time_is_in_the_calendars_zone_or_else_the_persons():
    event = "DTSTART:20270104T120000"
    assert starts(calendar(event), zone="UTC+05:30") == ["04 06:30"]
    assert starts(calendar(event, head="X-WR-TIMEZONE:Asia/Tokyo")) == ["04 03:00"]


def test_a_series_keeps_its_hour_when_the_clocks_change():
    event = "DTSTART:20160704T080000Z\nRRULE:FREQ=WEEKLY;UNTIL=20270105"
    assert starts(calendar(event, head="X-WR-TIMEZONE:Europe/Berlin")) == ["04 09:00"]


def test_one_calendars_zone_does_not_reach_the_next():
    event = "DTSTART;TZID=Customized Time Zone:20270104T120000"
    assert starts(calendar(event, head=custom_zone("-0400"))) == ["04 16:00"]
    assert starts(calendar(event, head=custom_zone("+0200"))) == ["04 10:00"]
    assert starts(calendar(event, head=custom_zone("broken"))) == ["04 18:00"]


def test_what_is_cancelled_declined_or_all_day_is_left_out():
    data = calendar(
        f"SUMMARY:a\n{TIMES}\nSTATUS:CANCELLED",
        f"SUMMARY:Canceled: b\n{TIMES}\nSTATUS:CONFIRMED",
        f'SUMMARY:c\n{TIMES}\nATTENDEE;CN="Me: I";PARTSTAT=DECLINED:MAILTO:Me@example.com',
        "SUMMARY:d\nDTSTART;VALUE=DATE:20270104",
        f"SUMMARY:e\n{TIMES}\nX-MICROSOFT-CDO-ALLDAYEVENT:TRUE",
        f"SUMMARY:a guest declined\n{TIMES}\nATTENDEE;PARTSTAT=DECLINED:mailto:guest@example.com",
        head="X-WR-CALNAME:me@example.com",
    )
    assert titles(data) == ["a guest declined"]
    assert titles(calendar(DENTIST, head="METHOD:CANCEL")) == []


def test_an_unnamed_owner_is_the_one_who_is_in_every_invitation():
    answers = {"a": ("DECLINED", "ACCEPTED"), "b": ("ACCEPTED", "DECLINED"), "c": ("ACCEPTED", "ACCEPTED")}
    invitation = (
        "SUMMARY:{0}\n{1}\nATTENDEE;PARTSTAT={2}:mailto:me@x.org\nATTENDEE;PARTSTAT={3}:mailto:{0}@x.org"
    )
    assert titles(calendar(*(invitation.format(name, TIMES, *answers[name]) for name in answers))) == [
        "b",
        "c",
    ]


def test_free_events_are_kept_and_are_not_busy():
    lines = ["TRANSP:TRANSPARENT", "X-MICROSOFT-CDO-BUSYSTATUS:FREE", "X-MICROSOFT-CDO-BUSYSTATUS:TENTATIVE"]
    events = read(calendar(*(f"SUMMARY:{n}\n{TIMES}\n{line}" for n, line in enumerate(lines))))
    assert {event.title: event.busy for event in events} == {"0": False, "1": False, "2": True}


@pytest.mark.parametrize(
    "line",
    ["EXDATE:20270105T090000Z", "EXDATE;VALUE=DATE:20270105", "EXDATE:20270105T100000,20270109T100000"],
)
def test_an_excluded_occurrence_is_left_out(line):
    assert starts(calendar(f"{DAILY}\n{line}")) == ["04 09:00", "06 09:00"]


@pytest.mark.parametrize(
    "override",
    [
        "RECURRENCE-ID:20270105T090000Z\nDTSTART:20270105T090000Z\nSTATUS:CANCELLED",
        "RECURRENCE-ID:20270105T090000Z\nDTSTART:20290105T090000Z",
        "RECURRENCE-ID;VALUE=DATE:20270105\nDTSTART:20200105T090000Z",
    ],
)
def test_an_occurrence_that_is_cancelled_or_moved_far_off_is_left_out(override):
    assert starts(calendar(f"UID:daily\n{override}", DAILY)) == ["04 09:00", "06 09:00"]


def test_an_occurrence_can_be_moved_here_from_a_series_that_ended_long_ago():
    series = "UID:old\nDTSTART:20200101T090000Z\nRRULE:FREQ=DAILY;UNTIL=20200110T090000Z"
    assert starts(calendar(series, f"UID:old\nRECURRENCE-ID:20200102T090000Z\n{TIMES}")) == ["04 15:00"]


def test_an_id_survives_a_move():
    before = read(calendar(DAILY, DENTIST))
    moved = "UID:daily\nRECURRENCE-ID;TZID=Europe/Berlin:20270105T100000\nDTSTART:20270105T180000Z"
    after = read(calendar(DAILY, moved, DENTIST.replace("T15", "T14")))
    assert [event.start.hour for event in after] == [9, 14, 18, 9]
    assert [event.id for event in after] == [event.id for event in before]
    assert len({event.id for event in before}) == 4


def test_only_the_last_revision_counts_but_a_reused_uid_loses_nothing():
    assert starts(calendar(DENTIST, "UID:dentist\nSEQUENCE:1\nDTSTART:20290101T090000Z")) == []
    assert starts(calendar(DENTIST, DENTIST.replace("0104", "0108"))) == ["04 15:00", "08 15:00"]


BAD_SERIES = {
    "RRULE:FREQ=SECONDLY": Problem.ENDLESS_RULE,
    "RRULE:FREQ=DAILY;INTERVAL=0": Problem.ENDLESS_RULE,
    "RRULE:FREQ=HOURLY;BYSETPOS=2;BYMINUTE=0": Problem.ENDLESS_RULE,
    "RRULE:FREQ=SOMETIMES": Problem.NOT_A_CALENDAR,
}


@pytest.mark.parametrize("rule", BAD_SERIES)
def test_a_bad_series_loses_only_itself_and_is_named_if_there_is_nothing_else(rule):
    bad = f"UID:bad\nDTSTART:20160101T000000Z\n{rule}"
    assert titles(calendar(bad, DENTIST)) == ["Dentist"]
    assert problem(calendar(bad)) == BAD_SERIES[rule]


def test_a_series_with_thousands_of_occurrences_counts_as_endless():
    assert problem(calendar(f"{TIMES}\nRRULE:FREQ=MINUTELY;COUNT=3000")) == Problem.ENDLESS_RULE


def test_an_hourly_series_leaves_room_for_other_events():
    hourly = "DTSTART:20270101T000000Z\nRRULE:FREQ=MINUTELY;INTERVAL=30"
    events = read(calendar(hourly, DENTIST.replace("0104", "0118")))
    assert len(events) == limits.MOST_OF_ONE_SERIES + 1
    assert events[-1].title == "Dentist"


def test_the_soonest_events_are_kept():
    times = [NOW + timedelta(minutes=n) for n in range(MOST_EVENTS + 5)]
    events = read(write_feed(FeedEvent(str(time), time, time) for time in reversed(times)))
    assert [event.start for event in events] == times[:MOST_EVENTS]


def test_what_is_not_a_whole_calendar_is_refused():
    assert problem(b"<html>BEGIN:VCALENDAR</html>") == Problem.NOT_A_CALENDAR
    assert problem(b"") == problem(calendar(DENTIST)[:-20]) == Problem.INCOMPLETE


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_another_encoding_is_named_as_the_cause(encoding):
    assert problem(calendar(f"SUMMARY:Frühstück\n{TIMES}").decode().encode(encoding)) == Problem.NOT_UTF_8


def test_hours_are_exact_across_a_clock_change_and_days_are_by_the_clock():
    expected = {
        "DURATION:PT24H": "28 11:00",
        "DURATION:P1D": "28 10:00",
        "DURATION:P1DT2H": "28 12:00",
        "DTEND:20270328T110000Z": "28 11:00",
        "DTEND;TZID=Europe/Berlin:20270328T120000": "28 10:00",
        "RRULE:FREQ=YEARLY\nDURATION:PT1440M": "28 11:00",
    }
    start = "DTSTART;TZID=Europe/Berlin:20270327T120000"
    data = calendar(*(f"SUMMARY:{n}\n{start}\n{line}" for n, line in enumerate(expected)))
    events = sorted(read(data, now=NOW.replace(month=3, day=26)), key=lambda event: event.title)
    assert [f"{event.end:%d %H:%M}" for event in events] == list(expected.values())


def test_midnight_to_midnight_is_all_day_in_the_events_the_calendars_or_the_persons_zone():
    data = calendar(
        "SUMMARY:a\nDTSTART;TZID=Asia/Tokyo:20270105T000000\nDTEND;TZID=Asia/Tokyo:20270108T000000",
        "SUMMARY:b\nDTSTART:20270104T230000Z\nDTEND:20270105T230000Z",
        "SUMMARY:c\nDTSTART:20270105T060000Z\nDURATION:P1D",
        "SUMMARY:a shift\nDTSTART:20270105T000000Z\nDTEND:20270106T000000Z",
        "SUMMARY:Flight to Sydney\nDTSTART:20270105T060000Z\nDTEND:20270106T060000Z",
        head="X-WR-TIMEZONE:Europe/Berlin",
    )
    assert titles(data) == ["Flight to Sydney", "a shift"]


def test_an_empty_calendar_is_a_calendar():
    assert read(calendar()) == ()


def test_a_file_over_the_limit_is_refused():
    assert problem(bytes(LARGEST_BYTES + 1)) == Problem.TOO_BIG


@pytest.mark.unforked
def test_the_child_is_given_no_secret(monkeypatch):
    environments, run = [], subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda *a, **k: environments.append(k["env"]) or run(*a, **k))
    assert titles(calendar(DENTIST)) == ["Dentist"]
    assert [set(names) for names in environments] == [{"PYTHONPATH", "PYTHONTZPATH", "LD_LIBRARY_PATH"}]


@pytest.mark.unforked
def test_a_child_that_runs_out_of_time_is_stopped_and_frees_its_place(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(limits, "LONGEST_READ_SECONDS", 0.001)
        problems = [problem(calendar(DENTIST)) for _ in range(limits.CHILDREN + 1)]
    assert set(problems) == {Problem.TOO_SLOW}
    assert titles(calendar(DENTIST)) == ["Dentist"]


def test_the_wait_for_a_child_is_bounded(monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_READ_SECONDS", 0.05)
    with reading._children, reading._children:
        assert problem(calendar(DENTIST)) == Problem.READER_BUSY


@pytest.mark.unforked
def test_a_child_that_cannot_start_is_not_blamed_on_the_calendar(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert problem(calendar(DENTIST)) == Problem.READER_FAILED


def test_checking_an_address_loads_no_library():
    code = "import sys; from timecapsule.calendar import check_address; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {
        "airportsdata",
        "icalendar",
        "recurring_ical_events",
        "requests",
        "requests_hardened",
    }
