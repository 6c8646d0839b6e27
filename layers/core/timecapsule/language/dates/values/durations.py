"""A length of time, and what lies that far from now."""

from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import NamedTuple

from timecapsule.language.dates.calendar import add
from timecapsule.language.dates.question import Reason
from timecapsule.language.dates.reading import Reading, doubted, on


class Unit(NamedTuple):
    """A longer unit compares as greater."""

    months: int = 0
    days: int = 0
    seconds: int = 0


MILLENNIUM, CENTURY, DECADE = Unit(months=12_000), Unit(months=1200), Unit(months=120)
YEAR, QUARTER, MONTH = Unit(months=12), Unit(months=3), Unit(months=1)
FORTNIGHT, WEEK, DAY = Unit(days=14), Unit(days=7), Unit(days=1)
HOUR, MINUTE, SECOND = Unit(seconds=3600), Unit(seconds=60), Unit(seconds=1)


class Duration(NamedTuple):
    months: int
    days: int
    seconds: int
    units: tuple[Unit, ...]
    doubt: Reason | None = None
    opens_with_unclear_unit: bool = False

    @property
    def by_the_clock(self) -> bool:
        return any(unit.seconds for unit in self.units)


def shifted(reading: Reading, duration: Duration, sign: int = 1) -> Reading | None:
    if duration.by_the_clock:
        return None
    move = partial(add, months=sign * duration.months, days=sign * duration.days)
    try:
        days = tuple(map(move, reading.days))
        previous = move(reading.previous) if reading.previous and duration.months < YEAR.months else None
    except (OverflowError, ValueError):
        return Reading(doubt=Reason.TOO_FAR if sign > 0 else Reason.PAST)
    return reading._replace(days=days, previous=previous, doubt=reading.doubt or duration.doubt)


def length(now: datetime, unit: Unit, amount: float = 1) -> Duration:
    exact = [amount * size for size in unit]
    months, days, seconds = map(round, exact)
    if abs(exact[0] - months) > 1e-6:
        months = int(exact[0])
        return Duration(months, round((exact[0] - months) * 30), 0, (unit,), Reason.VAGUE)
    return Duration(months, days, seconds, (unit,), Reason.VAGUE if abs(exact[1] - days) > 1e-6 else None)


def length_and_a_half(now: datetime, amount: float, unit: Unit) -> Duration:
    return length(now, unit, amount + 0.5)


def length_and_quarters(now: datetime, amount: float, unit: Unit, quarters: int) -> Duration:
    return length(now, unit, amount + quarters / 4)


def rough_length(now: datetime, unit: Unit, amount: float) -> Duration:
    return length(now, unit, amount)._replace(doubt=Reason.VAGUE)


def a_couple(now: datetime, unit: Unit) -> Duration:
    return rough_length(now, unit, 2)


def months_or_minutes(now: datetime, amount: float) -> Duration:
    return length(now, MONTH, amount)._replace(doubt=Reason.VAGUE, opens_with_unclear_unit=True)


def hours_and_minutes(now: datetime, hours: int, minutes: int) -> Duration | None:
    return Duration(0, 0, hours * 3600 + minutes * 60, (HOUR, MINUTE)) if minutes < 60 else None


def longer_duration(now: datetime, length: Duration, duration: Duration) -> Duration | None:
    units = length.units + duration.units
    are_minutes = duration.opens_with_unclear_unit and length.units[-1] in (DAY, HOUR)
    if len(set(units)) < len(units) or are_minutes:
        return None
    if length.by_the_clock and duration.units[0] == QUARTER:
        return None  # In "an hour and a quarter" it is not a quarter of a year.
    # "6 months, 1 year" may be two suggestions, not a sum.
    rising = length.units[-1] < duration.units[0]
    if rising and len(units) > 3:
        return None
    doubt = length.doubt or duration.doubt or (Reason.AMBIGUOUS if rising else None)
    return Duration(
        length.months + duration.months,
        length.days + duration.days,
        length.seconds + duration.seconds,
        units,
        doubt,
        length.opens_with_unclear_unit,
    )


def then_minutes(now: datetime, first: Duration, amount: float) -> Duration | None:
    """After days or hours, a unit that could be months or minutes is minutes."""
    return (
        longer_duration(now, first, length(now, MINUTE, amount)) if first.units[-1] in (DAY, HOUR) else None
    )


def from_now(now: datetime, duration: Duration) -> Reading | None:
    if not duration.by_the_clock:
        return shifted(on(now.date()), duration)
    try:
        # Days are counted on the wall clock and hours in real time, so "24 hours" can differ from "1 day".
        day: date = add(now.date(), months=duration.months, days=duration.days)
        start = now if day == now.date() else datetime.combine(day, now.time(), now.tzinfo)
        instant = start.astimezone(UTC).replace(microsecond=0) + timedelta(seconds=duration.seconds)
    except (OverflowError, ValueError):
        return Reading(doubt=Reason.TOO_FAR)
    return Reading(doubt=duration.doubt, instant=instant)


def bare_duration(now: datetime, duration: Duration) -> Reading | None:
    # "One second" is far more likely a plea for patience.
    return None if duration.units == (SECOND,) else from_now(now, duration)


def next_unit(now: datetime, unit: Unit) -> Reading | None:
    reading = from_now(now, length(now, unit))
    sure = unit in (DAY, WEEK, FORTNIGHT, MONTH, QUARTER, YEAR)
    return reading if sure or not reading else doubted(reading, Reason.VAGUE)


def unit_after_next(now: datetime, unit: Unit) -> Reading | None:
    return from_now(now, length(now, unit, 2)) if unit in (WEEK, MONTH, YEAR) else None
