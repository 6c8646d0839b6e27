"""The days that a question names: "last March", "in 2023", "on 3 May 2023", "two years ago"."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

Days = tuple[date, date]  # The first and the last.

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
# A northern year. In the south, the season's name is still found in what was written.
_SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}

_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
_YEAR = r"(?:,? ?(?:of |in )?(?P<year>(?:19|2[01])\d\d|(?:last|this) year))"
_WHICH = r"(?:(?P<which>last|this|in|during|of|since|early|late|mid)[ -](?:the )?)"


@dataclass(frozen=True)
class Period:
    ranges: tuple[Days, ...]  # With no year named, one for each year.
    word: str | None = None  # What an entry written at another time would call it.


@dataclass(frozen=True)
class _Calendar:
    today: date
    years: range


def read_periods(question: str, *, today: date, since: date) -> tuple[list[Period], str]:
    """The periods in a folded question, and the rest of it. `since` is the day the diary starts."""
    calendar = _Calendar(today, range(since.year - 1, today.year + 1))
    periods = []
    for pattern, read in _READERS:
        for found in pattern.finditer(question):
            if period := read(found, calendar):
                periods.append(period)
                question = question[: found.start()] + " " * len(found[0]) + question[found.end() :]
    return periods, question


def _span(year: int, month: int, months: int) -> Days:
    first = date(year, month, 1)
    return first, first + relativedelta(months=months, days=-1)


def _single(year: int, month: int, day: int) -> list[Days]:
    try:
        return [(date(year, month, day),) * 2]
    except ValueError:
        return []


def _month_number(found: re.Match[str]) -> int:
    return _MONTHS.split().index(found["month"][:3]) + 1


def _years(found: re.Match[str], calendar: _Calendar) -> range:
    named = found["year"]
    if not named:
        return calendar.years
    year = int(named) if named.isdigit() else calendar.today.year - named.startswith("last")
    return range(year, year + 1)


def _narrow(ranges: list[Days], found: re.Match[str], today: date) -> tuple[Days, ...]:
    if found["which"] == "last" and not found["year"]:
        return tuple([days for days in ranges if days[1] < today][-1:])
    if found["which"] == "this" and not found["year"]:
        return tuple([days for days in ranges if days[0] <= today][-1:])
    return tuple(ranges)


def _in_digits(found: re.Match[str], calendar: _Calendar) -> Period:
    first, second, third = map(int, re.split(r"[-./]", found[0]))
    if first > 31:
        return Period(tuple(_single(first, second, third)))
    # Looking on both days costs nothing, so there is no need to ask which was meant.
    return Period((*_single(third, second, first), *_single(third, first, second)))


def _day(found: re.Match[str], calendar: _Calendar) -> Period:
    month, day = _month_number(found), int(found["day"])
    return Period(tuple(days for year in _years(found, calendar) for days in _single(year, month, day)))


def _month(found: re.Match[str], calendar: _Calendar) -> Period | None:
    name = found["month"]
    # Alone, "may" is a verb and "Jan" a person.
    if len(name) == 3 and not (found["which"] or found["year"] or found.string.strip(" ?") == "may"):
        return None
    ranges = [_span(year, _month_number(found), 1) for year in _years(found, calendar)]
    return Period(_narrow(ranges, found, calendar.today), None if name == "may" else name)


def _season(found: re.Match[str], calendar: _Calendar) -> Period | None:
    if not (found["which"] or found["year"]):
        return None
    name, years = found["season"], _years(found, calendar)
    if name == "winter":
        years = range(years.start - 1, years.stop)
    return Period(_narrow([_span(year, _SEASONS[name], 3) for year in years], found, calendar.today), name)


def _ago(found: re.Match[str], calendar: _Calendar) -> Period:
    said, unit = found["count"], found["unit"]
    if said.isdigit() or said in _NUMBERS:
        least = most = int(said) if said.isdigit() else _NUMBERS.index(said) + 1
    else:
        least, most = (2, 5) if "few" in said else (2, 3) if "couple" in said else (1, 1)
    size = {"day": 1, "week": 7, "month": 30.44, "year": 365.25}[unit]
    # "Two years ago" is said of anything from eighteen months to thirty.
    slack = 0 if unit == "day" or found["exactly"] else 0.5
    first, last = (timedelta(days=round(count * size)) for count in (most + slack, least - slack))
    return Period(((calendar.today - first, calendar.today - last),))


def _recent(found: re.Match[str], calendar: _Calendar) -> Period:
    today, unit, back = calendar.today, found["unit"], int(found["which"] == "last")
    monday = today - timedelta(days=today.weekday() + 7 * back)
    if unit == "year":
        days = _span(today.year - back, 1, 12)
    elif unit == "month":
        month = today - relativedelta(months=back)
        days = _span(month.year, month.month, 1)
    elif unit in _WEEKDAYS:
        days = (today - timedelta(days=(today.weekday() - _WEEKDAYS.index(unit) - back) % 7 + back),) * 2
    elif unit == "night":
        days = (today - timedelta(days=back), today)
    else:
        days = (monday + timedelta(days=5 if unit == "weekend" else 0), monday + timedelta(days=6))
    return Period((days,))


def _near(found: re.Match[str], calendar: _Calendar) -> Period:
    back = 0 if found[0] == "today" else 1 if found[0] == "yesterday" else 2
    return Period(((calendar.today - timedelta(days=back),) * 2,))


def _year(found: re.Match[str], calendar: _Calendar) -> Period:
    return Period((_span(int(found[0]), 1, 12),), found[0])


# The most exact first: each takes its words out of the question.
_READERS: list[tuple[re.Pattern[str], Callable[[re.Match[str], _Calendar], Period | None]]] = [
    (re.compile(rf"\b(?:{pattern})\b"), read)
    for pattern, read in (
        (r"\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}", _in_digits),
        (rf"{_DAY} (?:of )?{_MONTH}{_YEAR}?", _day),
        (rf"{_MONTH} (?:the )?{_DAY}{_YEAR}?", _day),
        (rf"{_WHICH}?{_MONTH}{_YEAR}?", _month),
        (rf"{_WHICH}?(?P<season>{'|'.join(_SEASONS)}){_YEAR}?", _season),
        (
            rf"(?P<count>\d{{1,3}}|{'|'.join(_NUMBERS)}|(?:a )?(?:few|couple(?: of)?)|a) "
            r"(?P<unit>day|week|month|year)s? ago(?P<exactly> today)?",
            _ago,
        ),
        (rf"(?P<which>last|this) (?P<unit>year|month|weekend|week|night|{'|'.join(_WEEKDAYS)})", _recent),
        (r"day before yesterday|yesterday|today", _near),
        (r"(?:19|2[01])\d\d", _year),
    )
]
