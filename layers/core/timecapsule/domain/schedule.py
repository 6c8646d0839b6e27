"""May this go now, and if not, when?"""

from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from timecapsule.domain.capsule import Capsule
from timecapsule.domain.due import HORIZON_YEARS, Day, Due, Instant, local_day
from timecapsule.domain.settings import Settings

USUAL_HOUR = time(20)
QUIET_FROM, QUIET_TO, WEEKEND_QUIET_TO = time(22), time(6), time(8)
NUDGE_FROM, NUDGE_TO = time(8), time(9)
CHOSEN_TIME_GRACE = timedelta(hours=1)
_DAY, _MINUTE = timedelta(days=1), timedelta(minutes=1)


class Timing(NamedTuple):
    earliest: datetime
    chosen: bool = False  # The person picked this time, so quiet hours give way.
    mornings_only: bool = False
    asked_for: bool = False  # They have just asked for it, so an absence does not hold it.


class AbsenceTimes(NamedTuple):
    start: datetime | None
    end: Timing | None


def timing_of(due: Due, settings: Settings) -> Timing:
    if isinstance(due, Instant):
        return Timing(due.at, chosen=True)
    hour = usual_hour(settings) if due.hour is None else due.hour
    return Timing(_instant(due.day, hour, settings.tz), chosen=(due.hour, settings.hour) != (None, None))


def usual_hour(settings: Settings) -> time:
    return USUAL_HOUR if settings.hour is None else settings.hour


def capsule_timing(capsule: Capsule, settings: Settings) -> Timing:
    """When it falls due, before any knock."""
    assert capsule.due
    timing = timing_of(capsule.due, settings)
    return (
        Timing(capsule.not_before) if capsule.not_before and capsule.not_before > timing.earliest else timing
    )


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


def release_time(timing: Timing, settings: Settings, now: datetime) -> datetime | None:
    """The first moment from `now` on at which this may start; `now` itself if it may go at once.

    None during an absence with no end, and for a nudge whose whole window is in the quiet hours.
    """
    at, absence = _at_a_decent_hour(timing, settings, now), absence_of(settings)
    if at is None or absence is None or timing.asked_for or at < (absence.start or at):
        return at
    if absence.end is None:
        return None
    if timing.earliest >= absence.end.earliest:
        return at
    return _at_a_decent_hour(absence.end._replace(mornings_only=timing.mornings_only), settings, now)


def _at_a_decent_hour(timing: Timing, settings: Settings, now: datetime) -> datetime | None:
    at = max(now, timing.earliest)
    if not timing.mornings_only:
        on_time = timing.chosen and at - timing.earliest < CHOSEN_TIME_GRACE
        return at if on_time else quiet_until(settings, at) or at
    today = settings.day_at(at)
    for day in (today, today + _DAY, today + 2 * _DAY):
        start = max(at, _instant(day, NUDGE_FROM, settings.tz))
        start = quiet_until(settings, start) or start
        if start < _instant(day, NUDGE_TO, settings.tz):
            return start
    return None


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
    inside = (clock >= start or clock < end) if start > end else start <= clock < end
    return _clock_reaches(day, end, settings.tz, after=at) if inside else None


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
