"""Turns a calendar's series into the events that the bot keeps."""

import hashlib
import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

from timecapsule.calendar import attendance, limits
from timecapsule.calendar.failure import FeedFailed
from timecapsule.calendar.flights import with_flights
from timecapsule.calendar.protocol import Request
from timecapsule.calendar.series import Endless, OutOfTime, occurrences
from timecapsule.calendar.splitting import REACH, CalendarText, Lines, SeriesText, repeats, value
from timecapsule.calendar.times import DefaultZones, define_zones, named_zone
from timecapsule.calendar.venue import venue
from timecapsule.domain.events import Event, Problem
from timecapsule.domain.zones import load_zone

_INVISIBLE = re.compile(r"[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_SPACE = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def events_of(calendar: CalendarText, request: Request) -> list[Event]:
    """A broken or endless series is left out. The calendar fails only if it has nothing else."""
    if calendar.headers.get("METHOD", "").upper() == "CANCEL":
        return []
    define_zones(calendar.zones)
    calendar_zone = named_zone(calendar.headers.get("X-WR-TIMEZONE", ""))
    zones = DefaultZones(calendar_zone, load_zone(request.zone) or UTC)
    owners = attendance.owners(calendar, request.owner)
    events: list[Event] = []
    broken = endless = slow = 0
    for series in sorted(calendar.series, key=lambda one: value(one.parts[0], "LAST-MODIFIED"), reverse=True):
        try:
            events += list(_events(series, request, zones, owners))
        except Endless:
            endless += 1
        except OutOfTime:
            slow += 1
            if slow > limits.MOST_SLOW_SERIES:
                raise FeedFailed(Problem.ENDLESS_RULE) from None
        except MemoryError:
            raise
        except Exception:  # The libraries raise errors of many kinds on a malformed event.
            broken += 1
    if broken + endless + slow == len(calendar.series) and not calendar.has_other_events:
        raise FeedFailed(Problem.ENDLESS_RULE if endless or slow else Problem.NOT_A_CALENDAR)
    wanted = [event for event in with_flights(events) if _overlaps(event, request)]
    return sorted(wanted, key=lambda event: (event.start, event.end, event.id))[: limits.MOST_EVENTS]


def _events(series: SeriesText, request: Request, zones: DefaultZones, owners: set[str]) -> Iterator[Event]:
    if series.main and attendance.is_cancelled(series.main):
        return
    is_repeated = any(map(repeats, series.parts))
    margin = timedelta(0) if is_repeated else REACH  # A flight outside the window can explain one inside it.
    for occurrence, lines in occurrences(series, request.start - margin, request.end + margin, zones):
        title = _one_line(occurrence.get("SUMMARY", ""), limits.TITLE_CHARACTERS)
        if attendance.will_attend(lines, title, owners) and not attendance.is_all_day(lines):
            yield _event(_id(series, occurrence if is_repeated else None), title, occurrence, lines)


def _event(id: str, title: str, occurrence: Any, lines: Lines) -> Event:
    start, end = (_utc(occurrence[name].dt) for name in ("DTSTART", "DTEND"))
    place, is_online = venue(str(occurrence.get("LOCATION", "")), lines)
    place = _one_line(place, limits.PLACE_CHARACTERS)
    return Event(id, start, max(start, end), title, place, attendance.is_busy(lines), is_online)


def _id(series: SeriesText, occurrence: Any) -> str:
    usual_time = occurrence["RECURRENCE-ID"].dt if occurrence else ""
    name = f"{series.key} {_utc(usual_time) if isinstance(usual_time, datetime) else usual_time}"
    return hashlib.sha256(name.encode()).hexdigest()[:12]


def _utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(microsecond=0)


def _one_line(text: str, limit: int) -> str:
    return _SPACE.sub(" ", _INVISIBLE.sub("", text)).strip()[:limit].rstrip()


def _overlaps(event: Event, request: Request) -> bool:
    return event.start < request.end and (event.end > request.start or event.start == request.start)
