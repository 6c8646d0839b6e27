"""Acts on an update: a press by its button, and a message by the destination that the router gave it.

All that a new letter does not need is imported on first use, so that sealing one starts quickly.
"""

from typing import assert_never

from timecapsule.chat import destinations as to
from timecapsule.chat.reading import command_in, is_only_words, may_be_for_a_letter, may_go_on
from timecapsule.chat.refusal import Refusal
from timecapsule.chat.router import route
from timecapsule.chat.situation import if_listening, is_evening, read_situation
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import letters, pieces
from timecapsule.domain.conversation import Outcome
from timecapsule.domain.due import Birthday
from timecapsule.domain.prompt import Awaited, Prompt
from timecapsule.domain.reply import Tap
from timecapsule.language.requests import Meaning
from timecapsule.messages.managing import ERASED_NOTHING
from timecapsule.messages.writing import ADD_TO_DIARY, ADD_TO_DRAFT, ADD_TO_INTERVIEW, I_WAS_TALKING_TO_YOU
from timecapsule.render.replies import button
from timecapsule.telegram.updates import Invitation, Message, Press


def dispatch(turn: Turn) -> None:
    event, prompt = turn.update.event, turn.conversation.prompt_at(turn.at)
    birthday = _birthday_awaited(turn, prompt)
    if isinstance(event, Invitation):
        from timecapsule.chat.managing import account

        account.welcome(turn)
    elif isinstance(event, Press):
        from timecapsule.chat import buttons, date_picker

        verb = event.data.partition(" ")[0]
        # A question stays open while its day is being picked.
        if verb != Tap.PICK_DATE or date_picker.is_a_day(event.data):
            turn.conversation = turn.conversation.expecting(None)
        buttons.press(turn, event.data)
        asked_which = prompt and prompt.awaits == Awaited.WHICH_MESSAGE
        if verb in (Tap.TAKE_OUT, Tap.TAKE_OUT_SURELY, Tap.SHOW_DRAFT) and not asked_which:
            _keep_open(turn, prompt)
    elif event:
        destination = route(read_situation(turn.records, turn.person, event), event)
        was_evening = is_evening(turn.conversation, event.sent_at)
        if not event.edited_at:
            _end_waiting(turn, destination)
            if _may_go_on_as_a_letter(event, destination):
                turn.conversation = turn.conversation.heard_letter_words(turn.at)
        _apply(turn, event, destination)
        if not event.edited_at:
            if event.files and isinstance(destination, to.DraftLine | to.Loose | to.Undecided):
                _keep_open(turn, prompt)
            _offer_to_add(turn, event, destination)
            if was_evening and _may_be_for_the_diary(destination):
                turn.add_button(button(ADD_TO_DIARY, Tap.DIARY_STRAY, event.key), event.id)
    if prompt and prompt.phrase:
        from timecapsule.chat import prompts

        prompts.go_on_with_date(
            turn, prompt, has_birthday=_birthday_awaited(turn, prompt) not in (None, birthday)
        )
    if turn.update.language and turn.message and not turn.message.edited_at:
        from timecapsule.chat.managing import language

        language.offer_app_language(turn)


def refuse(turn: Turn, refusal: Refusal) -> None:
    """The rest of a refused paste is refused too, or a letter would be sealed with a hole in it."""
    message = turn.message
    if message and not message.edited_at:
        turn.conversation = turn.conversation.after_a_message()
        command = command_in(message)
        if command is None or command.name == "capsule":
            turn.conversation = turn.conversation.heard_letter_words(turn.at)
        # Without its caption an album has nowhere to go.
        if may_go_on(message) or (message.album and command):
            pieces.note_outcome(turn, message, Outcome.REFUSED)
    turn.say(refusal.answer, reply_to=message.id if message else None)


def _birthday_awaited(turn: Turn, prompt: Prompt | None) -> Birthday | None:
    """The one that a date is waiting for, as far as it is known: a recipient's, or else the writer's."""
    if prompt and prompt.awaits == Awaited.THEIR_BIRTHDAY:
        recipient = turn.records.recipient(prompt.recipient)
        return recipient.birthday if recipient else None
    return turn.settings.birthday


def _end_waiting(turn: Turn, destination: to.Destination) -> None:
    prompt = turn.conversation.prompt_at(turn.at)
    turn.conversation = turn.conversation.after_a_message()
    if prompt and prompt.awaits == Awaited.FORGETME and not isinstance(destination, to.Argument | to.Remark):
        turn.say(ERASED_NOTHING)


def _keep_open(turn: Turn, prompt: Prompt | None) -> None:
    """What has just come was no answer. The question ends only with its draft, or if another is asked."""
    if prompt is None or prompt.question is None or turn.conversation.prompt:
        return
    was_a_draft = prompt.capsule in turn.records.person.conversation.drafts
    if not was_a_draft or prompt.capsule in turn.conversation.drafts:
        turn.ask_again(prompt)


