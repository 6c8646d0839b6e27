"""An edited message. Telegram also sends these with no visible change, so none may do harm."""

from timecapsule.chat import continuing, diary, interview, letters, strays
from timecapsule.chat.turn import Turn
from timecapsule.domain.capsule import Capsule, Piece, Status
from timecapsule.domain.clause import Letter
from timecapsule.domain.commands import read_command
from timecapsule.domain.when import Question
from timecapsule.telegram.updates import Message


def receive(turn: Turn, message: Message) -> None:
    holder = turn.holder_of(message.key)
    if holder and (piece := holder.piece_for(message.key)):
        _to_piece(turn, message, holder, piece)
        return
    command = read_command(message.text)
    caption = continuing.letter_caption(message)
    if caption is not None and (caption or message.media):
        diary.erase(turn, message.key)
        letters.begin(turn, message, letters.read_letter(turn, caption))
        return
    if command and command.name == "diary":
        diary.save(turn, message, command.argument)
        return
    if diary.entry_for(turn, message.key):
        diary.save(turn, message, message.text)
        return
    if (draft := turn.listening()) and draft.id == turn.person.draft and message.sent_at >= draft.started_at:
        when = turn.read_when(message.text.text)
        if not isinstance(when, Question):  # The date that was asked about, mended.
            letters.seal_draft(turn, draft, when)
            return
    turn.say(
        "I saw your edit, but it changes nothing here. If you meant it for me, send it as a new message."
    )


def _to_piece(turn: Turn, message: Message, holder: Capsule, piece: Piece) -> None:
    caption = continuing.letter_caption(message)
    letter = letters.read_letter(turn, message.text if caption is None else caption)
    overtaken = turn.person.overtaken
    if holder.status is Status.LOOSE and caption is not None:
        letters.begin(turn, message, letter, (holder, holder.pieces))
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
