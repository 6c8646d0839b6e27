"""Becoming a keeper and stopping, and asking for a keepsake."""

from dataclasses import replace

from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.turn import Turn
from timecapsule.domain.chore import Chore
from timecapsule.domain.jobs import Job
from timecapsule.domain.keepers import ROLE, Keeper, KeeperLink
from timecapsule.domain.keepsakes import EVERYTHING
from timecapsule.domain.recipients import Recipient
from timecapsule.domain.reply import Tap
from timecapsule.messages import keepers as says
from timecapsule.messages.wording import paragraphs
from timecapsule.render.replies import Choice, button, rows


def join(turn: Turn, link: KeeperLink) -> None:
    """Someone who is a keeper already leaves the link for whoever it was meant for."""
    if is_keeper(turn):
        raise Refusal(says.ALREADY_A_KEEPER)
    turn.records.drop(link)
    turn.records.save(Keeper(ROLE, turn.now))
    turn.person = replace(turn.person, guest=False).woken(turn.now)
    turn.wants_a_run = True
    turn.say(says.NOW_A_KEEPER, rows(stop_button()))


def is_keeper(turn: Turn) -> bool:
    return turn.records.one(Keeper, ROLE) is not None


def stop_button() -> Choice:
    return button(says.STOP_KEEPING, Tap.STOP_KEEPING)


def press_stop(turn: Turn) -> None:
    if not is_keeper(turn):
        raise Stale
    turn.say(
        says.CONFIRM_STOP, rows(button(says.YES_STOP, Tap.STOP_KEEPING_SURELY), button(says.STAY, Tap.KEEP))
    )


def press_stop_surely(turn: Turn) -> None:
    if (role := turn.records.one(Keeper, ROLE)) is None:
        raise Stale
    turn.records.drop(role)
    turn.wants_a_run = True
    turn.say(says.NO_LONGER_A_KEEPER)


def keepsake(turn: Turn, name: str = EVERYTHING) -> None:
    """Of all that they have sealed, or of one recipient's letters. Only a run can make it."""
    if name != EVERYTHING and turn.records.one(Recipient, name) is None:
        raise Stale
    if not has_something_to_keep(turn):
        raise Refusal(paragraphs(says.WHAT_A_KEEPSAKE_IS, says.NOTHING_TO_KEEP))
    order_keepsake(turn, name)
    turn.say(paragraphs(says.WHAT_A_KEEPSAKE_IS, says.MAKING_KEEPSAKE))


def has_something_to_keep(turn: Turn) -> bool:
    counts = turn.records.counts()
    return bool(counts.sealed or counts.opened)


def order_keepsake(turn: Turn, name: str) -> None:
    recipient = None if name == EVERYTHING else name
    turn.records.save(Chore(f"keepsake-{name}", Job.KEEPSAKE, turn.now, recipient=recipient))
    turn.wants_a_run = True
