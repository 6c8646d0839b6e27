"""Whether a message after the evening question is its answer, more of that, or a word for the bot."""

from datetime import datetime

from timecapsule.chat.destinations import Destination, DiaryEntry, EveningRequest, PlainWords
from timecapsule.chat.reading import is_only_words, is_typed, may_be_for_a_letter
from timecapsule.chat.situation import Situation, is_evening
from timecapsule.language import requests
from timecapsule.language.requests import Meaning, asides
from timecapsule.language.requests.asides import EveningAside
from timecapsule.telegram.updates import Message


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


def daily_answer(situation: Situation, message: Message) -> Destination | None:
    if situation.evening and is_typed(message) and not message.unkeepable:
        is_wordless = message.files and not message.text  # An album's caption can still make it a letter.
        if is_wordless or not may_be_for_a_letter(message, situation.settings):
            return DiaryEntry(message.text, entry=situation.evening, is_more=True)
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
    return aside or entry


def _entry(situation: Situation, message: Message, asked_at: datetime) -> DiaryEntry | None:
    """An entry is readable, so whatever may be meant for a letter becomes one only by a tap."""
    if may_be_for_a_letter(message, situation.settings):
        return None
    return DiaryEntry(message.text, day=situation.settings.day_at(asked_at))
