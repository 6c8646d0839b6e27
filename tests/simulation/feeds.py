"""Stands in for reading a calendar feed, which takes a download and a child process."""

from datetime import UTC, datetime
from functools import partial
from unittest import mock

from tests.simulation.model.rules import DAY


def standing_in(clock, weather, ledger):
    return mock.patch("timecapsule.delivery.feeds.read_feed", partial(_read, clock, weather, ledger))


def _read(clock, weather, ledger, address, **_):
    # Imported here, since a bug is planted as its module is first imported.
    from timecapsule.calendar import LONGEST_READ_SECONDS, FeedFailed
    from timecapsule.domain.events import Event, Flight, Problem

    calendar, now = ledger.calendars[address], clock.now()
    if calendar.fails_from <= now < calendar.fails_until:
        problem = weather.chance.choice([Problem.UNREACHABLE, Problem.TOO_BIG, Problem.TOO_SLOW])
        weather.injected[f"calendar: {problem.replace('_', ' ')}"] += 1
        clock.sleep(LONGEST_READ_SECONDS if problem is Problem.TOO_SLOW else 0)
        raise FeedFailed(problem)
    return tuple(
        Event(
            each.title,
            datetime.fromtimestamp(each.start, UTC),
            datetime.fromtimestamp(each.end, UTC),
            each.title,
            busy=each.kind == "meeting",
            flight=Flight(zones=tuple(filter(None, [each.lands_in])), certain=bool(each.lands_in))
            if each.kind == "flight"
            else None,
        )
        for each in sorted(calendar.events, key=lambda each: each.start)
        if each.added_at <= now < each.cancelled_at and each.end > now - DAY
    )
