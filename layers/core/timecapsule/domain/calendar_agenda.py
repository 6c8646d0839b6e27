"""The part of the agenda that only a person with a calendar has."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta

from timecapsule.domain import travel
from timecapsule.domain.availability import Calendar
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.chore import Chore
from timecapsule.domain.events import Event
from timecapsule.domain.feeds import FRESH_FOR, KEPT_BEHIND, Feed, Reminder, calendar_of
from timecapsule.domain.jobs import Sends, Step
from timecapsule.domain.person import Person
from timecapsule.domain.schedule import Timing, release_time
from timecapsule.domain.tasks import Task

_READ_EVERY, _FILE_READ_EVERY = timedelta(hours=6), timedelta(days=1)
_TELL_OF_FAILURE_AFTER = timedelta(days=3)
_NEW_FEED_RETRY, _NEW_FEED_PATIENCE = timedelta(minutes=1), timedelta(minutes=20)
_TICK_MINUTES = 5


def tasks(person: Person, feeds: Sequence[Feed], others: Iterable[Task], now: datetime) -> list[Task]:
    """`others` are the rest of the agenda, some of which must wait for a fresh copy."""
    calendar, may_send = calendar_of(feeds), max(now, person.delivery.retry_at or now)
    own = list(_of_flights(person, feeds[0], calendar, may_send))
    for feed in feeds:
        own += (Task(at, Step.REMIND_TO_LEAVE, feed) for at, *_ in reminders_of(feed, may_send))
    needed_at = min((task.at for task in (*own, *filter(_is_unasked, others))), default=None)
    if any(task.step is Step.LAND and now - task.at > KEPT_BEHIND - FRESH_FOR for task in own):
        needed_at = None  # After an outage, a fresh copy would no longer have this flight. It lands first.
    for feed in feeds:
        own += _of_feed(feed, person, calendar, needed_at, may_send)
    return own


def reminders_of(feed: Feed, now: datetime) -> Iterator[tuple[datetime, Event, Reminder]]:
    """Those whose event is still ahead. Each comes at the tick before they must leave, not the one after."""
    for reminder in feed.reminders:
        if (event := feed.event(reminder.event)) and now < event.start:
            leave = travel.time_to_leave(event, reminder.minutes)
            tick = leave.replace(minute=leave.minute - leave.minute % _TICK_MINUTES, second=0)
            yield max(now, tick), event, reminder


def _of_flights(person: Person, any_feed: Feed, calendar: Calendar, may_send: datetime) -> Iterator[Task]:
    if flights := travel.flights_to_land(person, calendar):
        yield Task(flights[0].end, Step.LAND, any_feed)
    landing = person.delivery.landing
    if landing and landing.zone_before:
        timing = Timing(travel.journey_ends(landing, calendar))
        if at := release_time(timing, person.settings, may_send, calendar):
            yield Task(at, Step.TELL_OF_LANDING, any_feed)


def _of_feed(
    feed: Feed, person: Person, calendar: Calendar, needed_at: datetime | None, may_send: datetime
) -> Iterator[Task]:
    if feed.tried_at is None:
        yield Task(feed.added_at, Step.READ_FEED, feed)
        return
    if feed.is_new:
        if feed.problem and feed.problem.is_ours and feed.tried_at < feed.added_at + _NEW_FEED_PATIENCE:
            yield Task(feed.tried_at + _NEW_FEED_RETRY, Step.READ_FEED, feed)
        else:
            yield Task(may_send, Step.REPORT_FEED, feed)
        return
    routine = feed.tried_at + (_READ_EVERY if feed.host else _FILE_READ_EVERY)
    if not person.delivery.blocked:
        yield Task(routine, Step.REFRESH_FEED, feed)
    if feed.host and needed_at:
        yield Task(max(needed_at, feed.tried_at + FRESH_FOR), Step.READ_FEED, feed)
    is_long_failing = feed.failing_since and feed.tried_at >= feed.failing_since + _TELL_OF_FAILURE_AFTER
    if is_long_failing and not feed.told_of_failure:
        at = release_time(Timing(feed.tried_at), person.settings, may_send, calendar)
        yield from [Task(at, Step.REPORT_FEED, feed)] if at else []


def _is_unasked(task: Task) -> bool:
    """Whether the bot starts a conversation with it, rather than answering."""
    subject = task.subject
    if isinstance(subject, Chore):
        return task.sends and subject.job.sends is not Sends.AT_ONCE
    return task.sends and not (isinstance(subject, Capsule) and subject.knock and subject.knock.opened_at)
