"""Rules for a length of time, and for what lies that far from now."""

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from timecapsule.domain.when.calendar import add
from timecapsule.domain.when.grammar import alias, constant, rule
from timecapsule.domain.when.question import Reason
from timecapsule.domain.when.reading import Reading, doubted, on

# Months, days and seconds in each unit, the longest first.
SIZES = {
    "millennium": (12_000, 0, 0),
    "century": (1200, 0, 0),
    "decade": (120, 0, 0),
    "year": (12, 0, 0),
    "quarter": (3, 0, 0),
    "month": (1, 0, 0),
    "fortnight": (0, 14, 0),
    "week": (0, 7, 0),
    "day": (0, 1, 0),
    "hour": (0, 0, 3600),
    "minute": (0, 0, 60),
    "second": (0, 0, 1),
}


class Span(NamedTuple):
    months: int
    days: int
    seconds: int
    units: tuple[str, ...]
    doubt: Reason | None = None
    opens_with_unclear_unit: bool = False

    @property
    def by_the_clock(self) -> bool:
        return any(SIZES[unit][2] for unit in self.units)


def shifted(reading: Reading, span: Span, sign: int = 1) -> Reading | None:
    if span.by_the_clock:
        return None
    try:
        days = tuple(add(day, months=sign * span.months, days=sign * span.days) for day in reading.days)
    except (OverflowError, ValueError):
        return Reading(doubt=Reason.TOO_FAR if sign > 0 else Reason.PAST)
    return reading._replace(days=days, doubt=reading.doubt or span.doubt)


@rule("length", "<amount> -|more|full|whole? <unit>")
def length(now: datetime, unit: str, amount: float = 1) -> Span:
    exact = [amount * size for size in SIZES[unit]]
    months, days, seconds = map(round, exact)
    if abs(exact[0] - months) > 1e-6:
        months = int(exact[0])
        return Span(months, round((exact[0] - months) * 30), 0, (unit,), Reason.VAGUE)
    return Span(months, days, seconds, (unit,), Reason.VAGUE if abs(exact[1] - days) > 1e-6 else None)


@rule("length", "<amount> <unit> and a half")
def length_and_a_half(now: datetime, amount: float, unit: str) -> Span:
    return length(now, unit, amount + 0.5)


@rule("length", "a? couple of? <unit>")
def a_couple(now: datetime, unit: str) -> Span:
    return length(now, unit, 2)._replace(doubt=Reason.VAGUE)


@rule("length", "<amount> m")
def months_or_minutes(now: datetime, amount: float) -> Span | None:
    return length(now, "month", amount)._replace(doubt=Reason.VAGUE, opens_with_unclear_unit=True)


@rule("length", "<whole:hours> h|hr|hrs|hour|hours <whole:minutes>")
def hours_and_minutes(now: datetime, hours: int, minutes: int) -> Span | None:
    return Span(0, 0, hours * 3600 + minutes * 60, ("hour", "minute")) if minutes < 60 else None


alias("span", "<length>")


@rule("span", "<length> and|+? <span>")
def longer_span(now: datetime, length: Span, span: Span) -> Span | None:
    units = length.units + span.units
    are_minutes = span.opens_with_unclear_unit and length.units[-1] in ("day", "hour")
    if len(set(units)) < len(units) or are_minutes:
        return None
    # "6 months, 1 year" may be two suggestions, not a sum.
    rising = SIZES[length.units[-1]] < SIZES[span.units[0]]
    if rising and len(units) > 3:
        return None
    doubt = length.doubt or span.doubt or (Reason.AMBIGUOUS if rising else None)
    return Span(
        length.months + span.months,
        length.days + span.days,
        length.seconds + span.seconds,
        units,
        doubt,
        length.opens_with_unclear_unit,
    )


@rule("span", "<length:first> and|+? <amount> m")
def then_minutes(now: datetime, first: Span, amount: float) -> Span | None:
    """After days or hours, a unit that could be months or minutes is minutes."""
    return (
        longer_span(now, first, length(now, "minute", amount)) if first.units[-1] in ("day", "hour") else None
    )


alias("offset", "<in_span>")


@rule("in_span", "in another? <span> time?", "in|after? <span> time? from|after right? now")
@rule("offset", "after|+ <span> time?", "<span> time", "right? now + <span>", "in + <span>")
@rule("offset", "in? <span> later|hence|out|ahead|on|away|forward", "<span> in|into the? future")
def from_now(now: datetime, span: Span) -> Reading | None:
    if not span.by_the_clock:
        return shifted(on(now.date()), span)
    try:
        # Days are counted on the wall clock and hours in real time, so "24 hours" can differ from "1 day".
        day: date = add(now.date(), months=span.months, days=span.days)
        start = now if day == now.date() else datetime.combine(day, now.time(), now.tzinfo)
        instant = start.astimezone(UTC).replace(microsecond=0) + timedelta(seconds=span.seconds)
    except (OverflowError, ValueError):
        return Reading(doubt=Reason.TOO_FAR)
    return Reading(doubt=span.doubt, instant=instant)


@rule("offset", "<span>")
def bare_span(now: datetime, span: Span) -> Reading | None:
    # "One second" is far more likely a plea for patience.
    return None if span.units == ("second",) else from_now(now, span)


# As often as not it means "some day". Its second reading makes it a question.
constant("offset", Reading(doubt=Reason.VAGUE), "one day")


@rule("one_on", "next <unit>")
def next_unit(now: datetime, unit: str) -> Reading | None:
    reading = from_now(now, length(now, unit))
    sure = unit in ("day", "week", "fortnight", "month", "quarter", "year")
    return reading if sure or not reading else doubted(reading, Reason.VAGUE)


@rule("one_on", "the? <unit> after next")
def unit_after_next(now: datetime, unit: str) -> Reading | None:
    return from_now(now, length(now, unit, 2)) if unit in ("week", "month", "year") else None


constant("offset", Reading(doubt=Reason.PAST), "<span> ago|back|earlier", "in? - <span>")
constant("one_on", Reading(doubt=Reason.PAST), "last|past|previous <unit>", "last|past <span>")
