"""Rules for `everyday` speech: a line that reads as a date, but on its own is seldom meant as one."""

from datetime import datetime

from timecapsule.domain.when.grammar import constant, rule
from timecapsule.domain.when.spans import Span
from timecapsule.domain.when.words import VAGUE_TIMES

# Greetings and sign-offs, and months and weekdays that are also names or ordinary words.
constant(
    "everyday", True, "<part>", "<named_hour>", "the? <holiday>", "the? <vague>", "<month>", "sun|sat|wed"
)
constant("everyday", True, "right? now", "immediately|asap|later", "the <ordinal_word>", "<everyday> <vague>")
constant("everyday", True, "one day", "at? the end of the day", "<amount> more|whole <unit>")
constant("everyday", True, "in? a|one million <unit>")


@rule("everyday", "in? a|an <unit>", "in? half a <unit>", "in? a? couple of? <unit>", "in? a? <vague> <unit>")
def a_moment(now: datetime, unit: str, vague: str = "") -> bool | None:
    return unit in ("second", "minute") or None


@rule("everyday", "<length>")
def a_short_wait(now: datetime, length: Span) -> bool | None:
    """Such as "one min" and "2 secs". With "in" before it, it is a date."""
    return (length.units == ("second",) or (length.units == ("minute",) and length.seconds <= 120)) or None


@rule("everyday", "in|after <vague>")
def in_a_while(now: datetime, vague: str) -> bool | None:
    return vague in VAGUE_TIMES or None


@rule("everyday", "<pair>")
def a_figure(now: datetime, pair: str) -> bool | None:
    """A score, a fraction or "24/7"."""
    return pair in ("24/7", "10/10", "1/2", "1/4", "3/4", "50/50") or None
