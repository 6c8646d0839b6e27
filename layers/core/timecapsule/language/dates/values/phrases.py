"""A whole phrase: a day, a time, or both."""

from datetime import date, datetime

from timecapsule.domain.due import HORIZON_YEARS
from timecapsule.language.dates.question import Reason
from timecapsule.language.dates.reading import Clock, PartOfDay, Reading, doubted, on
from timecapsule.language.dates.values.dates import Holiday, day_and_month, holiday
from timecapsule.language.dates.values.days import checked, coming_weekday, weekday_of_week
from timecapsule.language.dates.values.durations import Duration
from timecapsule.language.dates.values.times import MINUTES_A_DAY, four_digits, merged, minutes_into_day


def day_and_time(now: datetime, day: Reading | None, time: Clock | None) -> Reading | None:
    if day is None or time is None or day.instant:
        return None
    clock = merged(day.clock, time)
    return day._replace(clock=clock) if clock else None


def day_between_times(now: datetime, day: Reading, part: Clock, hour: Clock | None = None) -> Reading | None:
    return day_and_time(now, day, merged(hour, part))


def day_and_four_digits(now: datetime, day: Reading, digits: str) -> Reading | None:
    """Tried only if no other rule takes the digits, since "14 March 2030" names a year."""
    clock = four_digits(now, digits)
    reading = day_and_time(now, day, clock) if clock and not clock.doubt else None
    if reading and any(_could_be_its_year(now, each, int(digits)) for each in reading.days):
        return doubted(reading, Reason.AMBIGUOUS)
    return reading


def _could_be_its_year(now: datetime, day: date, number: int) -> bool:
    """As in "in 3 years 2030" and "next Christmas 2030", but not "tomorrow 2030"."""
    may_lack_a_year = 14 < (day - now.date()).days <= 366
    return abs(number - day.year) <= 1 or (may_lack_a_year and 0 <= number - now.year <= HORIZON_YEARS)


def four_digits_alone(now: datetime, digits: str) -> Reading | None:
    """Offered and never taken, since it may be just a number. A likely year is left to be a year."""
    reading = day_and_four_digits(now, on(now.date()), digits)
    return reading and doubted(reading, Reason.AMBIGUOUS) if int(digits) < 1900 else None


def time_alone(now: datetime, time: Clock) -> Reading | None:
    return day_and_time(now, on(now.date()), time)


def dotted_time_alone(now: datetime, dotted: Clock) -> Reading | None:
    """A rival to the date that "18.10" could be, and never an answer: it may be just a number."""
    still_ahead = (minutes_into_day(dotted) or 0) > now.hour * 60 + now.minute
    return Reading((now.date(),), Reason.AMBIGUOUS, dotted) if still_ahead else None


def time_after_weekday(now: datetime, weekday: int, time: Clock, date: Reading) -> Reading | None:
    return day_and_time(now, checked(now, weekday, date), time)


def time_on_weekday(now: datetime, weekday: int, time: Clock) -> Reading | None:
    return day_and_time(now, coming_weekday(now, weekday), time)


def time_before_week(now: datetime, weekday: int, time: Clock, weeks_away: int) -> Reading | None:
    return day_and_time(now, weekday_of_week(now, weekday, weeks_away), time)


def time_before_year(
    now: datetime, month: int, day_number: int, hour: Clock, full_year: int, weekday: int | None = None
) -> Reading | None:
    date = day_and_month(now, day_number, month, full_year)
    return day_and_time(now, date if weekday is None else checked(now, weekday, date), hour)


def time_inside_date(now: datetime, yearly: Holiday, time: Clock, of_year: int) -> Reading | None:
    return day_and_time(now, holiday(now, yearly, of_year), time)


def part_inside_date(now: datetime, yearly: Holiday, part_of_day: PartOfDay, of_year: int) -> Reading | None:
    return time_inside_date(now, yearly, Clock(part=part_of_day), of_year)


def end_of_hours(
    now: datetime, day: Reading, hours: tuple[Clock, Clock], part: Clock | None = None, *, which: int
) -> Reading | None:
    """One end of "tomorrow 9-10", to be offered. Beside a day, those numbers are no date of their own."""
    reading = (
        day_between_times(now, day, part, hours[which]) if part else day_and_time(now, day, hours[which])
    )
    return reading and doubted(reading, Reason.VAGUE)._replace(outranks=True)


def from_a_time(now: datetime, duration: Duration, direction: int, face: Clock) -> Clock | None:
    start = minutes_into_day(face)
    if (
        start is None
        or duration.months
        or duration.days
        or duration.doubt
        or face.doubt
        or start % MINUTES_A_DAY == 0
    ):
        return None
    minutes = start + direction * duration.seconds // 60
    return Clock(*divmod(minutes, 60), settled=True) if 0 <= minutes < MINUTES_A_DAY else None
