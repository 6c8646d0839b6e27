"""The hour of deliveries, and quiet hours. A change applies to capsules already sealed."""

from dataclasses import replace
from datetime import time

from timecapsule.chat.turn import Turn
from timecapsule.domain.due import Day
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.richtext import RichText
from timecapsule.domain.schedule import quiet_until, timing_of, usual_hour
from timecapsule.domain.settings import Settings
from timecapsule.language.commands import Keyword
from timecapsule.language.dates import read_quiet_hours, read_times
from timecapsule.messages import managing as says
from timecapsule.messages.dates import time_text
from timecapsule.messages.wording import Text, sentences
from timecapsule.render.replies import Choice, command_button, rows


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
        buttons = (command_button(RichText(at), "hour", at) for at in ("08:00", "12:00", "20:00"))
        turn.say(sentences(lead, says.WHICH_HOUR), rows(*buttons))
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
    turn.say(sentences(lead, says.WHICH_HOURS), rows(range_button("quiet", time(23), time(7)), usual, off))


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
