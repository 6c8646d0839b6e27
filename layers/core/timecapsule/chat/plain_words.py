"""Acts on ordinary words. Those that show or open something act at once, and a change is only offered."""

import re
from collections.abc import Callable

from timecapsule.chat import trust, writing_prompts
from timecapsule.chat.commands import COMMANDS
from timecapsule.chat.day import clock
from timecapsule.chat.destinations import Arrival, Postscript
from timecapsule.chat.managing import (
    absence,
    account,
    birthday,
    deleting,
    labels,
    language,
    listing,
    questions,
    redate,
)
from timecapsule.chat.reading import birthday_told_in, reader_asked_for, writer_at
from timecapsule.chat.refusal import Stale
from timecapsule.chat.remembering import daily, diary, importing, recall
from timecapsule.chat.sharing import birthdays, inviting, joining, merging, relatives, signing, writers
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import drafts, interview, postscripts, sealing, undecided
from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.ids import IMPORT_ID_LENGTH
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText
from timecapsule.language import requests
from timecapsule.language.date_phrase import possible_dates
from timecapsule.language.dates import Question, read_evening_time, read_times
from timecapsule.language.requests import Intent, Meaning
from timecapsule.messages import family, others, suggestions
from timecapsule.messages import general as says
from timecapsule.messages.dates import birthday_text, time_text
from timecapsule.messages.diary import STOP_ASKING
from timecapsule.messages.managing import ADD_A_QUESTION, ADD_POSTSCRIPT, I_AM_BACK, USE_ZONE
from timecapsule.messages.trust import QUESTIONS
from timecapsule.messages.wording import Text, paragraphs
from timecapsule.messages.writing import NAME_IT
from timecapsule.render.replies import NOTHING, Choice, button, command_button, rows
from timecapsule.storage import pointers
from timecapsule.telegram.updates import Message

_COMMANDS = {
    Meaning.HELP: "help",
    Meaning.LIST: "list",
    Meaning.OPENED: "opened",
    Meaning.INTERVIEW: "interview",
    Meaning.DIARY: "diary",
    Meaning.TOGETHER: "together",
    Meaning.TIME: "now",
    Meaning.EXPORT: "export",
    Meaning.IMPORT: "import",
    Meaning.BOOK: "book",
    Meaning.KEEPSAKE: "keepsake",
    Meaning.SETTINGS: "settings",
    Meaning.FORGET: "forgetme",  # It only asks.
    Meaning.RECALL: "recall",
    Meaning.COMPARE: "compare",
    Meaning.LEAVE: "leave",
    Meaning.CALENDAR: "calendar",
    Meaning.KNOCK: "knock",  # With no argument, these only show the setting and its buttons.
    Meaning.SHOW_BIRTHDAY: "birthday",
}
# What follows "to" or "for", if it begins like a name: "Leo", "my niece".
_MAYBE_A_READER = r"\b(?:to|for) (?=((?:[A-Z]|my ).*))"
_RELATION_AND_NAME = r"(my \w+(?: [A-Z]\w+)?|[A-Z]\w+)"


def act_on(turn: Turn, message: Message, intent: Intent) -> None:
    if intent.meaning is Meaning.HELP and turn.is_owed_a_welcome:
        account.welcome(turn)  # Their first message, in place of /start.
    elif command := _COMMANDS.get(intent.meaning):
        COMMANDS[command](turn, RichText(intent.argument))
    elif question := trust.QUESTION_FOR.get(intent.meaning):
        trust.answer(turn, question)
    elif action := _ACTIONS.get(intent.meaning):
        action(turn)
    elif offer := _OFFERS.get(intent.meaning):
        offer(turn, message, intent.argument)
    else:
        undecided.offer(turn, message)


