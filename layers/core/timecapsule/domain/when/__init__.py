"""Reads "in 6 months" or "Friday at noon" as a due date, or says why it has to ask.

`english` holds the words and the rules, as the tables that `language` describes, and `meanings` the
functions that rules call. A phrase is split by `tokens`, respelled by `typos` and parsed by `grammar`.
`resolve` then judges each reading against the clock. `periods` finds past dates with the same tables.

All of that is imported by the first call, so a cold start that reads no date does not pay for it.
"""

from datetime import datetime, time, tzinfo

from timecapsule.domain.due import Day, Instant
from timecapsule.domain.when.question import MAX_PHRASE, Question, Reason

__all__ = [
    "MAX_PHRASE",
    "Question",
    "Reason",
    "is_plainly_a_date",
    "only_date_words",
    "read_hours",
    "read_quiet_hours",
    "read_time",
    "read_when",
]


def read_when(phrase: str, *, now: datetime, zone: tzinfo) -> Day | Instant | Question:
    """The due date that a phrase names, or a question. It never guesses, and never raises."""
    from timecapsule.domain.when import english, reader

    return reader.read_when(english.ENGLISH, phrase, now=now, zone=zone)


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
