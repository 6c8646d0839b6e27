"""Whether a message after the evening question is its answer, more of that, or a word for the bot."""

from datetime import datetime

from timecapsule.chat.destinations import Destination, DiaryEntry, EveningRequest, PlainWords
from timecapsule.chat.reading import is_only_words, is_typed, may_be_for_a_letter
from timecapsule.chat.router_asides import ABOUT_TRUST
from timecapsule.chat.situation import Situation, is_evening
from timecapsule.language import requests
from timecapsule.language.requests import Meaning, Shape, asides
from timecapsule.language.requests.asides import EveningAside
from timecapsule.telegram.updates import Message

# No clause of a diary sentence asks for these.
_ONLY_REQUESTS = (
    *(Meaning.DAILY, Meaning.STOP_DAILY, Meaning.HOUR, Meaning.SETTINGS, Meaning.PRIVACY),
    *(Meaning.LIST, Meaning.OPENED, Meaning.LATEST_ENTRIES, Meaning.EXPORT, Meaning.BOOK),
)
_NOT_TONIGHT = (requests.Intent(Meaning.BREAK, "tonight"), requests.Intent(Meaning.BREAK, "today"))
_LONGEST_EXCUSE = 4  # Words.


def evening_aside(situation: Situation, message: Message) -> Destination | None:
    """Comes before plain words, to which "undo" means a whole entry and "back in Rome" only a time zone."""
    if not (is_only_words(message) and is_evening(situation.conversation, message.sent_at)):
        return None
    text, language = message.text.text, situation.settings.language
    heard = asides.in_evening(text, language)
    if heard is None:
        return None
    aside, argument = heard
    intent = requests.understand(text, language)
    if intent and intent.meaning is Meaning.DESPAIR:
        return None
    if aside is EveningAside.ARRIVED:
        entry = daily_answer(situation, message)
        return entry._replace(place=argument) if isinstance(entry, DiaryEntry) else None
    if aside is EveningAside.REQUEST and (intent or may_be_for_a_letter(message, situation.settings)):
        return PlainWords(intent) if intent and message.reply_to else None
    if aside in (EveningAside.TAKE_BACK, EveningAside.DELETE) and situation.evening is None:
        aside = EveningAside.REQUEST
        if intent:
            return PlainWords(intent)
    return EveningRequest(aside, argument, situation.evening)


def request_in_part(situation: Situation, message: Message) -> Destination | None:
    """For words that are not understood as a whole, and would otherwise be filed or only asked about."""
    if not is_only_words(message) or may_be_for_a_letter(message, situation.settings):
        return None
    if is_evening(situation.conversation, message.sent_at):
        return _evening_request_in_part(situation, message.text.text)
    for clause, _ in requests.clauses_of(message.text.text):
        intent = requests.understand(clause, situation.settings.language)
        is_of_trust = intent and intent.meaning in ABOUT_TRUST and clause.endswith("?")
        if intent and (is_of_trust or (intent.meaning is Meaning.DAILY and intent.argument)):
            return PlainWords(intent)
    return None


def _evening_request_in_part(situation: Situation, text: str) -> Destination | None:
    language, clauses = situation.settings.language, requests.clauses_of(text)
    for clause, words_left in clauses:
        intent, shape = requests.understand(clause, language), requests.shape_of(clause, language)
        aside, argument = asides.in_evening(clause, language) or (None, "")
        if intent and intent.meaning in _ONLY_REQUESTS and shape is not Shape.STATEMENT:
            return PlainWords(intent)
        if intent and intent.meaning is Meaning.BREAK and shape is Shape.ASKING_THE_BOT:
            return PlainWords(intent)
        takes_back = aside is EveningAside.TAKE_BACK and words_left <= _LONGEST_EXCUSE and situation.evening
        if aside is EveningAside.ASK_AT or (aside and takes_back):
            return EveningRequest(aside, argument, situation.evening)
        is_a_skip = aside is EveningAside.SKIP or intent in _NOT_TONIGHT
        if is_a_skip and words_left <= _LONGEST_EXCUSE and situation.evening is None:
            return EveningRequest(EveningAside.SKIP)
    # The answer itself may well end in a question: "Ran 10k, can you believe it?"
    is_asked = "?" in text and requests.shape_of(text, language) is Shape.ASKING_THE_BOT
    if is_asked and len(text) <= requests.SHORT and (situation.evening or not clauses):
        return EveningRequest(EveningAside.REQUEST, entry=situation.evening)
    return None


def daily_answer(situation: Situation, message: Message) -> Destination | None:
    if situation.evening and is_typed(message) and not message.unkeepable:
        is_wordless = message.files and not message.text  # An album's caption can still make it a letter.
        if is_wordless or not may_be_for_a_letter(message, situation.settings):
            return DiaryEntry(message.text, entry=situation.evening, is_more=True, is_assumed=True)
    asked_at = situation.conversation.open_daily_question(message.sent_at)
    return _entry(situation, message, asked_at) if asked_at and is_typed(message) else None


def reply_to_question(situation: Situation, message: Message, asked_at: datetime) -> Destination | None:
    """A reply answers the question of its own day, unless it is about the asking."""
    text, language = message.text.text, situation.settings.language
    intent = requests.understand(text, language) if is_only_words(message) else None
    if intent and intent.meaning in (Meaning.DAILY, Meaning.STOP_DAILY):
        return PlainWords(intent)
    aside, entry = evening_aside(situation, message), _entry(situation, message, asked_at)
    if isinstance(aside, DiaryEntry):
        return entry and entry._replace(place=aside.place)
    if aside or intent or not is_evening(situation.conversation, message.sent_at):
        return aside or entry
    return request_in_part(situation, message) or entry


def _entry(situation: Situation, message: Message, asked_at: datetime) -> DiaryEntry | None:
    """An entry is readable, so whatever may be meant for a letter becomes one only by a tap."""
    if may_be_for_a_letter(message, situation.settings):
        return None
    return DiaryEntry(message.text, day=situation.settings.day_at(asked_at), is_assumed=True)
