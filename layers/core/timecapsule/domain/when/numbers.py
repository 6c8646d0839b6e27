"""Rules for numbers: `whole`, `amount` (which may be a fraction) and `nth`."""

import re
from datetime import datetime

from timecapsule.domain.when.grammar import alias, constant, rule


def parts(pair: str) -> tuple[str, str, str]:
    """Splits "25.12" into "25", "." and "12"."""
    first, separator, second = re.split(r"(\D)", pair)
    return first, separator, second


alias("spelled", "<small>", "<tens>")
alias("whole", "<spelled>", "<large>")
alias("large", "<hundreds>")
alias("amount", "<whole>", "<fraction> of? a|an?")
alias("nth", "<ordinal_word>")
constant("amount", 1, "a|an single?")
constant("fraction", 0.5, "a|one? half")
constant("fraction", 0.25, "a|one quarter")
constant("fraction", 0.75, "three quarters")
constant("amount", 0.25, "quarter of a|an")


@rule("spelled", "<tens> <small>")
@rule("nth", "<tens> <ordinal_word:small>")
def tens_and_ones(now: datetime, tens: int, small: int) -> int | None:
    return tens + small if 1 <= small <= 9 else None


@rule("hundreds", "a? hundred", "<spelled> hundred")
@rule("hundreds", "a? hundred and? <spelled:rest>", "<spelled> hundred and? <spelled:rest>")
def hundreds(now: datetime, spelled: int = 1, rest: int = 0) -> int:
    return spelled * 100 + rest


@rule("thousand", "a? thousand", "<spelled> thousand")
def thousand(now: datetime, spelled: int = 1) -> int:
    return spelled * 1000


@rule("large", "<thousand>", "<thousand> and? <spelled:rest>", "<thousand> and? <hundreds:rest>")
def thousands(now: datetime, thousand: int, rest: int = 0) -> int:
    return thousand + rest


@rule("large", "a|one million")
def million(now: datetime) -> int:
    return 1_000_000


@rule("large", "a? dozen", "<spelled> dozen")
def dozens(now: datetime, spelled: int = 1) -> int:
    return spelled * 12


constant("large", 6, "half a dozen")


@rule("whole", "<digits>", "<thousands:digits>")
def in_digits(now: datetime, digits: str) -> int | None:
    is_a_time = len(digits) == 4 and digits[0] == "0"
    return None if is_a_time else int(digits.replace(",", ""))


@rule("whole", "<digits:first> <digits:second>")
def thousands_with_a_space(now: datetime, first: str, second: str) -> int | None:
    return int(first + second) if len(first) <= 2 and second == "000" else None


@rule("nth", "<ordinal>")
def ordinal_in_digits(now: datetime, ordinal: str) -> int:
    return int(ordinal[:-2])


@rule("amount", "<pair>")
def decimal(now: datetime, pair: str) -> float | None:
    first, separator, second = parts(pair)
    return float(f"{first}.{second}") if separator in ".," else None


@rule("fraction", "<pair>")
def fraction_in_digits(now: datetime, pair: str) -> float | None:
    return {"1/2": 0.5, "1/4": 0.25, "3/4": 0.75}.get(pair)


@rule("amount", "<whole> and <fraction>")
def mixed_number(now: datetime, whole: int, fraction: float) -> float:
    return whole + fraction


@rule("amount", "<whole> <pair>")
def mixed_number_in_digits(now: datetime, whole: int, pair: str) -> float | None:
    fraction = fraction_in_digits(now, pair)
    return fraction and whole + fraction
