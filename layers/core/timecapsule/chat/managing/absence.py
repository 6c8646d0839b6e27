"""Holding deliveries during a trip or a hard week."""

from datetime import timedelta

from dateutil.relativedelta import relativedelta

from timecapsule.chat import date_picker
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing.sealing import chosen_date
from timecapsule.domain.due import Day, Due, local_day, write_due
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.domain.schedule import absence_of, is_away, usual_hour
from timecapsule.language.commands import Keyword
from timecapsule.language.dates import Absence, Question, read_absence
from timecapsule.messages import managing as says
from timecapsule.messages.dates import day_text, due_text
from timecapsule.messages.wording import Text, sentences
from timecapsule.messages.writing import WHY_ASKING
from timecapsule.render.replies import NOTHING, Choice, button, command_button, rows

_OVER_EVERYWHERE = timedelta(days=3)
_LENGTHS_OFFERED = (relativedelta(days=1), relativedelta(weeks=1), relativedelta(months=1))


def away(turn: Turn, phrase: str) -> None:
    if turn.keyword(phrase) is Keyword.OFF:
        _end(turn)
        return
    reading = _read(turn, phrase) if phrase else None
    if isinstance(reading, Absence):
        _begin(turn, reading)
    elif reading and turn.expect_birthday(reading, Awaited.AWAY):
        turn.say(WHY_ASKING[reading.reason])
    else:
        turn.expect(Awaited.AWAY)
        lead = WHY_ASKING[reading.reason] if reading else described(turn) if is_planned(turn) else None
        back = [command_button(says.I_AM_BACK, "away", "off")] if is_planned(turn) else []
        pick = date_picker.future_button(Tap.AWAY, NOTHING)
        turn.say(sentences(lead, says.UNTIL_WHEN), rows(*choices(turn, phrase), pick, *back, width=1))


def press_away(turn: Turn, start: str, end: str) -> None:
    first, last = (None if choice == NOTHING else chosen_date(turn, choice) for choice in (start, end))
    _begin(turn, Absence(first, last))


def choices(turn: Turn, phrase: str) -> list[Choice]:
    """The absences that a phrase may mean, or else the usual ones."""
    reading = _read(turn, phrase) if phrase else None
    if isinstance(reading, Absence):
        return [hold_button(turn, reading)]
    usual = [*(Day(turn.today + length) for length in _LENGTHS_OFFERED), None]
    return [hold_button(turn, Absence(None, end)) for end in (reading and reading.candidates) or usual]


def is_planned(turn: Turn) -> bool:
    """Whether an absence is under way, or still to come."""
    absence = absence_of(turn.settings)
    return absence is not None and (absence.end is None or turn.now < absence.end.earliest)


def _read(turn: Turn, phrase: str) -> Absence | Question:
    return read_absence(
        phrase,
        now=turn.at,
        zone=turn.settings.tz,
        birthday=turn.settings.birthday,
        language=turn.settings.language,
    )


def _begin(turn: Turn, absence: Absence) -> None:
    if absence.start and is_away(turn.settings, turn.now):
        # Only one absence is kept, so a later one would let out at once all that this one holds.
        back = command_button(says.I_AM_BACK, "away", "off")
        buttons = rows(hold_button(turn, Absence(None, absence.end)), back, width=1)
        turn.say(sentences(described(turn), says.ONE_ABSENCE), buttons)
        return
    turn.change_settings(turn.settings.with_absence(absence.start, absence.end))
    turn.say(described(turn), rows(command_button(says.I_AM_BACK, "away", "off")))


def _end(turn: Turn) -> None:
    if is_planned(turn):
        # A past day rather than none, so that restoring a backup does not bring the absence back.
        turn.change_settings(turn.settings.with_absence(None, Day(turn.today - _OVER_EVERYWHERE)))
        turn.person = turn.person.with_parts(delivery=turn.person.delivery.back(turn.now))
    turn.say(says.BACK)


def described(turn: Turn) -> Text:
    settings = turn.settings
    start, end = settings.away_from, settings.away_until
    if isinstance(end, Day) and end.hour is None:
        end = Day(end.day, usual_hour(settings))
    if end:
        text = says.AWAY_SET_FROM if start else says.AWAY_SET
    else:
        text = says.AWAY_SET_OPEN_FROM if start else says.AWAY_SET_OPEN
    return text(**{name: due_text(due, settings.tz) for name, due in (("start", start), ("end", end)) if due})


def hold_button(turn: Turn, absence: Absence) -> Choice:
    start, end, zone = absence.start, absence.end, turn.settings.tz
    if start and end:
        label = says.HOLD_FROM_UNTIL(
            start=day_text(local_day(start, zone)), end=day_text(local_day(end, zone))
        )
    elif start:
        label = says.HOLD_OPEN_FROM(start=day_text(local_day(start, zone)))
    else:
        label = says.HOLD_UNTIL(end=due_text(end, zone)) if end else says.HOLD_OPEN
    return button(label, Tap.AWAY, _written(start), _written(end))


def _written(due: Due | None) -> str:
    return write_due(due) if due else NOTHING
