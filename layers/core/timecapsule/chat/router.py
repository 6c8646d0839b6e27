"""Where a message belongs. The first rule that takes it wins, and no rule changes anything."""

from datetime import timedelta

from timecapsule.chat.destinations import (
    Answer,
    Arrival,
    BirthdayTold,
    CalendarOffer,
    DateForUndecided,
    Destination,
    DiaryEntry,
    DraftLine,
    ImportFile,
    InterviewAside,
    LateLine,
    Location,
    Loose,
    NewLetter,
    PlainWords,
    Postscript,
    Refuse,
    RelatedPieces,
    Remark,
    RunCommand,
    Undecided,
)
from timecapsule.chat.reading import (
    asked_into_diary,
    birthday_told_in,
    calendar_file_in,
    command_in,
    dates_asked_for,
    entry_in,
    is_a_calendar_address,
    is_a_document,
    is_only_words,
    is_typed,
    letter_in,
    looks_like_a_letter,
    may_be_an_export,
    may_go_on,
    may_go_with_others,
    reader_asked_for,
    taking_back_in,
    writer_at,
)
from timecapsule.chat.router_corrections import correction
from timecapsule.chat.router_drafts import in_draft, plain_date
from timecapsule.chat.router_edits import route_edit
from timecapsule.chat.router_evening import daily_answer, evening_aside, reply_to_question, request_in_part
from timecapsule.chat.router_prompts import answer_to_prompt
from timecapsule.chat.situation import Situation, continuation_of, question_replied_to, story_replied_to
from timecapsule.domain.capsule import Capsule, InterviewProgress, Kind, Status
from timecapsule.domain.conversation import Outcome
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.language import requests
from timecapsule.language.commands import COMMAND_NAMES, read_command
from timecapsule.language.requests import asides
from timecapsule.messages import general, writing
from timecapsule.telegram.updates import Message

_INTERVIEW_COMMANDS = {
    requests.InterviewWord.SKIP: "skip",
    requests.InterviewWord.BACK: "back",
    requests.InterviewWord.PAUSE: "pause",
    requests.InterviewWord.GREETING: "interview",
}
_A_LONG_SILENCE = timedelta(hours=1)


def route(situation: Situation, message: Message) -> Destination:
    if message.edited_at:
        return route_edit(situation, message)
    for rule in _RULES:
        if destination := rule(situation, message):
            return destination
    return _left_over(situation, message)


def _left_over(situation: Situation, message: Message) -> Destination:
    """A button brings back only one message, so whatever may belong with others is held meanwhile."""
    is_held = message.album or may_go_on(message) or may_go_with_others(message, situation.settings)
    return Loose() if is_held else Undecided()


def _known_command(situation: Situation, message: Message) -> Destination | None:
    """A phone that comes back online sends several messages in one second, so this comes before a paste."""
    command = command_in(message, situation.settings.language)
    if command is None or command.name not in COMMAND_NAMES:
        return None
    has_content = bool(command.argument or message.files)
    if command.name == "capsule" and (has_content or command.is_prefix):
        return _new_letter(situation, message)
    if command.name == "diary" and has_content:
        return _new_entry(situation, message, entry_in(message, situation.settings))
    if command.name == "cancel" and situation.conversation.prompt_at(message.sent_at):
        return Remark(general.NEVER_MIND)
    return RunCommand(command.name, command.argument)


def _new_letter(situation: Situation, message: Message) -> Destination:
    """An album's caption can be on any of its pieces, and those before it went elsewhere for want of it."""
    letter = letter_in(message, situation.settings, known=situation.known)
    holder = situation.open_capsule(continuation_of(situation.conversation, message))
    if holder is None or not (album := holder.album(message.album)):
        return NewLetter(letter, entry=situation.entry if message.album else None)
    is_only_the_album = holder.kind is Kind.LETTER and album == holder.pieces
    if is_only_the_album and holder.to_name and holder.status is not Status.LOOSE:
        letter = letter_in(message, situation.settings, holder.to_name, situation.known)
    if is_only_the_album and holder.is_waiting:
        return LateLine(holder, letter, Arrival.WITH_ALBUM)
    if is_only_the_album and holder.is_draft:
        return DraftLine(holder, letter, due=letter.due)
    return NewLetter(letter, RelatedPieces(holder, album))


def _new_entry(situation: Situation, message: Message, words: RichText) -> Destination:
    holder = situation.open_capsule(continuation_of(situation.conversation, message))
    if (
        holder
        and (album := holder.album(message.album))
        and not (holder.is_waiting and holder.kind is Kind.LETTER)
    ):
        return DiaryEntry(words, related=RelatedPieces(holder, album))
    return DiaryEntry(words, entry=situation.entry if message.album else None)


def _paste_or_album(situation: Situation, message: Message) -> Destination | None:
    continuation = continuation_of(situation.conversation, message)
    if continuation is None:
        return None
    if continuation.went is Outcome.REFUSED:
        return Refuse(writing.REST_OF_REFUSED)
    if continuation.went is Outcome.DIARY:
        is_a_letters_caption = message.album and looks_like_a_letter(message, situation.settings)
        return Loose() if is_a_letters_caption else DiaryEntry(message.text, entry=situation.entry)
    capsule = situation.open_capsule(continuation)
    arrival = Arrival.WITH_ALBUM if message.album else Arrival.WITH_PASTE
    if capsule is None:
        return None
    if capsule.status is Status.LOOSE:
        return Loose(capsule)
    if continuation.postscript:
        return Postscript(capsule, arrival)
    if continuation.question:
        return Answer(capsule, continuation.question, arrival)
    letter = letter_in(
        message, situation.settings, situation.conversation.reader_of(capsule), situation.known
    )
    return (
        LateLine(capsule, letter, arrival)
        if capsule.is_waiting
        else DraftLine(capsule, letter, arrival, letter.due)
    )


