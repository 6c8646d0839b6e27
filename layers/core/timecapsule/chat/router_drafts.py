"""Whether a message to a draft is its date, its reader, a word for the bot, or more of the letter."""

import re

from timecapsule.chat.destinations import (
    Arrival,
    DraftAside,
    DraftDate,
    DraftLine,
    DraftOrder,
    DraftRequest,
    ForTheBot,
)
from timecapsule.chat.reading import date_in, is_only_words, letter_in, order_in
from timecapsule.chat.router_asides import Said, aside_in, is_in_doubt, is_someone
from timecapsule.chat.situation import Situation
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.due import Due
from timecapsule.domain.richtext import RichText
from timecapsule.domain.settings import Settings
from timecapsule.language import requests
from timecapsule.language.among import date_among
from timecapsule.language.clause import may_be_a_person, opens_as_prose_may, read_date, read_order
from timecapsule.language.date_phrase import is_about_the_reader, possible_dates
from timecapsule.language.dates import Question, Reason, is_plainly_a_date, only_date_words
from timecapsule.language.names import WRITER
from timecapsule.language.relations import is_same_name, says_last_time
from timecapsule.language.requests import asides
from timecapsule.language.requests.asides import Aside
from timecapsule.telegram.updates import Message


def in_draft(situation: Situation, draft: Capsule, message: Message) -> ForTheBot | DraftLine:
    """Whatever is in doubt joins the letter, and is marked so that one tap can say otherwise."""
    line, said = as_a_line(situation, draft, message, Arrival.IN_TURN), Said(situation, draft, message)
    if not is_only_words(message):
        return line
    if not is_in_doubt(said) and (request := _request(said)):
        return request
    may_be_a_request = not (line.due or line.reads_as) and len(said.text) <= requests.SHORT
    return line._replace(is_in_doubt=may_be_a_request and bool(as_a_request(situation, draft, message)))


def as_a_request(situation: Situation, draft: Capsule, message: Message) -> ForTheBot | None:
    """What the message asks for, given that it is said to the bot."""
    return _request(Said(situation, draft, message, is_for_the_bot=True))


def _request(said: Said) -> ForTheBot | None:
    request = _taking_out_by_reply(said) or _word(said) or _date(said) or _order(said) or aside_in(said)
    if request and not said.is_for_the_bot and _may_mistake_the_reader(said, request):
        return None
    if isinstance(request, DraftOrder) and request.when is None and said.draft.due_words:
        # Its date was waiting to hear whose birthday it counts from, and that may have to be asked next.
        writer = said.writer._replace(to_name=request.recipient.name)
        when = read_date(RichText(said.draft.due_words), writer)
        if isinstance(when, Question) and writer.to_name:
            return request._replace(when=when)
    if isinstance(request, DraftDate) and isinstance(asked := request.when, Question):
        return request._replace(when=(asked.reason is Reason.THEIR_BIRTHDAY and _day_beside(said)) or asked)
    return request


def _may_mistake_the_reader(said: Said, request: ForTheBot) -> bool:
    """A date must not be offered without the reader named beside it, nor a letter leave its invitation."""
    if isinstance(request, DraftOrder):
        is_another = request.recipient != WRITER and not is_same_name(
            request.recipient.name, said.draft.to_name, said.language
        )
        return bool(said.draft.invitation) and is_another and request.when is None
    order = read_order(said.message.text, said.writer) if isinstance(request, DraftDate) else None
    return order is not None and order[0] != WRITER


def _taking_out_by_reply(said: Said) -> DraftAside | None:
    """In reply to one of their own messages, "delete this" means that one, and not the last or the draft."""
    draft, replied_to = said.draft, said.message.reply_to
    if replied_to is None or replied_to.from_bot:
        return None
    is_delete_this = requests.in_draft(said.text, said.language) is requests.DraftWord.CANCEL
    if not (is_delete_this or asides.takes_back(said.text, said.language)):
        return None
    sent_as = {piece.sent_as for piece in draft.pieces_of(replied_to.key)}
    about = tuple(piece for piece in draft.pieces if piece.sent_as in sent_as)
    return DraftAside(draft, Aside.TAKE_BACK if about else Aside.CHANGE_EARLIER, about=about)


def _word(said: Said) -> DraftAside | DraftRequest | None:
    word = requests.in_draft(said.text, said.language)
    # "Delete that" may be said of the whole draft, but more likely means its last message.
    if word and asides.takes_back(said.text, said.language):
        return DraftAside(said.draft, Aside.TAKE_BACK, is_sure="?" not in said.text)
    return word and DraftRequest(said.draft, word)


def _date(said: Said) -> DraftDate | None:
    when = read_date(said.message.text, said.writer)
    if isinstance(when, Question) and not _is_an_attempt_at_a_date(when, said.text, said.language):
        return None
    is_plain = is_plainly_a_date(said.text, said.language) or is_about_the_reader(said.text, said.writer)
    return DraftDate(said.draft, when) if is_plain else None


def _order(said: Said) -> DraftOrder | None:
    """Nobody is named by "send it to the moon"."""
    to_name = said.writer.to_name
    order = order_in(said.message, said.situation.settings, to_name, said.situation.known)
    if order is None:
        return None
    named, when = order
    if named == WRITER:  # In a letter that is already theirs, "To me in ten years" may be a salutation.
        is_an_order = bool(to_name) or when is None
    else:
        is_a_name = may_be_a_person(named, said.language) if when else is_someone(said, named.name)
        is_an_order = is_a_name or not opens_as_prose_may(said.text, said.language)
    return DraftOrder(said.draft, named, when) if is_an_order or said.is_for_the_bot else None


def _day_beside(said: Said) -> Question | None:
    """The exact day in "on her 18th, 3 March 2039", with which nobody's birthday is needed."""
    writer = said.writer._replace(to_name="")
    for clause, _ in requests.clauses_of(said.text):
        when = date_among(clause.rstrip(")."), writer) if re.search(r"\d{4}", clause) else None
        if when and when.reason is Reason.AMONG_WORDS:
            return when
    return None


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


def _is_an_attempt_at_a_date(question: Question, text: str, language: str | None) -> bool:
    if question.reason in (Reason.UNREADABLE, Reason.TOO_LONG):
        return False
    if question.reason is Reason.THEIR_BIRTHDAY and (question.their_phrase or any(map(str.isdigit, text))):
        return True  # The name in "when Mia turns 18" is no date word.
    if says_last_time(text, language):
        return True
    # A lone "maybe", "soon" or "May" is far likelier a line of the letter.
    is_lone_word = (
        question.reason is Reason.VAGUE and len(text.split()) == 1 and not any(map(str.isdigit, text))
    )
    return not is_lone_word and only_date_words(text, language)
