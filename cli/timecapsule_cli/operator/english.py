"""Counts and dates for the operator's commands, which always speak English."""

from datetime import date

from timecapsule.messages import dates
from timecapsule.messages.language import ENGLISH


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def day_text(day: date) -> str:
    return ENGLISH.plain(dates.day_text(day))


def ago(day: date, today: date) -> str:
    return ENGLISH.plain(dates.ago(day, today))
