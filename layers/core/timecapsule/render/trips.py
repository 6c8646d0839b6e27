"""When to leave, with the sum that gives it."""

from datetime import datetime, timedelta

from timecapsule.domain.events import Event
from timecapsule.domain.settings import Settings
from timecapsule.domain.travel import TO_PARK_AND_WALK_IN, time_to_leave
from timecapsule.messages import calendar as says
from timecapsule.messages.dates import between_moments, moment_text
from timecapsule.messages.wording import Text, Wording, lines, sentences

_MINUTE = timedelta(minutes=1)


def when_to_leave(event: Event, minutes: int, settings: Settings, now: datetime) -> Wording:
    leave = time_to_leave(event, minutes)
    return lines(
        says.LEAVE_BY(time=moment_text(leave, now, settings.tz)),
        sentences(
            says.STARTS_AT(
                title=title_of(event), time=moment_text(event.start, max(now, leave), settings.tz)
            ),
            says.THE_SUM(count=minutes, parking=TO_PARK_AND_WALK_IN // _MINUTE),
            says.ALLOW_FOR_CHECK_IN if event.flight else None,
            says.TIME_IS_PAST(ago=between_moments(leave, now).ago) if now - leave >= _MINUTE else None,
        ),
    )


def title_of(event: Event) -> str | Text:
    return event.title or says.UNTITLED