def press_request(turn: Turn, name: str) -> None:
    """A suggestion, or a question under /help. With no argument, a command only shows, opens or asks."""
    if name in QUESTIONS:
        trust.answer(turn, name)
    elif name in _REQUESTS:
        _REQUESTS[name](turn)
    elif name in suggestions.LABELS:
        COMMANDS[name](turn, RichText())
    else:
        raise Stale


def _write_to_someone(turn: Turn) -> None:
    """Asks who, unless the message under the button says."""
    asked, writer = turn.pressed_about, writer_at(turn.at, turn.settings, known=turn.known)
    for words in re.findall(_MAYBE_A_READER, asked.text.text if asked else ""):
        name_alone = re.match(_RELATION_AND_NAME, words)
        for each in (words.rstrip("?!. "), *(name_alone.groups() if name_alone else ())):
            if reader := reader_asked_for(each, writer):
                drafts.open_for(turn, reader[0], when=reader[1])
                return
    relatives.press_write_to_someone(turn)


def _yes(turn: Turn) -> None:
    if interview.is_invited(turn):
        interview.resume(turn)
    else:
        turn.say(says.YES_NEEDS_A_TAP)


def _despair(turn: Turn) -> None:
    turn.quote(turn.language.rich(says.DESPAIR))  # So that not even this reply is stored.


def _undo(turn: Turn) -> None:
    name = turn.conversation.just_saved(turn.at)
    if name and len(name) == IMPORT_ID_LENGTH:
        importing.offer_undo(turn, name)
    elif name:
        deleting.delete(turn, name)
    else:
        turn.say(says.NOTHING_TO_UNDO)


def _offer(turn: Turn, message: Message, question: Text, choices: list[Choice]) -> None:
    """With nothing to offer, the words were not what they seemed."""
    if choices:
        turn.say(question, rows(*choices, width=1) + undecided.keeping_buttons(message), reply_to=message.id)
    else:
        undecided.offer(turn, message)


def _offer_date(turn: Turn, message: Message, phrase: str) -> None:
    if (capsule := _just_sealed(turn)) is None:
        undecided.offer(turn, message)
        return
    when = turn.read_when(phrase, capsule.to_name)
    if dates := possible_dates(when):
        turn.say(says.OFFER_DATE, sealing.date_buttons(turn, dates, Tap.MOVE, capsule.id))
    elif phrase and isinstance(when, Question):
        redate.ask_again(turn, when, Tap.MOVE, capsule.id)
    else:
        redate.press_change(turn, capsule.id)


def _offer_zone(turn: Turn, message: Message, place: str) -> None:
    from timecapsule.language.places import find_zones  # Large, and seldom needed.

    choices = [command_button(USE_ZONE(zone=zone), "timezone", zone) for zone in find_zones(place)]
    _offer(turn, message, says.OFFER_ZONE(zone=turn.settings.zone), choices)


def _offer_hour(turn: Turn, message: Message, phrase: str) -> None:
    if hours := [time_text(hour) for hour in read_times(phrase, turn.settings.language)]:
        choices = [command_button(says.COME_AT(hour=hour), "hour", hour) for hour in hours]
        _offer(turn, message, says.OFFER_HOUR, choices)
    else:
        COMMANDS["hour"](turn, RichText())


def _offer_daily(turn: Turn, message: Message, phrase: str) -> None:
    if hour := daily.read_hour(turn, phrase):
        hours = dict.fromkeys([read_evening_time(phrase, turn.settings.language) or hour, hour])
        _offer(turn, message, suggestions.OFFER_DAILY_AT, [daily.hour_button(each) for each in hours])
    else:
        daily.daily(turn, "")


def _offer_to_stop_daily(turn: Turn, message: Message, _: str) -> None:
    if turn.settings.daily:
        _offer(turn, message, suggestions.OFFER_TO_STOP_DAILY, [command_button(STOP_ASKING, "daily", "off")])
    else:
        turn.say(suggestions.DAILY_IS_ALREADY_OFF)


