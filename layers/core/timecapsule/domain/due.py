"""When a capsule is due, as its writer put it."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, tzinfo

HORIZON_YEARS = 100


@dataclass(frozen=True)
class Day:
    """A local day, with the hour if one was chosen. It follows its writer from zone to zone."""

    day: date
    hour: time | None = None


@dataclass(frozen=True)
class Instant:
    """A moment that no change of zone moves, as in "in 3 hours"."""

    at: datetime


Due = Day | Instant


def local_day(due: Due, zone: tzinfo) -> date:
    return due.day if isinstance(due, Day) else due.at.astimezone(zone).date()


def write_due(due: Due) -> str:
    """The form kept in the table and in buttons: 2027-06-25, 2027-06-25T09:00 or 2027-06-25T09:00:00Z."""
    if isinstance(due, Instant):
        return f"{due.at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
    return due.day.isoformat() if due.hour is None else f"{due.day}T{due.hour:%H:%M}"


def read_due(text: str) -> Due:
    """The reverse of `write_due`. Raises ValueError on anything else."""
    if text.endswith("Z"):
        return Instant(datetime.fromisoformat(text))
    day, _, hour = text.partition("T")
    return Day(date.fromisoformat(day), time.fromisoformat(hour).replace(tzinfo=None) if hour else None)
