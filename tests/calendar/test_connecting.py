"""Connecting a calendar, what is kept of it, and what happens when it fails."""

import io
from zipfile import ZipFile

import pytest

from tests.operator.commands import timecapsule
from tests.steps import delivered, readable, seal, stored
from timecapsule.calendar import limits
from timecapsule_cli.harness.feeds import FeedEvent, write_feed

DINNER = FeedEvent("Dinner <b>{x}</b>", "2027-01-04 19:30", "2027-01-04 21:00", "Quay Street")
IN_MARCH = FeedEvent("UA875 SFO to HND", "2027-03-01 18:00", "2027-03-02 05:00")
ENDLESS = FeedEvent("Tick", "2016-01-01 00:00", "2016-01-01 00:01", lines=("RRULE:FREQ=SECONDLY",))


def send_file(person, data):
    person.attach("document", data, name="Booking.ICS")
    return person.press("Add to my calendar")


@pytest.mark.unforked
def test_the_address_leaves_the_chat_and_is_never_readable(bot, person, feeds):
    address = feeds.publish(write_feed([DINNER, IN_MARCH]))
    person.say(f"/calendar {address}")
    bot.run_requested()
    assert person.unread().text.startswith("Connected. I see 1 event in the next two weeks.")
    person.say("/export")
    bot.run_requested()
    export = ZipFile(io.BytesIO(person.unread()[0].file.data))
    everything = (
        readable(bot) + repr([m.text for m in person.chat]) + export.read("timecapsule.json").decode()
    )
    assert "private-feed" not in everything
    assert "UA875" not in everything
    assert "Dinner" not in bot.logs and "Quay" not in bot.logs


@pytest.mark.parametrize("lead", [None, "/calendar", "connect my calendar"])
def test_an_address_sent_on_its_own_is_connected(bot, person, feeds, lead):
    if lead:
        assert "Secret address" in person.say(lead)
    person.say(feeds.publish(write_feed([DINNER])))
    if not lead:
        person.press("Add to my calendar")
    bot.run_requested()
    assert "Connected" in person.unread()
    assert not any("private-feed" in message.text for message in person.chat)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda feeds: feeds.fail(), "is down"),
        (lambda feeds: feeds.fail(status=404), "turned me away"),
        (lambda feeds: feeds.publish(b"<html>Sign in</html>"), "not an iCalendar"),
        (lambda feeds: feeds.publish(write_feed([ENDLESS])), "without end"),
        (lambda feeds: feeds.publish(b"BEGIN:VCALENDAR\r\n" + bytes(21 * 2**20)), "20 MB"),
    ],
)
def test_a_bad_feed_is_refused_with_its_cause(bot, person, feeds, answer, cause):
    person.say(f"/calendar {answer(feeds)}")
    bot.run_requested()
    assert cause in person.unread()
    assert not stored(bot, "HEAD#FEED#")


def test_an_address_that_is_not_public_https_leaves_the_chat_unfetched(bot, person, feeds):
    bot.webhook.overrides.clear()
    assert "https" in person.say(f"/calendar {feeds.publish(write_feed([]))}")
    bot.run()
    assert not feeds.requests
    assert not any("private-feed" in message.text for message in person.chat)


def test_a_fourth_feed_is_refused_but_the_same_one_again_is_not(bot, person, feeds, connect):
    first, *_ = [connect() for _ in range(3)]
    assert "limit of 3" in person.say(f"/calendar {feeds.publish(b'')}")
    assert "reading the calendar" in person.say(f"/calendar {first}")
    assert len(stored(bot, "HEAD#FEED#")) == 3


def test_a_feed_is_read_every_six_hours(bot, feeds, connect):
    connect(DINNER)
    bot.run_until("2027-01-04 21:30")
    assert len(feeds.requests) == 3


def test_a_failing_feed_keeps_its_copy_and_is_reported_once_after_three_days(bot, person, feeds, connect):
    address = connect(FeedEvent("Dinner", "2027-01-05 19:30", "2027-01-05 21:00"))
    seal(person, "after dinner", "tomorrow")
    feeds.fail(address)
    assert not delivered(bot, person, "2027-01-05 20:00")
    assert "after dinner" in delivered(bot, person, "2027-01-05 21:00")
    bot.run_until("2027-01-08 19:00")
    assert not person.unread()
    bot.run_until("2027-01-12 12:00")
    assert person.unread().text.count("haven't been able to read") == 1


