"""Turning the evening question on and off."""

from dataclasses import replace
from datetime import time

from timecapsule.chat.turn import Turn
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.language.commands import Keyword
from timecapsule.language.dates import read_times
from timecapsule.messages import diary as says
from timecapsule.messages.dates import time_text
from timecapsule.messages.managing import UNREADABLE_TIME
from timecapsule.messages.wording import sentences
from timecapsule.render.replies import button, command_button, rows

_HOURS_OFFERED = ("19:00", "20:00", "21:00")


def daily(turn: Turn, phrase: str) -> None:
    if turn.keyword(phrase) is Keyword.OFF:
        stop(turn)
        return
    current = turn.settings.daily
    if hour := read_hour(turn, phrase):
        turn.change_settings(replace(turn.settings, daily=hour))
        turn.conversation = turn.conversation.daily_restarted()
        turn.say(says.DAILY_IS_ON(hour=time_text(hour)))
        return
    turn.expect(Awaited.DAILY)
    lead = UNREADABLE_TIME if phrase else says.DAILY_IS_ON(hour=time_text(current)) if current else None
    hours = rows(*(command_button(RichText(at), "daily", at) for at in _HOURS_OFFERED))
    turn.say(
        sentences(lead, says.OFFER_DAILY),
        hours + (rows(button(says.STOP_ASKING, Tap.STOP_DAILY)) if current else ()),
    )


def read_hour(turn: Turn, phrase: str) -> time | None:
    """It is an evening question, so a bare "9" is not the morning."""
    hour = max(read_times(phrase, turn.settings.language), default=None)
    if hour and phrase.isdigit() and not phrase.startswith("0") and hour.hour < 12:
        return hour.replace(hour=hour.hour + 12)
    return hour


def stop(turn: Turn) -> None:
    turn.change_settings(replace(turn.settings, daily=None))
    turn.conversation = turn.conversation.daily_restarted()
    turn.say(says.DAILY_IS_OFF)
