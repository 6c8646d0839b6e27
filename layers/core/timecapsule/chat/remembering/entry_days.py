"""Filing an entry under another day."""

import re
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta

from timecapsule.chat import date_picker
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.turn import Turn
from timecapsule.domain.ids import MESSAGE_KEY
from timecapsule.domain.memories import Entry
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.language.among import past_among
from timecapsule.language.past_days import read_past_days
from timecapsule.messages import diary as says
from timecapsule.messages.dates import day_text, weekday_text
from timecapsule.messages.managing import NO_SUCH_ENTRY
from timecapsule.messages.remembering import MOVE_TO
from timecapsule.messages.wording import Wording, sentences
from timecapsule.render.replies import Rows, button, rows

_DAYS_OFFERED = 4
_OPENING = 120  # Characters.
_RECENT = timedelta(days=31)  # A date with no year that is further back is more likely a plan.


def press_change(turn: Turn, key: str) -> None:
    entry = _entry(turn, key)
    recent = (turn.today - timedelta(days=back) for back in range(_DAYS_OFFERED))
    turn.expect(Awaited.ENTRY_DAY, entry=key)
    offer(turn, entry, says.WHICH_DAY, (day for day in recent if day != entry.written_on))


def take_day(turn: Turn, key: str, phrase: str) -> None:
    entry, days = _entry(turn, key), read_past_days(phrase, turn.today, turn.settings.language)
    if len(days) == 1:
        _file_under(turn, entry, days[0])
        return
    turn.expect(Awaited.ENTRY_DAY, entry=key)
    offer(turn, entry, says.WHICH_OF_THESE if days else sentences(says.NOT_A_PAST_DAY, says.WHICH_DAY), days)


def press_day(turn: Turn, key: str, choice: str) -> None:
    try:
        day = date.fromisoformat(choice)
    except ValueError:
        raise Stale from None
    if day > turn.today:
        raise Stale
    _file_under(turn, _split_off(turn, key) or _entry(turn, key), day)


def _split_off(turn: Turn, key: str) -> Entry | None:
    """A message that joined the evening's entry, as an entry of its own."""
    holder = turn.records.entry_holding(key) if re.fullmatch(MESSAGE_KEY, key) else None
    if holder is None or holder.message == key or not holder.has_content_of(key):
        return None
    rest = holder.with_message(key, RichText())
    if rest.text or rest.files:
        turn.records.save(rest)
    else:
        turn.records.drop(holder)
    entry = Entry(key, holder.written_on, holder.texts()[key], files=holder.files_of(key))
    turn.conversation = turn.conversation.saved(entry.id, turn.now)  # So that "undo" means this one.
    return entry


def named_day_buttons(turn: Turn, entry: Entry, key: str) -> Rows:
    """For a recent day that one of its messages names early on, as in "Yesterday was mostly unpacking"."""
    written_on, language = entry.written_on, turn.settings.language
    opening, sent_on = entry.texts().get(key, RichText()).text[:_OPENING], turn.today
    days = read_past_days(past, sent_on, language) if (past := past_among(opening, sent_on, language)) else ()
    is_todays_name = " " not in past and tuple(days) == (sent_on - timedelta(weeks=1),)
    day = next((day for day in days if written_on - _RECENT <= day < written_on and not is_todays_name), None)
    return rows(button(MOVE_TO(day=day_text(day)), Tap.ENTRY_DAY, key, day)) if day else ()


def offer(turn: Turn, entry: Entry, question: Wording, days: Iterable[date]) -> None:
    offered = (button(weekday_text(day), Tap.ENTRY_DAY, entry.message, day) for day in days)
    turn.say(question, rows(*offered, date_picker.past_button(Tap.ENTRY_DAY, entry.message), width=1))


def _file_under(turn: Turn, entry: Entry, day: date) -> None:
    turn.records.save(replace(entry, written_on=day))
    if entry.written_on == turn.today != day and turn.conversation.just_saved(turn.at) == entry.id:
        turn.conversation = turn.conversation.today_unwritten()
    turn.say(says.DAY_CHANGED(day=weekday_text(day)))


def _entry(turn: Turn, key: str) -> Entry:
    if entry := turn.records.one(Entry, key):
        return entry
    raise Refusal(NO_SUCH_ENTRY)
