"""Whether a line that reads as a date is more likely everyday speech."""

from datetime import datetime

from timecapsule.language.dates.values.durations import MINUTE, SECOND, Duration, Unit


def a_moment(now: datetime, unit: Unit, vague: str = "") -> bool | None:
    return unit in (SECOND, MINUTE) or None


def a_short_wait(now: datetime, length: Duration) -> bool | None:
    """Such as "one min" and "2 secs". With "in" before it, it is a date."""
    return (length.units == (SECOND,) or (length.units == (MINUTE,) and length.seconds <= 120)) or None


def a_score_or_fraction(now: datetime, pair: str) -> bool | None:
    return pair in ("24/7", "10/10", "50/50", "1/2", "1/4", "3/4") or None


def a_number(now: datetime, digits: str) -> bool | None:
    """It could be a time, but not a year."""
    return int(digits) < 1900 or None
