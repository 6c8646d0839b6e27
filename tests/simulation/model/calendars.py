"""A person's calendar over time, and which of its events must, or may, hold a capsule."""

import math
import re
from dataclasses import dataclass, field

from tests.simulation.model.rules import DAY, MINUTE, TICK

TITLE, PASSWORD = re.compile(r"evt\d+_\d+"), re.compile(r"/private-\d+")
_AFTER_LANDING = 30 * MINUTE
_NOTICED_WITHIN = 15 * MINUTE + 2 * TICK  # The bot starts nothing on a copy over 15 minutes old.


@dataclass(frozen=True)
class Event:
    title: str
    kind: str  # "meeting", "flight" or "free".
    start: float
    end: float
    added_at: float = 0
    cancelled_at: float = math.inf
    lands_in: str | None = None  # A zone, if the airport is certain.

    def covers(self, at, *, meetings):
        if self.kind == "flight":
            return self.start <= at < self.end + _AFTER_LANDING
        return self.kind == "meeting" and meetings and self.start <= at < self.end


@dataclass(eq=False)
class Calendar:
    address: str
    events: list[Event] = field(default_factory=list)
    fails_from: float = math.inf
    fails_until: float = math.inf
    is_connected: bool | None = None  # None until the bot has said.
    stored: set[str] = field(default_factory=set)  # The titles that the bot has been seen to keep.

    def must_hold(self, due, rules, at, *, troubled_until):
        """The bot knows what it has stored, and whatever a working feed has shown for a while."""
        since = at - _NOTICED_WITHIN
        is_fresh = self.is_connected and not self._has_failed_lately(at) and troubled_until < since
        known = (e for e in self.events if e.title in self.stored or (is_fresh and e.added_at < since))
        meetings = not (due.instant or due.hour)
        is_busy = any(at < e.cancelled_at and e.covers(at, meetings=meetings) for e in known)
        return is_busy and at < _limit(due, rules) - TICK

    def may_hold(self, due, rules, at):
        """A cancelled event may, until the bot can have read the feed again."""
        since = 0 if self._has_failed_lately(at) else at - _NOTICED_WITHIN
        known = (e for e in self.events if e.added_at <= at and since < e.cancelled_at)
        meetings = rules.opening(due)[0] != (due.instant or (due.hour and rules.moment(due.day, due.hour)))
        return any(e.covers(at, meetings=meetings) for e in known) and at < _limit(due, rules)

    def _has_failed_lately(self, at):
        return self.fails_from <= at < self.fails_until + _NOTICED_WITHIN


def _limit(due, rules):
    """A day after it could first have gone. Nothing holds what has just been asked for."""
    return 0 if due.is_asked_for else rules.first_chance(due) + DAY


def is_held(ledger, reader, sent, times):
    """Whether the calendar forbade this message under each of these rules, dues and moments."""
    is_slow = sent.at - sent.run_began > MINUTE  # Such a run has no time left for feeds.
    troubled_until = math.inf if is_slow else max(reader.excused_until, ledger.excused_until)
    return reader.calendar and all(
        reader.calendar.must_hold(due, rules, at, troubled_until=troubled_until) for rules, due, at in times
    )


def judge(ledger, sent):
    """The outcome of connecting is an answer, so it may come in quiet hours."""
    text, calendar = sent.message.text, ledger.writers[sent.chat].calendar
    is_outcome = text.startswith(("Connected.", "I couldn't connect"))
    if is_outcome and calendar:
        calendar.is_connected = text.startswith("Connected.")
    return is_outcome
