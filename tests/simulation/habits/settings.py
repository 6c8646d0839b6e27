"""Changing when capsules may arrive."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import time, timedelta

from tests.simulation.model.rules import DAY, HOUR, day_text
from tests.simulation.writing import HOURS, hour_text

ZONES = (
    *("Europe/Berlin", "Europe/London", "America/New_York", "America/Los_Angeles", "America/St_Johns"),
    *("Asia/Kolkata", "Asia/Kathmandu", "Asia/Tokyo", "Australia/Lord_Howe", "Pacific/Auckland"),
    *("Pacific/Kiritimati", "Pacific/Pago_Pago"),
)
_QUIET = {
    "23:00-07:00": (time(23), time(7)),
    "19:00-09:30": (time(19), time(9, 30)),
    "13:00-15:00": (time(13), time(15)),
    "off": (time(), time()),
    "default": None,
}


def travel(phone):
    zone = phone.chance.choice(ZONES)
    yield from _change(phone, f"/timezone {zone}", zone, zone=zone)


def change_hour(phone):
    hour = phone.chance.choice(HOURS)
    yield from _change(phone, f"/hour {hour_text(hour)}", f"{hour:%H:%M}", hour=hour)


def change_quiet(phone):
    phrase = phone.chance.choice(list(_QUIET))
    yield from _change(phone, f"/quiet {phrase}", "quiet hours are", quiet=_QUIET[phrase])


def go_away(phone):
    until = phone.today + timedelta(phone.chance.randint(1, 20))
    yield from _change(phone, f"/away until {day_text(until)}", day_text(until), away_until=until)
    if phone.chance.random() < 0.4:
        yield from phone.pause(5 * DAY)
        yield from _change(phone, "/away off", "", away_until=None)


def toggle_knock(phone):
    if phone.writer.rules.knocks_since:
        yield from _change(phone, "/knock off", "I don't knock", knocks_since=None)
    else:
        yield from _change(phone, "/knock on", "I knock first", knocks_since=phone.now())


def block(phone):
    with phone.held():
        yield from phone.set_blocked(True)
        yield from phone.pause(phone.chance.choice([HOUR, 3 * DAY, 25 * DAY]))
        if phone.chance.random() < 0.5:  # The weekly try may be under way as they return.
            yield from phone.lie_in_wait(phone.now() + 8 * DAY)
        yield from phone.set_blocked(False)


def _change(phone, command, expecting, **settings):
    with changing(phone, **settings):
        yield from phone.say(command, expecting)


@contextmanager
def changing(phone, **settings):
    writer = phone.writer
    writer.asked_for = replace(writer.rules, **settings)
    with phone.held():
        yield
    writer.former, writer.rules, writer.asked_for = (writer.rules, phone.now()), writer.asked_for, None


HABITS = {travel: 5, change_hour: 2, change_quiet: 2, go_away: 2, block: 2}
