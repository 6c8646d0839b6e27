"""Whether a message to a draft is its date, a word for the bot, or more of the letter."""

from timecapsule.chat.destinations import Arrival, Destination, DraftDate, DraftLine, DraftOrder, DraftRequest
from timecapsule.chat.reading import date_in, is_only_words, letter_in, order_in, writer_at
from timecapsule.chat.situation import Situation
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.due import Due
from timecapsule.domain.settings import Settings
from timecapsule.language import requests
from timecapsule.language.date_phrase import is_about_the_reader, possible_dates
from timecapsule.language.dates import Question, Reason, is_plainly_a_date, only_date_words
from timecapsule.language.names import WRITER
from timecapsule.language.relations import says_last_time
from timecapsule.telegram.updates import Message


def in_draft(situation: Situation, draft: Capsule, message: Message) -> Destination:
    settings, to_name = situation.settings, situation.conversation.reader_of(draft)
    if is_only_words(message) and (word := requests.in_draft(message.text.text, settings.language)):
        return DraftRequest(draft, word)
    when, text = date_in(message, settings, to_name, situation.known), message.text.text
    if isinstance(when, Question) and not _is_an_attempt_at_a_date(when, text, settings):
        when = None
    writer = writer_at(message.written_at, settings, to_name)
    if when and (is_plainly_a_date(text, settings.language) or is_about_the_reader(text, writer)):
        return DraftDate(draft, when)
    order = order_in(message, settings, to_name, situation.known)
    # In a letter that is already theirs, "To me in ten years" may be a salutation.
    if order and (to_name or order[0] != WRITER or order[1] is None):
        return DraftOrder(draft, *order)
    return as_a_line(situation, draft, message, Arrival.IN_TURN)


def as_a_line(situation: Situation, draft: Capsule, message: Message, arrival: Arrival) -> DraftLine:
    settings, to_name = situation.settings, situation.conversation.reader_of(draft)
    letter, reads_as = (
        letter_in(message, settings, to_name, situation.known),
        date_in(message, settings, to_name, situation.known),
    )
    return DraftLine(draft, letter, arrival, letter.due, possible_dates(reads_as))


def plain_date(message: Message, settings: Settings, to_name: str = "") -> Due | None:
    """The date, if the message is plainly one and nothing else."""
    when = date_in(message, settings, to_name)
    if when is None or isinstance(when, Question):
        return None
    return when if is_plainly_a_date(message.text.text, settings.language) else None


def _is_an_attempt_at_a_date(question: Question, text: str, settings: Settings) -> bool:
    if question.reason in (Reason.UNREADABLE, Reason.TOO_LONG):
        return False
    if question.reason is Reason.THEIR_BIRTHDAY and (question.their_phrase or any(map(str.isdigit, text))):
        return True  # The name in "when Mia turns 18" is no date word.
    if says_last_time(text, settings.language):
        return True
    # A lone "maybe", "soon" or "May" is far likelier a line of the letter.
    is_lone_word = (
        question.reason is Reason.VAGUE and len(text.split()) == 1 and not any(map(str.isdigit, text))
    )
    return not is_lone_word and only_date_words(text, settings.language)
