"""Recall, and reading again what has come back. Only entries and delivered capsules are ever read here."""

from collections.abc import Iterable

from timecapsule.chat import diary, manage
from timecapsule.chat.turn import Refusal, Stale, Turn
from timecapsule.domain.capsule import Kind, Status
from timecapsule.domain.chore import Chore, Job
from timecapsule.domain.commands import read_command
from timecapsule.domain.interview import QUESTIONS
from timecapsule.domain.memories import Opened, OpenedPiece
from timecapsule.domain.reply import Reply, Tap, button, command_button, rows
from timecapsule.domain.richtext import RichText, join
from timecapsule.render.capsule import heading_again, parts
from timecapsule.render.dates import day_text
from timecapsule.render.listing import opened_line, page_of
from timecapsule.render.split import split
from timecapsule.render.years import on_this_day, side_by_side
from timecapsule.storage import people
from timecapsule.telegram.errors import Refused, SlowDown, Unavailable
from timecapsule.telegram.updates import Message, Press

_MESSAGES_AT_ONCE = 4  # More would pass Telegram's burst, so a run sends them at its own pace.


def recall_command(turn: Turn, question: str) -> None:
    if turn.message and question:
        _recall(turn, turn.message, question, page=0)
    else:
        turn.expect("recall")
        turn.say("What shall I look for? Give me a name, a place or a topic.")


def press_more(turn: Turn, page: str) -> None:
    """The question is never stored: the button's message replies to it."""
    asked = turn.update.event.about if isinstance(turn.update.event, Press) else None
    if asked is None or not page.isdecimal():
        raise Stale
    command = read_command(asked.text)
    _recall(turn, asked, (command.argument if command else asked.text).text, int(page))


def list_opened(turn: Turn, page: str) -> None:
    delivered = [capsule for capsule in turn.capsules() if capsule.status is Status.DELIVERED]
    if not delivered:
        turn.say("Nothing has come back yet. /list shows what's on its way.")
        return
    delivered.sort(key=lambda capsule: (capsule.delivered_on, capsule.written_at), reverse=True)
    shown, which, turns = page_of(delivered, "opened", page)
    text = join([f"These have come back. Tap one to read it again.{which}", *map(opened_line, shown)], "\n\n")
    turn.say(text, rows(*(command_button(capsule.id, "open", capsule.id) for capsule in shown)) + turns)


def open_again(turn: Turn, argument: str) -> None:
    if not (name := manage.read_id(argument)):
        if any(capsule.status is Status.DELIVERED for capsule in turn.capsules()):
            turn.expect("open")
        list_opened(turn, "")
        return
    capsule = turn.capsule(name)
    if capsule and capsule.status is Status.SEALED:
        manage.no_peeking(turn, capsule)
        return
    if capsule is None or capsule.status is not Status.DELIVERED:
        _open_entry(turn, name)
        return
    pieces = people.read_pieces(turn.services.table, turn.person, capsule, OpenedPiece)
    position = 0
    for number, part in enumerate(parts(Opened(capsule, tuple(pieces)), heading_again(capsule))):
        try:
            sent = turn.sender.part(part) if number < _MESSAGES_AT_ONCE else None
        except (Refused, SlowDown, Unavailable):  # A run can wait, and can open our copy of a lost file.
            sent = None
        if sent is None:
            turn.save(
                Chore(f"reopen-{capsule.id}", Job.REOPEN, turn.now, capsule=capsule.id, position=position)
            )
            turn.say("The rest follows within five minutes.")
            break
        capsule, position = capsule.carried_by(sent), part.position
    turn.save(capsule)


def this_day(turn: Turn) -> None:
    _show(turn, on_this_day(diary.entries(turn), _opened(turn), turn.today))


def compare(turn: Turn, argument: str) -> None:
    numbers = [str(number) for number in range(1, len(QUESTIONS) + 1)]
    if (number := manage.read_id(argument)) not in numbers:
        turn.expect("compare")
        menu = "\n".join(f"{n}. {question}" for n, question in enumerate(QUESTIONS, 1))
        buttons = rows(*(command_button(n, "compare", n) for n in numbers), width=5)
        turn.say(f"Which question, from 1 to 10?\n\n{menu}", buttons)
        return
    interviews = [opened for opened in _opened(turn) if opened.capsule.kind is Kind.INTERVIEW]
    _show(turn, side_by_side(interviews, int(number)))


def _recall(turn: Turn, asked: Message, question: str, page: int) -> None:
    # Kept out of every other message's cold start.
    from timecapsule.domain.recall import Memory, Outcome, recall
    from timecapsule.render.recall import narrate

    memories = [Memory(*words, "entry") for words in people.read_diary(turn.services.table, turn.person)]
    for opened in _opened(turn):
        capsule = opened.capsule
        memories += (Memory(capsule.id, capsule.written_on, text, capsule.kind) for text in _passages(opened))
    memories.sort(key=lambda memory: memory.written_on)
    recollection = recall(question, memories, today=turn.today)
    if recollection.outcome is Outcome.NOTHING_ASKED:
        turn.expect("recall")
    text, has_more = narrate(recollection, today=turn.today, page=page)
    more = rows(button("More", Tap.MORE, page + 1)) if has_more else ()
    turn.sender.reply(Reply(text, more, reply_to=asked.id if has_more else None))


def _passages(opened: Opened) -> Iterable[str]:
    """A letter whole, or an interview answer by answer."""
    for question in dict.fromkeys(piece.question for piece in opened.pieces):
        texts = (piece.content.text.text for piece in opened.pieces if piece.question == question)
        if text := "\n\n".join(filter(None, texts)):
            yield text


def _open_entry(turn: Turn, name: str) -> None:
    entry = diary.entry_with_id(turn, name)
    if entry is None:
        raise Refusal("I can't find anything with that id. /opened lists what has come back.")
    _show(turn, join([f"From your diary, {day_text(entry.written_on)}:", entry.text], "\n\n"))


def _opened(turn: Turn) -> list[Opened]:
    return people.read_opened(turn.services.table, turn.person, turn.capsules())


def _show(turn: Turn, text: RichText) -> None:
    for part in split(text):
        turn.sender.text(part)
