"""A day that comes once a year: a birthday, such a day some years on, and such a day every year."""

from datetime import date, datetime
from typing import NamedTuple

from timecapsule.domain.due import Birthday, in_year
from timecapsule.language.dates.calendar import last_day
from timecapsule.language.dates.question import Addressee, Reason
from timecapsule.language.dates.reading import Clock, Reading, on, one_of
from timecapsule.language.dates.values import dates
from timecapsule.language.dates.values.dates import IMPOSSIBLE, Holiday
from timecapsule.language.dates.values.durations import YEAR, Duration, Unit, shifted
from timecapsule.language.dates.values.numbers import parts
from timecapsule.language.dates.values.phrases import day_and_time

ANNIVERSARY = Reading(doubt=Reason.ANNIVERSARY)
NOT_YEARLY = Reading(doubt=Reason.NOT_YEARLY)
# A leap year and the three after it. A day that is the same in all four does not move.
SAMPLE_YEARS = range(2028, 2032)
# With no noun after it, "my first" is seldom a birthday.
YOUNGEST_BARE_AGE = 10
EARLIEST_YEAR = 1000  # A number this large is no age.
LAST_HOUR = 24


def _each_year(month: int, day: int) -> Holiday:
    return lambda year: in_year(year, month, day)


# Whose birthday


class Birth(NamedTuple):
    """The birthday that a phrase counts from, as far as it is known."""

    day: Birthday | None
    is_writers: bool

    @property
    def question(self) -> Reading:
        """For when too little is known."""
        if not self.is_writers:
            return Reading(doubt=Reason.THEIR_BIRTHDAY)
        return Reading(doubt=Reason.NO_BIRTH_YEAR if self.day else Reason.NO_BIRTHDAY)


def writers(now: datetime, born: Birthday | None) -> Birth:
    return Birth(born, is_writers=True)


def theirs(now: datetime, addressee: Addressee | None) -> Birth:
    return Birth(addressee.birthday if addressee else None, is_writers=False)


def readers(now: datetime, born: Birthday | None, addressee: Addressee | None) -> Birth:
    """For words that do not say whose: that of whoever will read the letter."""
    return theirs(now, addressee) if addressee else writers(now, born)


# Birthdays


def birthday(now: datetime, birth: Birth, of_year: int | None = None) -> Reading:
    born = birth.day
    return dates.holiday(now, _each_year(born.month, born.day), of_year) if born else birth.question


def at_age(now: datetime, birth: Birth, age: int) -> Reading | None:
    if age >= EARLIEST_YEAR:
        return None
    return birthday(now, birth, birth.day.year + age) if birth.day and birth.day.year else birth.question


def at_bare_age(now: datetime, birth: Birth, age: int) -> Reading | None:
    return at_age(now, birth, age) if age >= YOUNGEST_BARE_AGE else None


def likely_age(now: datetime, born: Birthday | None, addressee: Addressee | None, age: int) -> Reading | None:
    """For "zum 18." and "на 18 лет", which can also be a day of the month or an offset.

    In a letter to someone else they are an age. In the writer's own they are asked about.
    """
    reading = at_age(now, readers(now, born, addressee), age)
    if reading is None:
        return None
    return reading._replace(outranks=True) if addressee else reading._replace(doubt=Reason.MAY_BE_AN_AGE)


def possible_age(
    now: datetime, born: Birthday | None, addressee: Addressee | None, age: int
) -> Reading | None:
    """For "at 18", which the writer's own letter takes for an hour. Another's asks."""
    if age > LAST_HOUR:
        return likely_age(now, born, addressee, age) if age < 100 else None
    reading = at_age(now, theirs(now, addressee), age) if addressee else None
    return reading and reading._replace(doubt=Reason.MAY_BE_AN_AGE)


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


def birthday_years_on(now: datetime, birth: Birth, years_away: int) -> Reading:
    born = birth.day
    return years_on(now, _each_year(born.month, born.day), years_away) if born else birth.question


def time_before_years(now: datetime, yearly: Holiday, time: Clock, years_away: int) -> Reading | None:
    return day_and_time(now, years_on(now, yearly, years_away), time)


# Every year. A `repeatable` is a yearly day, or else the reading that says why there is none.


def is_a_year(now: datetime, duration: Duration) -> bool | None:
    return whole_years(now, duration) == 1 or None


def is_another_unit(now: datetime, unit: Unit) -> bool | None:
    return unit != YEAR or None


def is_another_length(now: datetime, duration: Duration) -> bool | None:
    return whole_years(now, duration) != 1 or None


def each_birthday(now: datetime, birth: Birth) -> Holiday | Reading:
    return dates.fixed(birth.day.month, birth.day.day) if birth.day else birth.question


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
