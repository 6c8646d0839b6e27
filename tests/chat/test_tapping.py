"""Someone who only taps can begin, and can change every setting."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.others.story import code_in, write
from tests.steps import delivered, interview, seal
from timecapsule.chat.managing.zone_choices import zones_by_clock
from timecapsule.domain.zones import RULES, load_zone
from timecapsule.language.commands import COMMAND_NAMES
from timecapsule.language.languages import NAMES
from timecapsule.language.places import find_zones
from timecapsule.messages import guide
from timecapsule.messages.dates import YEARS
from timecapsule.messages.language import ENGLISH, load_language
from timecapsule.render.menu import menu_in

CALENDAR = (
    b"BEGIN:VCALENDAR\r\nVERSION:2.0\r\nBEGIN:VEVENT\r\nUID:1\r\nSUMMARY:Choir\r\nLOCATION:Church\r\n"
    b"DTSTART:20261228T180000Z\r\nDTEND:20261228T190000Z\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n"
)


def tap(person, *labels):
    """Each must be in the answer to the one before."""
    replies = person.received
    for label in labels:
        assert label in replies[-1].buttons
        replies = person.press(label, on=replies[-1])
    return replies


def test_start_offers_three_ways_to_begin_and_checks_the_time(person):
    start = person.say("/start")
    assert "Is it 12:00 where you are (UTC)?" in start
    assert start.buttons == [
        *("That's right", "Change time zone"),
        *("Write a letter", "Write to someone", "Start the interview"),
    ]
    assert "UTC" in person.press("That's right")
    assert "UTC" not in person.say("capsule: hello | in 1 year")


def test_thats_right_does_not_undo_a_zone_chosen_since(person):
    person.say("/start")
    tap(person, "Change time zone", "21:00", "Tokyo")
    assert "Asia/Tokyo" in person.press("That's right")


@pytest.mark.parametrize(
    ("taps", "shown"),
    [
        (["Language", "Deutsch"], "Sprache: Deutsch"),
        (["Time zone", "17:30", "Kolkata"], "Time zone: Asia/Kolkata"),
        (["Time zone", "02:00", "Honolulu"], "Time zone: Pacific/Honolulu"),
        (["Delivery time", "11:00"], "Delivery time: 11:00"),
        (["Delivery time", "00:00"], "Delivery time: 00:00"),
        (["Quiet hours", "Pick the hours", "11:00", "07:00"], "Quiet hours: 11:00–07:00"),
        (["Quiet hours", "Pick the hours", "00:00", "12:00"], "Quiet hours: 00:00–12:00"),
        (["Quiet hours", "Off"], "Quiet hours: no"),
        (["Away", "Hold until 25 January 2027"], "Away: until 25 January 2027"),
        (["Away", "Hold until I say"], "Away: until you say"),
        (["Away", "Hold until I say", "I'm back"], "Away: no"),
        (["Knock before opening", "Knock first"], "Knock before opening: yes"),
        (["Evening question", "21:00"], "Evening question: 21:00"),
    ],
)
def test_a_setting_is_changed_by_taps_alone(person, taps, shown):
    person.say("/settings")
    tap(person, *taps)
    assert shown in person.say("/settings")


def test_work_hours_and_days_are_under_the_calendar(person):
    person.say("/settings")
    assert "22:00 to 06:00" in tap(person, "Calendars", "Work hours", "Pick the hours", "22:00", "06:00")
    person.press("Work hours")
    assert "on: Monday, Tuesday, Wednesday, Thursday, Sunday." in tap(person, "Pick the days", "✓ Fri", "Sun")


def test_trips_and_the_calendars_privacy_are_for_someone_who_has_one(person):
    assert "calendar" not in person.say("/privacy")
    assert person.say("/calendar").buttons == ["Work hours"]
    person.attach("document", CALENDAR, name="choir.ics", mime_type="text/calendar")
    person.press("Add to my calendar")
    assert "/calendar off erases" in person.say("/privacy")
    assert "Calendars: 1" in person.say("/settings")
    tap(person, "Calendars", "When to leave", "20 minutes")
    person.say("/calendar")
    tap(person, "Forget my trips")
    assert "How long does the trip take?" in person.say("/leave")


@pytest.mark.parametrize(
    "data",
    [
        *("clock 7", "clock x", "hours quiet 24", "hours forgetme -", "workdays 7", "kin abcdef son"),
    ],
)
def test_a_button_that_was_never_offered_changes_nothing(person, data):
    before = person.say("/settings").text
    assert "out of date" in person.press(data=data)
    assert person.say("/settings").text == before


def test_a_reader_stops_letters_under_settings(bot, person):
    assert "Stop these letters" not in person.say("/settings").buttons
    person.say(f"/start {code_in(write(bot.person('Mira')))}")
    person.say("/settings")
    assert "Mira" in tap(person, "Stop these letters").buttons


@pytest.mark.parametrize("code", NAMES)
def test_a_letter_goes_to_each_relative_with_only_taps_and_a_voice_note(bot, code):
    bot.app_language, words = code, load_language(code).plain
    person = bot.person()
    person.say("/start")
    for name in map(words, guide.RELATIVES.values()):
        bot.advance(minutes=1)
        person.press(words(guide.WRITE_TO_SOMEONE))
        tap(person, name)
        person.attach("voice", b"OggS")
        sealed = person.press(words(YEARS.of(10).bare))
        assert name in sealed and "?start=" in sealed


def test_the_menu_is_short_and_help_lists_the_rest(person):
    menu = {line["command"] for line in menu_in(ENGLISH)}
    assert len(menu) <= 10 and {"settings", "help"} <= menu
    listed = person.say("/help all").text
    assert [name for name in COMMAND_NAMES - {"start"} if f"/{name} –" not in listed] == []


def test_every_button_under_help_does_something(person):
    for label, _ in guide.TOPICS.values():
        person.say("/help")
        [page] = tap(person, label.english)
        for action in page.buttons:
            replies = person.press(action, on=page)
            assert replies and "out of date" not in replies


def test_an_id_is_shown_only_on_the_capsules_page(bot, person):
    opened, waiting = seal(person, "one", "tomorrow"), seal(person, "two", "on 3 May 2030")
    delivered(bot, person, "2026-12-26 20:00")
    interview(person, ["unfinished"])
    person.say("capsule: a draft")
    for command in ("/opened", "/delete", "/postpone", f"/delete {opened}", "/list"):
        replies = person.say(command)
        shown = " ".join([replies.text, *replies.buttons])
        ids = {opened, waiting, *(data.split()[-1] for data in replies[0].buttons.values())} - {"interview"}
        assert [name for name in ids if name in shown] == []
    assert waiting in tap(person, "3 May 2030")


def test_two_letters_for_one_day_have_a_button_each(person):
    first, second = seal(person, "one"), seal(person, "two")
    [listed] = person.say("/list")
    pages = [person.press(label, on=listed).text for label in ("25 June 2027", "25 June 2027 (2)")]
    assert {page.split()[-1] for page in pages} == {first, second}


def test_every_inhabited_zone_keeps_time_with_one_that_is_offered():
    start = datetime(2027, 1, 1, 12, tzinfo=UTC)
    noons = [start + timedelta(days=day) for day in range(365)]

    def clocks(name):
        return tuple(noon.astimezone(load_zone(name)).utcoffset() for noon in noons)

    offered = [name for names in zones_by_clock(start).values() for name in names]
    assert [name for name in offered if find_zones(name) != (name,)] == []
    lines = (RULES / "zone.tab").read_text(encoding="utf-8").splitlines()
    everywhere = [line.split("\t")[2] for line in lines if not line.startswith(("#", "AQ"))]
    covered = set(map(clocks, offered))
    assert [name for name in everywhere if clocks(name) not in covered] == []
