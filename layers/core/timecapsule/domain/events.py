"""What is known of a person's calendar, and why a calendar could not be read."""

import hashlib
from datetime import UTC, date, datetime, timedelta, tzinfo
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
    # By these a later file finds the event, and shows which of the two is newer.
    series: str = ""  # A hash of its UID.
    revision: int = 0  # Its SEQUENCE.
    usual_start: datetime | None = None  # Only for an occurrence that was changed apart from its series.

    def is_whole_days(self, zone: tzinfo) -> bool:
        """From midnight to midnight, which is how Google writes a day out of office."""
        begins_a_day = (
            _day(at, zone) != _day(at - timedelta(seconds=1), zone) for at in (self.start, self.end)
        )
        return self.flight is None and self.start < self.end and all(begins_a_day)


def event_id(uid: str, usual_start: date | None = None) -> str:
    """Stored files and reminders hold these, so the way that they are made must not change."""
    when = usual_start.astimezone(UTC) if isinstance(usual_start, datetime) else usual_start or ""
    return hashlib.sha256(f"{uid} {when}".encode()).hexdigest()[:12]


def _day(moment: datetime, zone: tzinfo) -> date:
    return moment.astimezone(zone).date()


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
    INCOMPLETE = "incomplete"  # Empty, or cut off.
    NOT_UTF_8 = "not_utf_8"
    ENDLESS_RULE = "endless_rule"
    # These two are no fault of the calendar's.
    READER_BUSY = "reader_busy"  # Other calendars took up the time. Try again.
    READER_FAILED = "reader_failed"  # The process that reads calendars did not start, or crashed.

    @property
    def is_ours(self) -> bool:
        return self in (Problem.READER_BUSY, Problem.READER_FAILED)
