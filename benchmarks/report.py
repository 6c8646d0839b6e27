"""The table that every benchmark adds rows to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median, quantiles


@dataclass(frozen=True)
class Row:
    measure: str
    result: str
    goal: str = ""
    met: bool | None = None  # None for a figure that has no goal.


class Invalid(Exception):
    """The function did not do the job, so its figures would mean nothing."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Invalid(otherwise)


def spread(values: Sequence[float], form: str, unit: str = "") -> str:
    """The median, and in brackets the quartiles."""
    low, _, high = quantiles(values, method="inclusive")
    return f"{median(values):{form}}{unit} ({low:{form}}–{high:{form}})"


def ratios(ours: Iterable[float], theirs: Iterable[float]) -> list[float]:
    """Round by round, so that a busy moment on the machine weighs on both sides."""
    return [one / other for one, other in zip(ours, theirs, strict=True)]


def markdown(rows: Iterable[Row]) -> str:
    verdicts = {True: "met", False: "**missed**", None: ""}
    lines = (f"| {row.measure} | {row.result} | {row.goal} | {verdicts[row.met]} |" for row in rows)
    return "\n".join(["| Measure | Result | Goal | |", "|---|---|---|---|", *lines])
