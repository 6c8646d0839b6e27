"""The same day, or the same question, across the years."""

from timecapsule.chat.managing.listing import read_id
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import Kind
from timecapsule.domain.richtext import RichText
from timecapsule.messages.contents import QUESTIONS
from timecapsule.messages.delivery import NUMBERED_QUESTION
from timecapsule.messages.remembering import WHICH_QUESTION
from timecapsule.messages.wording import lines, paragraphs
from timecapsule.render.replies import command_button, rows
from timecapsule.render.split import split
from timecapsule.storage import diary, people


def this_day(turn: Turn) -> None:
    from timecapsule.render.years import anniversaries, on_this_day

    table, dates = turn.services.table, anniversaries(turn.today)
    capsules = (c for c in turn.records.delivered() if (c.written_on.month, c.written_on.day) in dates)
    entries, opened = (
        diary.entries_on(table, turn.person, dates),
        people.read_opened(table, turn.person, capsules),
    )
    show(turn, on_this_day(entries, opened, turn.today, turn.language))


def compare(turn: Turn, argument: str) -> None:
    from timecapsule.render.years import side_by_side

    numbers = [str(number) for number in range(1, len(QUESTIONS) + 1)]
    if (number := read_id(argument)) not in numbers:
        turn.expect("compare")
        menu = lines(
            *(NUMBERED_QUESTION(number=n, question=question) for n, question in enumerate(QUESTIONS, 1))
        )
        buttons = (command_button(RichText(n), "compare", n) for n in numbers)
        turn.say(paragraphs(WHICH_QUESTION, menu), rows(*buttons, width=5))
        return
    interviews = (capsule for capsule in turn.records.delivered() if capsule.kind is Kind.INTERVIEW)
    opened = people.read_opened(turn.services.table, turn.person, interviews)
    show(turn, side_by_side(opened, int(number), turn.language))


def show(turn: Turn, text: RichText) -> None:
    for part in split(text):
        turn.quote(part)
