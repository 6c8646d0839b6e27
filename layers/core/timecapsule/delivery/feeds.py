"""Reading a person's calendars, and telling them how that went. Only a run can open a feed's address."""

import json
from dataclasses import replace
from datetime import datetime

from timecapsule import clock, watch
from timecapsule.calendar import FeedFailed, read_feed
from timecapsule.delivery.context import NotNow
from timecapsule.delivery.visit import Visit
from timecapsule.domain.events import Problem
from timecapsule.domain.feeds import Feed, FileEvents
from timecapsule.messages import calendar as says
from timecapsule.messages.wording import Wording, sentences
from timecapsule.storage.formats import Unreadable, load


def read(visit: Visit, feed: Feed) -> None:
    """Something is waiting for this. If the run has no time left for calendars, the last copy serves."""
    run = visit.run
    if not run.feed_slots.acquire(blocking=run.waits_for_slots):
        raise NotNow
    try:
        has_time = run.has_time_for_feeds()
        after = _read(visit, feed) if has_time else feed.after_failing(Problem.READER_BUSY, clock.now())
    finally:
        run.feed_slots.release()
    if after:
        visit.commit(after)
    else:
        visit.commit(drop=[feed])


def refresh(visit: Visit, feed: Feed) -> None:
    """Nothing is waiting for this, so it comes after everyone's letters, or in a later run."""
    if not (visit.run.waits_for_slots and visit.run.has_time_for_feeds()):
        raise NotNow
    read(visit, feed)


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


def _read(visit: Visit, feed: Feed) -> Feed | None:
    """None for a file whose events are all long over."""
    now, person = clock.now(), visit.person
    try:
        source = visit.run.keyring.unseal_text(feed.sealed)
        if not feed.host:
            events = load(FileEvents, json.loads(source)).events
            after = feed.after_reading(events, now)
            return after if after.events or any(event.start > now for event in events) else None
        hosts = visit.run.services.trusted_calendar_hosts
        return feed.after_reading(
            read_feed(source, zone=person.settings.zone, now=now, trusted_hosts=hosts), now
        )
    except Unreadable as error:
        watch.fault("calendar left unread", error, person=person.id, feed=feed.id)
        return feed.after_failing(Problem.READER_FAILED, now)
    except FeedFailed as failure:
        watch.note("calendar failed", person=person.id, feed=feed.id, problem=failure.problem)
        return feed.after_failing(failure.problem, now)


def _news(feed: Feed, now: datetime) -> Wording:
    if feed.problem is None:
        return sentences(says.CONNECTED(count=feed.events_ahead(now)), says.WHAT_IT_DOES)
    if feed.is_new:
        return sentences(says.NOT_CONNECTED, says.PROBLEMS[feed.problem], says.HOW_TO_FIND_IT)
    return sentences(says.FAILING(host=feed.host), says.PROBLEMS[feed.problem], says.WHILE_FAILING)
