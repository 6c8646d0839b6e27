"""Phrases that are wholly a past day or period: for filing an entry under it, or for asking about it."""

import re
from datetime import UTC, date, datetime, time, timedelta
from typing import TYPE_CHECKING, NamedTuple, cast

from timecapsule.domain.due import Day
from timecapsule.domain.richtext import RichText
from timecapsule.language.accents import folded
from timecapsule.language.date_phrase import last_bar
from timecapsule.language.dates import MAX_PHRASE, date_tables, only_leads_to_a_date, read_when, word_classes
from timecapsule.language.languages import table_of

if TYPE_CHECKING:
    from timecapsule.language.dates.values.dates import Holiday
    from timecapsule.language.dates.values.past import Days, Period

_YEAR = re.compile(r"\b(?:19|2[01])\d\d\b")
_DAY_OF_THE_MONTH = re.compile(r"(\d\d?)(?:st|nd|rd|th|er|-?го|[.º])?")
_ABOUT_THEN = timedelta(weeks=2)


class Dated(NamedTuple):
    text: RichText
    days: tuple[date, ...] = ()  # Those that its clause can mean. It has been cut only if there is one.


def split_past_clause(text: RichText, today: date, language: str | None) -> Dated:
    bar = last_bar(text.text)
    days = read_past_days(text.text[bar + 1 :], today, language) if bar >= 0 else ()
    if today in days:
        return Dated(text)
    return Dated(text.cut(0, len(text.text[:bar].rstrip())) if len(days) == 1 else text, days)


def read_past_days(phrase: str, today: date, language: str | None) -> tuple[date, ...]:
    """Each day up to today that the whole phrase can mean. With no year, it means the latest."""
    from timecapsule.language.dates.periods import find_periods

    phrase = phrase.strip().lower()
    if len(phrase) > MAX_PHRASE:
        return ()
    if "weekday" in word_classes(phrase, language):
        when = read_when(
            phrase, now=datetime.combine(today - timedelta(days=8), time(), UTC), zone=UTC, language=language
        )
        return (when.day,) if isinstance(when, Day) else ()
    periods, rest = find_periods(phrase, today=today, language=language)
    if len(periods) != 1 or not only_leads_to_a_date(rest, language):
        return ()
    ranges = periods[0].ranges_in(range(today.year - 4, today.year + 1))
    days = sorted(first for first, last in ranges if first == last and first <= today)
    return tuple(days[-1:] if periods[0].yearly else days)


def read_period(phrase: str, today: date, language: str, *, is_southern: bool = False) -> "Period | None":
    """The days that the whole phrase names. Unlike a longer question, it may name a holiday or a weekday."""
    from timecapsule.language.dates.periods import find_periods
    from timecapsule.language.dates.values.past import Period

    phrase, tables = phrase.lower(), table_of(language, "RECALL").questions
    leads, last = (frozenset(folded(words).split()) for words in (tables.leads, tables.last))
    if holiday := _read_holiday(phrase, today, language, leads, last):
        return holiday
    periods, rest = find_periods(phrase, today=today, language=language, is_southern=is_southern)
    if leads.issuperset(re.findall(r"\w+", folded(rest))):
        if len(periods) == 1:
            return periods[0]
        if same_day := _today_in_another_year(periods, today):
            return same_day
    name = " ".join(word for word in phrase.split() if folded(word) not in leads)
    if name != phrase and (number := _DAY_OF_THE_MONTH.fullmatch(name)):  # "My 30th" is a birthday.
        days = (today - timedelta(back) for back in range(62))
        return next((Period(((day, day),)) for day in days if day.day == int(number[1])), None)
    if "weekday" in word_classes(name, language):
        return Period(tuple((day, day) for day in read_past_days(name, today, language)))

    def whole(words: str) -> "Period | None":
        periods, rest = find_periods(words, today=today, language=language, is_southern=is_southern)
        return periods[0] if len(periods) == 1 and not rest.strip() else None

    # "The weekend" and "my summer" are this one or the last, whichever began latest.
    recent = (whole(f"{word} {name}") for word in tables.last.split())
    begun = (each for each in recent if each and each.ranges and each.ranges[0][0] <= today)
    return whole(name) or max(begun, key=lambda period: period.ranges[0], default=None)


def around_this_day(period: "Period", today: date) -> "Period":
    """When it is all that is asked about, "a year ago" is about now in that year, and not a whole year."""
    year = _year_of(period, today)
    if year is None or period.ranges[0] == (date(year, 1, 1), date(year, 12, 31)):
        return period
    [(day, _)] = same_day_in(year, today).ranges
    return period._replace(ranges=((day - _ABOUT_THEN, day + _ABOUT_THEN),))


def _today_in_another_year(periods: "list[Period]", today: date) -> "Period | None":
    others = [period for period in periods if period.ranges != ((today, today),)]
    year = _year_of(others[0], today) if (len(periods), len(others)) == (2, 1) else None
    return same_day_in(year, today) if year else None


def _year_of(period: "Period", today: date) -> int | None:
    """Of "last year" or "two years ago". None for a period that does not last about a year."""
    if len(period.ranges) != 1:
        return None
    first, last = period.ranges[0]
    if not 360 < (last - first).days < 370:
        return None
    if (first.month, first.day, last.month, last.day) == (1, 1, 12, 31):
        return first.year
    return today.year - round((today - first - (last - first) / 2).days / 365.25)


def read_year(phrase: str, today: date, language: str) -> int | None:
    if digits := _YEAR.search(phrase):
        return int(digits[0])
    period = read_period(phrase, today, language)
    return _year_of(period, today) if period else None


def same_day_in(year: int, today: date) -> "Period":
    from timecapsule.language.dates.calendar import add
    from timecapsule.language.dates.values.past import Period

    day = add(today, months=12 * (year - today.year))
    return Period(((day, day),))


def _read_holiday(
    phrase: str, today: date, language: str, leads: frozenset[str], last: frozenset[str]
) -> "Period | None":
    from timecapsule.language.dates.values.past import Period

    words, year, around = (
        re.findall(r"\w+['’]s\b|\w+", _YEAR.sub(" ", phrase)),
        _YEAR.search(phrase),
        leads | last,
    )
    is_lead = [folded(word) in around for word in words]
    # A holiday's name may itself begin or end with such a word, so the longest is tried first.
    starts = [start for start in range(len(words)) if all(is_lead[:start])]
    ends = [end for end in range(len(words), 0, -1) if all(is_lead[end:])]
    names = (" ".join(words[start:end]) for start in starts for end in ends if start < end)
    name, holidays = next(((name, found) for name in names if (found := _holidays(name, language))), ("", []))
    if not holidays:
        return None

    def in_year(each: int) -> "tuple[Days, ...]":
        return tuple((day, day) for holiday in holidays if (day := holiday(each)))

    word = folded(name) if name.isalpha() else None
    if year:
        return Period(in_year(int(year[0])), word)
    if last.isdisjoint(map(folded, words)):
        return Period(word=word, yearly=in_year)
    recent = sorted(
        days for each in (today.year - 1, today.year) for days in in_year(each) if days[0] < today
    )
    return Period(tuple(recent[-len(holidays) :]), word)


def _holidays(name: str, language: str) -> "list[Holiday]":
    """Several, if it falls on different days for different people."""
    from timecapsule.language.dates.tokens import as_words

    classes = (
        each for tables in date_tables(language) for each in tables.words.get(as_words(tables, name), ())
    )
    return [cast("Holiday", value) for kind, value in classes if kind == "holiday"]
