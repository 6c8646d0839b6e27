"""What is known of a person's calendar, and why a calendar could not be read."""

from datetime import datetime
from enum import StrEnum

from timecapsule.frozen import frozen


@frozen
class Flight:
    origin: str | None = None  # An IATA code.
    destination: str | None = None  # An IATA code or a city's name.
    zones: tuple[str, ...] = ()  # The zones that it may land in, the likeliest first.
    certain: bool = False  # There is exactly one zone, and no need to ask about it.


@frozen
class Event:
    """One occurrence of a timed event. Its times are whole seconds in UTC, and may be equal."""

    id: str  # Stays the same when the occurrence is moved.
    start: datetime
    end: datetime
    title: str = ""
    place: str = ""
    busy: bool = False
    online: bool = False  # It needs no trip.
    flight: Flight | None = None  # Only a flight of the person's own.


@frozen
class Point:
    latitude: float
    longitude: float


class Problem(StrEnum):
    NOT_PUBLIC_HTTPS = "not_public_https"
    UNREACHABLE = "unreachable"
    REFUSED = "refused"  # The address is wrong, or was reset.
    TOO_SLOW = "too_slow"
    TOO_BIG = "too_big"
    NOT_A_CALENDAR = "not_a_calendar"
    ENDLESS_RULE = "endless_rule"
    # These two are no fault of the calendar's.
    READER_BUSY = "reader_busy"  # Other calendars took up the time. Try again.
    READER_FAILED = "reader_failed"  # The process that reads calendars did not start, or crashed.

    @property
    def is_ours(self) -> bool:
        return self in (Problem.READER_BUSY, Problem.READER_FAILED)
