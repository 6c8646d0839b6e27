"""What happens to the answer, when a command or a button has asked for something."""

from dataclasses import replace

from timecapsule.chat.commands import COMMANDS
from timecapsule.chat.day import clock, leaving
from timecapsule.chat.managing import account, labels, questions, redate, repeats
from timecapsule.chat.remembering import entry_days
from timecapsule.chat.sharing import addressing, people
from timecapsule.chat.situation import if_listening
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import drafts
from timecapsule.domain.conversation import Prompt
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.messages.general import GIVING_UP
from timecapsule.telegram.updates import Message


def take_argument(turn: Turn, message: Message, prompt: Prompt) -> None:
    _answer(turn, prompt.command, prompt.capsule, message.text)
    again = turn.conversation.prompt
    if again and again.command == prompt.command:
        # Asking for ever would swallow all that follows, perhaps meant for a draft or interview.
        is_writing = if_listening(turn.records.capsule(turn.conversation.listening), turn.at) is not None
        gives_up = not prompt.phrase and (prompt.is_repeat or (is_writing and prompt.capsule is None))
        turn.conversation = turn.conversation.expecting(None if gives_up else replace(again, is_repeat=True))
        if gives_up:
            turn.say(GIVING_UP)


def go_on_with_date(turn: Turn, waiting: Prompt, *, has_birthday: bool) -> None:
    """A date has been waiting for the birthday, which may have come by a message, a command or a tap."""
    assert waiting.phrase and waiting.then
    again = turn.conversation.prompt
    if has_birthday:
        _answer(turn, waiting.then, waiting.capsule, RichText(waiting.phrase))
    elif again and again.command == waiting.command and not again.phrase:
        turn.conversation = turn.conversation.expecting(waiting)


def _answer(turn: Turn, command: str, capsule_id: str | None, answer: RichText) -> None:
    match command:
        case "forgetme":
            account.forget(turn)
        case "question":
            questions.add(turn, answer.text)
        case "date":
            clock.work_out_date(turn, answer.text)
        case Tap.TRIP_LENGTH if capsule_id:
            leaving.take_answer(turn, capsule_id, answer.text)
        case Tap.CHANGE_DAY if capsule_id:
            entry_days.take_day(turn, capsule_id, answer.text)
        case Tap.SIGNATURE:
            people.take_signature(turn, capsule_id, answer.text)
        case Tap.ADDRESS if capsule_id:
            addressing.take_name(turn, capsule_id, answer.text)
        case Tap.LABEL if capsule_id:
            labels.take_label(turn, capsule_id, answer.text)
        case Tap.SEND_AGAIN_ON if capsule_id:
            repeats.take_date(turn, capsule_id, answer.text)
        case Tap.MOVE | Tap.POSTPONE if capsule_id:
            redate.take_date(turn, capsule_id, answer.text, Tap(command))
        case Tap.SEAL_DRAFT:
            if (draft := turn.records.capsule(capsule_id)) and draft.is_draft:
                drafts.seal(turn, draft, turn.read_when(answer.text, turn.conversation.reader_of(draft)))
        case _:
            COMMANDS[command](turn, answer)
