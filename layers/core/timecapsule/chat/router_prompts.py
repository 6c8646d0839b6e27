"""Whether a message answers the question that the bot has open, or is about something else."""

from timecapsule.chat.destinations import (
    Argument,
    Arrival,
    Destination,
    DiaryEntry,
    ImportFile,
    Postscript,
    Refuse,
    Remark,
)
from timecapsule.chat.reading import (
    confirms_forgetting,
    is_a_document,
    is_only_words,
    is_typed,
    taking_back_in,
)
from timecapsule.chat.router_drafts import plain_date
from timecapsule.chat.situation import Situation
from timecapsule.domain.prompt import Awaited
from timecapsule.language import requests
from timecapsule.language.dates import Reason, read_birth_year, read_birthday
from timecapsule.language.relations import told_birthday
from timecapsule.language.requests import asides
from timecapsule.messages import general, writing
from timecapsule.telegram.updates import Message

_ABOUT_THE_DAY = (
    requests.Meaning.LEAVE,
    requests.Meaning.CALENDAR,
    requests.Meaning.TIME,
    requests.Meaning.WORK_OUT_DATE,
)
# None of these can be a date, a place, an id or a setting.
_OTHER_BUSINESS = (
    requests.Meaning.HELP,
    requests.Meaning.LIST,
    requests.Meaning.OPENED,
    requests.Meaning.WRITE,
    requests.Meaning.WRITE_TO,
    requests.Meaning.INTERVIEW,
    requests.Meaning.LATEST_ENTRIES,
    requests.Meaning.EXPORT,
    requests.Meaning.PRIVACY,
)
_ASK_FOR_ANY_WORDS = (
    Awaited.RECALL,
    Awaited.OWN_QUESTION,
    Awaited.LABEL,
    Awaited.SIGNATURE,
    Awaited.RECIPIENT,
    Awaited.NEW_NAME,
    Awaited.INVITED_FOR,
)
_BIRTHDAY_WORDS = 5


def answer_to_prompt(situation: Situation, message: Message) -> Destination | None:
    prompt = situation.conversation.prompt_at(message.sent_at)
    if prompt is None:
        return None
    if (
        is_only_words(message)
        and requests.in_draft(message.text.text, situation.settings.language) is requests.DraftWord.CANCEL
    ):
        return Remark(general.NEVER_MIND)
    if prompt.awaits == Awaited.DIARY:
        return DiaryEntry(message.text, about=prompt.capsule)
    if prompt.awaits == Awaited.POSTSCRIPT:
        letter = situation.capsules.get(prompt.capsule or "")
        return (
            Postscript(letter, Arrival.IN_TURN)
            if letter and letter.is_waiting
            else Refuse(writing.POSTSCRIPT_TOO_LATE)
        )
    if prompt.awaits == Awaited.IMPORT:
        return ImportFile(was_asked_for=True) if is_a_document(message) else None
    if message.files or not is_typed(message):
        return None
    if prompt.awaits == Awaited.WHICH_MESSAGE:
        return Argument(prompt) if _names_a_message(situation, message, prompt.capsule or "") else None
    if prompt.awaits == Awaited.CALENDAR and "://" not in message.text.text:
        return None
    if _changes_the_subject(situation, message, prompt.awaits):
        return None
    if prompt.awaits == Awaited.FORGETME and not confirms_forgetting(message):
        return None
    return None if prompt.phrase and not _may_be_a_birthday(situation, message) else Argument(prompt)


def _names_a_message(situation: Situation, message: Message, draft_id: str) -> bool:
    """As "the third one" does, and "in 6 months" and "Third time lucky!" do not."""
    text, draft = message.text.text, situation.capsules.get(draft_id)
    number = None if "!" in text else asides.number_in(text, situation.settings.language)
    return bool(
        number and draft and number <= len(draft.pieces) and not plain_date(message, situation.settings)
    )


def _changes_the_subject(situation: Situation, message: Message, asked_by: Awaited) -> bool:
    intent = requests.understand(message.text.text, situation.settings.language)
    if intent is None:
        return False
    if asked_by in (Awaited.TRIP_LENGTH, Awaited.WORK) and intent.meaning in _ABOUT_THE_DAY:
        return True
    if situation.listening(message.sent_at):  # A draft or interview would take the words for its own.
        return False
    is_a_search = intent.meaning is requests.Meaning.RECALL and "?" in message.text.text
    return intent.meaning is requests.Meaning.DESPAIR or (
        (intent.meaning in _OTHER_BUSINESS or is_a_search) and asked_by not in _ASK_FOR_ANY_WORDS
    )


def _may_be_a_birthday(situation: Situation, message: Message) -> bool:
    """Someone who is asked for it in the middle of a letter may write on, or give another date instead."""
    text, today = message.text.text, situation.settings.day_at(message.sent_at)
    if told_birthday(text, situation.settings.language) or asides.day_of_birth_in(
        text, situation.settings.language
    ):
        return True
    if read_birth_year(text, today=today, language=situation.settings.language) or not isinstance(
        read_birthday(text, today=today, language=situation.settings.language), Reason
    ):
        return True
    draft = situation.listening(message.sent_at)
    if plain_date(message, situation.settings):
        return draft is None
    if draft and taking_back_in(message, situation.settings, draft.to_name):
        return False
    return len(text.split()) <= _BIRTHDAY_WORDS and (
        any(map(str.isdigit, text))
        or read_birthday(text, today=today, language=situation.settings.language) is Reason.VAGUE
    )
