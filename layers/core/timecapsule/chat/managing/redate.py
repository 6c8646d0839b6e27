"""Moving a sealed capsule. For ten minutes a date can be put right; after that it only moves later."""

from dataclasses import replace

from dateutil.relativedelta import relativedelta

from timecapsule.chat import date_picker
from timecapsule.chat.managing import listing
from timecapsule.chat.reading import writer_at
from timecapsule.chat.refusal import Refusal
from timecapsule.chat.sharing import addressing, birthdays
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import sealing
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.due import Day, Due, local_day, write_due
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.domain.schedule import is_ahead, timing_of
from timecapsule.language.clause import read_order
from timecapsule.language.commands import after_until
from timecapsule.language.date_phrase import is_read, read_unless_an_age
from timecapsule.language.dates import Question
from timecapsule.language.names import WRITER
from timecapsule.messages import managing as says
from timecapsule.messages.dates import due_text
from timecapsule.messages.others import NOW_GOES_TO, POSTPONED_FOR, WHEN_FOR
from timecapsule.messages.wording import Text, sentences
from timecapsule.messages.writing import WHEN, WHY_ASKING
from timecapsule.render.replies import button, rows

# What a typed date is taken for, by the button that would give it.
_AWAITED = {
    Tap.MOVE: Awaited.NEW_DATE,
    Tap.POSTPONE: Awaited.LATER_DATE,
    Tap.SEND_AGAIN_ON: Awaited.DATE_AGAIN,
}


def postpone(turn: Turn, argument: str) -> None:
    name, phrase = [*argument.split(maxsplit=1), "", ""][:2]
    if not name:
        if not (buttons := listing.choices(turn, "postpone")):
            raise Refusal(says.NOTHING_TO_POSTPONE)
        turn.expect(Awaited.POSTPONE)
        turn.say(says.POSTPONE_WHICH, buttons)
        return
    capsule = listing.waiting(turn, listing.read_id(name))
    if phrase:
        take_date(turn, capsule.id, phrase, Tap.POSTPONE)
    else:
        _ask_later(turn, capsule)


def press_change(turn: Turn, capsule_id: str) -> None:
    capsule = listing.waiting(turn, capsule_id)
    if capsule.may_come_sooner(turn.at):
        turn.expect(Awaited.NEW_DATE, capsule.id)
        assert capsule.due
        stands, question = (NOW_GOES_TO, WHEN_FOR) if capsule.to else (says.NOW_RETURNS, WHEN)
        lead = stands(name=capsule.to_name, due=due_text(capsule.due, turn.settings.tz))
        turn.say(sentences(lead, question), sealing.usual_dates(Tap.MOVE, capsule.id))
    else:
        _ask_later(turn, capsule, says.ONLY_LATER_NOW)


def take_date(turn: Turn, capsule_id: str, phrase: str, way: Tap) -> None:
    capsule = listing.waiting(turn, capsule_id)
    writer = writer_at(turn.at, turn.settings, capsule.to_name, turn.known)
    order = read_order(RichText(phrase), writer) if capsule.to_name else None
    if order and order[0] == WRITER:
        addressing.take_back(turn, capsule.id, None if isinstance(order[1], Question) else order[1])
        if isinstance(order[1], Question):
            ask_again(turn, order[1], way, capsule.id)
        return
    when, rest = turn.read_when(phrase, capsule.to_name), after_until(phrase, turn.settings.language)
    if rest != phrase and not is_read(when):  # In "à 18 ans" the first word is part of the date.
        phrase = rest
        when = read_unless_an_age(RichText(rest), writer) if capsule.to_name else turn.read_when(rest)
    if not isinstance(when, Question):
        _move(turn, capsule, when, way)
        return
    if when.candidates and not (way is Tap.MOVE and capsule.may_come_sooner(turn.at)):
        when = replace(when, candidates=_later_days(turn, capsule, phrase, when))
    ask_again(turn, when, way, capsule.id)


