"""Asking the diary what it remembers. Only entries and delivered capsules are ever read here."""

from collections.abc import Iterator
from datetime import date

from timecapsule.chat.reading import command_in
from timecapsule.chat.refusal import Stale
from timecapsule.chat.turn import Turn
from timecapsule.domain import talk
from timecapsule.domain.memories import Opened
from timecapsule.domain.reply import Tap
from timecapsule.messages.remembering import MORE
from timecapsule.render.replies import button, rows
from timecapsule.storage import diary, people
from timecapsule.telegram.updates import Message


def recall_command(turn: Turn, question: str) -> None:
    from timecapsule.messages.recall import WHAT_TO_LOOK_FOR

    if turn.message and question:
        _recall(turn, turn.message, question, page=0)
    else:
        turn.expect("recall")
        turn.say(WHAT_TO_LOOK_FOR)


def press_more(turn: Turn, page: str) -> None:
    """The question is never stored: the button's message replies to it."""
    asked = turn.pressed_about
    if asked is None or not page.isdecimal():
        raise Stale
    command, intent = command_in(asked), talk.understand(asked.text.text, turn.settings.language)
    question = command.argument.text if command else (intent and intent.argument) or asked.text.text
    _recall(turn, asked, question, int(page))


def _recall(turn: Turn, asked: Message, question: str, page: int) -> None:
    # Kept out of every other message's cold start.
    from timecapsule.domain.recall import Memory, Outcome, recall
    from timecapsule.render.recall import narrate

    table, person = turn.services.table, turn.person
    memories = [
        Memory(e.message, e.written_on, e.text.text, "entry") for e in diary.all_entries(table, person)
    ]
    for opened in people.read_opened(table, person, turn.records.delivered()):
        capsule = opened.capsule
        memories += (
            Memory(capsule.id, day, text, capsule.kind, capsule.signed) for day, text in _passages(opened)
        )
    memories.sort(key=lambda memory: memory.written_on)
    recollection = recall(question, memories, today=turn.today)
    if recollection.outcome is Outcome.NOTHING_ASKED:
        turn.expect("recall")
    text, has_more = narrate(recollection, today=turn.today, page=page, language=turn.language)
    more = rows(button(MORE, Tap.MORE, page + 1)) if has_more else ()
    turn.quote(text, more, reply_to=asked.id if has_more else None)


def _passages(opened: Opened) -> Iterator[tuple[date, str]]:
    """A letter whole, each postscript, or each answer. Recall says "you wrote", so forwards are left out."""
    texts: dict[tuple[int | None, date | None], list[str]] = {}
    for piece in opened.pieces:
        if piece.content.text and piece.content.forwarded_from is None:
            texts.setdefault((piece.question, piece.postscript_on), []).append(piece.content.text.text)
    for (_, day), passage in texts.items():
        yield day or opened.capsule.written_on, "\n\n".join(passage)
