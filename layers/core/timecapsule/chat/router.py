"""Where a message belongs. The first rule that takes it wins, and no rule changes anything."""

from timecapsule.chat.destinations import (
    Answer,
    Argument,
    Arrival,
    Destination,
    DiaryEntry,
    DraftLine,
    LateLine,
    Location,
    Loose,
    NewLetter,
    Peek,
    Refuse,
    RelatedPieces,
    Remark,
    RunCommand,
    Undecided,
)
from timecapsule.chat.reading import command_in, is_typed, letter_in, looks_like_a_letter, may_go_on
from timecapsule.chat.router_drafts import in_draft, plain_date
from timecapsule.chat.router_edits import route_edit
from timecapsule.chat.situation import Situation, continuation_of, question_replied_to
from timecapsule.domain.capsule import InterviewProgress, Kind, Status
from timecapsule.domain.commands import COMMAND_NAMES, asks_to_peek, asks_to_recall, plain_words
from timecapsule.domain.conversation import Outcome
from timecapsule.messages import general, writing
from timecapsule.telegram.updates import Message


def route(situation: Situation, message: Message) -> Destination:
    if message.edited_at:
        return route_edit(situation, message)
    for rule in _RULES:
        if destination := rule(situation, message):
            return destination
    return Loose() if message.album or may_go_on(message) else Undecided()


def _known_command(situation: Situation, message: Message) -> Destination | None:
    """A phone that comes back online sends several messages in one second, so this comes before a paste."""
    command = command_in(message)
    if command is None or command.name not in COMMAND_NAMES:
        return None
    has_content = bool(command.argument or message.files)
    if command.name == "capsule" and (has_content or command.is_prefix):
        return _new_letter(situation, message)
    if command.name == "diary" and has_content:
        return DiaryEntry(command.argument)
    if command.name == "cancel" and situation.conversation.prompt_at(message.sent_at):
        return Remark(general.NEVER_MIND)
    return RunCommand(command.name, command.argument)


def _new_letter(situation: Situation, message: Message) -> Destination:
    """An album's caption can be on any of its pieces, and those before it went elsewhere for want of it."""
    letter = letter_in(message, situation.zone)
    holder = situation.open_capsule(continuation_of(situation.conversation, message))
    if holder is None or not (album := holder.album(message.album)):
        return NewLetter(letter)
    is_only_the_album = holder.kind is Kind.LETTER and album == holder.pieces
    if is_only_the_album and holder.is_waiting:
        return LateLine(holder, letter, Arrival.WITH_ALBUM)
    if is_only_the_album and holder.is_draft:
        return DraftLine(holder, letter, due=letter.due)
    return NewLetter(letter, RelatedPieces(holder, album))


def _paste_or_album(situation: Situation, message: Message) -> Destination | None:
    continuation = continuation_of(situation.conversation, message)
    if continuation is None:
        return None
    if continuation.went is Outcome.REFUSED:
        return Refuse(writing.REST_OF_REFUSED)
    if continuation.went is Outcome.DIARY:
        has_words = bool(message.text) or not message.album
        return DiaryEntry(message.text, about=continuation.capsule) if has_words else Remark(None)
    capsule = situation.open_capsule(continuation)
    arrival = Arrival.WITH_ALBUM if message.album else Arrival.WITH_PASTE
    if capsule is None:
        return None
    if capsule.status is Status.LOOSE:
        return Loose(capsule)
    if continuation.question:
        return Answer(capsule, continuation.question, arrival)
    letter = letter_in(message, situation.zone)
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
    if plain_date(message, situation.zone):
        return Remark(writing.TAP_CAME_FIRST) if capsule.is_waiting else None
    letter = letter_in(message, situation.zone)
    if capsule.is_waiting:
        return LateLine(capsule, letter, Arrival.OVERTAKEN)
    return DraftLine(capsule, letter, Arrival.OVERTAKEN, letter.due or overtaken.due)


def _reply(situation: Situation, message: Message) -> Destination | None:
    if situation.carried:
        return DiaryEntry(message.text, about=situation.carried.id)
    asked = question_replied_to(message)
    if asked is None:
        return None
    interview, number = situation.capsules.get(asked[0]), asked[1]
    if interview is None or not (interview.status is Status.UNFINISHED or interview.is_waiting):
        return Refuse(writing.INTERVIEW_OVER)
    is_being_asked = interview.progress is not None and interview.progress.asking == number
    return Answer(interview, number, Arrival.IN_TURN if is_being_asked else Arrival.BY_REPLY)


def _argument(situation: Situation, message: Message) -> Destination | None:
    prompt = situation.conversation.prompt_at(message.sent_at)
    if prompt is None:
        return None
    if prompt.command == "diary":
        return DiaryEntry(message.text)
    if message.files or not is_typed(message):
        return None
    is_refused = prompt.command == "forgetme" and plain_words(message.text.text) != "forget me"
    return None if is_refused else Argument(prompt)


def _listener(situation: Situation, message: Message) -> Destination | None:
    capsule = situation.listening(message.sent_at)
    if capsule is None:
        return None
    if capsule.kind is Kind.INTERVIEW:
        return Answer(capsule, (capsule.progress or InterviewProgress()).asking, Arrival.IN_TURN)
    return in_draft(capsule, message, situation.zone)


def _plain_words(situation: Situation, message: Message) -> Destination | None:
    if not is_typed(message):
        return None
    if message.location:
        return Location(*message.location)
    if message.files or may_go_on(message) or looks_like_a_letter(message, situation.zone):
        return None
    if asks_to_recall(message.text.text):
        return RunCommand("recall", message.text)
    return Peek() if asks_to_peek(message.text.text) else None


_RULES = (
    _known_command,
    _paste_or_album,
    _unknown_command,
    _overtaken,
    _reply,
    _argument,
    _listener,
    _plain_words,
)
