"""Days that lie behind: a period, which may be a single day.

Nobody is asked which of two was meant. Looking on both costs nothing.
"""

import re
from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta
from typing import NamedTuple

from timecapsule.language.dates.calendar import (
    SATURDAY,
    SUNDAY,
    add,
    day_in,
    last_day,
    monday_of,
    weekday_before,
)
from timecapsule.language.dates.values.durations import DAY, MONTH, Unit

Days = tuple[date, date]  # The first and the last.
# A month or a season: its first month, how many months it lasts, and the word for it, if that is telling.
PartOfYear = tuple[int, int, str | None]

# In a sentence, other numbers are seldom years.
LIKELY_YEARS = range(1900, 2200)
DAYS_A_MONTH = 365.25 / 12
MAX_COUNT = 999
AROUND_A_DAY = timedelta(days=7)


class Period(NamedTuple):
    ranges: tuple[Days, ...] = ()
    word: str | None = None  # What an entry written at another time would call it.
    yearly: Callable[[int], tuple[Days, ...]] | None = None  # With no year named, its ranges in a given one.

    def ranges_in(self, years: range) -> tuple[Days, ...]:
        """`years` are those to look in if it names none."""
        if self.yearly is None:
            return self.ranges
        return tuple(dict.fromkeys(days for year in years for days in self.yearly(year)))


def _single(days: Iterable[date | None]) -> tuple[Days, ...]:
    return tuple((day, day) for day in days if day)


def _in_year(
    year: int | None, find: Callable[[int], tuple[Days, ...]], word: str | None = None
) -> Period | None:
    if year is None:
        return Period(word=word, yearly=find)
    return Period(find(year), word) if year in LIKELY_YEARS else None


def _months(year: int, first: int, count: int) -> Days:
    years_on, last = divmod(first + count - 2, 12)
    return date(year, first, 1), last_day(year + years_on, last + 1)


def _touching(year: int, part: PartOfYear) -> tuple[Days, ...]:
    """A year has two winters."""
    both = (_months(each, part[0], part[1]) for each in (year - 1, year))
    return tuple(days for days in both if days[1].year >= year)


# By the calendar


def in_digits(now: datetime, triple: str) -> Period | None:
    first, second, third = re.split(r"\D", triple)
    if len(first) == 4 and len(third) <= 2:
        return Period(_single([day_in(int(first), int(second), int(third))]))
    if len(first) > 2 or len(third) != 4:
        return None
    return Period(_single(day_in(int(third), int(a), int(b)) for a, b in ((second, first), (first, second))))


def day_and_month(now: datetime, day: int, month: int, of_year: int | None = None) -> Period | None:
    return _in_year(of_year, lambda year: _single([day_in(year, month, day)])) if day <= 31 else None


def part_of_year(now: datetime, part: PartOfYear, of_year: int | None = None) -> Period | None:
    return _in_year(of_year, lambda year: _touching(year, part), part[2])


def latest_part_of_year(now: datetime, away: int, part: PartOfYear) -> Period | None:
    """This one is the latest to have begun, and the last one the latest to have ended."""
    if away > 0:
        return None
    recent = [_months(year, part[0], part[1]) for year in range(now.year - 2, now.year + 1)]
    today = now.date()
    return Period(
        ([days for days in recent if (days[1] < today if away else days[0] <= today)][-1],), part[2]
    )


def year_alone(now: datetime, digits: str) -> Period | None:
    return _in_year(int(digits), lambda year: (_months(year, 1, 12),), digits) if len(digits) == 4 else None


# Counted from today


def recent_day(now: datetime, days_away: int) -> Period | None:
    return Period(_single([now.date() + timedelta(days_away)])) if days_away <= 0 else None


def day_before_yesterday(now: datetime) -> Period | None:
    return recent_day(now, -2)


def recent_night(now: datetime, away: int) -> Period | None:
    return Period(((now.date() + timedelta(away), now.date()),)) if away <= 0 else None


def recent_weekday(now: datetime, away: int, weekday: int) -> Period | None:
    """This one may be today, and the last one may not."""
    return Period(_single([weekday_before(now.date() + timedelta(1 + away), weekday)])) if away <= 0 else None


def recent_week(now: datetime, away: int, first_weekday: int = 0) -> Period | None:
    monday = monday_of(now.date()) + timedelta(weeks=away)
    return Period(((monday + timedelta(first_weekday), monday + timedelta(SUNDAY)),)) if away <= 0 else None


def recent_weekend(now: datetime, away: int) -> Period | None:
    return recent_week(now, away, SATURDAY)


def recent_month(now: datetime, away: int) -> Period | None:
    day = add(now.date(), months=away)
    return Period((_months(day.year, day.month, 1),)) if away <= 0 else None


def recent_year(now: datetime, away: int) -> Period | None:
    return Period((_months(now.year + away, 1, 12),)) if away <= 0 else None


def this_time_of_year(now: datetime, away: int) -> Period | None:
    """The days around today's date, in an earlier year."""
    if not -MAX_COUNT <= away < 0:
        return None
    day = add(now.date(), months=12 * away)
    return Period(((day - AROUND_A_DAY, day + AROUND_A_DAY),))


def exact_count(now: datetime, whole: int) -> tuple[int, int]:
    """The least and the most, as for a rough count."""
    return whole, whole


def ago(now: datetime, count: tuple[int, int], unit: Unit, to_the_day: bool = False) -> Period | None:
    least, most = count
    size = unit.months * DAYS_A_MONTH + unit.days
    if not size or most > MAX_COUNT or (most + 1) * size >= now.toordinal():
        return None
    if unit == DAY or to_the_day:
        first, last = (add(now.date(), months=-n * unit.months, days=-n * unit.days) for n in (most, least))
    else:  # "Two years ago" is said of anything from eighteen months to thirty.
        first, last = (now.date() - timedelta(round(each * size)) for each in (most + 0.5, least - 0.5))
    return Period(((first, last),))


def one_ago(now: datetime, unit: Unit) -> Period | None:
    return ago(now, (1, 1), unit)


def part_of_one_ago(now: datetime, fraction: float, unit: Unit) -> Period | None:
    months = round(fraction * unit.months)
    return ago(now, (months - 1, months + 1), MONTH) if months > 1 else None
