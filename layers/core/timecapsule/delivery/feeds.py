"""Reading a person's calendars, and telling them how that went. Only a run can open a feed's address."""

from contextlib import nullcontext
from dataclasses import replace
from datetime import datetime

from timecapsule import clock, watch
from timecapsule.calendar import FeedFailed, read_feed
from timecapsule.delivery.calendar_files import read_files
from timecapsule.delivery.visit import Visit
from timecapsule.domain.events import Event, Problem
from timecapsule.domain.feeds import Feed
from timecapsule.messages import calendar as says
from timecapsule.messages.wording import Wording, sentences
from timecapsule.storage.formats import Unreadable


def read(visit: Visit, feed: Feed) -> None:
    """Something is waiting for this. If the run has no time left for calendars, the last copy serves."""
    run = visit.run
    with run.slot(run.feed_slots) if feed.host and run.has_time_for_feeds() else nullcontext():
        _read(visit, feed)


def refresh(visit: Visit, feed: Feed) -> None:
    """Nothing is waiting for this, so it is done while the queue is quiet, or in a later run."""
    with visit.run.slot(visit.run.refresh_slots):
        _read(visit, feed)


def report(visit: Visit, feed: Feed) -> None:
    visit.say(_news(feed, clock.now()))

    def record() -> None:
        current, reached = visit.holdings.feeds.get(feed.id), visit.person.delivery.reached()
        if current is None or current.added_at != feed.added_at:
            return
        if feed.is_new and feed.problem and not feed.read_at:
            visit.commit(drop=[current], delivery=reached)
        else:
            visit.commit(replace(current, is_new=False, told_of_failure=not feed.is_new), delivery=reached)

    visit.with_retries(record)


def _read(visit: Visit, feed: Feed) -> None:
    if not feed.host:
        visit.with_retries(lambda: read_files(visit))
        return
    found = _events_of(visit, feed) if visit.run.has_time_for_feeds() else Problem.READER_BUSY
    # The person may have written meanwhile. That must not make a slow calendar be read all over again.
    visit.with_retries(lambda: _keep(visit, feed, found))


def _events_of(visit: Visit, feed: Feed) -> tuple[Event, ...] | Problem:
    person = visit.person
    try:
        source = visit.run.keyring.unseal_text(feed.sealed)
        hosts = visit.run.services.trusted_calendar_hosts
        return read_feed(source, zone=person.settings.zone, now=clock.now(), trusted_hosts=hosts)
    except Unreadable as error:
        watch.fault("calendar left unread", error, person=person.id, feed=feed.id)
        return Problem.READER_FAILED
    except FeedFailed as failure:
        watch.note("calendar failed", person=person.id, feed=feed.id, problem=failure.problem)
        return failure.problem


def _keep(visit: Visit, feed: Feed, found: tuple[Event, ...] | Problem) -> None:
    current, now = visit.holdings.feeds.get(feed.id), clock.now()
    if current is None or current.sealed != feed.sealed:
        return  # They have disconnected it, or sent it again.
    if isinstance(found, Problem):
        visit.commit(current.after_failing(found, now))
    else:
        visit.commit(current.after_reading(found, now))


def _news(feed: Feed, now: datetime) -> Wording:
    if feed.problem is None:
        return sentences(says.CONNECTED(count=feed.events_ahead(now)), says.WHAT_IT_DOES)
    if feed.is_new:
        return sentences(says.NOT_CONNECTED, says.PROBLEMS[feed.problem], says.HOW_TO_FIND_IT)
    return sentences(says.FAILING(host=feed.host), says.PROBLEMS[feed.problem], says.WHILE_FAILING)
