"""Whole numbers, fractions and ordinals."""

import re
from datetime import datetime


def parts(pair: str) -> tuple[str, str, str]:
    """Splits "25.12" into "25", "." and "12"."""
    first, separator, second = re.split(r"(\D)", pair)
    return first, separator, second


def _number_in(text: str) -> int:
    return int("".join(filter(str.isdigit, text)))


def tens_and_ones(now: datetime, tens: int, small: int) -> int | None:
    return tens + small if 1 <= small <= 9 else None


def hundreds(now: datetime, spelled: int = 1, rest: int = 0) -> int:
    return spelled * 100 + rest


def thousand(now: datetime, spelled: int = 1) -> int:
    return spelled * 1000


def thousands(now: datetime, thousand: int, rest: int = 0) -> int:
    return thousand + rest


def million(now: datetime) -> int:
    return 1_000_000


def dozens(now: datetime, spelled: int = 1) -> int:
    return spelled * 12


def in_digits(now: datetime, digits: str) -> int | None:
    is_a_time = len(digits) == 4 and digits[0] == "0"
    return None if is_a_time else _number_in(digits)


def thousands_with_a_space(now: datetime, first: str, second: str) -> int | None:
    return int(first + second) if len(first) <= 2 and second == "000" else None


def ordinal_in_digits(now: datetime, ordinal: str) -> int:
    return _number_in(ordinal)


def decimal(now: datetime, pair: str) -> float | None:
    first, separator, second = parts(pair)
    return float(f"{first}.{second}") if separator in ".," else None


def fraction_in_digits(now: datetime, pair: str) -> float | None:
    return {"1/2": 0.5, "1/4": 0.25, "3/4": 0.75}.get(pair)


def mixed_number(now: datetime, whole: int, fraction: float) -> float:
    return whole + fraction


def mixed_number_in_digits(now: datetime, whole: int, pair: str) -> float | None:
    fraction = fraction_in_digits(now, pair)
    return fraction and whole + fraction
