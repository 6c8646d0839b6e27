"""Rules for `everyday` speech: a line that reads as a date, but on its own is seldom meant as one."""

from datetime import datetime

from timecapsule.domain.when.language import constant, rule
from timecapsule.domain.when.meanings.durations import MINUTE, SECOND, Duration, Unit


def a_moment(now: datetime, unit: Unit, vague: str = "") -> bool | None:
    return unit in (SECOND, MINUTE) or None


def a_short_wait(now: datetime, length: Duration) -> bool | None:
    """Such as "one min" and "2 secs". With "in" before it, it is a date."""
    return (length.units == (SECOND,) or (length.units == (MINUTE,) and length.seconds <= 120)) or None


def a_while(now: datetime, vague: str) -> bool | None:
    return vague in ("a while", "awhile", "ages", "a bit") or None


def a_score_or_fraction(now: datetime, pair: str) -> bool | None:
    return pair in ("24/7", "10/10", "50/50", "1/2", "1/4", "3/4") or None


def a_number(now: datetime, digits: str) -> bool | None:
    """It could be a time, but not a year."""
    return int(digits) < 1900 or None


EVERYDAY = (
    # Greetings and sign-offs.
    constant("everyday", True, "<part>", "<named_hour>", "the? <holiday>", "the? <vague>"),
    # Months and weekdays that are also names or ordinary words.
    constant("everyday", True, "<month>", "sun|sat|wed"),
    # Idioms.
    constant("everyday", True, "every|each day", "every|each <part_of_day>", "daily"),
    constant("everyday", True, "right? now", "immediately|asap|later", "one day", "<everyday> <vague>"),
    constant("everyday", True, "the <ordinal_word>", "at? the end of the day"),
    constant("everyday", True, "<amount> more|whole <unit>", "in? a|one million <unit>"),
    rule("everyday", a_moment, "in? a|an <unit>", "in? half a <unit>"),
    rule("everyday", a_moment, "in? a? couple of? <unit>", "in? a? <vague> <unit>"),
    rule("everyday", a_short_wait, "<length>"),
    rule("everyday", a_while, "in|after <vague>"),
    rule("everyday", a_score_or_fraction, "<pair>"),
    rule("everyday", a_number, "<digits>"),
)
