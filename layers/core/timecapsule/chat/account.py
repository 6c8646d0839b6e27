"""Arriving, taking one's words along, and leaving."""

from timecapsule.chat.settings import hour_text
from timecapsule.chat.turn import Turn
from timecapsule.domain.chore import Chore, Job
from timecapsule.render.guide import welcome


def start(turn: Turn) -> None:
    turn.say(welcome(turn.person.zone, hour_text(turn.person)))


def export(turn: Turn) -> None:
    # Left to a run, which has the time for it. One id, so that asking twice makes one book.
    turn.save(Chore("export", Job.EXPORT, turn.now))
    turn.say("I'm making a book of your diary and opened capsules. It will be here within five minutes.")


def ask_to_forget(turn: Turn) -> None:
    turn.expect("forgetme")
    turn.say(
        "This erases everything I have of yours, for good: your diary, your settings and every capsule, "
        "sealed or opened. You may want to /export first, and wait for the book.\n\n"
        'To go ahead, type "forget me".'
    )


def forget(turn: Turn) -> None:
    turn.person = turn.person.erased(turn.now, turn.services.home_zone)
    turn.save(Chore("erase", Job.ERASE, turn.now))
    turn.say(
        "I've forgotten you, and nothing more will come from me. Thank you for trusting me with your words."
    )