def _later_days(turn: Turn, capsule: Capsule, phrase: str, question: Question) -> tuple[Day, ...]:
    """The days worth offering. If none is later, a phrase such as "by a week" counts from the due day."""
    assert capsule.due

    def later(when: Due | Question) -> tuple[Day, ...]:
        days = when.candidates if isinstance(when, Question) else (when,)
        return tuple(d for d in days if isinstance(d, Day) and lifecycle.postpone(capsule, d, turn.settings))

    due_at = max(timing_of(capsule.due, turn.settings).earliest, turn.at)
    return later(question) or later(turn.read_when(phrase, capsule.to_name, now=due_at))


def ask_again(turn: Turn, question: Question, way: Tap, capsule_id: str) -> None:
    """The answer, typed or tapped, comes back under `way`."""
    if turn.expect_birthday(question, _AWAITED[way], capsule_id):
        turn.say(WHY_ASKING[question.reason], birthdays.picker(turn))
        return
    capsule = turn.records.capsule(capsule_id)
    if capsule and (asking := birthdays.question_for(turn, capsule, question, _AWAITED[way])):
        turn.say(asking, birthdays.picker(turn))
        return
    turn.expect(_AWAITED[way], capsule_id)
    buttons = sealing.date_buttons(turn, question.candidates, way, capsule_id)
    is_only_later = capsule and not (way is Tap.MOVE and capsule.may_come_sooner(turn.at))
    due = capsule.due if capsule and is_only_later and way is not Tap.SEND_AGAIN_ON else None
    pick = date_picker.future_button(way, capsule_id, after=local_day(due, turn.settings.tz) if due else None)
    turn.say(sentences(WHY_ASKING[question.reason], says.ANOTHER_DATE), buttons + rows(pick))


def press_date(turn: Turn, capsule_id: str, choice: str, *, way: Tap) -> None:
    capsule = listing.waiting(turn, capsule_id)
    _move(turn, capsule, sealing.chosen_date(turn, choice), way)


def _move(turn: Turn, capsule: Capsule, due: Due, way: Tap) -> None:
    assert capsule.due
    zone = turn.settings.tz
    if way is Tap.MOVE and capsule.may_come_sooner(turn.at):
        if capsule.yearly and isinstance(due, Day) and not due.yearly:
            due = Day(due.day, due.hour, (due.day.month, due.day.day))
        sealing.confirm(turn, turn.save(lifecycle.change_date(capsule, due, zone)))
    elif postponed := lifecycle.postpone(capsule, due, turn.settings):
        turn.save(postponed)
        turn.say(
            (POSTPONED_FOR if capsule.to else says.POSTPONED)(due=due_text(due, zone), name=capsule.to_name)
        )
    else:
        turn.say(says.STAYS_SEALED(due=due_text(capsule.due, zone)))


def _ask_later(turn: Turn, capsule: Capsule, lead: Text | None = None) -> None:
    assert capsule.due
    day = max(local_day(capsule.due, turn.settings.tz), turn.today)
    hour = capsule.due.hour if isinstance(capsule.due, Day) else None
    later = {months: Day(day + relativedelta(months=months), hour) for months in sealing.MONTHS_OFFERED}
    buttons = (
        button(_later_by(months), Tap.POSTPONE, capsule.id, write_due(due))
        for months, due in later.items()
        if is_ahead(due, turn.settings, turn.now)
    )
    turn.expect(Awaited.LATER_DATE, capsule.id)
    pick = date_picker.future_button(Tap.POSTPONE, capsule.id, after=day)
    question = says.PICK_LATER(due=due_text(capsule.due, turn.settings.tz))
    turn.say(sentences(lead, listing.whose(capsule), question), rows(*buttons, pick, width=2))


def _later_by(months: int) -> Text:
    return says.YEARS_LATER(count=months // 12) if months >= 12 else says.MONTHS_LATER(count=months)