def _offer_to_add(turn: Turn, message: Message, destination: to.Destination) -> None:
    """Words that were taken for something else may have been meant for what is no longer listening."""
    if isinstance(destination, to.PlainWords):
        may_be_for_it = destination.intent.meaning not in (Meaning.THANKS, Meaning.DESPAIR)
    else:
        may_be_for_it = isinstance(destination, to.DiaryEntry) and destination.day is not None
    capsule = turn.records.capsule(turn.conversation.listening) if may_be_for_it else None
    if capsule and not if_listening(capsule, turn.at):
        label = ADD_TO_DRAFT if capsule.is_draft else ADD_TO_INTERVIEW
        turn.add_button(button(label, Tap.JOIN_STRAY, message.key, capsule.id), message.id)


def _may_be_for_the_diary(destination: to.Destination) -> bool:
    """For words that were taken for a request, when others would have answered the evening question."""
    if isinstance(destination, to.PlainWords):
        return destination.intent.meaning not in (Meaning.THANKS, Meaning.DESPAIR, Meaning.POSTSCRIPT)
    return isinstance(destination, to.EveningRequest)


def _may_go_on_as_a_letter(message: Message, destination: to.Destination) -> bool:
    """For words that are not sealed. `pieces.keep` notes those that are."""
    if isinstance(destination, to.PlainWords):
        return destination.intent.meaning in (Meaning.POSTSCRIPT, Meaning.DESPAIR)
    return may_go_on(message) or isinstance(destination, to.Undecided | to.DateForUndecided)


def _welcome_if_new(turn: Turn, message: Message) -> None:
    """A first message that nothing understands stands in for /start."""
    if turn.is_owed_a_welcome and is_only_words(message) and not may_be_for_a_letter(message, turn.settings):
        from timecapsule.chat.managing import account

        account.welcome(turn)


def _apply(turn: Turn, message: Message, destination: to.Destination) -> None:
    if isinstance(destination, to.NewLetter):
        letters.begin(turn, message, destination)
    elif isinstance(destination, to.Request):
        _apply_request(turn, message, destination)
    else:
        _apply_writing(turn, message, destination)


def _apply_writing(turn: Turn, message: Message, destination: to.Writing) -> None:
    from timecapsule.chat.remembering import diary
    from timecapsule.chat.sharing import addressing
    from timecapsule.chat.writing import drafts, interview, postscripts, undecided

    match destination:
        case to.DraftLine(draft, letter):
            if addressing.may_be_anothers(message, letter, turn.settings.language):
                turn.conversation = turn.conversation.may_be_for_another(draft.id)
            drafts.add(turn, message, destination)
            if destination.is_in_doubt:
                turn.add_button(
                    button(I_WAS_TALKING_TO_YOU, Tap.FOR_THE_BOT, message.key, draft.id),
                    message.id,
                    first=True,
                )
        case to.DraftDate(draft, when):  # Sealing needs none of what `revising` imports.
            drafts.take_date(turn, message, draft, when)
        case to.DraftOrder() | to.DraftRequest() | to.DraftAside() | to.ReadersBirthday():
            from timecapsule.chat.writing import revising

            revising.take_request(turn, message, destination)
        case to.InterviewAside():
            interview.take_aside(turn, message, destination)
        case to.Postscript():
            postscripts.add(turn, message, destination)
        case to.LateLine():
            letters.add_late(turn, message, destination)
        case to.Answer():
            interview.take_answer(turn, message, destination)
        case to.DiaryEntry():
            if destination.is_assumed:
                from timecapsule.chat.remembering import evening

                evening.take_answer(turn, message, destination)
            else:
                diary.save(turn, message, destination)
        case to.EveningRequest():
            from timecapsule.chat.remembering import evening

            evening.take_request(turn, message, destination)
        case to.EntryCorrection():
            from timecapsule.chat.remembering import evening

            evening.take_correction(turn, message, destination)
        case to.Loose(loose):
            undecided.hold_and_offer(turn, message, loose)
        case to.Undecided():
            _welcome_if_new(turn, message)
            undecided.offer(turn, message)
        case to.DateForUndecided(key, due):
            undecided.offer_dates(turn, key, [due])
        case to.Remark(text):
            turn.say(text)
        case to.Refuse(text):
            raise Refusal(text)
        case _:
            assert_never(destination)


def _apply_request(turn: Turn, message: Message, request: to.Request) -> None:
    from timecapsule.chat import plain_words, prompts
    from timecapsule.chat.commands import COMMANDS
    from timecapsule.chat.day import calendars
    from timecapsule.chat.managing import zones
    from timecapsule.chat.remembering import importing

    match request:
        case to.RunCommand(name, argument):
            COMMANDS[name](turn, argument)
        case to.Argument(prompt):
            prompts.take_argument(turn, message, prompt)
        case to.BirthdayTold():
            plain_words.offer_their_birthday(turn, message)
        case to.CalendarOffer():
            calendars.offer(turn, message)
        case to.ImportFile(was_asked_for):
            importing.look_at(turn, message, was_asked_for=was_asked_for)
        case to.Location(latitude, longitude):
            zones.offer_zone(turn, latitude, longitude)
        case to.PlainWords(intent):
            plain_words.act_on(turn, message, intent)
        case _:
            assert_never(request)
