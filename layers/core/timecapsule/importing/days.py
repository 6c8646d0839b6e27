"""Days and times as exports, file names and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date, time, timedelta
from functools import cache
from typing import NamedTuple

from timecapsule.domain.imports import DateOrder
from timecapsule.language.accents import folded, without_accents
from timecapsule.language.languages import NAMES, table_of

_EARLIEST_YEAR, _LATEST_YEAR = 1800, 2199
_LONGEST = 300
_LETTER = "[a-zа-яіє]"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.?o|°|-?го|-?е)?"
_YEAR = rf"(?P<year>\d{{4}})(?!\d)(?: ?(?:года|року|[гр])(?!{_LETTER})(?:\.|$))?"
_GAP = r"[-_./\\, ]{1,3}"
_NOT_A_TIME = r"(?!\d|:\d)"
_YEAR_FIRST = re.compile(
    rf"(?<!\d)(?P<year>\d{{4}})(?P<gap>{_GAP})(?P<month>\d\d?)(?P<gap2>{_GAP})(?P<day>\d\d?){_NOT_A_TIME}",
    re.ASCII,
)
_YEAR_LAST = re.compile(
    rf"(?<!\d)(?P<first>\d\d?)(?P<gap>{_GAP})(?P<second>\d\d?)(?P<gap2>{_GAP}){_YEAR}", re.ASCII
)
_SHORT_YEAR = re.compile(
    rf"(?<![\d.])(?P<first>\d\d?)(?P<gap>[-_./])(?P<second>\d\d?)(?P=gap)(?P<year>\d\d){_NOT_A_TIME}",
    re.ASCII,
)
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


class Dated(NamedTuple):
    """A text, cut at its date."""

    before: str
    when: When
    after: str


def find_when(text: str, today: date) -> When | None:
    """The date in a short text, with the time of day if there is one. `today` settles a year's century."""
    dated = cut_at_date(text, today)
    return dated.when if dated else None


def cut_at_date(text: str, today: date) -> Dated | None:
    text = unicodedata.normalize("NFC", text[:_LONGEST])
    plain = text.lower() if text.isascii() else without_accents("".join(map(_plain_character, text)))
    for found in _likeliest_first(plain):
        parts, at = found.groupdict(), _time(plain)
        if "first" in parts:
            when = _by_order(found[0], parts["first"], parts["second"], parts["year"], at=at, today=today)
        else:
            when = when_of(parts["year"], parts["month"], int(parts["day"]), today, at)
        if when:
            return Dated(text[: found.start()], when, text[found.end() :])
    return None


def when_of(year: str, month: str, day: int, today: date, at: time = time()) -> When | None:
    """`month` is a number or a name."""
    found = _date(year, int(month) if month.isdecimal() else month_number(month), day, today)
    return when_on(found, at) if found else None


def month_number(name: str) -> int:
    """0 if it is no month in any of our languages."""
    return _words_for("month").get(folded(name).rstrip("."), 0)


def weekday_number(name: str) -> int | None:
    """Monday is 0."""
    return _words_for("weekday", "short_weekday").get(folded(name).replace("-", " ").replace("'", ""))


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


def _likeliest_first(text: str) -> Iterator[re.Match[str]]:
    """Each stretch that is shaped like a date: from the left, but those with two-digit years last."""
    usual = _YEAR_FIRST.match(text)
    if usual and usual["gap"] == usual["gap2"]:
        yield usual  # Most exports need no more, and never load the months' names.
    *whole_year, short_year = _other_forms()
    found = [each for form in (_YEAR_FIRST, _YEAR_LAST, *whole_year) for each in form.finditer(text)]
    # In "04-05-2023 10.30" and "10.30 2023-05-04", the date is the part whose two gaps are alike.
    yield from sorted(found, key=lambda each: (_has_unlike_gaps(each), each.start()))
    yield from short_year.finditer(text)
    yield from _SHORT_YEAR.finditer(text)


def _has_unlike_gaps(found: re.Match[str]) -> bool:
    return found.groupdict().get("gap") != found.groupdict().get("gap2")


@cache
def _other_forms() -> list[re.Pattern[str]]:
    month = rf"(?<!{_LETTER})(?P<month>{'|'.join(_words_for('month'))})(?!{_LETTER})"
    forms = (
        r"(?P<year>\d{4})[年년] ?(?P<month>\d\d?)[月월] ?(?P<day>\d\d?)[日일]?",
        rf"{_DAY}(?:{_GAP})?(?:(?:of|de){_GAP})?{month}(?:{_GAP})?(?:del?{_GAP})?{_YEAR}",
        rf"{month}{_GAP}{_DAY}{_GAP}{_YEAR}",
        rf"(?P<year>\d{{4}}){_GAP}(?:\d\d?{_GAP})?{month}{_GAP}{_DAY}{_NOT_A_TIME}",
        r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)(?:\d{4}|\d{6})?(?!\d)",
        rf"{_DAY}[-. ]{{1,2}}{month}[-. ]{{1,2}}(?P<year>\d\d){_NOT_A_TIME}",
    )
    return [re.compile(rf"(?<!\d){form}", re.ASCII) for form in forms]


@cache
def _words_for(*classes: str) -> dict[str, int]:
    """From the date tables of every language, since an export is in whichever its app was set to."""
    return {
        word: value
        for code in reversed(list(NAMES))
        for word, meanings in table_of(code, "DATES").words.items()
        for name, value in meanings
        if name in classes
    }


def _plain_character(character: str) -> str:
    """Always one character, so that a position in the result is one in the text."""
    plain = unicodedata.normalize("NFKC", character).lower().replace("–", "-")
    return plain if len(plain) == 1 else character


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
