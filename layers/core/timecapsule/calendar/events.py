"""Turns a calendar's series into the events that the bot keeps."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

from timecapsule.calendar import attendance, limits, replacements
from timecapsule.calendar.failure import FeedFailed
from timecapsule.calendar.flight_titles import own_flight
from timecapsule.calendar.flights import with_flights
from timecapsule.calendar.protocol import Request
from timecapsule.calendar.series import Endless, OutOfTime, occurrences
from timecapsule.calendar.splitting import REACH, CalendarText, Lines, SeriesText, repeats, revision, value
from timecapsule.calendar.times import DefaultZones, define_zones, named_zone
from timecapsule.calendar.titles import place_of, title_of
from timecapsule.calendar.venue import venue
from timecapsule.domain.events import Event, Problem, event_id
from timecapsule.domain.feeds import FileEvents, Replacement
from timecapsule.domain.zones import load_zone


def events_of(calendar: CalendarText, request: Request) -> FileEvents:
    """A broken or endless series is left out. The calendar fails only if it has nothing else."""
    define_zones(calendar.zones)
    calendar_zone = named_zone(calendar.headers.get("X-WR-TIMEZONE", ""))
    zones = DefaultZones(calendar_zone, load_zone(request.zone) or UTC)
    owners = attendance.owners(calendar, request.owner)
    events: list[Event] = []
    replaces: list[Replacement] = []
    broken = endless = slow = 0
    for series in sorted(calendar.series, key=lambda one: value(one.parts[0], "LAST-MODIFIED"), reverse=True):
        try:
            is_cancelled = calendar.method == "CANCEL" or attendance.is_cancelled(series.main or {})
            if not is_cancelled:
                events += list(_events(series, request, zones, owners))
            if request.is_file:
                replaces += list(replacements.of_series(series, zones, is_cancelled=is_cancelled))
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
    if 0 < broken + endless + slow == len(calendar.series) and not calendar.has_other_events:
        raise FeedFailed(Problem.ENDLESS_RULE if endless or slow else Problem.NOT_A_CALENDAR)
    wanted = [event for event in with_flights(events) if _overlaps(event, request)]
    soonest = sorted(wanted, key=lambda event: (event.start, event.end, event.id))[: limits.MOST_EVENTS]
    return FileEvents(tuple(soonest), replacements.of_calendar(calendar, replaces) if request.is_file else ())


def _events(series: SeriesText, request: Request, zones: DefaultZones, owners: set[str]) -> Iterator[Event]:
    is_repeated = any(map(repeats, series.parts))
    margin = timedelta(0) if is_repeated else REACH  # A flight outside the window can explain one inside it.
    for occurrence, lines in occurrences(series, request.start - margin, request.end + margin, zones):
        event = _event(series, occurrence, lines, is_repeated=is_repeated)
        if attendance.will_attend(lines, event.title, owners) and not (
            attendance.is_all_day(lines) or _is_whole_days(event, occurrence["DTSTART"].dt, zones)
        ):
            yield event


def _event(series: SeriesText, occurrence: Any, lines: Lines, *, is_repeated: bool) -> Event:
    start, end = (_utc(occurrence[name].dt) for name in ("DTSTART", "DTEND"))
    place, is_online = venue(str(occurrence.get("LOCATION", "")), lines)
    usual = occurrence["RECURRENCE-ID"].dt if is_repeated else None
    return Event(
        event_id(series.key, usual),
        start,
        max(start, end),
        title_of(occurrence),
        place_of(place),
        attendance.is_busy(lines),
        is_online,
        series=event_id(series.uid),
        revision=revision(lines),
        usual_start=_utc(usual) if "RECURRENCE-ID" in lines and isinstance(usual, datetime) else None,
    )


def _is_whole_days(event: Event, written_start: datetime, zones: DefaultZones) -> bool:
    """In the event's zone, the calendar's or the person's. A time in UTC says nothing of whose midnight."""
    own = None if written_start.tzname() == "UTC" else written_start.tzinfo
    is_whole = any(event.is_whole_days(zone) for zone in (own, zones.calendar, zones.person) if zone)
    return is_whole and not own_flight(event)


def _utc(moment: datetime) -> datetime:
    return moment.astimezone(UTC).replace(microsecond=0)


def _overlaps(event: Event, request: Request) -> bool:
    return event.start < request.end and (event.end > request.start or event.start == request.start)