def test_feeds_that_hang_hold_up_nobody(bot, feeds, monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_DOWNLOAD_SECONDS", 0.3)
    owners, other = [bot.person() for _ in range(8)], bot.person()
    for owner in owners:
        owner.say(f"/calendar {feeds.hang()}")
    for each in (*owners, other):
        seal(each, "on time", "tomorrow")
    bot.run("2027-01-05 20:00")
    assert all("on time" in each.unread() for each in (*owners, other))


def test_words_around_an_address_do_no_harm(bot, person, feeds):
    person.say(f"Subscribe to my calendar: {feeds.publish(write_feed([DINNER]))}")
    person.press("Add to my calendar")
    bot.run_requested()
    assert "Connected" in person.unread()


@pytest.mark.parametrize(("written", "kept"), [("/now", 1), ("/calendar off", 0)])
def test_writing_during_a_reading_holds_up_no_letter(bot, person, connect, monkeypatch, written, kept):
    connect()
    seal(person, "on time", "tomorrow")
    readings = []

    def read_while_they_write(*_, **__):
        readings.append(person.say(written))
        return ()

    monkeypatch.setattr("timecapsule.delivery.feeds.read_feed", read_while_they_write)
    bot.run("2027-01-05 20:00")
    assert any("on time" in message.text for message in person.chat)
    assert len(readings) == 1
    assert len(stored(bot, "HEAD#FEED#")) == kept


def test_a_person_with_no_calendar_costs_no_extra_call(bot, person):
    person.say("/start")
    bot.outgoing.clear()
    person.say("/now")
    assert bot.outgoing.count("dynamodb.Query") == 0


def test_a_files_later_events_stay_sealed_until_they_are_near(bot, person, feeds):
    assert "1 more comes later" in send_file(person, write_feed([IN_MARCH]))
    assert "UA875" not in readable(bot)
    bot.run("2027-02-20 12:00")
    bot.set_clock("2027-03-01 20:00")
    assert "You're in the air until 05:00 on Tuesday" in person.say("/now")
    bot.run_until("2027-03-05 12:00")
    assert "Asia/Tokyo" in person.unread()
    assert not stored(bot, "HEAD#FEED#")


@pytest.mark.parametrize(
    ("data", "cause"), [(b"a,b", "not an iCalendar"), (write_feed([]), "no timed event")]
)
def test_a_file_with_nothing_to_keep_says_why(bot, person, data, cause):
    assert cause in send_file(person, data)


@pytest.mark.parametrize("way", [["/calendar off"], ["/forgetme", "forget me"]])
def test_all_that_was_kept_can_be_erased(bot, person, connect, way):
    connect(DINNER)
    person.say("/leave")
    person.say("25 minutes")
    for line in way:
        person.say(line)
    bot.run()
    assert not any(word in repr(bot.items()) for word in ("FEED", "Dinner", "trips"))


@pytest.mark.parametrize("way", ["restore", "move"])
@pytest.mark.usefixtures("quick_commands")
def test_a_calendar_and_its_reminder_are_carried(bot, person, feeds, connect, deploy, tmp_path, way):
    connect(DINNER)
    person.say("/leave")
    person.say("15 minutes")
    person.press("Remind me")
    if way == "restore":
        timecapsule("backup", tmp_path / "all", on=bot).succeeded()
        bot = deploy(TrustedCalendarHosts=feeds.host)
        timecapsule("restore", tmp_path / "all", on=bot).succeeded()
    else:
        old, person = person, bot.person()
        person.say("/start")
        timecapsule("move", old.id, person.id, on=bot).succeeded()
    assert DINNER.title in delivered(bot, person, "2027-01-04 19:00")
    assert len(feeds.requests) == 2
    assert "Next today, at 19:30" in person.say("/now")


def test_the_calendar_of_someone_who_blocked_the_bot_is_left_unread(bot, person, feeds, connect):
    connect(DINNER)
    seal(person, "held", "tomorrow")
    person.block()
    bot.run("2027-01-05 20:00")
    feeds.requests.clear()
    bot.run_until("2027-01-09 12:00")
    assert not feeds.requests
