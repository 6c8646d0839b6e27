"""An edited message. Telegram also sends these with no visible change, so none may do harm."""

from timecapsule.chat import continuing, diary, interview, letters, pieces, strays
from timecapsule.chat.commands import COMMANDS
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import Capsule, Piece, Status
from timecapsule.domain.clause import Letter
from timecapsule.domain.commands import read_command
from timecapsule.domain.person import Person
from timecapsule.domain.when import Question
from timecapsule.telegram.updates import Message


def receive(turn: Turn, message: Message) -> None:
    holder = turn.holder_of(message.key)
    piece = holder.piece_for(message.key) if holder else None
    if holder and piece:
        _to_piece(turn, message, holder, piece)
    elif diary.entry_for(turn, message.key):
        _to_entry(turn, message)
    else:
        _to_other(turn, message)


def _to_entry(turn: Turn, message: Message, loose: Capsule | None = None) -> None:
    command = read_command(message.text)
    if command is None or command.name != "capsule":
        diary.save(turn, message, diary.words_of(message))
        return
    diary.erase(turn, message.key, loose)
    if loose is None and pieces.may_go_on(message):
        turn.say(strays.ONE_PART_ONLY)
    letter = letters.read_letter(turn, command.argument)
    letters.begin(turn, message, letter, (loose, loose.pieces) if loose else None)


def _to_other(turn: Turn, message: Message) -> None:
    command, draft = read_command(message.text), turn.listening()
    if command and command.name in ("capsule", "diary") and (command.argument or message.media):
        if _may_have_been_erased(turn.person, message):
            strays.offer(turn, message)
        else:
            COMMANDS[command.name](turn, command.argument)
        return
    if draft and draft.id == turn.person.draft and message.sent_at >= draft.started_at:
        when = turn.read_when(message.text.text)
        if not isinstance(when, Question):  # The date that was asked about, mended.
            letters.seal_draft(turn, draft, when)
            return
    turn.say(
        "I saw your edit, but it changes nothing here. If you meant it for me, send it as a new message."
    )


def _may_have_been_erased(person: Person, message: Message) -> bool:
    """Its words may have been deleted on purpose, so only a tap brings them back."""
    is_cleared = person.cleared_at is not None and message.sent_at <= person.cleared_at
    return is_cleared or message.sent_at.timestamp() < person.life


def _to_piece(turn: Turn, message: Message, holder: Capsule, piece: Piece) -> None:
    caption = continuing.letter_caption(message)
    letter = letters.read_letter(turn, message.text if caption is None else caption)
    overtaken = turn.person.overtaken
    if holder.status is Status.LOOSE and caption is not None:
        _to_entry(turn, message, holder)
    elif holder.status is Status.LOOSE and diary.entry_for(turn, message.key):
        strays.hold(turn, message, holder, quietly=True)
        _to_entry(turn, message)
    elif holder.status is Status.LOOSE:
        strays.hold(turn, message, holder)
    elif holder.status is Status.UNFINISHED and piece.question:
        interview.add_to_answer(turn, holder, message, piece.question)
        turn.say(f"I've updated your answer to question {piece.question}.")
    elif holder.status is Status.UNFINISHED:
        _to_draft(turn, message, holder, piece, letter)
    elif (
        holder.is_waiting
        and overtaken
        and overtaken.capsule == holder.id
        and turn.at <= overtaken.at
        and not piece.question
    ):
        continuing.add_late(turn, holder, message, letter)
    else:
        turn.say("That was already sealed, so your edit changed nothing. To add to it, write a new letter.")


def _to_draft(turn: Turn, message: Message, draft: Capsule, piece: Piece, letter: Letter) -> None:
    rest = draft.without([piece])
    when = None if message.media or rest.is_empty else turn.read_when(message.text.text)
    if when is None or isinstance(when, Question):
        letters.add(turn, draft, message, letter)
        return
    turn.purge([piece])  # It was a mistyped date all along, and no part of the letter.
    letters.seal(turn, rest, when)
