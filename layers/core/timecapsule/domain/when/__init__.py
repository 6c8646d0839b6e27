"""Reads "in 6 months" or "Friday at noon" as a due date, or says why it has to ask.

`english` holds the words and the rules, as the tables that `language` describes, and `meanings` the
functions that rules call. A phrase is split by `tokens`, respelled by `typos` and parsed by `grammar`.
`resolve` then judges each reading against the clock. `periods` finds past dates with the same tables.

All of that is imported by the first call, so a cold start that reads no date does not pay for it.
"""

from datetime import UTC, date, datetime, time, tzinfo
from typing import TYPE_CHECKING

from timecapsule.domain.due import Birthday, Day, Instant
from timecapsule.domain.when.question import MAX_PHRASE, NEEDS_BIRTHDAY, Absence, Order, Question, Reason

if TYPE_CHECKING:
    from timecapsule.domain.when.language import RecipientWords

__all__ = [
    "MAX_PHRASE",
    "NEEDS_BIRTHDAY",
    "Absence",
    "Question",
    "Reason",
    "is_plainly_a_date",
    "only_date_words",
    "read_absence",
    "read_birth_year",
    "read_birthday",
    "read_hours",
    "read_quiet_hours",
    "read_time",
    "read_when",
]


def read_when(
    phrase: str, *, now: datetime, zone: tzinfo, birthday: Birthday | None = None
) -> Day | Instant | Question:
    """The due date that a phrase names, or a question. It never guesses, and never raises."""
    from timecapsule.domain.when import english, reader

    return reader.read_when(english.ENGLISH, phrase, now=now, zone=zone, birthday=birthday)


def read_unix_time(seconds: int, *, now: datetime, zone: tzinfo) -> Day | Instant | Question:
    """That instant, if it is ahead and within the horizon."""
    from timecapsule.domain.when.resolve import judge_instant

    try:
        return judge_instant(datetime.fromtimestamp(seconds, UTC), None, now.astimezone(zone))
    except (OverflowError, OSError, ValueError):
        return Question(Reason.TOO_FAR if seconds > 0 else Reason.PAST)


def read_birthday(phrase: str, *, today: date) -> tuple[Birthday, ...] | Reason:
    """Each date of birth that a phrase can mean, with the day first where "03/04/1990" leaves it open."""
    from timecapsule.domain.when import birthdays, english

    return birthdays.read_birthday(english.ENGLISH, phrase, today=today)


def read_birth_year(phrase: str, *, today: date) -> int | None:
    from timecapsule.domain.when import birthdays, english

    return birthdays.read_birth_year(english.ENGLISH, phrase, today=today)


def read_absence(
    phrase: str, *, now: datetime, zone: tzinfo, birthday: Birthday | None = None
) -> Absence | Question:
    """A time away. A question's candidates are ends, for an absence that starts now."""
    from timecapsule.domain.when import absences, english
    from timecapsule.domain.when.english.absence import ABSENCE

    return absences.read_absence(english.ENGLISH, ABSENCE, phrase, now=now, zone=zone, birthday=birthday)


def order_at(text: str, start: int = 0) -> Order | None:
    """The words such as "deliver" or "don't open until" that stand there, if any."""
    from timecapsule.domain.when import english, orders

    return orders.order_at(english.ENGLISH, text, start)


def after_last_order(text: str) -> str | None:
    """What follows the last such words in a text, if it is short enough to be a date."""
    from timecapsule.domain.when import english, orders

    return orders.after_last_order(english.ENGLISH, text)


def recipient_words() -> "RecipientWords":
    from timecapsule.domain.when.english.recipients import RECIPIENTS

    return RECIPIENTS


def is_known_word(word: str) -> bool:
    """Whether it is a number, or a word that some date has, spelled right."""
    from timecapsule.domain.when import english, reader

    return reader.is_known_word(english.ENGLISH, word)


def word_classes(word: str) -> frozenset[str]:
    """Such as `month`, `weekday`, `holiday`, `unit` and `vague`."""
    from timecapsule.domain.when import english, reader

    return reader.word_classes(english.ENGLISH, word)


def only_leads_to_a_date(phrase: str) -> bool:
    """Whether it holds nothing but words such as "on", and punctuation."""
    from timecapsule.domain.when import english, reader

    return reader.only_leads_to_a_date(english.ENGLISH, phrase)


def only_date_words(phrase: str) -> bool:
    """Whether a phrase holds only numbers, date words, connectives and hedges."""
    from timecapsule.domain.when import english, reader

    return reader.only_date_words(english.ENGLISH, phrase)


def read_time(phrase: str) -> time | None:
    """A time of day on its own, where a bare number will do."""
    from timecapsule.domain.when import english, hours

    return hours.read_time(english.ENGLISH, phrase)


def read_quiet_hours(phrase: str) -> tuple[tuple[time, time], ...]:
    """Each start and end that a range can mean, the likeliest first: one for "23-7", several for "11-7"."""
    from timecapsule.domain.when import english, hours

    return hours.read_quiet_hours(english.ENGLISH, phrase)


def read_hours(phrase: str) -> tuple[time, time] | None:
    """The start and end of a range such as "11pm to 7am", if it has just one reading."""
    readings = read_quiet_hours(phrase)
    return readings[0] if len(readings) == 1 else None


def is_plainly_a_date(phrase: str) -> bool:
    """Whether a whole message is meant as a date. "Night" and "one min" only happen to read as one."""
    from timecapsule.domain.when import english, reader

    return reader.is_plainly_a_date(english.ENGLISH, phrase)