def _offer_break(turn: Turn, message: Message, phrase: str) -> None:
    question = says.OFFER_BREAK_FROM_ALL if turn.settings.daily else says.OFFER_BREAK
    _offer(turn, message, question, absence.choices(turn, phrase))


def _offer_return(turn: Turn, message: Message, _: str) -> None:
    choices = [command_button(I_AM_BACK, "away", "off")] if absence.is_planned(turn) else []
    _offer(turn, message, says.OFFER_BACK, choices)


def _take_birthday(turn: Turn, message: Message, phrase: str) -> None:
    """Telling it is enough. Only replacing another needs a tap."""
    known = turn.settings.birthday
    if known and (choices := birthday.replacing(turn, phrase)):
        _offer(turn, message, says.OFFER_BIRTHDAY(birthday=birthday_text(known)), choices)
    else:
        birthday.birthday_command(turn, phrase)


def offer_their_birthday(turn: Turn, message: Message) -> None:
    _offer(turn, message, *birthdays.offer(turn, message))


def _offer_question(turn: Turn, message: Message, question: str) -> None:
    if question:
        _offer(
            turn, message, says.OFFER_QUESTION, [button(ADD_A_QUESTION, Tap.AS_SAID, message.key, NOTHING)]
        )
    else:
        COMMANDS["questions"](turn, RichText())


def _offer_postscript(turn: Turn, message: Message, _: str) -> None:
    letter = _just_sealed(turn)
    takes_one = letter and letter.kind is Kind.LETTER and not letter.repeats
    choices = [button(ADD_POSTSCRIPT, Tap.AS_SAID, message.key, letter.id)] if letter and takes_one else []
    _offer(turn, message, says.OFFER_POSTSCRIPT, choices)


def _offer_label(turn: Turn, message: Message, _: str) -> None:
    capsule = _just_sealed(turn)
    choices = [button(NAME_IT, Tap.AS_SAID, message.key, capsule.id)] if capsule else []
    _offer(turn, message, says.OFFER_LABEL, choices)


def press_as_said(turn: Turn, key: str, capsule_id: str) -> None:
    """Does what the message under the button asks for. Its words are too long to travel in a button."""
    message = turn.pressed_about
    if message is None or message.key != key or turn.records.holder_of(key):
        raise Stale
    match requests.understand(message.text.text, turn.settings.language):
        case Intent(Meaning.QUESTIONS, question):
            questions.add(turn, question)
        case Intent(Meaning.LABEL, label):
            labels.take_label(turn, capsule_id, label)
        case Intent(Meaning.POSTSCRIPT):
            diary.take_out(turn, key)
            postscripts.add(
                turn, message, Postscript(postscripts.letter_for(turn, capsule_id), Arrival.IN_TURN)
            )
        case _:  # A signature, which only a draft's own rules hear.
            signing.press(turn, message, capsule_id)


def _write_to(turn: Turn, message: Message, words: str) -> None:
    if asked := reader_asked_for(words, writer_at(turn.at, turn.settings, known=turn.known)):
        drafts.open_for(turn, asked[0], when=asked[1])
        if birthday_told_in(message, turn.settings):
            question, choices = birthdays.offer(turn, message)
            turn.say(question, rows(*choices, width=1), reply_to=message.id)
    else:
        undecided.offer(turn, message)


def _offer_to_take_back(turn: Turn, message: Message, _: str) -> None:
    letter = _just_sealed(turn)
    if letter and letter.to and not turn.is_guest:
        choice = button(others.FOR_ME, Tap.FOR_RECIPIENT, letter.id, NOTHING)
        _offer(turn, message, family.OFFER_TO_TAKE_BACK(name=letter.to_name), [choice])
    else:
        undecided.offer(turn, message)


def _offer_to_give_back(turn: Turn, message: Message, _: str) -> None:
    _offer(turn, message, family.OFFER_TO_GIVE_BACK, joining.not_me_buttons(turn))


