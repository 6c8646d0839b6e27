"""The small items that find a capsule, an entry or a recipient without reading them all.

A capsule's pointer is an item whose key says all: an order, the capsule's place in that order, and its id.
It is written in the same transaction as its capsule. A reader checks it against the capsule, so one that
is left over does no harm.
"""

from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.due import Due, Instant
from timecapsule.domain.invitations import Seat
from timecapsule.domain.schedule import USUAL_HOUR
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen

PREFIX = "POINTER#"
_END = "~"  # It sorts after every character in a key.
_ZONES_DIFFER_BY = timedelta(days=1)  # No clock is this far ahead of UTC.


@frozen
class CapsulePointer(Stored):
    id: str  # Its key, after the prefix.


@frozen
class EntryPointer(Stored):
    """Finds an entry by its id or by its day, without reading the diary."""

    message: str


@frozen
class Link(Stored):
    """Finds a recipient by their code, without a scan."""

    writer: int
    recipient: str


@frozen
class CardPointer(Stored):
    """Finds a shared card by a code, even when its inviter has gone."""

    card: str


@frozen
class Follower(Stored):
    """Finds the writers whose letters a shared card brings."""

    writer: int
    recipient: str


@frozen
class InvitationPointer(Stored):
    inviter: int


@frozen
class SeatPointer(Stored):
    """Finds an invitation's writers, with all that the inviter may see of each."""

    writer: int
    seat: Seat


class KeyRange(NamedTuple):
    """The pointers from one name to another."""

    first: str
    last: str


def _starting(prefix: str) -> KeyRange:
    return KeyRange(prefix, prefix + _END)


ALL = _starting("")
UNFINISHED = _starting("unfinished#")
WAITING = _starting("waiting#")  # Soonest first. It follows UNFINISHED, so that one query reads both.
OPENED = _starting("opened#")  # In the order in which they came back.
SENT = _starting("sent#")  # By the latest message that carried each.


def names_of(capsule: Capsule) -> list[str]:
    if capsule.status is Status.SEALED and capsule.due:
        places = [f"{WAITING.first}{_clock(capsule.due)}#{_written(capsule)}"]
    elif capsule.status is not Status.DELIVERED:
        return [UNFINISHED.first + capsule.id]
    elif capsule.pieces:
        day = capsule.written_on
        places = [
            f"{OPENED.first}{capsule.delivered_on or day}#{_written(capsule)}",
            f"{written_on(day.month, day.day).first}{day.year:04}",
            *([SENT.first + max(capsule.sent)] if capsule.sent else []),
        ]
    else:
        return []  # A repeat that has ended, or a letter that is now with its reader, has no words.
    return [f"{place}#{capsule.id}" for place in places]


def capsule_id(name: str) -> str:
    return name.rpartition("#")[2]


def is_of_delivered(name: str) -> bool:
    return not name.startswith((UNFINISHED.first, WAITING.first))


def written_on(month: int, day: int) -> KeyRange:
    """Delivered capsules that were written on this date, in any year."""
    return _starting(f"day#{month:02}-{day:02}#")


def sent_since(message: str) -> KeyRange:
    return KeyRange(SENT.first + message, SENT.last)


def current(now: datetime) -> KeyRange:
    """All that is unfinished, or is due by tomorrow. Nothing else can need a run today, in any zone."""
    return KeyRange(
        UNFINISHED.first, f"{WAITING.first}{(now.astimezone(UTC) + _ZONES_DIFFER_BY).date()}{_END}"
    )


def later(now: datetime) -> KeyRange:
    return KeyRange(current(now).last, WAITING.last)


def current_from(name: str) -> datetime:
    """When the waiting capsule that this points to becomes current."""
    day = date.fromisoformat(name.removeprefix(WAITING.first).partition("T")[0])
    return datetime(day.year, day.month, day.day, tzinfo=UTC) - _ZONES_DIFFER_BY


def _clock(due: Due) -> str:
    """It owes nothing to the person's settings, so that changing those moves no pointer."""
    if isinstance(due, Instant):
        return f"{due.at.astimezone(UTC):%Y-%m-%dT%H:%M}"
    return f"{due.day}T{USUAL_HOUR if due.hour is None else due.hour:%H:%M}"


def _written(capsule: Capsule) -> str:
    return capsule.last_piece.message if capsule.last_piece else f"{int(capsule.started_at.timestamp()):011}"
