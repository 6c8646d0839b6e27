"""Rules for `everyday` speech: a line that reads as a date, but on its own is seldom meant as one."""

from datetime import datetime

from timecapsule.language.dates.language import constant, rule
from timecapsule.language.dates.values.everyday import a_moment, a_number, a_score_or_fraction, a_short_wait


def a_while(now: datetime, vague: str) -> bool | None:
    return vague in ("a while", "awhile", "ages", "a bit") or None


EVERYDAY = (
    # Greetings and sign-offs.
    constant("everyday", True, "<part>", "<named_hour>", "the? <holiday>", "the? <vague>"),
    # Months and weekdays that are also names or ordinary words.
    constant("everyday", True, "<month>", "sun|sat|wed"),
    # Said to the reader, or a heading.
    constant("everyday", True, "on|at? your <nth>? birthday|anniversary?", "WHEN_YOU_TURN <age>"),
    constant("everyday", True, "our <nth>? wedding? anniversary?", "she|he turns <age>"),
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
