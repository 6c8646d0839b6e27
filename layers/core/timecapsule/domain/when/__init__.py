"""Reads "in 6 months" or "Friday at noon" as a due date, or says why it has to ask.

A phrase is normalised and split by `tokens`, and parsed by `grammar` with the rules in `numbers`,
`times`, `spans`, `dates`, `days` and `phrases`. `resolve` then judges each reading against the clock.

The grammar is imported by the first call, so a cold start that reads no date does not pay for it.
"""

from datetime import datetime, time, tzinfo

from timecapsule.domain.due import Day, Instant
from timecapsule.domain.when.question import MAX_PHRASE, Question, Reason

__all__ = ["MAX_PHRASE", "Question", "Reason", "only_date_words", "read_hours", "read_time", "read_when"]


def read_when(phrase: str, *, now: datetime, zone: tzinfo) -> Day | Instant | Question:
    """The due date that a phrase names, or a question. It never guesses, and never raises."""
    from timecapsule.domain.when import reader

    return reader.read_when(phrase, now=now, zone=zone)


def only_date_words(phrase: str) -> bool:
    """Whether a phrase holds only numbers, date words, connectives and hedges."""
    from timecapsule.domain.when import reader

    return reader.only_date_words(phrase)


def read_time(phrase: str) -> time | None:
    """A time of day on its own, where a bare number will do."""
    from timecapsule.domain.when import reader

    return reader.read_time(phrase)


def read_hours(phrase: str) -> tuple[time, time] | None:
    """The start and end of a range such as "11pm to 7am". Bare numbers are on the 24-hour clock."""
    from timecapsule.domain.when import reader

    return reader.read_hours(phrase)
