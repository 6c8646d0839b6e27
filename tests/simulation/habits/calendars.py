"""A few days with a calendar connected, whose events fall on the hours of two letters."""

from dataclasses import replace
from datetime import time, timedelta

from tests.simulation.habits import leaving, letters, settings
from tests.simulation.model.calendars import Calendar, Event
from tests.simulation.model.rules import DAY, HOUR, MINUTE, Due
from tests.simulation.phone import Surprise
from tests.simulation.writing import HOURS

# Each event's kind and minutes. One follows on from another.
_DAYS = (
    [("meeting", 90)],
    [("meeting", 45), ("meeting", 60), ("free", 60)],
    [("meeting", 40), ("flight", 80)],
    [("flight", 150)],
    [("free", 120)],
)
_CONFERENCE = [("meeting", 50 * 60)]  # Longer than a calendar may hold anything.


def keep_calendar(phone):
    chance, rules, day = phone.chance, phone.writer.rules, phone.today + timedelta(2)
    dues = Due(day), Due(day, chance.choice(HOURS))
    usual, chosen = (rules.moment(day, due.hour or rules.hour or time(20)) for due in dues)
    calendar = _make_up(phone, usual, chosen)
    yield from _connect(phone, calendar)
    for due in dues:
        yield from phone.pause()
        yield from letters.letter(phone, due=due)
    for flight in (event for event in calendar.events if event.lands_in):
        yield from _land(phone, calendar, flight)
    last = max(usual + DAY / 2, *(event.end for event in calendar.events))
    yield max(last + HOUR, phone.now() + 4)
    if chance.random() < 0.15:
        yield from leaving.forget(phone)
        yield from phone.pause()
    with phone.held():
        phone.writer.calendar = None
        yield from phone.say("/calendar off", "disconnected")


def _make_up(phone, *moments):
    chance, number = phone.chance, len(phone.ledger.calendars)
    calendar = Calendar(f"https://calendar.example.org/private-{number}.ics")
    for moment in moments:
        start = moment - chance.choice([0, 13, 30]) * MINUTE
        for kind, minutes in _CONFERENCE if chance.random() < 0.07 else chance.choice(_DAYS):
            event = Event(f"evt{number}_{len(calendar.events)}", kind, start, start + minutes * MINUTE)
            calendar.events.append(_with_a_twist(phone, calendar, event))
            phone.ledger.played[f"calendar: {kind}"] += 1
            start = event.end
    if chance.random() < 0.35:
        calendar.fails_from = max(phone.now() + HOUR, moments[0] - chance.uniform(0, 2 * DAY))
        calendar.fails_until = calendar.fails_from + chance.uniform(0, 5 * DAY)
    return calendar


def _with_a_twist(phone, calendar, event):
    """Added or called off at the last moment, or the calendar's only flight to another zone."""
    chance, roll = phone.chance, phone.chance.random()
    if event.kind == "flight" and roll > 0.5 and not any(other.lands_in for other in calendar.events):
        return replace(event, lands_in=chance.choice(settings.ZONES))
    if roll < 0.45:
        return replace(event, added_at=event.start - chance.uniform(10 * MINUTE, 90 * MINUTE))
    if roll > 0.8:
        return replace(event, cancelled_at=event.start + chance.uniform(-HOUR, HOUR))
    return event


def _connect(phone, calendar):
    phone.writer.calendar = phone.ledger.calendars[calendar.address] = calendar
    update = phone.person.compose(f"/calendar {calendar.address}")
    message = phone.last
    phone.ledger.unmarked.add(message)
    yield from phone.post([update], "reading the calendar")
    phone.writer.in_chat.append((message, phone.now() + MINUTE))


def _land(phone, calendar, flight):
    """They ask the time until the bot has followed them, unless it never saw the flight."""
    yield max(flight.end - MINUTE, phone.now() + 4)
    wait = 7 * MINUTE
    with settings.changing(phone, zone=flight.lands_in):
        while True:
            yield phone.now() + wait
            if f"in {flight.lands_in}" in (yield from phone.say("/now")):
                phone.ledger.played["calendar: zone followed a flight"] += 1
                return
            if calendar.is_connected is not None and flight.title not in calendar.stored:
                phone.writer.asked_for = phone.writer.rules
                return
            if wait > 4 * DAY:
                raise Surprise(f"landed in {flight.lands_in}, and the bot did not follow")
            wait *= 2


HABITS = {keep_calendar: 8}
