"""When a capsule is due, as its writer put it."""

from calendar import monthrange
from datetime import UTC, date, datetime, time, tzinfo

from timecapsule.frozen import frozen

HORIZON_YEARS = 100
_LEAP_YEAR = 2000


@frozen
class Day:
    """A local day, with the hour if one was chosen. It follows its writer from zone to zone."""

    day: date
    hour: time | None = None
    yearly: tuple[int, int] | None = None  # The month and day on which it comes again each year.


@frozen
class Instant:
    """A moment that no change of zone moves, as in "in 3 hours"."""

    at: datetime


Due = Day | Instant


@frozen
class Birthday:
    month: int
    day: int
    year: int | None = None


def local_day(due: Due, zone: tzinfo) -> date:
    return due.day if isinstance(due, Day) else due.at.astimezone(zone).date()


def write_due(due: Due) -> str:
    """The form kept in the table and in buttons: 2027-06-25, 2027-06-25T09:00 or 2027-06-25T09:00:00Z.

    A day that comes every year ends in its month and day: 2027-02-28/02-29.
    """
    if isinstance(due, Instant):
        return f"{due.at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
    once = due.day.isoformat() if due.hour is None else f"{due.day}T{due.hour:%H:%M}"
    return once if due.yearly is None else f"{once}/{date(_LEAP_YEAR, *due.yearly):%m-%d}"


def read_due(text: str) -> Due:
    """The reverse of `write_due`. Raises ValueError on anything else."""
    if text.endswith("Z"):
        return Instant(datetime.fromisoformat(text))
    once, _, yearly = text.partition("/")
    day, _, hour = once.partition("T")
    again = date.fromisoformat(f"{_LEAP_YEAR}-{yearly}") if yearly else None
    clock = time.fromisoformat(hour).replace(tzinfo=None) if hour else None
    return Day(date.fromisoformat(day), clock, (again.month, again.day) if again else None)


def in_year(year: int, month: int, day: int) -> date:
    """29 February falls on the 28th in other years."""
    return date(year, month, min(day, monthrange(year, month)[1]))
