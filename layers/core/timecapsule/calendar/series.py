"""Parses one series and works out its occurrences, within a limit on CPU time."""

import re
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any, NoReturn

import icalendar
import recurring_ical_events

from timecapsule.calendar import limits
from timecapsule.calendar.splitting import Lines, SeriesText, value
from timecapsule.calendar.times import TIME_PROPERTIES, DefaultZones, add_zones, standard_line

# The forms that are known to be endless, which are refused without spending the time to find out.
_ENDLESS = re.compile(
    r"INTERVAL=(?:0+\b|-)|^(?!.*(?:COUNT|UNTIL|INTERVAL=\d\d|BY)).*FREQ=(?:SECOND|MINUTE)LY"
)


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
        soonest = [one.as_component(False) for one in timed[: limits.MOST_OF_ONE_SERIES]]
        return [(event, series.parts[int(str(event["X-PART"]))]) for event in soonest]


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