def _unknown_command(situation: Situation, message: Message) -> Destination | None:
    command = command_in(message)
    # In a draft or interview, words may only happen to begin with a slash.
    if command is None or (command.argument and situation.listening(message.sent_at)):
        return None
    return Remark(general.UNKNOWN_COMMAND)


def _overtaken(situation: Situation, message: Message) -> Destination | None:
    """A message dated before a button press goes where it would have gone had it arrived first."""
    overtaken = situation.conversation.overtaken_at(message.sent_at)
    capsule = situation.open_capsule(overtaken)
    if overtaken is None or capsule is None or (message.reply_to and message.reply_to.from_bot):
        return None
    if overtaken.question:
        return Answer(capsule, overtaken.question, Arrival.OVERTAKEN)
    settings, to_name = situation.settings, situation.conversation.reader_of(capsule)
    if plain_date(message, settings, to_name):
        return Remark(writing.TAP_CAME_FIRST) if capsule.is_waiting else None
    letter = taking_back_in(message, settings, to_name) or letter_in(
        message, settings, to_name, situation.known
    )
    if capsule.is_waiting:
        return LateLine(capsule, letter, Arrival.OVERTAKEN)
    return DraftLine(capsule, letter, Arrival.OVERTAKEN, letter.due or overtaken.due)


def _reply(situation: Situation, message: Message) -> Destination | None:
    if situation.carried:
        return DiaryEntry(message.text, about=situation.carried.repeats or situation.carried.id)
    if (question := message.reply_to) and question.from_bot and question.buttons == (Tap.STOP_DAILY,):
        return reply_to_question(situation, message, question.sent_at) or _left_over(situation, message)
    if subject := story_replied_to(message):
        return DiaryEntry(message.text, about=subject)
    asked = question_replied_to(message)
    if asked is None:
        return None
    interview, number = situation.capsules.get(asked[0]), asked[1]
    if interview is None or not (interview.status is Status.UNFINISHED or interview.is_waiting):
        return Refuse(writing.INTERVIEW_OVER)
    is_being_asked = interview.progress is not None and interview.progress.asking == number
    return (
        _in_interview(interview, message, situation.settings.language)
        if is_being_asked
        else Answer(interview, number, Arrival.BY_REPLY)
    )


def _listener(situation: Situation, message: Message) -> Destination | None:
    capsule = situation.listening(message.sent_at)
    if capsule is None:
        return None
    return (
        in_draft(situation, capsule, message)
        if capsule.is_draft
        else _in_interview(capsule, message, situation.settings.language)
    )


def _in_interview(interview: Capsule, message: Message, language: str | None) -> Destination:
    word = requests.in_interview(message.text.text, language) if is_only_words(message) else None
    if word is requests.InterviewWord.GREETING and message.sent_at - interview.touched_at < _A_LONG_SILENCE:
        word = None
    if word:
        return RunCommand(_INTERVIEW_COMMANDS[word], RichText())
    asking = (interview.progress or InterviewProgress()).asking
    if is_only_words(message) and (aside := asides.in_interview(message.text.text, language)):
        return InterviewAside(interview, aside.aside, aside.question_of(asking))
    return Answer(interview, asking, Arrival.IN_TURN)


def _calendar(situation: Situation, message: Message) -> Destination | None:
    return CalendarOffer() if calendar_file_in(message) or is_a_calendar_address(message) else None


def _export(situation: Situation, message: Message) -> Destination | None:
    command = read_command(message.text) if is_a_document(message) and is_typed(message) else None
    if command and command.name == "import":
        return ImportFile(was_asked_for=True)
    return ImportFile(was_asked_for=False) if may_be_an_export(message, situation.settings) else None


def _plain_words(situation: Situation, message: Message) -> Destination | None:
    if not is_typed(message):
        return None
    if message.location:
        return Location(*message.location)
    intent, settings = requests.understand(message.text.text, situation.settings.language), situation.settings
    if intent and intent.meaning is requests.Meaning.DESPAIR:
        return PlainWords(intent)
    if (words := asked_into_diary(message, settings)) and not (message.album or may_go_on(message)):
        answer = daily_answer(situation, message)
        return (
            answer._replace(text=words, is_assumed=False)
            if isinstance(answer, DiaryEntry)
            else DiaryEntry(words)
        )
    if intent and intent.meaning is requests.Meaning.WRITE_TO:
        asked = reader_asked_for(intent.argument, writer_at(message.written_at, settings))
        if asked and is_only_words(message):
            return PlainWords(intent)
        intent = None
    if not (intent and intent.meaning is requests.Meaning.BIRTHDAY) and birthday_told_in(message, settings):
        return BirthdayTold()
    if intent and intent.meaning is requests.Meaning.TOGETHER and is_only_words(message):
        return PlainWords(intent)
    if (
        message.files
        or may_go_on(message)
        or looks_like_a_letter(message, settings)
        or dates_asked_for(message, settings)
    ):
        return None
    earlier = situation.conversation.undecided
    if earlier and not intent and (when := plain_date(message, settings)):
        return DateForUndecided(earlier, when)
    if situation.conversation.just_saved(message.sent_at) and plain_date(message, settings) and not intent:
        return PlainWords(requests.Intent(requests.Meaning.REDATE, message.text.text))
    return intent and PlainWords(intent)


_RULES = (
    _known_command,
    _paste_or_album,
    _unknown_command,
    _overtaken,
    _reply,
    answer_to_prompt,
    _listener,
    _calendar,
    _export,
    correction,
    evening_aside,
    _plain_words,
    request_in_part,
    daily_answer,
)