def _offer_merge(turn: Turn, message: Message, _: str) -> None:
    _offer(turn, message, family.OFFER_TO_MERGE, merging.buttons_for(turn, message.text.text))


def _tell_of_writers(turn: Turn, message: Message, _: str) -> None:
    """From someone to whom nobody writes, it is a question about their own diary."""
    if turn.others.sources():
        opened = [command_button(suggestions.LABELS["opened"], "opened")] if turn.person.opened else []
        who = writers.about_each(turn, others.COME_BY_THEMSELVES)
        turn.say(paragraphs(family.SEALED_UNTIL_ITS_DAY, who), rows(*opened))
    else:
        COMMANDS["recall"](turn, message.text)


def _tell_of_invited(turn: Turn, message: Message, _: str) -> None:
    if not inviting.show_latest(turn):
        _tell_of_writers(turn, message, "")


def _write_back(turn: Turn, message: Message, _: str) -> None:
    latest = turn.records.find(pointers.SENT, 1, backwards=True)
    if latest := latest or turn.records.find(pointers.OPENED, 1, backwards=True):
        diary.press_write_back(turn, latest[0].id)
    else:
        undecided.offer(turn, message)


def _just_sealed(turn: Turn) -> Capsule | None:
    capsule = turn.records.capsule(turn.conversation.just_saved(turn.at))
    return capsule if capsule and capsule.is_waiting else None


_ACTIONS: dict[Meaning, Callable[[Turn], None]] = {
    Meaning.WRITE: drafts.open_new,
    Meaning.PEEK: listing.no_peeking,
    Meaning.YES: _yes,
    Meaning.NO: lambda turn: turn.say(says.NEVER_MIND),
    Meaning.THANKS: lambda turn: turn.say(says.WELCOME_ANY_TIME),
    Meaning.DESPAIR: _despair,
    Meaning.UNDO: _undo,
    Meaning.PROMPT: writing_prompts.offer,
}
# The requests that are neither a command nor one of the questions about trust.
_REQUESTS: dict[str, Callable[[Turn], None]] = {
    "write": drafts.open_new,
    "write_to": _write_to_someone,
    "prompt": writing_prompts.offer,
    "trust": trust.list_questions,
    "recall": recall.press_search,
    "entries": recall.press_search,
    "delete_entry": deleting.press_find_entry,
    "skip": daily.press_skip,
    "postscript": lambda turn: listing.list_sealed(turn, ""),
}
_OFFERS: dict[Meaning, Callable[[Turn, Message, str], None]] = {
    Meaning.REDATE: _offer_date,
    Meaning.PLACE: _offer_zone,
    Meaning.HOUR: _offer_hour,
    Meaning.DAILY: _offer_daily,
    Meaning.STOP_DAILY: _offer_to_stop_daily,
    Meaning.BREAK: _offer_break,
    Meaning.BACK: _offer_return,
    Meaning.BIRTHDAY: _take_birthday,
    Meaning.WRITE_TO: _write_to,
    Meaning.WORK_OUT_DATE: lambda turn, _, phrase: clock.work_out_date(turn, phrase),
    Meaning.QUESTIONS: _offer_question,
    Meaning.POSTSCRIPT: _offer_postscript,
    Meaning.LABEL: _offer_label,
    Meaning.LANGUAGE: lambda turn, _, name: language.offer(turn, name),
    Meaning.FOR_ME: _offer_to_take_back,
    Meaning.WRONG_LINK: _offer_to_give_back,
    Meaning.SAME_PERSON: _offer_merge,
    Meaning.FROM_WRITERS: _tell_of_writers,
    Meaning.FROM_INVITED: _tell_of_invited,
    Meaning.DELETE_AN_ENTRY: deleting.find_entry,
    Meaning.SIGN: signing.offer,
    Meaning.WRITE_BACK: _write_back,
    Meaning.LATEST_ENTRIES: lambda turn, message, _: recall.show_latest(turn, message),
}
