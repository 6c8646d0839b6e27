"""Pausing, resuming and discarding, which drafts and interviews share."""

from datetime import timedelta

from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import drafts, interview
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.reply import Tap
from timecapsule.language.requests import DraftWord
from timecapsule.messages import writing as says
from timecapsule.messages.delivery import CARRY_ON
from timecapsule.messages.wording import Text
from timecapsule.render.replies import Rows, button, rows
from timecapsule.telegram.updates import Message

CONFIRM_WITHIN = timedelta(hours=1)


def pause(turn: Turn) -> None:
    _pause(turn, _current(turn, says.NOTHING_TO_PAUSE))


def cancel(turn: Turn) -> None:
    _ask_to_discard(turn, _current(turn, says.NOTHING_TO_CANCEL))


def take_word(turn: Turn, message: Message, draft: Capsule, word: DraftWord) -> None:
    if word is DraftWord.DONE:
        drafts.keep_out(turn, message, draft)
        drafts.ask_date(turn, turn.listen_to(draft), None, is_done=True)
    else:
        _ask_to_discard(turn, draft, drafts.own_words_button(message, draft), message.id)


def press_pause(turn: Turn, capsule_id: str) -> None:
    _pause(turn, _pressed(turn, capsule_id))


def press_resume(turn: Turn, capsule_id: str) -> None:
    capsule = _pressed(turn, capsule_id)
    if capsule.is_draft:
        drafts.resume(turn, capsule)
    else:
        interview.resume(turn)


def press_discard(turn: Turn, capsule_id: str) -> None:
    """One tap is enough while every word is still in the chat."""
    capsule = _pressed(turn, capsule_id)
    if all(piece.in_chat for piece in capsule.pieces):
        _discard(turn, capsule)
    else:
        _ask_to_discard(turn, capsule)


def press_discard_surely(turn: Turn, capsule_id: str, asked_at: str) -> None:
    capsule = _pressed(turn, capsule_id)
    check_recent(turn, asked_at)
    if int(asked_at) < capsule.written_at.timestamp():  # They have written on since.
        raise Stale
    _discard(turn, capsule)


def check_recent(turn: Turn, asked_at: str) -> None:
    """A confirmation that destroys something expires, so that it cannot be tapped by accident much later."""
    if not asked_at.isdecimal() or turn.now.timestamp() - int(asked_at) > CONFIRM_WITHIN.total_seconds():
        raise Stale


def _pause(turn: Turn, capsule: Capsule) -> None:
    turn.conversation = turn.conversation.paused(capsule.id)
    turn.say(says.PAUSED, rows(button(CARRY_ON, Tap.RESUME, capsule.id)))


def _ask_to_discard(turn: Turn, capsule: Capsule, more: Rows = (), reply_to: int | None = None) -> None:
    buttons = rows(
        button(says.DISCARD, Tap.DISCARD_SURELY, capsule.id, int(max(turn.now, turn.at).timestamp())),
        button(CARRY_ON, Tap.RESUME, capsule.id),
    )
    turn.say(
        says.DISCARD_DRAFT if capsule.is_draft else says.DISCARD_INTERVIEW, buttons + more, reply_to=reply_to
    )


def _discard(turn: Turn, capsule: Capsule) -> None:
    turn.destroy(capsule)
    turn.conversation = turn.conversation.cleared(turn.now)
    turn.say(says.DRAFT_DISCARDED if capsule.is_draft else says.INTERVIEW_DISCARDED)


def _current(turn: Turn, if_none: Text) -> Capsule:
    conversation = turn.conversation
    if capsule := turn.records.capsule(
        conversation.listening or conversation.interview or conversation.latest_draft
    ):
        return capsule
    raise Refusal(if_none)


def _pressed(turn: Turn, capsule_id: str) -> Capsule:
    capsule = turn.records.capsule(capsule_id)
    if capsule is None or capsule.status is not Status.UNFINISHED:
        raise Stale
    return capsule
