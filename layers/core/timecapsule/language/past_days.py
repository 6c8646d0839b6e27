"""The earlier day that a diary entry is filed under."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from timecapsule.domain.due import Day
from timecapsule.domain.richtext import RichText
from timecapsule.language.date_phrase import last_bar
from timecapsule.language.dates import MAX_PHRASE, only_leads_to_a_date, read_when, word_classes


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
