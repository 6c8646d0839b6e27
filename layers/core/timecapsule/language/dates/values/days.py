"""A day that is counted from today, from a weekday or from another day."""

from datetime import date, datetime, timedelta

from timecapsule.language.dates.calendar import (
    FRIDAY,
    MONDAY,
    SATURDAY,
    SUNDAY,
    monday_of,
    nearest_weekday,
    weekday_after,
    weekday_before,
)
from timecapsule.language.dates.question import Reason
from timecapsule.language.dates.reading import Clock, PartOfDay, Reading, doubted, on, one_of
from timecapsule.language.dates.values.dates import day_alone
from timecapsule.language.dates.values.durations import DAY, WEEK, Duration, length, shifted
from timecapsule.language.dates.values.times import NIGHT

# Today and its neighbours


def near(now: datetime, days_away: int) -> Reading:
    return on(now.date() + timedelta(days_away))


def part_of_today(now: datetime, part_of_day: PartOfDay = NIGHT) -> Reading:
    return Reading((now.date(),), clock=Clock(part=part_of_day))


# Weekdays


def coming_weekday(now: datetime, day_name: int = SATURDAY) -> Reading:
    return on(weekday_after(now.date(), day_name))


def next_weekday(now: datetime, day_name: int) -> Reading:
    first = weekday_after(now.date(), day_name)
    return on(first) if monday_of(first) > now.date() else one_of(first, first + timedelta(weeks=1))


def weekday_after_next(now: datetime, day_name: int) -> Reading:
    return one_of(*(day + timedelta(weeks=1) for day in next_weekday(now, day_name).days))


def last_weekday(now: datetime, day_name: int) -> Reading:
    return on(weekday_before(now.date(), day_name))


def weekday_of_week(now: datetime, day_name: int, weeks_away: int) -> Reading:
    return on(monday_of(now.date()) + timedelta(day_name, weeks=weeks_away))


def start_of_week(now: datetime, start: bool, weeks_away: int = 1) -> Reading:
    return weekday_of_week(now, MONDAY, weeks_away)


def end_of_week(now: datetime, end: bool = True, weeks_away: int = 0) -> Reading:
    return one_of(*(weekday_of_week(now, day, weeks_away).days[0] for day in (FRIDAY, SUNDAY)))


def counted_weekdays(now: datetime, whole: int, day_names: int) -> Reading | None:
    if whole < 1:
        return None
    return shifted(coming_weekday(now, day_names), length(now, WEEK, whole - 1))


# A weekday as a check


def checked(now: datetime, weekday: int, date: Reading) -> Reading | None:
    if date.instant:
        return None
    if date.doubt:
        return date._replace(days=tuple(sorted(date.days, key=lambda day: day.weekday() != weekday)))
    previous = date.previous if date.previous and date.previous.weekday() == weekday else None
    return one_of(date.days[0], nearest_weekday(date.days[0], weekday))._replace(previous=previous)


def checked_by_number(now: datetime, weekday: int, day_number: int) -> Reading | None:
    """A number that is not that weekday's date is as likely an hour."""
    date = day_alone(now, day_number)
    return date if not date.doubt and date.days[0].weekday() == weekday else None


def said_twice(now: datetime, near: Reading, date: Reading) -> Reading:
    return date if date.doubt else one_of(*near.days, *date.days)


# From another day


def from_another_day(now: datetime, duration: Duration, direction: int, anchor: Reading) -> Reading | None:
    return shifted(anchor, duration, direction)


def neighbouring_day(now: datetime, direction: int, anchor: Reading) -> Reading | None:
    return shifted(anchor, length(now, DAY), direction)


def eve(now: datetime, anchor: Reading) -> Reading | None:
    return neighbouring_day(now, -1, anchor)


def neighbouring_night(
    now: datetime, part_of_day: PartOfDay, direction: int, date: Reading
) -> Reading | None:
    reading = neighbouring_day(now, direction, date)
    return reading and reading._replace(clock=Clock(part=part_of_day))


def weeks_from(now: datetime, weeks: int, anchor: Reading) -> Reading | None:
    return shifted(anchor, length(now, WEEK, weeks))


def weekday_week(now: datetime, weekday: int, weeks: int) -> Reading | None:
    return weeks_from(now, weeks, coming_weekday(now, weekday))


def a_year_today(now: datetime, duration: Duration) -> Reading | None:
    return shifted(on(now.date()), duration)


def weekday_from(now: datetime, day_name: int, direction: int, anchor: Reading) -> Reading:
    find = weekday_after if direction > 0 else weekday_before
    days: tuple[date, ...] = tuple(find(day, day_name) for day in anchor.days)
    return anchor._replace(days=days, previous=anchor.previous and find(anchor.previous, day_name))


def open_ended(now: datetime, day: Reading) -> Reading:
    return doubted(day, Reason.VAGUE)
