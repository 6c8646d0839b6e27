import pytest

from tests.steps import JUNE, delivered, interview, overwrite, readable, seal, stored


def arrival(bot, person):
    """When the next capsule comes, if runs happen only when the wake index asks for one."""
    person.unread()
    for _ in bot.runs_until("2030-01-01"):
        if "📬" in person.unread():
            return f"{bot.now:%Y-%m-%d %H:%M}"
    return None


@pytest.mark.parametrize(
    ("commands", "expected"),
    [
        ([], JUNE),
        (["/timezone tokyo"], "2027-06-25 11:00"),
        (["/timezone São Paulo."], "2027-06-25 23:00"),
        (["/timezone UTC+5:45"], "2027-06-25 14:15"),
        (["/timezone", "Los Angeles"], "2027-06-26 03:00"),
        (["/hour 7:30"], "2027-06-25 07:30"),
        (["/hour", "3am"], "2027-06-25 03:00"),
        (["/hour 3am", "/hour default"], JUNE),
        (["/quiet 19:00-07:00"], "2027-06-26 07:00"),
        (["/quiet", "19-21"], "2027-06-25 21:00"),
        (["/quiet 19-21", "/quiet off"], JUNE),
        (["/away until 1 July"], "2027-07-01 20:00"),
        (["/away", "for 2 weeks", "/hour 9am"], "2027-07-09 09:00"),
        (["/away until 1 July", "/away off"], JUNE),
    ],
)
def test_a_setting_applies_to_a_capsule_already_sealed_even_on_its_day(bot, person, commands, expected):
    seal(person, "x")
    bot.set_clock("2027-06-25 01:00")
    bot.run()
    for command in commands:
        person.say(command)
    assert arrival(bot, person) == expected


def test_an_instant_is_not_moved_by_travel_or_by_quiet_hours(bot, person):
    seal(person, "x", "in 3 hours")
    person.say("/timezone Auckland")
    assert arrival(bot, person) == "2026-12-25 15:00"


def test_the_day_written_never_changes_after_travel(bot, person):
    person.say("/timezone Auckland")
    seal(person, "x")
    person.say("/timezone Honolulu")
    assert "Written on 26 December 2026" in delivered(bot, person, "2027-06-27 06:00")


def test_a_zone_that_cannot_be_loaded_waits_for_the_last_place_on_earth(bot, person):
    seal(person, "x")
    overwrite(bot, next(i for i in bot.items() if i["sk"]["S"] == "HEAD"), zone={"S": "Atlantis/Lost"})
    assert arrival(bot, person) == "2027-06-26 08:00"


def test_people_start_in_the_home_zone(deploy):
    bot = deploy(HomeTimezone="Asia/Tokyo")
    person = bot.person()
    assert "Asia/Tokyo" in person.say("/start")
    seal(person, "x")
    assert arrival(bot, person) == "2027-06-25 11:00"


def test_an_ambiguous_or_unknown_zone_is_asked_about(person):
    assert {"America/Chicago", "Asia/Shanghai"} <= set(person.say("/timezone CST").buttons)
    assert "06:00" in person.press("America/Chicago")
    assert "don't know" in person.say("/timezone Narnia")
    assert "changed nothing" in person.say("/cancel")
    assert "daylight saving" in person.say("/timezone UTC+1")


def test_a_location_gives_a_zone_and_is_not_kept(bot, person):
    assert person.share_location(35.681236, 139.767125).buttons == ["Use Asia/Tokyo"]
    assert "UTC" in person.say("/now")
    person.say("/timezone")
    person.press("Share my location")
    assert person.account.keyboard
    assert "21:00" in person.share_location(35.681236, 139.767125)
    assert not person.account.keyboard and "139.7" not in readable(bot)


def test_the_clock_says_whether_it_is_quiet(bot, person):
    assert "12:00 on Friday, 25 December 2026 in UTC. It's not quiet" in person.say("What time is it?")
    bot.set_clock("2026-12-26 07:59")
    assert "It's quiet" in person.say("/now")


@pytest.mark.parametrize("command", ["/hour 25:00", "/quiet sometimes", "/away until yesterday", "/away 3pm"])
def test_a_setting_that_cannot_be_read_changes_nothing(bot, person, command):
    seal(person, "x")
    assert person.say(command)
    assert arrival(bot, person) == JUNE


def test_a_prompt_is_forgotten_after_an_hour(bot, person):
    person.say("/timezone")
    bot.advance(minutes=61)
    assert "Seal it" in person.say("Paris").buttons


def nudges(bot, person):
    person.unread()
    return [f"{bot.now:%d %H:%M}" for _ in bot.runs_until("2027-02-01") for _ in person.unread()]


def test_idle_work_gets_one_morning_nudge_that_resumes_it(bot, person):
    person.say("/timezone Berlin")
    interview(person, ["one"])
    assert nudges(bot, person) == ["27 07:00"]
    assert "Question 2/10" in person.press("Carry on")
    assert nudges(bot, person) == []


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("/quiet 23:00-08:30", ["27 08:30"]),
        ("/quiet 23:00-10:00", []),
        ("/away until 29 December", ["30 08:00"]),
        ("/away until 10 January", []),
        ("in 1 year", []),
    ],
)
def test_a_nudge_gives_way_and_is_dropped_once_stale(bot, person, command, expected):
    person.say("capsule: a draft")
    person.say(command)
    assert nudges(bot, person) == expected
    assert stored(bot, "PIECE")


def test_a_prompt_asks_twice_and_then_lets_go(person):
    person.say("/timezone")
    for _ in range(2):
        assert "don't know" in person.say("Narnia")
    assert "Seal it" in person.say("Narnia").buttons


def test_a_confirmation_owns_up_to_an_absence(person):
    person.say("/away until 1 March")
    assert "away until 1 March 2027" in person.say("capsule: x | deliver tomorrow")
    assert "away" not in person.say("capsule: x | deliver 1 March")
