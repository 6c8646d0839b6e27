"""What time it is, what the person is doing in it, and which day a date falls on."""

from collections.abc import Iterator
from datetime import date

from timecapsule.chat.day.calendars import feeds_of
from timecapsule.chat.managing import absence
from timecapsule.chat.managing.zones import with_clock
from timecapsule.chat.turn import Turn
from timecapsule.domain.availability import at_work_until, busy_until, in_the_air_until
from timecapsule.domain.due import Day, Due, Instant, local_day
from timecapsule.domain.feeds import calendar_of
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.schedule import quiet_until
from timecapsule.language.dates import Question, Reason, read_birthday
from timecapsule.messages import calendar as says
from timecapsule.messages.dates import (
    DAYS,
    TODAY,
    between_days,
    between_moments,
    due_text,
    moment_text,
    weekday_text,
)
from timecapsule.messages.managing import NOT_QUIET_NOW, NOW, QUIET_NOW
from timecapsule.messages.wording import Wording, details, lines, sentences
from timecapsule.messages.writing import WHY_ASKING
from timecapsule.render.trips import title_of


def now(turn: Turn) -> None:
    quiet = QUIET_NOW if quiet_until(turn.settings, turn.now) else NOT_QUIET_NOW
    turn.say(lines(sentences(with_clock(turn, NOW), quiet), *_what_is_known(turn)))


def work_out_date(turn: Turn, phrase: str) -> None:
    when, today = turn.read_when(phrase), says.TODAY_IS(day=weekday_text(turn.today))
    if turn.expect_birthday(when, Awaited.DATE_TO_WORK_OUT) and isinstance(when, Question):
        turn.say(WHY_ASKING[when.reason])
        return
    dates = (when.candidates or _past_dates(turn, phrase)) if isinstance(when, Question) else (when,)
    if isinstance(when, Question) and not dates:
        turn.say(
            sentences(today, says.THAT_IS_TODAY if when.reason is Reason.TODAY else WHY_ASKING[when.reason])
        )
        return
    either = says.COULD_BE_EITHER if len(dates) > 1 else None
    turn.say(lines(sentences(today, either), *(_with_distance(turn, due) for due in dates)))


def _what_is_known(turn: Turn) -> Iterator[Wording]:
    calendar, now, settings = calendar_of(feeds_of(turn)), turn.now, turn.settings
    if landing := in_the_air_until(calendar, now):
        yield says.IN_THE_AIR_UNTIL(time=moment_text(landing, now, settings.tz))
    elif end := busy_until(calendar, now):
        yield says.BUSY_UNTIL(time=moment_text(end, now, settings.tz))
    if end := at_work_until(settings, now):
        yield says.AT_WORK_UNTIL(time=moment_text(end, now, settings.tz))
    if absence.is_planned(turn):
        yield absence.described(turn)
    event = next((event for event in calendar.events if event.start > now), None)
    if event and settings.day_at(event.start) == settings.day_at(now):
        yield says.NEXT_TODAY(time=moment_text(event.start, now, settings.tz), title=title_of(event))


def _past_dates(turn: Turn, phrase: str) -> tuple[Due, ...]:
    """A full date in the past reads as a date of birth does."""
    readings = read_birthday(phrase, today=turn.today, language=turn.settings.language)
    return (
        ()
        if isinstance(readings, Reason)
        else tuple(Day(date(b.year, b.month, b.day)) for b in readings if b.year)
    )


def _with_distance(turn: Turn, due: Due) -> Wording:
    """In the unit that a person would use, and exactly in days."""
    day, today = local_day(due, turn.settings.tz), turn.today
    rough, exact = between_days(*sorted((today, day))), DAYS.of(abs((day - today).days))
    distance: Wording
    if day == today:
        distance = between_moments(turn.at, due.at).ahead if isinstance(due, Instant) else TODAY
    elif day > today:
        distance = details(exact.ahead, None if rough == exact else rough.bare)
    else:
        distance = details(exact.ago, None if rough == exact else rough.bare)
    return says.DAY_AND_DISTANCE(day=due_text(due, turn.settings.tz), distance=distance)
