"""The hour of deliveries, and quiet hours. A change applies to capsules already sealed."""

from dataclasses import replace
from datetime import time

from timecapsule.chat.refusal import Stale
from timecapsule.chat.turn import Turn
from timecapsule.domain.due import Day
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.domain.schedule import quiet_until, timing_of, usual_hour
from timecapsule.domain.settings import Settings
from timecapsule.language.commands import Keyword
from timecapsule.language.dates import read_quiet_hours, read_times
from timecapsule.messages import managing as says
from timecapsule.messages.dates import time_text
from timecapsule.messages.wording import Text, sentences
from timecapsule.render.replies import NOTHING, Choice, button, command_button, rows

_WHOLE_HOURS = tuple(map(time, range(24)))
_HOURS_IN_A_ROW = 6


def hour(turn: Turn, phrase: str) -> None:
    readings = read_times(phrase, turn.settings.language)
    if len(readings) > 1:
        turn.expect(Awaited.HOUR)
        buttons = (command_button(RichText(at), "hour", at) for at in map(time_text, readings))
        turn.say(says.TWO_READINGS, rows(*buttons))
        return
    chosen = readings[0] if readings else None
    if chosen is None and turn.keyword(phrase) not in (Keyword.OFF, Keyword.DEFAULT):
        turn.expect(Awaited.HOUR)
        lead = says.UNREADABLE_TIME if phrase else says.CURRENT_HOUR(hour=hour_text(turn.settings))
        buttons = (command_button(RichText(time_text(at)), "hour", f"{at:%I:%M%p}") for at in _WHOLE_HOURS)
        turn.say(sentences(lead, says.WHICH_HOUR), rows(*buttons, width=_HOURS_IN_A_ROW))
        return
    turn.change_settings(replace(turn.settings, hour=chosen))
    turn.say(sentences(says.HOUR_SET(hour=hour_text(turn.settings)), None if chosen else _swallowed(turn)))


def quiet(turn: Turn, phrase: str) -> None:
    keyword = turn.keyword(phrase)
    readings = read_quiet_hours(phrase, turn.settings.language)
    by_keyword = {Keyword.OFF: (time(), time()), Keyword.DEFAULT: (None, None)}
    if keyword in by_keyword or len(readings) == 1:
        start, end = by_keyword[keyword] if keyword in by_keyword else readings[0]
        turn.change_settings(replace(turn.settings, quiet_from=start, quiet_to=end))
        turn.say(sentences(_quiet_text(turn.settings), _swallowed(turn), says.ALWAYS_ANSWER))
        return
    turn.expect(Awaited.QUIET)
    if readings:
        turn.say(says.TWO_READINGS, rows(*(range_button("quiet", *reading) for reading in readings), width=2))
        return
    usual, off = command_button(says.THE_USUAL, "quiet", "default"), command_button(says.OFF, "quiet", "off")
    lead = says.UNREADABLE_HOURS if phrase else _quiet_text(turn.settings)
    buttons = rows(range_button("quiet", time(23), time(7)), pick_button(Awaited.QUIET), usual, off, width=2)
    turn.say(sentences(lead, says.WHICH_HOURS), buttons)


def pick_button(command: Awaited) -> Choice:
    return button(says.OTHER_HOURS, Tap.PICK_HOURS, command, NOTHING)


def press_pick(turn: Turn, command: str, start: str) -> None:
    """Asks for the start of the quiet hours or work hours, and then for their end."""
    first = next((at for at in _WHOLE_HOURS if str(at.hour) == start), None)
    if command not in (Awaited.QUIET, Awaited.WORK) or (first is None and start != NOTHING):
        raise Stale
    turn.expect(Awaited(command))
    if first is None:
        starts = (button(RichText(time_text(at)), Tap.PICK_HOURS, command, at.hour) for at in _WHOLE_HOURS)
        turn.say(says.FROM_WHAT_HOUR, rows(*starts, width=_HOURS_IN_A_ROW))
    else:
        later = _WHOLE_HOURS[first.hour + 1 :] + _WHOLE_HOURS[: first.hour]
        ends = (Choice(RichText(time_text(at)), range_button(command, first, at).data) for at in later)
        turn.say(says.UNTIL_WHAT_HOUR(hour=time_text(first)), rows(*ends, width=_HOURS_IN_A_ROW))


def hour_text(settings: Settings) -> str:
    return time_text(usual_hour(settings))


def _swallowed(turn: Turn) -> Text | None:
    """A warning if the quiet hours take in the time of deliveries."""
    settings = turn.settings
    end = quiet_until(settings, timing_of(Day(turn.today), settings).earliest)
    if end is None:
        return None
    if settings.hour is not None:
        return says.QUIET_COVERS_CHOSEN_HOUR(hour=hour_text(settings))
    return says.QUIET_SWALLOWS_HOUR(
        hour=hour_text(settings), end=time_text(end.astimezone(settings.tz).time())
    )


def range_button(command: str, start: time, end: time) -> Choice:
    """With am and pm in its data, since even "11:00-07:00" can be read two ways."""
    label = RichText(f"{time_text(start)}-{time_text(end)}")
    return command_button(label, command, f"{start:%I:%M%p}-{end:%I:%M%p}")


def _quiet_text(settings: Settings) -> Text:
    if settings.quiet_from is None or settings.quiet_to is None:
        return says.USUAL_QUIET
    if settings.quiet_from == settings.quiet_to:
        return says.NO_QUIET
    return says.OWN_QUIET(start=time_text(settings.quiet_from), end=time_text(settings.quiet_to))
