"""The person's birthday, which dates such as "my 40th" are counted from."""

from calendar import month_abbr
from dataclasses import replace

from timecapsule.chat import date_picker
from timecapsule.chat.turn import Turn
from timecapsule.domain.due import Birthday, in_year
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.language.commands import Keyword
from timecapsule.language.dates import Reason, read_birth_year, read_birthday
from timecapsule.messages import managing as says
from timecapsule.messages.dates import birthday_text
from timecapsule.messages.wording import sentences
from timecapsule.render.replies import Choice, command_button, rows


def birthday_command(turn: Turn, phrase: str) -> None:
    known = turn.settings.birthday
    if turn.keyword(phrase) is Keyword.OFF:
        turn.change_settings(replace(turn.settings, birthday=None))
        turn.say(says.BIRTHDAY_FORGOTTEN)
        return
    readings = read_beside(turn, phrase, turn.settings.birthday) if phrase else None
    if isinstance(readings, tuple) and len(readings) == 1:
        turn.change_settings(replace(turn.settings, birthday=readings[0]))
        turn.say(says.BIRTHDAY_SET(birthday=birthday_text(readings[0])))
        return
    turn.expect(Awaited.BIRTHDAY)
    pick = date_picker.past_button(Tap.COMMAND, "birthday")
    if isinstance(readings, tuple):
        turn.say(says.BIRTHDAY_TWO_WAYS, rows(*map(_button, readings), width=1))
    elif readings:
        turn.say(
            sentences(says.BAD_BIRTHDAY.get(readings, says.BAD_BIRTHDAY[Reason.UNREADABLE]), says.WHEN_BORN),
            rows(pick),
        )
    elif known:
        text = sentences(says.CURRENT_BIRTHDAY(birthday=birthday_text(known)), says.WHEN_BORN)
        turn.say(text, rows(pick, command_button(says.FORGET_BIRTHDAY, "birthday", "off")))
    else:
        turn.say(says.WHEN_BORN, rows(pick))


def replacing(turn: Turn, phrase: str) -> list[Choice]:
    """Buttons for the readings of a phrase, unless it agrees with the birthday that is known."""
    readings, known = read_beside(turn, phrase, turn.settings.birthday), turn.settings.birthday
    if isinstance(readings, Reason) or any(known in (each, replace(each, year=None)) for each in readings):
        return []
    return [_button(reading) for reading in readings]


def read_beside(turn: Turn, phrase: str, known: Birthday | None) -> tuple[Birthday, ...] | Reason:
    """A year alone completes the birthday that is known, and the same day again keeps its year."""
    if known and (year := read_birth_year(phrase, today=turn.today, language=turn.settings.language)):
        exists = in_year(year, known.month, known.day).day == known.day
        return (replace(known, year=year),) if exists else Reason.IMPOSSIBLE
    readings = read_birthday(phrase, today=turn.today, language=turn.settings.language)
    if isinstance(readings, Reason):
        return readings
    return tuple(known if known and each == replace(known, year=None) else each for each in readings)


def _button(birthday: Birthday) -> Choice:
    unambiguous = f"{birthday.day} {month_abbr[birthday.month]} {birthday.year or ''}".strip()
    return command_button(birthday_text(birthday), "birthday", unambiguous)
