"""When to ask the evening question."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from timecapsule.domain.availability import Calendar
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.conversation import Conversation
from timecapsule.domain.due import Day
from timecapsule.domain.person import Person
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.schedule import release_time, timing_of

DAYS_BEFORE_STOPPING = 7
_STALE_AFTER = timedelta(hours=3)
_DAYS_LOOKED_AT = 31  # A run looks at everyone within 30 days.


def next_question(
    person: Person, subjects: Iterable[object], now: datetime, calendar: Calendar
) -> datetime | None:
    """None if it is off, or held for longer than a person ever goes unvisited."""
    settings, conversation = person.settings, person.conversation
    if settings.daily is None:
        return None
    done = {settings.day_at(at) for at in (conversation.wrote_at, conversation.asked_daily_at) if at}
    free_from = _sealing_until(conversation, subjects) or now
    for day in (settings.day_at(now) + timedelta(days=number) for number in range(_DAYS_LOOKED_AT)):
        timing = timing_of(Day(day, settings.daily), settings)._replace(own_time=False)
        at = None if day in done else release_time(timing, settings, now, calendar)
        if at and free_from <= at < timing.earliest + _STALE_AFTER and settings.day_at(at) == day:
            return at
    return None


def _sealing_until(conversation: Conversation, subjects: Iterable[object]) -> datetime | None:
    """Until when their next message would be sealed. It could not be told from an answer for the diary."""
    ends = [
        subject.listens_until
        for subject in subjects
        if isinstance(subject, Capsule) and subject.id == conversation.listening
    ]
    if (prompt := conversation.prompt) and prompt.awaits == Awaited.POSTSCRIPT:
        ends.append(prompt.at + prompt.waits)
    return max(ends, default=None)
