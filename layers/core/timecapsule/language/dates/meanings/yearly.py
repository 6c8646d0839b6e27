"""A day that comes once a year: a birthday, such a day some years on, and such a day every year."""

from datetime import date, datetime

from timecapsule.domain.due import Birthday, in_year
from timecapsule.language.dates.calendar import last_day
from timecapsule.language.dates.meanings import dates
from timecapsule.language.dates.meanings.dates import IMPOSSIBLE, Holiday
from timecapsule.language.dates.meanings.durations import YEAR, Duration, Unit, shifted
from timecapsule.language.dates.meanings.numbers import parts
from timecapsule.language.dates.meanings.phrases import day_and_time
from timecapsule.language.dates.question import Reason
from timecapsule.language.dates.reading import Clock, Reading, on, one_of

NO_BIRTHDAY = Reading(doubt=Reason.NO_BIRTHDAY)
NOT_YEARLY = Reading(doubt=Reason.NOT_YEARLY)
# A leap year and the three after it. A day that is the same in all four does not move.
SAMPLE_YEARS = range(2028, 2032)
# With no noun after it, "my first" is seldom a birthday.
YOUNGEST_BARE_AGE = 10


def _each_year(month: int, day: int) -> Holiday:
    return lambda year: in_year(year, month, day)


# Birthdays


def birthday(now: datetime, born: Birthday | None, of_year: int | None = None) -> Reading:
    return dates.holiday(now, _each_year(born.month, born.day), of_year) if born else NO_BIRTHDAY


def at_age(now: datetime, born: Birthday | None, age: int) -> Reading:
    if born is None:
        return NO_BIRTHDAY
    return Reading(doubt=Reason.NO_BIRTH_YEAR) if born.year is None else birthday(now, born, born.year + age)


def at_bare_age(now: datetime, born: Birthday | None, age: int) -> Reading | None:
    return at_age(now, born, age) if age >= YOUNGEST_BARE_AGE else None


# Some years on


def day_first(now: datetime, pair: str) -> Holiday | None:
    day, separator, month = parts(pair)
    is_a_date = separator == "/" or (separator == "." and len(day) == len(month) == 2)
    return dates.fixed(int(month), int(day)) if is_a_date and int(month) <= 12 else None


def month_first(now: datetime, pair: str) -> Holiday | None:
    month, separator, day = parts(pair)
    return day_first(now, day + separator + month) if month else None


def whole_years(now: datetime, duration: Duration) -> int | None:
    years, months = divmod(duration.months, 12)
    return None if months or duration.days or duration.seconds or duration.doubt else years or None


def years_on(now: datetime, yearly: Holiday, years_away: int) -> Reading:
    """Once this year's has passed, the count could as well start from next year's."""
    reading = dates.holiday(now, yearly, now.year + years_away)
    this_years = yearly(now.year)
    if reading.doubt or this_years is None or this_years >= now.date():
        return reading
    return one_of(*reading.days, *dates.holiday(now, yearly, now.year + years_away + 1).days)


def birthday_years_on(now: datetime, born: Birthday | None, years_away: int) -> Reading:
    return years_on(now, _each_year(born.month, born.day), years_away) if born else NO_BIRTHDAY


# Every year. A `repeatable` is a yearly day, or else the reading that says why there is none.


def is_a_year(now: datetime, duration: Duration) -> bool | None:
    return whole_years(now, duration) == 1 or None


def is_another_unit(now: datetime, unit: Unit) -> bool | None:
    return unit != YEAR or None


def is_another_length(now: datetime, duration: Duration) -> bool | None:
    return whole_years(now, duration) != 1 or None


def own_birthday(now: datetime, born: Birthday | None) -> Holiday | Reading:
    return dates.fixed(born.month, born.day) if born else NO_BIRTHDAY


def same_day(now: datetime, days_away: int = 0) -> Holiday:
    day = date.fromordinal(now.toordinal() + days_away)
    return dates.fixed(day.month, day.day)


def first_of(now: datetime, start: bool, month: int = 1) -> Holiday:
    return dates.fixed(month, 1)


def last_of(now: datetime, end: bool, month: int = 12) -> Holiday:
    return dates.fixed(month, last_day(SAMPLE_YEARS[0], month).day)


def moved(
    now: datetime, repeatable: Holiday | Reading, direction: int, duration: Duration | None = None
) -> Holiday | Reading:
    """By one day, if no length is given."""
    if isinstance(repeatable, Reading):
        return repeatable

    def find(year: int) -> date | None:
        day = repeatable(year)
        reading = day and shifted(on(day), duration or Duration(0, 1, 0, ()), direction)
        return reading.days[0] if reading and not reading.doubt else None

    return find


def repeated(
    now: datetime,
    repeatable: Holiday | Reading | None = None,
    year: int | None = None,
    every_year: bool = True,
) -> Reading:
    """From the next such day, or from the one in `year`. With no day, it is today's."""
    if isinstance(repeatable, Reading):
        return repeatable
    days = {(day.month, day.day) for day in map(repeatable or same_day(now), SAMPLE_YEARS) if day}
    if len(days) != 1:
        return NOT_YEARLY if days else IMPOSSIBLE
    yearly = days.pop()
    return dates.holiday(now, _each_year(*yearly), year)._replace(yearly=yearly)


def repeated_at(
    now: datetime, repeatable: Holiday | Reading, time: Clock, every_year: bool
) -> Reading | None:
    return day_and_time(now, repeated(now, repeatable), time)
