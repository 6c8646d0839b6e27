"""Days and times as exports, file names and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, time, timedelta
from typing import NamedTuple

from timecapsule.domain.imports import DateOrder

_EARLIEST_YEAR, _LATEST_YEAR = 1800, 2199
_LONGEST = 300
_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {name[:n]: number for number, name in enumerate(_MONTH_NAMES.split(), 1) for n in (3, 4, None)}
_MONTH = rf"(?<![a-z])(?P<month>{'|'.join(sorted(_MONTHS, key=len, reverse=True))})(?![a-z])"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_GAP = r"[-_./\\, ]{1,3}"
_NOT_A_TIME = r"(?!\d|:\d)"
_ONE_WAY = [
    re.compile(rf"(?<!\d){pattern}", re.ASCII)
    for pattern in (
        rf"(?P<year>\d{{4}}){_GAP}(?P<month>\d\d?){_GAP}(?P<day>\d\d?){_NOT_A_TIME}",
        r"(?P<year>\d{4})[年년] ?(?P<month>\d\d?)[月월] ?(?P<day>\d\d?)",
        rf"{_DAY}(?:{_GAP})?(?:of )?{_MONTH}(?:{_GAP})?(?P<year>\d{{4}})(?!\d)",
        rf"{_MONTH}{_GAP}{_DAY}{_GAP}(?P<year>\d{{4}})(?!\d)",
        rf"(?P<year>\d{{4}}){_GAP}(?:\d\d?{_GAP})?{_MONTH}{_GAP}{_DAY}{_NOT_A_TIME}",
        rf"{_DAY}[- ]{_MONTH}[- ](?P<year>\d\d){_NOT_A_TIME}",
        r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)(?:\d{4}|\d{6})?(?!\d)",
    )
]
_YEAR_LAST = re.compile(rf"(?<!\d)(\d\d?){_GAP}(\d\d?){_GAP}(\d{{4}})(?!\d)", re.ASCII)
_SHORT_YEAR = re.compile(rf"(?<![\d.])(\d\d?)([-_./])(\d\d?)\2(\d\d){_NOT_A_TIME}", re.ASCII)
_TIME = re.compile(r"(?<!\d)(\d\d?):(\d\d)(?::(\d\d))?(?:\s?([ap])\.? ?m\b)?", re.ASCII)
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)


class When(NamedTuple):
    """A local day. One in digits alone has a reading for each order in which it makes a date."""

    readings: dict[DateOrder, date]
    at: time = time()
    written: str = ""  # Only where the order matters.

    def day(self, order: DateOrder | None) -> date:
        return self.readings[order] if order in self.readings else next(iter(self.readings.values()))


def when_on(day: date, at: time = time()) -> When | None:
    """For a day that has only one reading. None if its year is not plausible."""
    is_plausible = _EARLIEST_YEAR <= day.year <= _LATEST_YEAR
    return When(dict.fromkeys(DateOrder, day), at) if is_plausible else None


def find_when(text: str, today: date) -> When | None:
    """The date in a short text, with the time of day if there is one. `today` settles a year's century."""
    text = unicodedata.normalize("NFKC", text[:_LONGEST]).lower().replace("–", "-")
    year_last = _YEAR_LAST.search(text)
    for pattern in _ONE_WAY:
        for found in pattern.finditer(text):
            if year_last and year_last.start() < found.start() < year_last.end():
                continue  # In "04-05-2023 10.30" the year is followed by a time.
            month = _MONTHS.get(found["month"]) or int(found["month"])
            if day := _date(found["year"], month, int(found["day"]), today):
                return when_on(day, _time(text))
    if year_last:
        return _by_order(year_last[0], *year_last.groups(), at=_time(text), today=today)
    if short := _SHORT_YEAR.search(text):
        return _by_order(short[0], short[1], short[3], short[4], at=_time(text), today=today)
    return None


def spreadsheet_day(cell: str) -> date | None:
    """A date cell that has lost its format is a count of days."""
    found = re.fullmatch(r"([1-6][0-9]{4})(?:[.,][0-9]+)?", cell)
    return _SPREADSHEET_DAY_ZERO + timedelta(int(found[1])) if found else None


def settle_order(dates: Iterable[When]) -> DateOrder | When | None:
    """The order that all the dates share, or else one to ask about. None if the order makes no difference."""
    dates = list(dates)
    shared = [order for order in DateOrder if all(order in when.readings for when in dates)]
    for when in dates:
        readings = {order: day for order, day in when.readings.items() if order in shared or not shared}
        if len(set(readings.values())) > 1:
            return when._replace(readings=readings)
    return shared[0] if shared and dates else None


def _by_order(written: str, first: str, second: str, last: str, *, at: time, today: date) -> When | None:
    readings = {
        DateOrder.DAY_FIRST: _date(last, int(second), int(first), today),
        DateOrder.MONTH_FIRST: _date(last, int(first), int(second), today),
    }
    if len(first) == len(last) == 2 and int(first) <= today.year % 100:
        readings[DateOrder.YEAR_FIRST] = _date(first, int(second), int(last), today)
    possible = {order: day for order, day in readings.items() if day}
    return When(possible, at, written) if possible else None


def _date(year: str, month: int, day: int, today: date) -> date | None:
    number = int(year) if len(year) == 4 else today.year + 1 - (today.year + 1 - int(year)) % 100
    with suppress(ValueError):
        return date(number, month, day) if _EARLIEST_YEAR <= number <= _LATEST_YEAR else None
    return None


def _time(text: str) -> time:
    """It only orders a day's entries, so one that cannot be read counts as midnight."""
    if found := _TIME.search(text):
        hour = int(found[1]) % 12 + 12 * (found[4] == "p") if found[4] else int(found[1])
        with suppress(ValueError):
            return time(hour, int(found[2]), int(found[3] or 0))
    return time()
