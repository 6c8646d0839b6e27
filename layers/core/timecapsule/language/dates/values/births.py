"""A date of birth, as written. `birthdays` checks it against the calendar."""

import re
from datetime import datetime

# The ways to read it, each a month, a day and the digits of the year, if any.
Birth = tuple[tuple[int, int, str], ...]


def year(now: datetime, digits: str) -> str | None:
    digits = digits.lstrip("'")
    return digits if len(digits) in (2, 4) else None


def with_named_month(now: datetime, day_number: int, month: int, birth_year: str = "") -> Birth:
    return ((month, day_number, birth_year),)


def in_numbers(now: datetime, first: str, second: str, third: str = "") -> Birth | None:
    if len(first) == 4 and len(second) <= 2 and len(third) in (1, 2):
        return ((int(second), int(third), first),)
    if len(first) not in (1, 2) or len(second) > 2 or len(third) not in (0, 2, 4):
        return None
    return (int(second), int(first), third), (int(first), int(second), third)


def in_joined_numbers(now: datetime, text: str, birth_year: str = "") -> Birth | None:
    return in_numbers(now, *re.split(r"\D", text), *filter(None, [birth_year]))
