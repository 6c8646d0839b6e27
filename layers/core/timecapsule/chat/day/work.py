"""Work hours, in which nudges wait."""

import re
from dataclasses import replace
from datetime import time
from itertools import pairwise

from timecapsule.chat.managing.hours import pick_button, range_button
from timecapsule.chat.refusal import Stale
from timecapsule.chat.turn import Turn
from timecapsule.domain.availability import WEEKDAYS, work_hours
from timecapsule.domain.due import Day
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.domain.settings import Settings
from timecapsule.language.commands import Keyword
from timecapsule.language.dates import read_quiet_hours
from timecapsule.messages import calendar as says
from timecapsule.messages.dates import SHORT_WEEKDAYS, time_text, weekday_name
from timecapsule.messages.managing import THE_USUAL, TWO_READINGS
from timecapsule.messages.wording import Joined, Wording, sentences
from timecapsule.render.replies import NOTHING, button, command_button, rows

_EARLIEST_START, _LATEST_START = time(5), time(14)  # Of a range such as "9-5", which leaves am and pm open.
_LONGEST_PHRASE = 100
_DASHES = ("-", "–", "—")


def work(turn: Turn, phrase: str) -> None:
    if turn.keyword(phrase) in (Keyword.OFF, Keyword.DEFAULT):
        hours = None if turn.keyword(phrase) is Keyword.DEFAULT else time()
        _set(turn, replace(turn.settings, work_from=hours, work_to=hours, work_days=()))
        return
    days, rest = _days_in(turn, phrase[:_LONGEST_PHRASE])
    readings = read_quiet_hours(rest, turn.settings.language)
    by_day = [(start, end) for start, end in readings if _EARLIEST_START <= start < min(end, _LATEST_START)]
    with_days = replace(turn.settings, work_days=days or turn.settings.work_days)
    if len(likely := by_day or readings) == 1:
        _set(turn, replace(with_days, work_from=likely[0][0], work_to=likely[0][1]))
    elif days and not readings and not any(map(str.isdigit, rest)):
        _set(turn, with_days)
    elif readings:
        turn.change_settings(with_days)
        turn.expect(Awaited.WORK)
        turn.say(TWO_READINGS, rows(*(range_button("work", *reading) for reading in readings), width=2))
    else:
        turn.expect(Awaited.WORK)
        lead = says.UNREADABLE_WORK_HOURS if phrase else _described(turn.settings)
        buttons = (
            pick_button(Awaited.WORK),
            button(says.PICK_WORK_DAYS, Tap.WORK_DAYS, NOTHING),
            command_button(THE_USUAL, "work", "default"),
            command_button(says.NONE_AT_ALL, "work", "off"),
        )
        turn.say(sentences(lead, says.WHICH_WORK_HOURS), rows(*buttons, width=2))


def press_days(turn: Turn, chosen: str) -> None:
    """`chosen` has a digit for each work day. A day's button holds them as they would be after its tap."""
    if chosen != NOTHING:
        if not re.fullmatch("[0-6]{1,7}", chosen):
            raise Stale
        turn.change_settings(replace(turn.settings, work_days=tuple(sorted(set(map(int, chosen))))))
    days = set(turn.settings.work_days or WEEKDAYS)
    buttons = (
        button(
            sentences(RichText("✓") if day in days else None, name),
            Tap.WORK_DAYS,
            "".join(map(str, sorted(days ^ {day}))) or NOTHING,
        )
        for day, name in enumerate(SHORT_WEEKDAYS)
    )
    turn.say(sentences(hours_text(turn.settings), says.TAP_A_WORK_DAY), rows(*buttons, width=4))


def _set(turn: Turn, settings: Settings) -> None:
    turn.change_settings(settings)
    turn.say(_described(settings))


def _days_in(turn: Turn, phrase: str) -> tuple[tuple[int, ...], str]:
    """The weekdays that it names, singly or as ranges, and the rest of it."""
    readings = ((word, turn.read_when(word[0])) for word in re.finditer(r"[^\W\d]{2,}", phrase))
    named = [(word, when.day.weekday()) for word, when in readings if isinstance(when, Day) and not when.hour]
    if not named:
        return (), phrase
    days = [named[0][1]]
    for (before, first), (word, last) in pairwise(named):
        between = phrase[before.end() : word.start()].strip(" .")
        is_range = between in _DASHES or turn.keyword(between) is Keyword.THROUGH
        days += [(first + step) % 7 for step in range((last - first) % 7 + 1)] if is_range else [last]
    # The hours stand on one side of the days. The other side is at most a word such as "from".
    sides = phrase[: named[0][0].start()], phrase[named[-1][0].end() :]
    rest = max(sides, key=lambda side: (any(map(str.isdigit, side)), len(side)))
    return tuple(dict.fromkeys(days)), rest.strip(" ,.")


def hours_text(settings: Settings) -> Wording:
    start, end = work_hours(settings)
    if start == end:
        return says.NO_WORK_HOURS
    days = Joined(tuple(map(weekday_name, settings.work_days or WEEKDAYS)), ", ")
    return says.WORK_HOURS(start=time_text(start), end=time_text(end), days=days)


def _described(settings: Settings) -> Wording:
    start, end = work_hours(settings)
    return sentences(hours_text(settings), None if start == end else says.WORK_HOLDS_NUDGES)
