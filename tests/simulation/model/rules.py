"""When a capsule may arrive. Times are seconds since the epoch."""

import math
from calendar import monthrange
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cache
from importlib.resources import files
from itertools import chain, count
from zoneinfo import ZoneInfo

MINUTE, HOUR, DAY = 60, 3600, 86400
TICK = 5 * MINUTE


@dataclass(frozen=True)
class Due:
    """A local day with or without an hour of its own, or else an instant, or else a draft's year."""

    day: date | None = None
    hour: time | None = None
    instant: float | None = None
    idle_since: float | None = None
    not_before: float = 0  # When its reader may first be sent anything.
    is_asked_for: bool = False  # By a tap on Open, so an absence does not hold it.
    is_for_another: bool = False  # So its own hour gives way to the reader's quiet hours.


@dataclass(frozen=True)
class Rules:
    """One person's settings."""

    zone: str = "UTC"
    hour: time | None = None
    quiet: tuple[time, time] | None = None  # None is the usual hours; an equal pair, none at all.
    away_until: date | None = None
    knocks_since: float | None = None

    def wall_clock(self, at):
        return datetime.fromtimestamp(at, _zone(self.zone))

    def day(self, at):
        return self.wall_clock(at).date()

    def due_day(self, due):
        if due.idle_since:
            return months_after(self.day(due.idle_since), 12)
        return due.day or self.day(due.instant)

    def opening(self, due):
        """The first moment it may arrive, and whether the person picked that time."""
        own = self._opening(due)
        back = self._opening(Due(self.away_until)) if self.away_until and not due.is_asked_for else own
        return back if own[0] < back[0] else own

    def _opening(self, due):
        picked = due.hour or self.hour
        opens = due.instant or self.moment(self.due_day(due), picked or time(20))
        is_theirs = not due.is_for_another if due.instant or due.hour else bool(picked)
        return (opens, is_theirs) if opens >= due.not_before else (due.not_before, False)

    def moment(self, day, hour):
        return datetime.combine(day, hour, _zone(self.zone)).timestamp()

    def is_quiet(self, at):
        wall = self.wall_clock(at)
        usual = time(22), time(8 if wall.isoweekday() in (6, 7) else 6)
        start, end, now = (clock.hour * 60 + clock.minute for clock in (*(self.quiet or usual), wall))
        return (now - start) % 1440 < (end - start) % 1440

    def has_come(self, due, at):
        return at >= self.opening(due)[0]

    def may_start(self, due, at):
        opens, picked = self.opening(due)
        return at >= opens and ((picked and at < opens + HOUR) or not self.is_quiet(at))

    def first_chance(self, due):
        opens = self.opening(due)[0]
        return next(at for at in chain([opens], count(next_tick(opens), TICK)) if self.may_start(due, at))

    def missed_tick(self, due, since, now, calendar):
        """The first tick from `since` on that is over by `now`, and at which it could have gone."""
        ticks = range(next_tick(max(since, self.opening(due)[0])), int(now) - TICK + 1, TICK)
        # A run needs a moment to reach a person, so a tick counts only if the minute after it does too.
        return next(
            (t for t in ticks if all(self._is_free(due, at, calendar) for at in (t, t + MINUTE))), None
        )

    def _is_free(self, due, at, calendar):
        return self.may_start(due, at) and not (calendar and calendar.may_hold(due, self, at))


def next_tick(at):
    return math.ceil(at / TICK) * TICK


def months_after(day, months):
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def day_text(day):
    return f"{day.day} {day:%B} {day.year}"


@cache
def _zone(name):
    # The machine's own zone files may be older than the ones that the product ships.
    with files("tzdata.zoneinfo").joinpath(name).open("rb") as file:
        return ZoneInfo.from_file(file, name)
