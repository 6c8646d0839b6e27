"""What the rules make of a phrase, before it is judged against the clock."""

from datetime import date, datetime
from typing import NamedTuple

from timecapsule.language.dates.question import Reason

# The hour that it means alone, and those that it can mean on the 24-hour clock. Past 23 is after midnight.
PartOfDay = tuple[int, range]


class Clock(NamedTuple):
    """A time of day as written. It may be only an hour, or only a part of the day."""

    hour: int | None = None
    minute: int = 0  # Negative for "quarter to".
    settled: bool = False  # The hour is on the 24-hour clock.
    part: PartOfDay | None = None
    utc_offset: int | None = None  # In minutes.
    doubt: Reason | None = None


class Reading(NamedTuple):
    """One day; or, with a doubt, any number of days to offer; or an instant."""

    days: tuple[date, ...] = ()
    doubt: Reason | None = None
    clock: Clock | None = None
    instant: datetime | None = None
    yearly: tuple[int, int] | None = None  # The month and day on which it repeats.
    # For a day with no year: the one before it. A time or an offset can put that ahead of now too.
    previous: date | None = None
    outranks: bool = False  # Other readings of the same words are dropped.


def on(day: date) -> Reading:
    return Reading((day,))


def one_of(*days: date) -> Reading:
    distinct = tuple(dict.fromkeys(days))
    return Reading(distinct, Reason.AMBIGUOUS if len(distinct) > 1 else None)


def doubted(reading: Reading, reason: Reason) -> Reading:
    return reading._replace(doubt=reading.doubt or reason)
