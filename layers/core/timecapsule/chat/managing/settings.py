"""Every setting on one page, each with the button that changes it."""

from timecapsule.chat.managing import absence, keeping
from timecapsule.chat.managing.hours import hour_text
from timecapsule.chat.sharing import writers
from timecapsule.chat.turn import Turn
from timecapsule.domain.due import local_day
from timecapsule.domain.settings import Settings
from timecapsule.language.languages import NAMES
from timecapsule.messages import settings as says
from timecapsule.messages.dates import birthday_text, day_text, time_text
from timecapsule.messages.wording import Text, Value, lines, sentences
from timecapsule.render.replies import command_button, rows

_ONLY_FOR_WRITERS = ("daily", "questions")  # A guest keeps no diary, and gives no interview.


def show(turn: Turn) -> None:
    shown = {
        command: setting
        for command, setting in _by_command(turn).items()
        if not (turn.is_guest and command in _ONLY_FOR_WRITERS)
    }
    changes = (command_button(name, command) for command, (name, _) in shown.items())
    stops = [*writers.stop_buttons(turn), *([keeping.stop_button()] if keeping.is_keeper(turn) else [])]
    turn.say(
        lines(*(says.LINE(setting=name, value=value) for name, value in shown.values())),
        rows(*changes, width=2) + rows(*stops, width=1),
    )


def _by_command(turn: Turn) -> dict[str, tuple[Text, Value]]:
    """Each setting's name and value."""
    settings = turn.settings
    return {
        "language": (says.LANGUAGE, NAMES[turn.language.code][0]),
        "timezone": (says.ZONE, settings.zone),
        "hour": (says.HOUR, hour_text(settings)),
        "quiet": (says.QUIET, _quiet_hours(settings)),
        "away": (says.ABSENCE, _absence(settings) if absence.is_planned(turn) else says.NO),
        "knock": (says.KNOCKING, says.YES if settings.knock else says.NO),
        "daily": (says.DAILY, time_text(settings.daily) if settings.daily else says.NO),
        "birthday": (
            says.BIRTHDAY,
            birthday_text(settings.birthday) if settings.birthday else says.NOT_GIVEN,
        ),
        "questions": (says.QUESTIONS, len(settings.questions)),
        "calendar": (says.CALENDARS, turn.person.feeds),
    }


def _quiet_hours(settings: Settings) -> Value:
    start, end = settings.quiet_from, settings.quiet_to
    if start is None or end is None:
        return says.USUAL_QUIET
    return says.NO if start == end else f"{time_text(start)}–{time_text(end)}"


def _absence(settings: Settings) -> Value:
    start, end = (
        due and day_text(local_day(due, settings.tz)) for due in (settings.away_from, settings.away_until)
    )
    return sentences(
        says.AWAY_FROM(day=start) if start else None, says.AWAY_UNTIL(day=end) if end else says.AWAY_OPEN
    )
