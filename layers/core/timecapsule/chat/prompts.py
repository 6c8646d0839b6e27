"""What happens to the answer, when a command or a button has asked for something."""

from dataclasses import replace

from timecapsule.chat.commands import COMMANDS
from timecapsule.chat.day import clock, leaving
from timecapsule.chat.managing import account, labels, questions, redate, repeats
from timecapsule.chat.remembering import entry_days
from timecapsule.chat.router_asides import name_answered
from timecapsule.chat.sharing import addressing, birthdays, inviting, merging, people
from timecapsule.chat.situation import if_listening
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import drafts, revising
from timecapsule.domain.prompt import Awaited, Prompt
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.language.requests.asides import number_in
from timecapsule.messages.general import GIVING_UP
from timecapsule.messages.writing import ADD_TO_DIARY
from timecapsule.render.replies import button
from timecapsule.telegram.updates import Message

_FEW_WORDS = 4
_ASK_FOR_A_NAME = (Awaited.SIGNATURE, Awaited.RECIPIENT, Awaited.NEW_NAME, Awaited.INVITED_FOR)


def take_argument(turn: Turn, message: Message, prompt: Prompt) -> None:
    _answer(turn, prompt, message.text)
    again = turn.conversation.prompt
    if again and again.awaits == prompt.awaits:
        # Asking for ever would swallow all that follows, perhaps meant for a draft or interview.
        is_writing = if_listening(turn.records.capsule(turn.conversation.listening), turn.at) is not None
        gives_up = not prompt.phrase and (
            prompt.is_repeat
            or (is_writing and not (prompt.capsule or prompt.entry or prompt.recipient or prompt.event))
        )
        turn.conversation = turn.conversation.expecting(None if gives_up else replace(again, is_repeat=True))
        if gives_up:
            turn.say(GIVING_UP)
        if len(message.text.text.split()) > _FEW_WORDS and not (is_writing or turn.is_guest):
            # It may have been no answer at all, and must not be lost.
            turn.add_button(button(ADD_TO_DIARY, Tap.DIARY_STRAY, message.key), message.id)


def go_on_with_date(turn: Turn, waiting: Prompt, *, has_birthday: bool) -> None:
    """A date has been waiting for the birthday, which may have come by a message, a command or a tap."""
    assert waiting.phrase and waiting.then
    again = turn.conversation.prompt
    if has_birthday:
        _answer(turn, replace(waiting, awaits=waiting.then), RichText(waiting.phrase))
    elif again and again.awaits == waiting.awaits and not again.phrase:
        turn.conversation = turn.conversation.expecting(waiting)


def _answer(turn: Turn, prompt: Prompt, answer: RichText) -> None:
    capsule_id, text = prompt.capsule or "", answer.text
    if prompt.awaits in _ASK_FOR_A_NAME:
        text = name_answered(text, turn.settings.language)
    match prompt.awaits:
        case Awaited.FORGETME:
            account.forget(turn)
        case Awaited.OWN_QUESTION:
            questions.add(turn, text)
        case Awaited.DATE_TO_WORK_OUT:
            clock.work_out_date(turn, text)
        case Awaited.TRIP_LENGTH:
            leaving.take_answer(turn, prompt.event or "", text)
        case Awaited.ENTRY_DAY:
            entry_days.take_day(turn, prompt.entry or "", text)
        case Awaited.SIGNATURE:
            people.take_signature(turn, prompt.recipient, text)
        case Awaited.RECIPIENT:
            addressing.take_name(turn, capsule_id, text)
        case Awaited.THEIR_BIRTHDAY:
            birthdays.take(turn, prompt.recipient or "", text)
        case Awaited.NEW_NAME:
            merging.take_name(turn, prompt.recipient or "", text)
        case Awaited.INVITED_FOR:
            inviting.take_name(turn, prompt.due, text)
        case Awaited.WHICH_MESSAGE:
            revising.take_number(turn, capsule_id, number_in(text, turn.settings.language) or 0)
        case Awaited.LABEL:
            labels.take_label(turn, capsule_id, text)
        case Awaited.DATE_AGAIN:
            repeats.take_date(turn, capsule_id, text)
        case Awaited.NEW_DATE:
            redate.take_date(turn, capsule_id, text, Tap.MOVE)
        case Awaited.LATER_DATE:
            redate.take_date(turn, capsule_id, text, Tap.POSTPONE)
        case Awaited.DRAFT_DATE:
            if (draft := turn.records.capsule(capsule_id)) and draft.is_draft:
                drafts.seal(turn, draft, turn.read_when(text, turn.conversation.reader_of(draft)))
        case command:
            COMMANDS[command](turn, answer)
