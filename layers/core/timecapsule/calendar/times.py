"""Gives each time in an event its zone, however the producer wrote it."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, tzinfo
from functools import cache
from typing import Any

from icalendar import Timezone

from timecapsule.domain.zones import load_zone
from timecapsule.frozen import frozen
from timecapsule.language.places import find_zones

TIME_PROPERTIES = ("DTSTART", "DTEND", "RECURRENCE-ID", "EXDATE", "RDATE")

_TIME_LINE = re.compile(r"(.*?):\s*(\d{4}-?\d\d-?\d\d[-\dTZ:.,/PHMS ]*)", re.I)
_BARE_ZONE = re.compile(r';TZID=([^";][^;]*)', re.I)
_DISPLAY_NAME = re.compile(r"\(?((?:UTC|GMT) ?(?:[+-]\d\d?[:.]?\d\d)?)\)? +(.+)")
_SEASONS = [datetime(2026, month, 1, tzinfo=UTC) for month in (1, 7)]


@frozen
class DefaultZones:
    """For a time that names no zone: the calendar's if it has one, and otherwise the person's."""

    calendar: tzinfo | None  # X-WR-TIMEZONE.
    person: tzinfo


def define_zones(definitions: list[str]) -> None:
    """The parser remembers each zone that it has read. One that is broken counts as undefined."""
    for text in dict.fromkeys(definitions):
        with suppress(ValueError, LookupError, TypeError, AttributeError, AssertionError):
            Timezone.from_ical(text)


def standard_line(line: str) -> str:
    """Quotes a zone such as `(UTC+01:00) Amsterdam, Berlin`, and takes the punctuation out of a time."""
    found = _TIME_LINE.fullmatch(line)
    if not found:
        return line
    times = re.sub(r"\.\d+|[-: ]", "", found[2]).upper().rstrip(",")
    return _BARE_ZONE.sub(r';TZID="\1"', found[1]) + ":" + re.sub(r"(T\d{4})(?!\d)", r"\g<1>00", times)


def add_zones(event: Any, main: Any, zones: DefaultZones) -> None:
    """Changes `event`, a part of the series whose main event is `main`, so that no time is floating."""
    default = zones.calendar or zones.person
    _add_zone(event["DTSTART"], default)
    start = event["DTSTART"].dt
    if not isinstance(start, datetime):
        return
    if "DTEND" in event:
        _add_zone(event["DTEND"], start.tzinfo or default)
    if zones.calendar and "RRULE" in event and start.tzname() == "UTC":
        # Google means such a series to keep its hour in the calendar's zone when the clocks change.
        start = event["DTSTART"].dt = start.astimezone(zones.calendar)
    for rule in _listed(event, "RRULE"):
        if "UNTIL" in rule:
            rule["UNTIL"] = [_moment(rule["UNTIL"][0], time(23, 59, 59), start.tzinfo).astimezone(UTC)]
    if "RECURRENCE-ID" in event and isinstance(usual := main["DTSTART"].dt, datetime):
        replaced = event["RECURRENCE-ID"]
        _add_zone(replaced, usual.tzinfo or default)
        replaced.dt = _moment(replaced.dt, usual.time(), usual.tzinfo)


def _listed(event: Any, name: str) -> list[Any]:
    found = event.get(name, [])
    return found if isinstance(found, list) else [found]


@cache
def named_zone(name: str) -> tzinfo | None:
    """The zone that a name surely means, for a name that neither the calendar nor the parser defines."""
    if not name:
        return None
    display = _DISPLAY_NAME.fullmatch(name)
    if not display:
        return load_zone(name) or _only_zone(name)
    # Outlook's "(UTC-08:00) Pacific Time (US & Canada)" states the winter offset all the year round.
    offset = _only_zone(display[1])
    for place in re.split(r"[,(/]", display[2]):
        zone = _only_zone(place)
        if zone and offset and offset.utcoffset(_SEASONS[0]) in map(zone.utcoffset, _SEASONS):
            return zone
    return offset


def _only_zone(words: str) -> tzinfo | None:
    names = find_zones(words)
    return load_zone(names[0]) if len(names) == 1 else None


def is_floating(field: Any) -> bool:
    return isinstance(field.dt, datetime) and field.dt.tzinfo is None


def with_zone(field: Any, default: tzinfo) -> datetime:
    moment: datetime = field.dt
    if moment.tzinfo:
        return moment
    return moment.replace(tzinfo=named_zone(str(field.params.get("TZID", ""))) or default)


def _add_zone(field: Any, default: tzinfo) -> None:
    if is_floating(field):
        field.dt = with_zone(field, default)


def _moment(when: date, clock: time, zone: tzinfo | None) -> datetime:
    """Completes a bare date with `clock`, and a floating time with `zone`."""
    moment = when if isinstance(when, datetime) else datetime.combine(when, clock)
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)
