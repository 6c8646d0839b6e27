"""Moving a sealed capsule. For ten minutes a date can be put right; after that it only moves later."""

from dataclasses import replace

from dateutil.relativedelta import relativedelta

from timecapsule.chat import letters, manage
from timecapsule.chat.turn import Refusal, Turn
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.commands import after_until
from timecapsule.domain.due import Day, Due, local_day, write_due
from timecapsule.domain.reply import Tap, button, rows
from timecapsule.domain.schedule import is_ahead, timing_of
from timecapsule.domain.when import Question
from timecapsule.render.dates import due_text
from timecapsule.render.letters import SPANS, WHEN, confirmation, date_buttons, why_asking


def postpone(turn: Turn, argument: str) -> None:
    name, phrase = [*argument.split(maxsplit=1), "", ""][:2]
    if not name:
        if not (buttons := manage.choices(turn, "postpone")):
            raise Refusal(
                "Nothing is sealed just now, so there's nothing to postpone. /capsule begins a letter."
            )
        turn.expect("postpone")
        turn.say("Which one? Tap it, or send its id and the new date.", buttons)
        return
    capsule = manage.waiting(turn, manage.read_id(name))
    if phrase:
        hear(turn, capsule.id, phrase, Tap.POSTPONE)
    else:
        _ask_later(turn, capsule, "")


def press_change(turn: Turn, capsule_id: str) -> None:
    capsule = manage.waiting(turn, capsule_id)
    if not capsule.may_come_sooner(turn.at):
        _ask_later(turn, capsule, "The ten minutes for second thoughts are over, so it can only move later. ")
        return
    turn.expect(Tap.MOVE, capsule.id)
    turn.say(
        WHEN, rows(*(button(label, Tap.MOVE, capsule.id, f"+{months}") for months, label in SPANS.items()))
    )


def hear(turn: Turn, capsule_id: str, phrase: str, way: Tap) -> None:
    capsule = manage.waiting(turn, capsule_id)
    when = turn.read_when(after_until(phrase))
    if isinstance(when, Question):
        turn.expect(way, capsule.id)
        buttons = date_buttons(way, capsule.id, when.candidates, turn.person.tz)
        turn.say(f"{why_asking(when)} Send me another date, or /cancel to leave it as it is.", buttons)
    else:
        _move(turn, capsule, when, way)


def press_date(turn: Turn, capsule_id: str, choice: str, *, way: Tap) -> None:
    capsule = manage.waiting(turn, capsule_id)
    _move(turn, capsule, letters.chosen_date(turn, choice), way)


def _move(turn: Turn, capsule: Capsule, due: Due, way: Tap) -> None:
    assert capsule.due
    person, mending = turn.person, way is Tap.MOVE and capsule.may_come_sooner(turn.at)
    is_later = timing_of(due, person).earliest > timing_of(capsule.due, person).earliest
    if not (mending or is_later):
        turn.say(
            f"It stays sealed until {due_text(capsule.due, person.tz)}. Bringing it forward would be "
            "peeking, but /postpone can move it later."
        )
        return
    turn.save(replace(capsule, due=due))
    if mending:
        turn.reply(confirmation(capsule, due, person))
    else:
        turn.say(f"Postponed. It now returns to you on {due_text(due, person.tz)}.")


def _ask_later(turn: Turn, capsule: Capsule, lead: str) -> None:
    assert capsule.due
    day = max(local_day(capsule.due, turn.person.tz), turn.today)
    hour = capsule.due.hour if isinstance(capsule.due, Day) else None
    later = {label: Day(day + relativedelta(months=months), hour) for months, label in SPANS.items()}
    buttons = (
        button(f"{label} later", Tap.POSTPONE, capsule.id, write_due(due))
        for label, due in later.items()
        if is_ahead(due, turn.person, turn.now)
    )
    turn.expect(Tap.POSTPONE, capsule.id)
    text = f"{lead}It's due on {due_text(capsule.due, turn.person.tz)}. Tap below, or type a later date."
    turn.say(text, rows(*buttons, width=2))
