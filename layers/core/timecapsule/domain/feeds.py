"""A calendar that a person has connected, and the copy of it that is kept."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from timecapsule.domain.availability import Calendar
from timecapsule.domain.events import Event, Problem
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen

KEPT_AHEAD, KEPT_BEHIND = timedelta(days=14), timedelta(days=1)
FRESH_FOR = timedelta(minutes=15)
_EVENT_BYTES, _BYTES_KEPT = 250, 120_000  # A file's events are held twice, in an item of at most 400 KB.
_MAY_REAPPEAR_FOR = timedelta(days=60)


@frozen
class Reminder(Stored):
    """They want to be told when to leave for an event."""

    event: str
    minutes: int  # The length of the trip.
    asked_at: datetime


@frozen
class Replacement:
    """The events of earlier files that a file takes the place of, with events of its own or with none."""

    uid: str
    revision: int | None = None  # Its SEQUENCE. A cancellation that states none always counts.
    # Only the occurrences whose usual start is within these. Without the last, all from the first on.
    first: datetime | None = None
    last: datetime | None = None


@frozen
class FileEvents(Stored):
    """What is sealed of a calendar file."""

    events: tuple[Event, ...] = ()
    replaces: tuple[Replacement, ...] = ()  # Kept until a run has applied them to the earlier files.


@frozen
class Feed(Stored):
    id: str
    sealed: str  # In base64: its address, or for a file its `FileEvents`.
    added_at: datetime
    host: str = ""  # A file has none.
    position: int = 0  # A file that is sent later has a higher one, even within the same second.
    events: tuple[Event, ...] = ()
    reminders: tuple[Reminder, ...] = ()
    is_new: bool = False  # They are still to be told whether it could be read.
    read_at: datetime | None = None
    tried_at: datetime | None = None
    problem: Problem | None = None  # Why the last try failed.
    failing_since: datetime | None = None
    told_of_failure: bool = False

    def event(self, event_id: str) -> Event | None:
        return next((event for event in self.events if event.id == event_id), None)

    def events_ahead(self, now: datetime) -> int:
        return sum(event.end > now for event in self.events)

    def is_stale(self, now: datetime) -> bool:
        return bool(self.host) and (self.tried_at is None or now >= self.tried_at + FRESH_FOR)

    def after_reading(self, events: Iterable[Event], now: datetime) -> "Feed":
        read = replace(self, read_at=now, problem=None, failing_since=None, told_of_failure=False)
        return read._keeping(events, now)

    def after_failing(self, problem: Problem, now: datetime) -> "Feed":
        """The last good copy serves."""
        since = self.failing_since or (None if problem.is_ours else now)
        return replace(self, problem=problem, failing_since=since)._keeping(self.events, now)

    def without_events(self) -> "Feed":
        """Events are kept for only two weeks, so no backup holds them. The next run reads them again."""
        return replace(self, events=(), tried_at=None)

    def with_reminder(self, reminder: Reminder) -> "Feed":
        return replace(self, reminders=(*self.without_reminder(reminder.event).reminders, reminder))

    def without_reminder(self, event_id: str) -> "Feed":
        return replace(self, reminders=tuple(each for each in self.reminders if each.event != event_id))

    def _keeping(self, events: Iterable[Event], now: datetime) -> "Feed":
        """A reminder outlives its event's absence, since the event may have moved past the two weeks."""
        kept = that_fit(e for e in events if e.end > now - KEPT_BEHIND and e.start < now + KEPT_AHEAD)
        begun = {event.id for event in kept if event.start <= now}
        waiting = (r for r in self.reminders if r.event not in begun and now < r.asked_at + _MAY_REAPPEAR_FOR)
        return replace(self, events=kept, reminders=tuple(waiting), tried_at=now)


def that_fit(events: Iterable[Event]) -> tuple[Event, ...]:
    """The first of them, as many as one record has room for."""
    kept, size = [], 0
    for event in events:
        size += _EVENT_BYTES + len(f"{event.title}{event.place}".encode())
        if size > _BYTES_KEPT:
            break
        kept.append(event)
    return tuple(kept)


def calendar_of(records: Iterable[object]) -> Calendar:
    """All the feeds among these, as one."""
    feeds = [record for record in records if isinstance(record, Feed)]
    events = sorted((event for feed in feeds for event in feed.events), key=lambda event: event.start)
    return Calendar(tuple(events), any(feed.host and feed.read_at for feed in feeds))
