"""Arriving, asking for help, taking one's words along, and leaving."""

from timecapsule.chat.managing.hours import hour_text
from timecapsule.chat.turn import Turn
from timecapsule.domain import erasure
from timecapsule.domain.chore import Chore, Job
from timecapsule.messages import guide
from timecapsule.messages import managing as says
from timecapsule.messages.wording import in_style, lines, paragraphs
from timecapsule.storage import people


def start(turn: Turn) -> None:
    example = in_style("code", guide.TEST_LETTER)
    turn.say(guide.WELCOME(zone=turn.settings.zone, hour=hour_text(turn.settings), example=example))


def show_help(turn: Turn) -> None:
    sections = (
        lines(
            in_style("bold", title),
            *(guide.COMMAND_LINE(command=n, does=does) for n, does in commands.items()),
        )
        for title, commands in guide.SECTIONS
    )
    turn.say(paragraphs(lines(guide.HELP_OPENING, in_style("code", guide.EXAMPLE)), *sections))


def privacy(turn: Turn) -> None:
    turn.say(guide.PRIVACY(id=str(turn.person.id)))


def export(turn: Turn) -> None:
    # Left to a run, which has the time for it. One id, so that asking twice makes one book.
    turn.records.save(Chore("export", Job.EXPORT, turn.now))
    turn.say(says.MAKING_BOOK)


def ask_to_forget(turn: Turn) -> None:
    turn.expect("forgetme")
    turn.say(says.CONFIRM_FORGETTING)


def forget(turn: Turn) -> None:
    turn.say(says.FORGOTTEN)  # First, while their language is still known.
    chores = people.read_all(turn.services.table, turn.person, Chore)
    leaving = erasure.still_to_leave_chat(turn.records.undelivered(), chores)
    turn.person, last_chores = erasure.forget(turn.person, leaving, turn.now, turn.services.home_zone)
    for chore in last_chores:
        turn.records.save(chore)
