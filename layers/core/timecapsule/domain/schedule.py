"""May this go now, and if not, when?"""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from timecapsule.domain.availability import NO_CALENDAR, Calendar, free_for_a_nudge, held_until, is_between
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.due import HORIZON_YEARS, Day, Due, Instant, local_day
from timecapsule.domain.settings import Settings

USUAL_HOUR = time(20)
QUIET_FROM, QUIET_TO, WEEKEND_QUIET_TO = time(22), time(6), time(8)
NUDGE_FROM, NUDGE_TO = time(8), time(9)
CHOSEN_TIME_GRACE = timedelta(hours=1)
LONGEST_CALENDAR_HOLD = timedelta(hours=24)
_NUDGE_DAYS = 8
_DAY, _HOUR, _MINUTE = timedelta(days=1), timedelta(hours=1), timedelta(minutes=1)


class Timing(NamedTuple):
    earliest: datetime
    chosen: bool = False  # The person picked this time, so quiet hours give way.
    mornings_only: bool = False
    asked_for: bool = False  # They have just asked for it, so no absence or calendar holds it.
    own_time: bool = False  # The time is this capsule's own, so a meeting does not hold it.
    of_a_capsule: bool = False


class AbsenceTimes(NamedTuple):
    start: datetime | None
    end: Timing | None


def timing_of(due: Due, settings: Settings) -> Timing:
    if isinstance(due, Instant):
        return Timing(due.at, chosen=True, own_time=True)
    hour = usual_hour(settings) if due.hour is None else due.hour
    own_time = due.hour is not None
    chosen = own_time or settings.hour is not None
    return Timing(_instant(due.day, hour, settings.tz), chosen=chosen, own_time=own_time)


def usual_hour(settings: Settings) -> time:
    return USUAL_HOUR if settings.hour is None else settings.hour


def capsule_timing(capsule: Capsule, settings: Settings) -> Timing:
    """When it falls due, before any knock."""
    assert capsule.due
    timing = timing_of(capsule.due, settings)
    if timing.own_time and (capsule.to or (capsule.signed and not capsule.repeats)):
        timing = timing._replace(chosen=False)  # Quiet hours give way only to a time chosen for oneself.
    if capsule.not_before and capsule.not_before > timing.earliest:
        timing = Timing(capsule.not_before)
    return timing._replace(of_a_capsule=True)


def is_ahead(due: Due, settings: Settings, now: datetime) -> bool:
    """Still to come, and within the horizon."""
    horizon = settings.day_at(now) + relativedelta(years=HORIZON_YEARS)
    return timing_of(due, settings).earliest > now and local_day(due, settings.tz) <= horizon


def absence_of(settings: Settings) -> AbsenceTimes | None:
    """One that ends on a day ends at the usual hour, even for a capsule with an earlier hour of its own."""
    start, end = settings.away_from, settings.away_until
    if end is None and not settings.away_indefinitely:
        return None
    if isinstance(start, Day):
        start = Day(start.day, start.hour or time())
    begins = timing_of(start, settings).earliest if start else None
    if end is None:
        return AbsenceTimes(begins, None)
    ends, is_at_usual_hour = timing_of(end, settings), isinstance(end, Day) and end.hour is None
    return AbsenceTimes(begins, ends._replace(chosen=ends.chosen and is_at_usual_hour))


def is_away(settings: Settings, at: datetime) -> bool:
    absence = absence_of(settings)
    return (
        absence is not None and (absence.start or at) <= at and (not absence.end or at < absence.end.earliest)
    )


def release_time(
    timing: Timing, settings: Settings, now: datetime, calendar: Calendar = NO_CALENDAR
) -> datetime | None:
    """The first moment from `now` on at which this may start; `now` itself if it may go at once.

    None during an absence with no end, and for a nudge that finds no moment within a week.
    """
    at = _outside_absence(timing, settings, now, calendar)
    if at is None or timing.asked_for or timing.mornings_only or not calendar.events:
        return at
    limit = (_outside_absence(timing, settings, timing.earliest, calendar) or at) + LONGEST_CALENDAR_HOLD
    while at and at < limit and (until := held_until(calendar, at, by_meetings=not timing.own_time)):
        at = _outside_absence(timing, settings, min(until, limit), calendar)
    return at


