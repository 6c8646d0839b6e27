"""Diary entries. They stay in the chat, and stay readable."""

from collections.abc import Iterable
from dataclasses import replace

from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import pieces
from timecapsule.domain.conversation import Outcome
from timecapsule.domain.limits import MESSAGE_BYTES
from timecapsule.domain.memories import Entry
from timecapsule.domain.richtext import RichText, Span, join, styled
from timecapsule.messages import others
from timecapsule.messages import remembering as says
from timecapsule.messages.contents import FORWARDED_FROM
from timecapsule.messages.dates import day_text
from timecapsule.messages.wording import lines, sentences
from timecapsule.messages.writing import DELETE, TOO_MUCH_FORMATTING
from timecapsule.render.replies import command_button, rows
from timecapsule.telegram.updates import Message


def ask_for_entry(turn: Turn) -> None:
    turn.expect("diary")
    turn.say(says.WHAT_TO_REMEMBER)


def press_write_back(turn: Turn, capsule_id: str) -> None:
    capsule = turn.records.capsule(capsule_id)
    if capsule is None or capsule.to or not (capsule.claim or capsule.delivered_on):
        raise Stale
    turn.stop_listening()
    turn.expect("diary", capsule.id)
    turn.say(others.WRITE_BACK(signature=capsule.signed) if capsule.signed else says.WRITE_BACK)


def save(turn: Turn, message: Message, text: RichText, about: str | None = None) -> None:
    if message.unkeepable and text:  # Some of a formatted message would be missing.
        pieces.check_keepable(message)
    if text.is_blank:
        raise Refusal(says.NO_WORDS)
    if message.forwarded_from is not None:
        text = turn.language.rich(lines(FORWARDED_FROM(name=message.forwarded_from), text))
    earlier = turn.records.one(Entry, message.key) if message.edited_at or not turn.message else None
    if message.quote and (earlier.about if earlier else about):
        passage = RichText(message.quote.text, (Span("blockquote", 0, len(message.quote)),))
        text = join([passage, text], "\n\n")
    entry = (
        replace(earlier, text=text)
        if earlier
        else Entry(message.key, turn.settings.day_at(message.sent_at), text, about)
    )
    if entry.size > MESSAGE_BYTES:
        raise Refusal(TOO_MUCH_FORMATTING(kilobytes=MESSAGE_BYTES // 1000))
    turn.records.save(entry)
    turn.conversation = turn.conversation.saved(entry.id, turn.now)
    if turn.message:
        pieces.note_outcome(turn, message, Outcome.DIARY, about)
    saved = says.SAVED_EDIT if earlier and turn.message else says.SAVED_BESIDE if about else says.SAVED
    confirmation = saved(day=day_text(entry.written_on), id=styled(entry.id, "code"))
    delete = command_button(DELETE, "delete", entry.id)
    turn.say(sentences(confirmation, says.WORDS_ONLY if message.files else None), rows(delete))


def erase(turn: Turn, messages: Iterable[str]) -> None:
    """Words that are being sealed must not stay readable."""
    for entry in turn.records.many(Entry, messages):
        turn.records.drop(entry)
