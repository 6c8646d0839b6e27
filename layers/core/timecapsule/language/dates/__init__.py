"""Reads "in 6 months" or "Friday at noon" as a due date, or says why it has to ask.

Each language has its words and rules in its own folder, as the tables that `language` describes, and
`shared` has the rules that most have in common. `values` holds the functions that rules call. A phrase is
split by `tokens`, respelled by `typos` and parsed by `grammar`. `resolve` then judges each reading against
the clock, and `combined` weighs the person's language against English. `periods` finds past dates.

All of that is imported by the first call, so a cold start that reads no date does not pay for it.
`language` is the person's, as a code. None is English.
"""

from datetime import UTC, date, datetime, time, tzinfo
from functools import partial
from typing import TYPE_CHECKING

from timecapsule.domain.due import Birthday, Day, Instant
from timecapsule.language.dates.question import (
    MAX_PHRASE,
    OCCASIONS,
    Absence,
    Addressee,
    Order,
    Question,
    Reason,
)
from timecapsule.language.languages import tables_in_use

if TYPE_CHECKING:
    from timecapsule.language.dates.language import DateTables

__all__ = [
    "MAX_PHRASE",
    "OCCASIONS",
    "Absence",
    "Addressee",
    "Question",
    "Reason",
    "is_plainly_a_date",
    "only_date_words",
    "read_absence",
    "read_birth_year",
    "read_birthday",
    "read_evening_time",
    "read_quiet_hours",
    "read_times",
    "read_when",
]


def date_tables(language: str | None) -> tuple["DateTables", ...]:
    return tables_in_use(language, "DATES")


def read_when(
    phrase: str,
    *,
    now: datetime,
    zone: tzinfo,
    birthday: Birthday | None = None,
    language: str | None = None,
    to: Addressee | None = None,
    year_may_be_first: bool = False,
) -> Day | Instant | Question:
    """The due date that a phrase names, or a question. It never guesses, and never raises."""
    from timecapsule.language.dates import combined, resolve

    read = partial(combined.read_when, date_tables(language), now=now, zone=zone, birthday=birthday, to=to)
    if year_may_be_first:
        from timecapsule.language.dates.year_first import read_both_ways

        answer = read_both_ways(read, phrase, now.astimezone(zone))
    else:
        answer = read(phrase)
    if isinstance(answer, Question) and answer.reason is Reason.UNREADABLE:
        from timecapsule.language.dates.other_languages import days_named

        if days := days_named(phrase, language, now=now, zone=zone, birthday=birthday, to=to):
            return resolve.ask(Reason.UNREADABLE, days, now.astimezone(zone))
    return answer


def read_unix_time(seconds: int, *, now: datetime, zone: tzinfo) -> Day | Instant | Question:
    """That instant, if it is ahead and within the horizon."""
    from timecapsule.language.dates.resolve import judge_instant

    try:
        return judge_instant(datetime.fromtimestamp(seconds, UTC), None, now.astimezone(zone))
    except (OverflowError, OSError, ValueError):
        return Question(Reason.TOO_FAR if seconds > 0 else Reason.PAST)


def read_birthday(phrase: str, *, today: date, language: str | None = None) -> tuple[Birthday, ...] | Reason:
    """Each date of birth that a phrase can mean, with the day first where "03/04/1990" leaves it open."""
    from timecapsule.language.dates import birthdays

    phrase = birthdays.with_year_in_digits(phrase, today, language)
    readings = (birthdays.read_birthday(tables, phrase, today=today) for tables in date_tables(language))
    return next((each for each in readings if each is not Reason.UNREADABLE), Reason.UNREADABLE)


def read_birth_year(phrase: str, *, today: date, language: str | None = None) -> int | None:
    from timecapsule.language.dates import birthdays

    years = (birthdays.read_birth_year(tables, phrase, today=today) for tables in date_tables(language))
    return next(filter(None, years), None)


def read_absence(
    phrase: str, *, now: datetime, zone: tzinfo, birthday: Birthday | None = None, language: str | None = None
) -> Absence | Question:
    """A time away. A question's candidates are ends, for an absence that starts now."""
    from timecapsule.language.dates import absences

    words = tables_in_use(language, "ABSENCE")
    return absences.read_absence(date_tables(language), words, phrase, now=now, zone=zone, birthday=birthday)


def order_at(text: str, start: int = 0, *, language: str | None = None) -> Order | None:
    """The words such as "deliver" or "don't open until" that stand there, if any."""
    from timecapsule.language.dates import orders

    return next(
        filter(None, (orders.order_at(tables, text, start) for tables in date_tables(language))), None
    )


def after_last_order(text: str, language: str | None = None) -> str | None:
    """What follows the last such words in a text, if it is short enough to be a date."""
    from timecapsule.language.dates import orders

    return next(filter(None, (orders.after_last_order(each, text) for each in date_tables(language))), None)


def is_known_word(word: str, language: str | None = None) -> bool:
    """Whether it is a number, or a word that some date has, spelled right."""
    from timecapsule.language.dates import reader

    return any(reader.is_known_word(tables, word) for tables in date_tables(language))


def word_classes(word: str, language: str | None = None) -> frozenset[str]:
    """Such as `month`, `weekday`, `holiday`, `unit` and `vague`."""
    from timecapsule.language.dates import reader

    return frozenset(name for tables in date_tables(language) for name in reader.word_classes(tables, word))


def only_leads_to_a_date(phrase: str, language: str | None = None) -> bool:
    """Whether it holds nothing but words such as "on", and punctuation."""
    from timecapsule.language.dates import reader

    return any(reader.only_leads_to_a_date(tables, phrase) for tables in date_tables(language))


def only_date_words(phrase: str, language: str | None = None) -> bool:
    """Whether a phrase holds only numbers, date words, connectives and hedges."""
    from timecapsule.language.dates import reader

    return any(reader.only_date_words(tables, phrase) for tables in date_tables(language))


def read_times(phrase: str, language: str | None = None) -> tuple[time, ...]:
    """Each time of day that a phrase on its own can mean, where a bare number will do."""
    from timecapsule.language.dates import hours

    return next(filter(None, (hours.read_times(tables, phrase) for tables in date_tables(language))), ())


def read_evening_time(phrase: str, language: str | None = None) -> time | None:
    """For the evening question, where "half 9" is 21:30 and "7am" is still 07:00."""
    from timecapsule.language.dates import hours

    read = (hours.read_evening_time(tables, phrase) for tables in date_tables(language))
    return next(filter(None, read), None)


def read_quiet_hours(phrase: str, language: str | None = None) -> tuple[tuple[time, time], ...]:
    """Each start and end that a range can mean, the likeliest first: one for "23-7", several for "11-7"."""
    from timecapsule.language.dates import hours

    return next(filter(None, (hours.read_quiet_hours(each, phrase) for each in date_tables(language))), ())


def is_plainly_a_date(phrase: str, language: str | None = None) -> bool:
    """Whether a whole message is meant as a date. "Night" and "one min" only happen to read as one."""
    from timecapsule.language.dates import combined

    return combined.is_plainly_a_date(date_tables(language), phrase)
