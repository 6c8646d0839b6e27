"""Rules for a `date`: a day named by its place in the calendar."""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from typing import NamedTuple

from timecapsule.domain.when.calendar import add, day_in, last_day, nth_weekday
from timecapsule.domain.when.grammar import alias, constant, rule
from timecapsule.domain.when.holidays import Holiday
from timecapsule.domain.when.numbers import parts
from timecapsule.domain.when.question import Reason
from timecapsule.domain.when.reading import Reading, doubted, on, one_of

IMPOSSIBLE = Reading(doubt=Reason.IMPOSSIBLE)
# The longest wait for any day that exists: a fifth Monday in February, across 2100.
SEARCH_YEARS = 41


class Month(NamedTuple):
    """A month, as far as the phrase pins it down."""

    year: int | None = None
    number: int | None = None


def _months_from(today: date, number: int | None) -> Iterator[tuple[int, int]]:
    if number:
        return ((today.year + years, number) for years in range(SEARCH_YEARS))
    return ((today.year + index // 12, index % 12 + 1) for index in range(today.month - 1, today.month + 12))


def _first_after(now: datetime, days: Iterable[date | None]) -> Reading:
    return next((on(day) for day in days if day and day > now.date()), IMPOSSIBLE)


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

constant("step", 0, "this", "the? current")
constant("step", 1, "the? next")
constant("step", -1, "last")
alias("year", "<full_year>")


@rule("full_year", "<digits> ad|ce?")
def year_in_digits(now: datetime, digits: str) -> int | None:
    if len(digits) not in (4, 5) or digits[0] == "0":
        return None
    more_likely_a_time = int(digits) < 1900 and int(digits[2:]) < 60
    return None if more_likely_a_time else int(digits)


@rule("full_year", "<short_year>")
def year_after_apostrophe(now: datetime, short_year: str) -> int:
    return 2000 + int(short_year[1:])


@rule("full_year", "twenty <spelled>", "two thousand and? <spelled>")
def year_in_words(now: datetime, spelled: int) -> int | None:
    return 2000 + spelled if spelled >= 10 else None


@rule("year", "<step> year")
def year_from_this_one(now: datetime, step: int) -> int:
    return now.year + step


@rule("two_digit_year", "<digits>")
def two_digit_year(now: datetime, digits: str) -> int | None:
    if len(digits) != 2:
        return None
    year = 2000 + int(digits)
    more_likely_an_hour = year < now.year and int(digits) <= 24
    return None if more_likely_an_hour else year


alias("of_year", "of|in|-|/? <year>", "of|in the year <full_year>")


@rule("a_month", "<month> <of_year>?", "<year:of_year> -|/? <month>")
def named_month(now: datetime, month: int, of_year: int | None = None) -> Month:
    return Month(of_year, month)


@rule("near_month", "<step> month")
def month_from_this_one(now: datetime, step: int) -> Month:
    day = add(now.date(), months=step)
    return Month(day.year, day.month)


alias("a_month", "<near_month>")


# A day and a month

alias("day_number", "the? <nth> day?")


@rule("day_number", "the? <digits>")
def day_in_digits(now: datetime, digits: str) -> int | None:
    return int(digits) if len(digits) <= 2 else None


@rule("day_number", "<spelled>")
def day_in_words(now: datetime, spelled: int) -> int | None:
    return spelled if spelled <= 31 else None


@rule("date", "<day_number> of|-|/? <month> <of_year>?", "<month> -|/? <day_number> <of_year>?")
@rule("date", "<day_number> of|-|/? <month> -|/? <two_digit_year:of_year>")
@rule("date", "<year:of_year> on|-|/? <month> -|/? <day_number>")
@rule("date", "<year:of_year> on|-|/? <day_number> of|-|/? <month>")
def day_and_month(now: datetime, day_number: int, month: int, of_year: int | None = None) -> Reading:
    if not 1 <= month <= 12:
        return IMPOSSIBLE
    return day_of_month(now, day_number, Month(of_year, month))


@rule("date", "<month> -|/? <day_number> -|/? <two_digit_year>")
def month_day_short_year(now: datetime, month: int, day_number: int, two_digit_year: int) -> Reading:
    reading = day_and_month(now, day_number, month, two_digit_year)
    could_be_two_days = day_number < two_digit_year - 2000 <= 31
    return doubted(reading, Reason.AMBIGUOUS) if could_be_two_days else reading


@rule("date", "<month> -|/ <pair>")
def month_and_joined_numbers(now: datetime, month: int, pair: str) -> Reading | None:
    day, separator, year = parts(pair)
    if separator not in "-/" or len(year) != 2:
        return None
    return month_day_short_year(now, month, int(day), 2000 + int(year))


@rule("date", "<day_number> of|in? <near_month:month>", "<near_month:month> on? <day_number>")
def day_of_month(now: datetime, day_number: int, month: Month) -> Reading:
    reading = _in_month(now, month, lambda year, number: day_in(year, number, day_number))
    if reading == IMPOSSIBLE and 28 < day_number <= 31:
        return doubted(_in_month(now, month, last_day), Reason.IMPOSSIBLE)
    return reading


@rule("day_alone", "the <nth>", "the? <nth> day? of the month")
def day_alone(now: datetime, nth: int) -> Reading:
    return day_of_month(now, nth, Month())


@rule("day_alone", "<ordinal>")
def day_alone_in_digits(now: datetime, ordinal: str) -> Reading:
    return day_alone(now, int(ordinal[:-2]))


# Digits alone


def _either_order(now: datetime, first: int, second: int, year: int | None = None) -> Reading:
    if first > 12 or second > 12:
        return day_and_month(now, max(first, second), min(first, second), year)
    day_first, month_first = day_and_month(now, first, second, year), day_and_month(now, second, first, year)
    return day_first if day_first.doubt else one_of(*day_first.days, *month_first.days)


@rule("date", "<digits:first> -|/? <digits:second> -|/? <digits:third>")
def three_numbers(now: datetime, first: str, second: str, third: str) -> Reading | None:
    if len(first) == 4 and len(second) <= 2 and len(third) <= 2:
        return day_and_month(now, int(third), int(second), int(first))
    if len(first) <= 2 and len(second) <= 2 and len(third) in (4, 5):
        return _either_order(now, int(first), int(second), int(third))
    return None


@rule("date", "<triple>")
def three_joined_numbers(now: datetime, triple: str) -> Reading | None:
    first, second, third = re.split(r"\D", triple)
    return three_numbers(now, first, second, "20" + third if len(first) <= 2 and len(third) == 2 else third)


@rule("date", "<digits>")
def eight_digits(now: datetime, digits: str) -> Reading | None:
    if len(digits) != 8 or not digits.startswith(("19", "20", "21")):
        return None
    return three_numbers(now, digits[:4], digits[4:6], digits[6:])


@rule("date", "<pair> <of_year>?")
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

alias("place", "the? <nth>")
constant("place", -1, "the? last|final")
constant("place", -2, "the? second to? last", "the? penultimate")
constant("start", True, "the? start|beginning of", "the? first day of|in")
constant("end", True, "the? end of?", "the? last|final day of|in", "the last of")


@rule("date", "<place> <weekday> of|in <a_month>", "<place> <weekday> of|in the month")
@rule("date", "<place> <weekday> <near_month:a_month>")
def weekday_of_month(now: datetime, place: int, weekday: int, a_month: Month | None = None) -> Reading:
    return _in_month(now, a_month or Month(), lambda year, month: nth_weekday(year, month, weekday, place))


@rule("date", "<place> <weekday> of|in <year>", "<place> <weekday> of|in the year")
def weekday_of_year(now: datetime, place: int, weekday: int, year: int | None = None) -> Reading | None:
    return weekday_of_month(now, place, weekday, Month(year, 12 if place < 0 else 1)) if place < 5 else None


@rule("date", "<start> <a_month>", "<start> the month")
def start_of_month(now: datetime, start: bool, a_month: Month | None = None) -> Reading:
    return day_of_month(now, 1, a_month or Month())


@rule("date", "<end> <a_month>")
def end_of_month(now: datetime, a_month: Month, end: bool = True) -> Reading:
    return _in_month(now, a_month, last_day)


@rule("date", "<end> the? month", "eom", "the? month|months end")
def end_of_this_month(now: datetime, end: bool = True) -> Reading:
    return on(last_day(now.year, now.month))


@rule("date", "<start> <year>", "<start> the year")
def start_of_year(now: datetime, start: bool, year: int | None = None) -> Reading:
    return day_of_month(now, 1, Month(year, 1))


@rule("date", "<end> <year>", "<end> the? year <full_year:year>?", "eoy", "the? year|years end")
def end_of_year(now: datetime, end: bool = True, year: int | None = None) -> Reading:
    return end_of_month(now, Month(year or now.year, 12))


@rule("date", "<end> the? quarter", "<end> <step> quarter", "eoq")
def end_of_quarter(now: datetime, end: bool = True, step: int = 0) -> Reading:
    day = add(now.date(), months=-now.month % 3 + 3 * step)
    return on(last_day(day.year, day.month))


# Holidays


@rule("date", "the? <holiday> <of_year>?", "<year:of_year> on|at? <holiday>")
def holiday(now: datetime, holiday: Holiday, of_year: int | None = None) -> Reading:
    if of_year:
        return _in_year(of_year, holiday)
    return _first_after(now, map(holiday, range(now.year, now.year + SEARCH_YEARS)))


# A yearly day after "this" or "next"

alias("yearly", "<holiday>")


@rule("yearly", "<day_number> of? <month>", "<month> <day_number>")
def yearly_day(now: datetime, day_number: int, month: int) -> Holiday:
    return lambda year: day_in(year, month, day_number)


@rule("date", "the? next <yearly>", "<day_number> of? next <month>")
def next_yearly(now: datetime, yearly: Holiday | None = None, day_number: int = 0, month: int = 0) -> Reading:
    """Like "next Friday": sure only if the coming one is not in this year."""
    yearly = yearly or yearly_day(now, day_number, month)
    coming = holiday(now, yearly)
    if coming.doubt or coming.days[0].year > now.year:
        return coming
    return one_of(*coming.days, *holiday(now, yearly, now.year + 1).days)


@rule("date", "this coming? <yearly>", "the? coming|upcoming <yearly>")
def this_yearly(now: datetime, yearly: Holiday) -> Reading:
    coming = holiday(now, yearly)
    only_just_gone = any((day - now.date()).days > 330 for day in coming.days)
    return doubted(coming, Reason.AMBIGUOUS) if only_just_gone else coming


constant("date", Reading(doubt=Reason.PAST), "last <holiday>")


# Too wide to be a date, though the first day can be offered


@rule("period", "in|on|this|next? <a_month>", "in? the? year? <full_year>")
def period(now: datetime, a_month: Month | None = None, full_year: int | None = None) -> Reading:
    month = a_month or Month(full_year, 1)
    first = day_of_month(now, 1, month)
    last = end_of_month(now, month._replace(number=month.number if a_month else 12))
    if any(day < now.date() for day in last.days):
        return Reading(doubt=Reason.PAST)
    return doubted(first._replace(days=first.days + (last.days if month.year else ())), Reason.VAGUE)


@rule("period", "in? <digits> -|/ <full_year>", "in? <full_year> -|/ <digits>")
def month_in_digits(now: datetime, digits: str, full_year: int) -> Reading | None:
    return period(now, Month(full_year, int(digits))) if 1 <= int(digits) <= 12 else None
