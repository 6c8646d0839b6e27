"""Turning the evening question on and off."""

import re
from dataclasses import replace
from datetime import time

from timecapsule.chat.refusal import Stale
from timecapsule.chat.turn import Turn
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.language.among import evening_hours_among
from timecapsule.language.commands import Keyword
from timecapsule.language.dates import read_evening_time, read_times
from timecapsule.language.requests import SHORT
from timecapsule.messages import diary as says
from timecapsule.messages.dates import time_text
from timecapsule.messages.managing import UNREADABLE_TIME
from timecapsule.messages.suggestions import ASK_AT, OFFER_DAILY_AT
from timecapsule.messages.wording import sentences
from timecapsule.render.replies import Choice, button, command_button, rows

_HOURS_OFFERED = ("19:00", "20:00", "21:00")


def daily(turn: Turn, phrase: str) -> None:
    if turn.keyword(phrase) is Keyword.OFF:
        stop(turn)
        return
    current = turn.settings.daily
    if hour := read_hour(turn, phrase):
        turn.change_settings(replace(turn.settings, daily=hour))
        turn.conversation = turn.conversation.daily_restarted(turn.at)
        turn.say(says.DAILY_IS_ON(hour=time_text(hour)))
        return
    turn.expect(Awaited.DAILY)
    lead = UNREADABLE_TIME if phrase else says.DAILY_IS_ON(hour=time_text(current)) if current else None
    if named := evening_hours_among(phrase[:SHORT], turn.settings.language):
        turn.say(OFFER_DAILY_AT, rows(*map(hour_button, named), width=1))
        return
    hours = rows(*(command_button(RichText(at), "daily", at) for at in _HOURS_OFFERED))
    turn.say(
        sentences(lead, says.ANOTHER_TIME if current or phrase else says.OFFER_DAILY),
        hours + (rows(button(says.STOP_ASKING, Tap.STOP_DAILY)) if current else ()),
    )


def hour_button(hour: time) -> Choice:
    return command_button(ASK_AT(hour=time_text(hour)), "daily", time_text(hour))


def read_hour(turn: Turn, phrase: str) -> time | None:
    """It is an evening question, so "half 9" is not in the morning. A bare "9:30" is read as on a clock."""
    language = turn.settings.language
    in_the_evening = None if re.fullmatch(r"\d\d?:\d\d", phrase) else read_evening_time(phrase, language)
    return in_the_evening or max(read_times(phrase, language), default=None)


def press_skip(turn: Turn) -> None:
    """Only for the question that was open when the button was offered."""
    message, asked_at = turn.pressed_about, turn.conversation.asked_daily_at
    if message is None or asked_at is None or message.sent_at < asked_at:
        raise Stale
    skip(turn)


def skip(turn: Turn) -> None:
    turn.conversation = turn.conversation.daily_closed()
    turn.say(says.SKIPPED)


def stop(turn: Turn) -> None:
    turn.change_settings(replace(turn.settings, daily=None))
    turn.conversation = turn.conversation.daily_restarted()
    turn.say(says.DAILY_IS_OFF)
