"""Lets years pass quickly for someone with a calendar, which the bot would read four times a day."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from timecapsule.domain.agenda import agenda
from timecapsule.domain.feeds import KEPT_AHEAD
from timecapsule.domain.jobs import Step
from timecapsule.storage.incoming import read_incoming
from timecapsule.storage.people import read_holdings
from timecapsule.storage.table import Table

_STEP = KEPT_AHEAD - timedelta(days=1)  # So that every event is seen before it begins.
_MOST_STEPS = 20  # A longer jump reads the calendar only when something waits for it.


def skip_to(table: Table, people: Iterable[int], now: datetime, end: datetime) -> datetime:
    """How far the clock may go at once, passing over nothing but routine readings."""
    everyone = [holdings for person in people if (holdings := read_holdings(table, person))]
    if not any(holdings.feeds for holdings in everyone):
        return now
    times = [end, now + _STEP] if end - now <= _MOST_STEPS * _STEP else [end]
    for holdings in everyone:
        incoming, more_from = read_incoming(table, holdings.person.id, holdings.writers.values())
        tasks = agenda(holdings.person, [*holdings.subjects, *(e.letter for e in incoming.values())], now)
        times += (task.at for task in tasks if task.step is not Step.REFRESH_FEED)
        times += filter(None, [more_from])
    return max(now, min(times))