def _outside_absence(
    timing: Timing, settings: Settings, now: datetime, calendar: Calendar
) -> datetime | None:
    at, absence = _at_a_decent_hour(timing, settings, now, calendar), absence_of(settings)
    if at is None or absence is None or timing.asked_for or at < (absence.start or at):
        return at
    if absence.end is None:
        return None
    if timing.earliest >= absence.end.earliest:
        return at
    # A chosen hour is for capsules, so whatever else was held keeps out of the quiet hours.
    is_chosen = absence.end.chosen and (timing.chosen or timing.of_a_capsule)
    held = Timing(absence.end.earliest, is_chosen, timing.mornings_only)
    return _at_a_decent_hour(held, settings, now, calendar)


def _at_a_decent_hour(
    timing: Timing, settings: Settings, now: datetime, calendar: Calendar
) -> datetime | None:
    at = max(now, timing.earliest)
    if timing.mornings_only:
        days = (settings.day_at(at) + number * _DAY for number in range(_NUDGE_DAYS))
        return next(
            filter(None, (_nudge_on(day, timing.earliest, settings, at, calendar) for day in days)), None
        )
    on_time = timing.chosen and at - timing.earliest < CHOSEN_TIME_GRACE
    return at if on_time else quiet_until(settings, at) or at


def _nudge_on(
    day: date, owed_at: datetime, settings: Settings, now: datetime, calendar: Calendar
) -> datetime | None:
    """Between 08:00 and 09:00. If work or the calendar holds it then, in the hour after they let it go."""
    opens, closes = max(owed_at, _instant(day, NUDGE_FROM, settings.tz)), _instant(day, NUDGE_TO, settings.tz)
    opens = quiet_until(settings, opens) or opens
    if opens >= closes:
        return None
    if (free := free_for_a_nudge(calendar, settings, opens)) > opens:
        closes = free + _HOUR
    at = free_for_a_nudge(calendar, settings, max(now, free))
    return at if at < closes and settings.day_at(at) == day and not quiet_until(settings, at) else None


def quiet_until(settings: Settings, at: datetime) -> datetime | None:
    """When the quiet hours that hold `at` end, or None outside them."""
    local = at.astimezone(settings.tz)
    day, clock = local.date(), local.time()
    start = QUIET_FROM if settings.quiet_from is None else settings.quiet_from
    end = QUIET_TO if settings.quiet_to is None else settings.quiet_to
    if start > end and clock >= start:
        day += _DAY
    if settings.quiet_to is None and day.weekday() >= 5:
        end = WEEKEND_QUIET_TO
    return _clock_reaches(day, end, settings.tz, after=at) if is_between(clock, start, end) else None


def back_off(failures: int) -> timedelta:
    """The wait after this many failures in a row. With the next tick it is never over an hour."""
    return _MINUTE * min(1 << min(failures - 1, 6), 55)


def _instant(day: date, clock: time, zone: tzinfo, fold: int = 0) -> datetime:
    """A repeated time is its first occurrence; a skipped one falls as far after the change."""
    return datetime.combine(day, clock, zone).replace(fold=fold).astimezone(UTC)


def _clock_reaches(day: date, clock: time, zone: tzinfo, *, after: datetime) -> datetime:
    """The first moment past `after` when a wall clock shows this time or has jumped over it."""
    at = _instant(day, clock, zone)
    if at <= after:
        return _instant(day, clock, zone, fold=1)
    while (at - _MINUTE).astimezone(zone).replace(tzinfo=None) >= datetime.combine(day, clock):
        at -= _MINUTE
    return at
