"""What a person is doing at a given moment, as far as their calendar and work hours show."""

from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple

from timecapsule.domain.events import Event
from timecapsule.domain.settings import Settings

WORK_FROM, WORK_TO, WEEKDAYS = time(9), time(17), (0, 1, 2, 3, 4)
AFTER_LANDING = timedelta(minutes=30)
_FREE_FOR_A_NUDGE = timedelta(minutes=30)
_DAY = timedelta(days=1)


class Calendar(NamedTuple):
    """The events of all of a person's calendars, by start."""

    events: tuple[Event, ...] = ()
    shows_free_time: bool = False  # A feed does. An airline's file says nothing of the rest of the day.

    @property
    def flights(self) -> list[Event]:
        return [event for event in self.events if event.flight]


NO_CALENDAR = Calendar()


def busy_until(calendar: Calendar, at: datetime) -> datetime | None:
    """The end of the events in progress. Another may follow on."""
    return max((e.end for e in calendar.events if e.busy and e.start <= at < e.end), default=None)


def in_the_air_until(calendar: Calendar, at: datetime, margin: timedelta = timedelta()) -> datetime | None:
    return max((f.end + margin for f in calendar.flights if f.start <= at < f.end + margin), default=None)


def work_hours(settings: Settings) -> tuple[time, time]:
    if settings.work_from is None or settings.work_to is None:
        return WORK_FROM, WORK_TO
    return settings.work_from, settings.work_to


def is_between(clock: time, start: time, end: time) -> bool:
    """From `start` until just before `end`, which may be on the next day. Never, if the two are equal."""
    return (clock >= start or clock < end) if start > end else start <= clock < end


def at_work_until(settings: Settings, at: datetime) -> datetime | None:
    """A shift that runs past midnight belongs to the day on which it starts."""
    (start, end), local = work_hours(settings), at.astimezone(settings.tz)
    day, clock = local.date(), local.time()
    first_day = day - _DAY if clock < start else day
    if not is_between(clock, start, end) or first_day.weekday() not in (settings.work_days or WEEKDAYS):
        return None
    last_day = first_day + _DAY if start > end else first_day
    return max(datetime.combine(last_day, end.replace(fold=f), settings.tz).astimezone(UTC) for f in (0, 1))


def held_until(calendar: Calendar, at: datetime, *, by_meetings: bool) -> datetime | None:
    """When to look again, if a capsule may not go at this moment."""
    return in_the_air_until(calendar, at, AFTER_LANDING) or (
        busy_until(calendar, at) if by_meetings else None
    )


def free_for_a_nudge(calendar: Calendar, settings: Settings, at: datetime) -> datetime:
    """The first such moment from `at` on."""
    while until := held_until(calendar, at, by_meetings=True) or _held_by_work(calendar, settings, at):
        at = until
    return at


def _held_by_work(calendar: Calendar, settings: Settings, at: datetime) -> datetime | None:
    end = at_work_until(settings, at)
    if end is None or not calendar.shows_free_time:
        return end
    soon = (e for e in calendar.events if (e.busy or e.flight) and at < e.start < at + _FREE_FOR_A_NUDGE)
    return min((min(event.start, end) for event in soon), default=None)
