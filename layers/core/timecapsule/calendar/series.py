"""Parses one series and works out its occurrences, within a limit on CPU time."""

import re
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, time, timedelta
from typing import Any, NoReturn

import icalendar
import recurring_ical_events

from timecapsule.calendar import limits
from timecapsule.calendar.flight_times import add_airport_zones
from timecapsule.calendar.splitting import Lines, SeriesText, value
from timecapsule.calendar.times import TIME_PROPERTIES, DefaultZones, add_zones, standard_line, with_zone

# The forms that are known to be endless, which are refused without spending the time to find out.
_ENDLESS = re.compile(
    r"INTERVAL=(?:0+\b|-)|^(?!.*(?:COUNT|UNTIL|INTERVAL=\d\d|BY)).*FREQ=(?:SECOND|MINUTE)LY"
)
_DAYS_OF_A_DURATION = re.compile(r"(\d+)([WD])")


class Endless(Exception):
    """The series repeats too often to be anyone's plans."""


class OutOfTime(BaseException):
    """Not an Exception, which the libraries would catch."""


def occurrences(
    series: SeriesText, start: datetime, end: datetime, zones: DefaultZones
) -> list[tuple[Any, Lines]]:
    """Each timed occurrence, and the lines that it comes from."""
    if any(_ENDLESS.search(rule.upper()) for lines in series.parts for rule in lines.get("RRULE", ())):
        raise Endless
    with _cpu_limit(limits.SERIES_CPU_SECONDS):
        calendar = icalendar.Calendar()
        events = [_parse(lines, index) for index, lines in enumerate(series.parts)]
        for event in events:
            add_airport_zones(event, zones)
            add_zones(event, events[0], zones)
            calendar.add_component(event)
        starts = [event["DTSTART"].dt for event in events if isinstance(event["DTSTART"].dt, datetime)]
        if not starts:
            return []
        # A rule is walked from its beginning, and times in one zone compare many times faster.
        start, end = start.astimezone(starts[0].tzinfo), end.astimezone(starts[0].tzinfo)
        found = recurring_ical_events.of(calendar).occurrences_between(start, end)
        if len(found) > limits.MOST_REPEATS_A_DAY * (end - start).days:
            raise Endless
        timed = sorted(one for one in found if isinstance(one.start, datetime))
        soonest: list[Any] = [one.as_component(False) for one in timed[: limits.MOST_OF_ONE_SERIES]]
        parts = [int(str(event["X-PART"])) for event in soonest]
        for event, part in zip(soonest, parts, strict=True):
            if exact_end := _exact_end(event["DTSTART"].dt, events[part], series.parts[part]):
                event["DTEND"] = icalendar.vDDDTypes(exact_end)
        return [(event, series.parts[part]) for event, part in zip(soonest, parts, strict=True)]


def replaced_starts(lines: Lines, zones: DefaultZones) -> tuple[datetime, datetime | None]:
    """The first and last usual start that a RECURRENCE-ID names, where its series is not in the file."""
    event = _parse(lines, 0)
    add_airport_zones(event, zones)
    start, replaced, zone = event["DTSTART"], event["RECURRENCE-ID"], zones.calendar or zones.person
    if isinstance(replaced.dt, datetime):
        own_zone = with_zone(start, zone).tzinfo if isinstance(start.dt, datetime) else None
        first = last = with_zone(replaced, own_zone or zone)
    else:
        first, last = (datetime.combine(replaced.dt, clock, zone) for clock in (time.min, time(23, 59, 59)))
    is_open = str(replaced.params.get("RANGE", "")).upper() == "THISANDFUTURE"
    return first.astimezone(UTC), None if is_open else last.astimezone(UTC)


def _exact_end(start: datetime, part: Any, lines: Lines) -> datetime | None:
    """The library adds any length by the wall clock. RFC 5545 (3.3.6) wants that only for whole days."""
    first, days = part["DTSTART"].dt, timedelta()
    if any("/" in line.rpartition(":")[2] for line in lines.get("RDATE", ())):
        return None  # Each of these periods has a length of its own.
    if not isinstance(first, datetime):
        return None
    if "DTEND" in part:
        last = part["DTEND"].dt
        if not isinstance(last, datetime):
            return None
        if first.tzinfo == last.tzinfo and first.time() == last.time() == time.min:
            return None  # Whole days stay whole.
        length = last.astimezone(UTC) - first.astimezone(UTC)
    elif "DURATION" in part:
        length = part["DURATION"].dt
        for count, unit in _DAYS_OF_A_DURATION.findall(value(lines, "DURATION").upper()):
            days += timedelta(days=int(count) * (7 if unit == "W" else 1))
    else:
        return None
    return (start + days).astimezone(UTC) + (length - days) if length > timedelta() else None


def _parse(lines: Lines, index: int) -> Any:
    text = ["BEGIN:VEVENT", "UID:series", f"X-PART:{index}"]
    for name, found in lines.items():
        if name in TIME_PROPERTIES:
            text += map(standard_line, found if name in ("EXDATE", "RDATE") else found[:1])
        elif name == "RRULE":
            text += (rule.replace(" ", "").upper() for rule in found)
        elif name in ("DURATION", "SUMMARY", "LOCATION") or (
            name == "SEQUENCE" and value(lines, name).isdecimal()
        ):
            text.append(found[0])
    return icalendar.Event.from_ical("\r\n".join([*text, "END:VEVENT"]))


@contextmanager
def _cpu_limit(seconds: float) -> Iterator[None]:
    def stop(*_: object) -> NoReturn:
        raise OutOfTime

    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
