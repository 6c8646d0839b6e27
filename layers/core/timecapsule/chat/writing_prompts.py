"""Gives an idea to someone who does not know what to write."""

from zlib import crc32

from timecapsule.chat.refusal import Stale
from timecapsule.chat.turn import Turn
from timecapsule.domain.reply import Tap
from timecapsule.messages.suggestions import LABELS
from timecapsule.messages.writing_prompts import ANOTHER, PROMPTS
from timecapsule.render.replies import button, rows


def offer(turn: Turn) -> None:
    """Each asking starts somewhere else in the list, and `Another` goes through all of it from there."""
    _show(turn, crc32(turn.new_id().encode()))


def press_another(turn: Turn, number: str) -> None:
    if not number.isdecimal():
        raise Stale
    _show(turn, int(number))


def _show(turn: Turn, number: int) -> None:
    number %= len(PROMPTS)
    write = () if turn.conversation.listening else (button(LABELS["write"], Tap.NEW_DRAFT),)
    turn.say(PROMPTS[number], rows(button(ANOTHER, Tap.PROMPT, number + 1), *write))
