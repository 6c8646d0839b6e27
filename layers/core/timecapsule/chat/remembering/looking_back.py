"""The same day, or the same question, across the years."""

from datetime import date

from timecapsule.chat.managing.listing import read_id
from timecapsule.chat.refusal import Refusal
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import Kind
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.richtext import RichText
from timecapsule.messages.delivery import NUMBERED_QUESTION
from timecapsule.messages.remembering import WHICH_QUESTION
from timecapsule.render.questions import line_up
from timecapsule.render.replies import Rows, command_button, rows
from timecapsule.render.split import split
from timecapsule.storage import diary, people, pointers

_MOST_BUTTONS = 50
_A_LEAP_YEAR = range(2000, 2001)  # For a date with no year, which may be 29 February.


def this_day(turn: Turn, argument: str) -> None:
    from timecapsule.render.years import anniversaries, on_this_day

    named = _day_named(turn, argument) if argument else None
    table, dates = turn.services.table, anniversaries(named or turn.today)
    found = (c for each in dates for c in turn.records.find(pointers.written_on(*each)))
    capsules = people.in_order_of_writing(found)
    entries, opened = (
        diary.entries_on(table, turn.person, dates),
        people.read_opened(table, turn.person, capsules),
    )
    show(turn, *on_this_day(entries, opened, turn.today, turn.language, named=named))


def _day_named(turn: Turn, phrase: str) -> date:
    """Of digits that can be read two ways, the day comes first. The answer names the day that was taken."""
    from timecapsule.language.dates.periods import find_periods
    from timecapsule.messages.recall import WHICH_DAY

    periods, _ = find_periods(phrase.lower(), today=turn.today, language=turn.settings.language)
    ranges = periods[0].ranges_in(_A_LEAP_YEAR) if len(periods) == 1 else ()
    if not ranges or ranges[0][0] != ranges[0][1]:
        raise Refusal(WHICH_DAY)
    return ranges[0][0]


def compare(turn: Turn, argument: str) -> None:
    from timecapsule.render.years import side_by_side

    interviews = [capsule for capsule in turn.records.delivered() if capsule.kind is Kind.INTERVIEW]
    questions, wanted = line_up(interviews, turn.settings.questions), read_id(argument)
    if question := next((each for each in questions if wanted in (str(each.number), each.key)), None):
        opened = people.read_opened(turn.services.table, turn.person, interviews)
        show(turn, *side_by_side(opened, question, turn.language))
        return
    turn.expect(Awaited.COMPARE)
    labels = {
        each.key: NUMBERED_QUESTION(number=each.number, question=each.words)
        for each in questions[:_MOST_BUTTONS]
    }
    buttons = (command_button(label, "compare", key) for key, label in labels.items())
    turn.say(WHICH_QUESTION, rows(*buttons, width=1))


def show(turn: Turn, text: RichText, choices: Rows = ()) -> None:
    *first, last = split(text)
    for part in first:
        turn.quote(part)
    turn.quote(last, choices)
