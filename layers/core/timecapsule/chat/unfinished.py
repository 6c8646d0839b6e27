"""Pausing, resuming and discarding, which drafts and interviews share."""

from dataclasses import replace
from datetime import timedelta

from timecapsule.chat import interview, letters
from timecapsule.chat.turn import Refusal, Stale, Turn
from timecapsule.domain.capsule import Capsule, Kind, Status
from timecapsule.domain.reply import Tap, button, rows

CONFIRM_WITHIN = timedelta(hours=1)

_NAMES = {Kind.LETTER: "draft", Kind.INTERVIEW: "interview"}
_RESUME = {Kind.LETTER: "Send /capsule", Kind.INTERVIEW: 'Say "interview me"'}


def describe(capsule: Capsule) -> str:
    return f"You have an unfinished {_NAMES[capsule.kind]}. {_RESUME[capsule.kind]} to carry on."


def pause(turn: Turn) -> None:
    _pause(turn, _current(turn, "pause"))


def cancel(turn: Turn) -> None:
    _ask_to_discard(turn, _current(turn, "cancel"))


def press_pause(turn: Turn, capsule_id: str) -> None:
    _pause(turn, _pressed(turn, capsule_id))


def press_resume(turn: Turn, capsule_id: str) -> None:
    (letters if _pressed(turn, capsule_id).kind is Kind.LETTER else interview).resume(turn)


def press_discard(turn: Turn, capsule_id: str) -> None:
    """One tap is enough while every word is still in the chat."""
    capsule = _pressed(turn, capsule_id)
    (_discard if all(piece.in_chat for piece in capsule.pieces) else _ask_to_discard)(turn, capsule)


def press_discard_surely(turn: Turn, capsule_id: str, asked_at: str) -> None:
    capsule = _pressed(turn, capsule_id)
    check_recent(turn, asked_at)
    if int(asked_at) < capsule.written_at.timestamp():  # They have written on since.
        raise Stale
    _discard(turn, capsule)


def check_recent(turn: Turn, asked_at: str) -> None:
    """A confirmation that destroys something is not left lying in the chat for a stray thumb."""
    if not asked_at.isdecimal() or turn.now.timestamp() - int(asked_at) > CONFIRM_WITHIN.total_seconds():
        raise Stale


def _pause(turn: Turn, capsule: Capsule) -> None:
    if turn.person.listening == capsule.id:
        turn.person = replace(turn.person, listening=None)
    turn.say(f"Paused, and everything so far is safe. {_RESUME[capsule.kind]} to carry on.")


def _ask_to_discard(turn: Turn, capsule: Capsule) -> None:
    buttons = rows(
        button("Discard", Tap.DISCARD_SURELY, capsule.id, int(max(turn.now, turn.at).timestamp())),
        button("Carry on", Tap.RESUME, capsule.id),
    )
    turn.say(
        f"Discard your unfinished {_NAMES[capsule.kind]}? What I've kept of it will be gone for good.",
        buttons,
    )


def _discard(turn: Turn, capsule: Capsule) -> None:
    turn.drop(capsule)
    turn.purge(capsule.pieces)
    turn.person = replace(turn.person, cleared_at=turn.now)
    turn.say(f"Discarded. {_RESUME[capsule.kind]} whenever you'd like to start afresh.")


def _current(turn: Turn, verb: str) -> Capsule:
    if capsule := turn.capsule(turn.person.listening or turn.person.interview or turn.person.draft):
        return capsule
    raise Refusal(f"There's nothing to {verb} just now. /help shows what I can do.")


def _pressed(turn: Turn, capsule_id: str) -> Capsule:
    capsule = turn.capsule(capsule_id)
    if capsule is None or capsule.status is not Status.UNFINISHED:
        raise Stale
    return capsule
