"""A day that is named by its place in the calendar."""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime, timedelta
from typing import NamedTuple

from timecapsule.language.dates.calendar import THURSDAY, add, day_in, last_day, nth_weekday
from timecapsule.language.dates.question import Reason
from timecapsule.language.dates.reading import Reading, doubted, on, one_of
from timecapsule.language.dates.values.numbers import ordinal_in_digits, parts

IMPOSSIBLE = Reading(doubt=Reason.IMPOSSIBLE)
# The longest wait for any day that exists: a fifth Monday in February, across 2100.
SEARCH_YEARS = 41


class Month(NamedTuple):
    """A month, as far as the phrase pins it down."""

    year: int | None = None
    number: int | None = None


def _months_from(today: date, number: int | None) -> Iterator[tuple[int, int]]:
    """From the last one that lies wholly behind."""
    if number:
        return ((today.year + years, number) for years in range(-1, SEARCH_YEARS))
    return ((today.year + index // 12, index % 12 + 1) for index in range(today.month - 2, today.month + 12))


def _first_after(now: datetime, days: Iterable[date | None]) -> Reading:
    previous = None
    for day in filter(None, days):
        if day > now.date():
            return Reading((day,), previous=previous)
        previous = day
    return IMPOSSIBLE


def _in_year(year: int, find: Callable[[int], date | None]) -> Reading:
    if not 1000 <= year < 9000:
        return Reading(doubt=Reason.PAST if year < 1000 else Reason.TOO_FAR)
    day = find(year)
    return on(day) if day else IMPOSSIBLE


def _in_month(now: datetime, month: Month, find: Callable[[int, int], date | None]) -> Reading:
    """The day that `find` picks from that month. With no year, the next one after today."""
    if month.year is not None:
        return _in_year(month.year, lambda year: find(year, month.number or 1))
    return _first_after(now, (find(*each) for each in _months_from(now.date(), month.number)))


# Years and months


def year_in_digits(now: datetime, digits: str) -> int | None:
    if len(digits) not in (4, 5) or digits[0] == "0":
        return None
    more_likely_a_time = int(digits) < 1900 and int(digits[2:]) < 60
    return None if more_likely_a_time else int(digits)


def year_after_apostrophe(now: datetime, short_year: str) -> int:
    return 2000 + int(short_year[1:])


def year_in_words(now: datetime, spelled: int) -> int | None:
    return 2000 + spelled if spelled >= 10 else None


def year_as_a_number(now: datetime, number: int) -> int | None:
    return number if 1900 <= number < 3000 else None


def year_from_this_one(now: datetime, away: int) -> int:
    return now.year + away


def two_digit_year(now: datetime, digits: str) -> int | None:
    if len(digits) != 2:
        return None
    year = 2000 + int(digits)
    more_likely_an_hour = year < now.year and int(digits) <= 24
    return None if more_likely_an_hour else year


def named_month(now: datetime, month: int, of_year: int | None = None) -> Month:
    return Month(of_year, month)


def month_from_this_one(now: datetime, away: int) -> Month:
    day = add(now.date(), months=away)
    return Month(day.year, day.month)


# A day and a month


def day_in_digits(now: datetime, digits: str) -> int | None:
    return int(digits) if len(digits) <= 2 else None


def day_in_words(now: datetime, spelled: int) -> int | None:
    return spelled if spelled <= 31 else None


def day_and_month(now: datetime, day_number: int, month: int, of_year: int | None = None) -> Reading:
    if not 1 <= month <= 12:
        return IMPOSSIBLE
    return day_of_month(now, day_number, Month(of_year, month))


def month_day_short_year(now: datetime, month: int, day_number: int, two_digit_year: int) -> Reading:
    reading = day_and_month(now, day_number, month, two_digit_year)
    could_be_two_days = day_number < two_digit_year - 2000 <= 31
    return doubted(reading, Reason.AMBIGUOUS) if could_be_two_days else reading


def month_and_joined_numbers(now: datetime, month: int, pair: str) -> Reading | None:
    day, separator, year = parts(pair)
    if separator not in "-/" or len(year) != 2:
        return None
    return month_day_short_year(now, month, int(day), 2000 + int(year))


def day_of_month(now: datetime, day_number: int, month: Month) -> Reading:
    reading = _in_month(now, month, lambda year, number: day_in(year, number, day_number))
    if reading == IMPOSSIBLE and 28 < day_number <= 31:
        return doubted(_in_month(now, month, last_day), Reason.IMPOSSIBLE)
    return reading


def day_alone(now: datetime, nth: int) -> Reading:
    return day_of_month(now, nth, Month())


def day_alone_in_digits(now: datetime, ordinal: str) -> Reading:
    return day_alone(now, ordinal_in_digits(now, ordinal))


# Digits alone


def _either_order(now: datetime, first: int, second: int, year: int | None = None) -> Reading:
    if first > 12 or second > 12:
        return day_and_month(now, max(first, second), min(first, second), year)
    day_first, month_first = day_and_month(now, first, second, year), day_and_month(now, second, first, year)
    return day_first if day_first.doubt else one_of(*day_first.days, *month_first.days)


def three_numbers(now: datetime, first: str, second: str, third: str) -> Reading | None:
    if len(first) == 4 and len(second) <= 2 and len(third) <= 2:
        return day_and_month(now, int(third), int(second), int(first))
    if len(first) <= 2 and len(second) <= 2 and len(third) in (4, 5):
        return _either_order(now, int(first), int(second), int(third))
    return None


def three_joined_numbers(now: datetime, triple: str) -> Reading | None:
    first, second, third = re.split(r"\D", triple)
    return three_numbers(now, first, second, "20" + third if len(first) <= 2 and len(third) == 2 else third)


def eight_digits(now: datetime, digits: str) -> Reading | None:
    if len(digits) != 8 or not digits.startswith(("19", "20", "21")):
        return None
    return three_numbers(now, digits[:4], digits[4:6], digits[6:])


def two_joined_numbers(now: datetime, pair: str, of_year: int | None = None) -> Reading | None:
    first, separator, second = parts(pair)
    if separator == "," or len(first) not in (1, 2):
        return None
    reading = _either_order(now, int(first), int(second), of_year)
    if of_year or separator == "/":
        return reading
    range_or_decimal = int(first) < int(second) if separator == "-" else len(second) == 1
    if reading.doubt is Reason.IMPOSSIBLE:
        return None
    return doubted(reading, Reason.AMBIGUOUS) if range_or_decimal else reading


# Places in a month, a quarter or a year


def weekday_of_month(now: datetime, place: int, weekday: int, a_month: Month | None = None) -> Reading:
    return _in_month(now, a_month or Month(), lambda year, month: nth_weekday(year, month, weekday, place))


def weekday_of_year(now: datetime, place: int, weekday: int, year: int | None = None) -> Reading | None:
    return weekday_of_month(now, place, weekday, Month(year, 12 if place < 0 else 1)) if place < 5 else None


def is_first(now: datetime, nth: int) -> bool | None:
    return nth == 1 or None


def start_of_month(now: datetime, start: bool, a_month: Month | None = None) -> Reading:
    return day_of_month(now, 1, a_month or Month())


def end_of_month(now: datetime, a_month: Month, end: bool = True) -> Reading:
    return _in_month(now, a_month, last_day)


def end_of_this_month(now: datetime, end: bool = True) -> Reading:
    return on(last_day(now.year, now.month))


def start_of_year(now: datetime, start: bool, year: int | None = None) -> Reading:
    return day_of_month(now, 1, Month(year, 1))


def end_of_year(now: datetime, end: bool = True, year: int | None = None) -> Reading:
    return end_of_month(now, Month(year or now.year, 12))


def end_of_quarter(now: datetime, end: bool = True, away: int = 0) -> Reading:
    day = add(now.date(), months=-now.month % 3 + 3 * away)
    return on(last_day(day.year, day.month))


# Holidays

# The day in a given year, if that year has one.
Holiday = Callable[[int], date | None]


def fixed(month: int, day: int) -> Holiday:
    return lambda year: day_in(year, month, day)


def from_easter(days: int, *, orthodox: bool = False) -> Holiday:
    def in_year(year: int) -> date:
        from dateutil.easter import EASTER_ORTHODOX, EASTER_WESTERN, easter  # Seldom needed.

        return easter(year, EASTER_ORTHODOX if orthodox else EASTER_WESTERN) + timedelta(days)

    return in_year


def from_us_thanksgiving(days: int) -> Holiday:
    def in_year(year: int) -> date | None:
        thanksgiving = nth_weekday(year, 11, THURSDAY, 4)
        return thanksgiving and thanksgiving + timedelta(days)

    return in_year


def holiday(now: datetime, holiday: Holiday, of_year: int | None = None) -> Reading:
    if of_year:
        return _in_year(of_year, holiday)
    return _first_after(now, map(holiday, range(now.year - 1, now.year + SEARCH_YEARS)))


# A yearly day after "this" or "next"


def yearly_day(now: datetime, day_number: int, month: int) -> Holiday:
    return fixed(month, day_number)


def next_yearly(now: datetime, yearly: Holiday | None = None, day_number: int = 0, month: int = 0) -> Reading:
    """Like "next Friday": sure only if the coming one is not in this year."""
    yearly = yearly or yearly_day(now, day_number, month)
    coming = holiday(now, yearly)
    if coming.doubt or coming.days[0].year > now.year:
        return coming._replace(previous=None)
    return one_of(*coming.days, *holiday(now, yearly, now.year + 1).days)


def this_yearly(now: datetime, yearly: Holiday) -> Reading:
    coming = holiday(now, yearly)
    only_just_gone = any((day - now.date()).days > 330 for day in coming.days)
    return doubted(coming, Reason.AMBIGUOUS) if only_just_gone else coming


# Too wide to be a date, though the first day can be offered


def too_wide(now: datetime, a_month: Month | None = None, full_year: int | None = None) -> Reading:
    month = a_month or Month(full_year, 1)
    first = day_of_month(now, 1, month)
    last = end_of_month(now, month._replace(number=month.number if a_month else 12))
    if any(day < now.date() for day in last.days):
        return Reading(doubt=Reason.PAST)
    return doubted(first._replace(days=first.days + (last.days if month.year else ())), Reason.VAGUE)


def month_in_digits(now: datetime, digits: str, full_year: int) -> Reading | None:
    return too_wide(now, Month(full_year, int(digits))) if 1 <= int(digits) <= 12 else None
