"""Asking the diary what it remembers. Only entries and delivered capsules are ever read here."""

from collections.abc import Iterator

from timecapsule.chat.reading import command_in
from timecapsule.chat.refusal import Stale
from timecapsule.chat.turn import Turn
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
    command = command_in(asked)
    _recall(turn, asked, (command.argument if command else asked.text).text, int(page))


def _recall(turn: Turn, asked: Message, question: str, page: int) -> None:
    # Kept out of every other message's cold start.
    from timecapsule.domain.recall import Memory, Outcome, recall
    from timecapsule.render.recall import narrate

    table, person = turn.services.table, turn.person
    memories = [Memory(e.id, e.written_on, e.text.text, "entry") for e in diary.all_entries(table, person)]
    for opened in people.read_opened(table, person, turn.records.delivered()):
        capsule = opened.capsule
        memories += (Memory(capsule.id, capsule.written_on, text, capsule.kind) for text in _passages(opened))
    memories.sort(key=lambda memory: memory.written_on)
    recollection = recall(question, memories, today=turn.today)
    if recollection.outcome is Outcome.NOTHING_ASKED:
        turn.expect("recall")
    text, has_more = narrate(recollection, today=turn.today, page=page, language=turn.language)
    more = rows(button(MORE, Tap.MORE, page + 1)) if has_more else ()
    turn.quote(text, more, reply_to=asked.id if has_more else None)


def _passages(opened: Opened) -> Iterator[str]:
    """A letter whole, or an interview answer by answer. Recall says "you wrote", so forwards are left out."""
    own = [piece for piece in opened.pieces if piece.content.forwarded_from is None]
    for question in dict.fromkeys(piece.question for piece in own):
        if text := "\n\n".join(filter(None, (p.content.text.text for p in own if p.question == question))):
            yield text
