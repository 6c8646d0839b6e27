"""Whether a message to a draft is its date, a word for the bot, or more of the letter."""

import re

from timecapsule.chat.destinations import (
    Arrival,
    Destination,
    DraftAside,
    DraftDate,
    DraftLine,
    DraftOrder,
    DraftRequest,
    ReadersBirthday,
)
from timecapsule.chat.reading import (
    birthday_told_in,
    date_in,
    is_only_words,
    letter_in,
    order_in,
    reader_asked_for,
    writer_at,
)
from timecapsule.chat.situation import Situation
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.due import Day, Due
from timecapsule.domain.richtext import RichText
from timecapsule.domain.settings import Settings
from timecapsule.language import requests
from timecapsule.language.clause import read_date
from timecapsule.language.date_phrase import Writer, is_about_the_reader, is_read, possible_dates
from timecapsule.language.dates import Question, Reason, is_plainly_a_date, only_date_words, read_birthday
from timecapsule.language.names import WRITER, Named, means_the_writer
from timecapsule.language.relations import called, is_same_name, says_last_time, without_name
from timecapsule.language.requests import Intent, Meaning, asides
from timecapsule.language.requests.asides import Aside
from timecapsule.telegram.updates import Message

_ABOUT_TRUST = (Meaning.PRIVACY, Meaning.IF_BOT_ENDS, Meaning.COST, Meaning.EMAIL, Meaning.IF_LINK_UNOPENED)
_ONLY_SHOW = (
    *(Meaning.HELP, Meaning.LIST, Meaning.OPENED, Meaning.PEEK, Meaning.EXPORT, Meaning.SETTINGS),
    *_ABOUT_TRUST,
)
# Nobody asks these of a letter's reader.
_ONLY_FOR_THE_BOT = (Meaning.IF_ACCOUNT_CHANGES, Meaning.CHANGE_SEALED)
# These would begin something else, or act on the letter before this one.
_NOT_NOW = (Meaning.WRITE, Meaning.WRITE_TO, Meaning.RECALL, Meaning.UNDO, Meaning.REDATE, Meaning.DIARY)
_ONLY_ANSWERED = (Aside.WHO_READS, Aside.ABOUT_THE_BOT, Aside.SHOW)  # They change nothing.
_DRAFT_WORDS = {Aside.DONE: requests.DraftWord.DONE, Aside.START_OVER: requests.DraftWord.CANCEL}
_FEW_WORDS = 3
_LONGEST_DATE = 7  # Words.
_LONGEST_LEAD_IN = 6


def in_draft(situation: Situation, draft: Capsule, message: Message) -> Destination:
    destination = _in_draft(situation, draft, message)
    if isinstance(destination, DraftOrder) and destination.when is None and draft.due_words:
        # Its date was waiting to hear whose birthday it counts from, and that may have to be asked next.
        writer = writer_at(
            message.written_at, situation.settings, destination.recipient.name, situation.known
        )
        when = read_date(RichText(draft.due_words), writer)
        if isinstance(when, Question) and writer.to_name:
            return destination._replace(when=when)
    if isinstance(destination, DraftDate) and isinstance(asked := destination.when, Question):
        writer = writer_at(message.written_at, situation.settings)
        if asked.reason is Reason.THEIR_BIRTHDAY and (day := _day_beside(message.text.text, writer)):
            return destination._replace(when=day)
    return destination


def _day_beside(text: str, writer: Writer) -> Question | None:
    """The exact day in "on her 18th, 3 March 2039", with which nobody's birthday is needed."""
    for clause, _ in requests.clauses_of(text):
        when = _date_among(clause.rstrip(")."), writer) if re.search(r"\d{4}", clause) else None
        if when and when.reason is Reason.AMONG_WORDS:
            return when
    return None


def _in_draft(situation: Situation, draft: Capsule, message: Message) -> Destination:
    settings, to_name = situation.settings, situation.conversation.reader_of(draft)
    if _is_a_relatives_birthday(message.text.text, draft, settings.language):
        return as_a_line(situation, draft, message, Arrival.IN_TURN)
    if is_only_words(message) and (
        aside := _taking_out_by_reply(situation, draft, message) or _aside(situation, draft, message)
    ):
        return aside
    if is_only_words(message) and (word := requests.in_draft(message.text.text, settings.language)):
        # "Delete that" may be said of the whole draft, but more likely means its last message.
        is_of_one = asides.takes_back(message.text.text, settings.language)
        is_sure = "?" not in message.text.text
        return DraftAside(draft, Aside.TAKE_BACK, is_sure=is_sure) if is_of_one else DraftRequest(draft, word)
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
    line = as_a_line(situation, draft, message, Arrival.IN_TURN)
    if not is_only_words(message) or line.letter.clause is not None or "|" in text:
        return line
    return _by_cues(situation, draft, message) or _question(situation, draft, message) or line


def _question(situation: Situation, draft: Capsule, message: Message) -> DraftAside | None:
    """One that speaks of the reader and not to them, or one for the bot with a few words beside it."""
    text, language = message.text.text, situation.settings.language
    if "?" not in text or len(text) > requests.SHORT or asides.speaks_to_the_reader(text, language):
        return None
    intent = requests.understand(text, language)
    if intent and intent.meaning is Meaning.IF_I_DIE and _speaks_of_the_reader(text, draft, language):
        return _about_the_bot(draft, intent)
    for clause, words_left in requests.clauses_of(text):
        if words_left <= _LONGEST_LEAD_IN and clause.endswith("?"):
            part = message._replace(text=RichText(clause))
            heard = _aside(situation, draft, part) or _by_cues(situation, draft, part)
            if isinstance(heard, DraftAside) and heard.aside in _ONLY_ANSWERED:
                return heard
    return None


def _speaks_of_the_reader(text: str, draft: Capsule, language: str | None) -> bool:
    """A name after a comma is said to them."""
    names = re.findall(r"(?<=\w )\w+", text)
    is_named = any(is_same_name(name, draft.to_name, language) for name in names)
    return bool(draft.to_name) and (is_named or asides.speaks_of_another(text, language))


def signature_in(text: str, language: str | None) -> str | None:
    """The name in "can you sign it Dad?"."""
    heard = (words for aside, words in asides.in_draft(text, language) if aside is Aside.SIGN)
    return next((words for words in heard if words[0].isupper() or called(words, language).relation), None)


def _by_cues(situation: Situation, draft: Capsule, message: Message) -> Destination | None:
    """Nothing that is heard this way seals the letter: a date is only offered."""
    text, language = message.text.text, situation.settings.language
    writer = _writer_of(situation, draft, message)
    for aside, strangers in asides.by_cues(text, language):
        if aside is Aside.WHEN:
            if when := _date_among(text, writer):
                return DraftDate(draft, when)
        elif aside is Aside.LETTER_IS_FOR:
            order = _reader_in(situation, draft, strangers, writer, is_plain=True) if strangers else None
            if order and order.when is None:
                return order
        elif aside is Aside.ANY_QUESTION:
            intent = requests.understand(text, language)
            if intent and intent.meaning in _ABOUT_TRUST:
                return _about_the_bot(draft, intent)
        elif aside is Aside.ABOUT_THE_BOT:
            return _about_the_bot(draft, requests.understand(text, language))
        elif aside is Aside.TAKE_BACK:
            is_an_order = len(text.split()) <= _FEW_WORDS or asides.has_a_verb_of_removing(text, language)
            return DraftAside(draft, aside, is_sure=is_an_order and not strangers and "?" not in text)
        else:
            word = _DRAFT_WORDS.get(aside)
            return DraftRequest(draft, word) if word else DraftAside(draft, aside)
    return None


def _date_among(text: str, writer: Writer) -> Question | None:
    """From the longest run of its words that is a date."""
    words = [word.strip(",?!") for word in text.split()]
    for length in range(min(len(words), _LONGEST_DATE), 0, -1):
        for start in range(len(words) - length + 1):
            phrase = " ".join(words[start : start + length])
            when = read_date(RichText(phrase), writer)
            if not isinstance(when, Question):
                return Question(Reason.AMONG_WORDS, (when,)) if isinstance(when, Day) else None
            if when.reason in (Reason.PAST, Reason.TODAY):  # "The date is…" may head the letter.
                return None
            if is_read(when) or _names_a_time(when, phrase, writer.language):
                return when
    return None


def _writer_of(situation: Situation, draft: Capsule, message: Message) -> Writer:
    to_name = situation.conversation.reader_of(draft)
    return writer_at(message.written_at, situation.settings, to_name, situation.known)


def _about_the_bot(draft: Capsule, intent: Intent | None) -> DraftAside:
    return DraftAside(draft, Aside.ABOUT_THE_BOT, None if intent and intent.meaning in _NOT_NOW else intent)


def _taking_out_by_reply(situation: Situation, draft: Capsule, message: Message) -> DraftAside | None:
    """In reply to one of their own messages, "delete this" means that one, and not the last or the draft."""
    if message.reply_to is None or message.reply_to.from_bot:
        return None
    text, language = message.text.text, situation.settings.language
    is_delete_this = requests.in_draft(text, language) is requests.DraftWord.CANCEL
    if not (is_delete_this or asides.takes_back(text, language)):
        return None
    sent_as = {piece.sent_as for piece in draft.pieces_of(message.reply_to.key)}
    about = tuple(piece for piece in draft.pieces if piece.sent_as in sent_as)
    return DraftAside(draft, Aside.TAKE_BACK if about else Aside.CHANGE_EARLIER, about=about)


def _aside(situation: Situation, draft: Capsule, message: Message) -> Destination | None:
    """Only what is plainly said to the bot. Whatever is in doubt joins the letter."""
    text, language = message.text.text, situation.settings.language
    writer = _writer_of(situation, draft, message)
    for aside, words in asides.in_draft(text, language):
        if aside is Aside.WHEN:
            when = read_date(RichText(words), writer)
            if not isinstance(when, Question) or is_read(when) or _names_a_time(when, words, language):
                return DraftDate(draft, when)
        elif aside is Aside.THIS_IS_FOR and _is_a_dedication(text, words, language):
            continue
        elif aside is Aside.SIGN:
            if signature := signature_in(text, language):
                return DraftAside(draft, aside, Intent(Meaning.SIGN, signature))
        elif aside in (Aside.LETTER_IS_FOR, Aside.THIS_IS_FOR):
            if order := _reader_in(situation, draft, words, writer, is_plain=aside is Aside.LETTER_IS_FOR):
                return order
        elif aside in (Aside.ABOUT_THE_BOT, Aside.NAMES_THE_BOT):
            intent = requests.understand(text, language)
            if aside is Aside.ABOUT_THE_BOT or (intent and intent.meaning in _ONLY_SHOW):
                return _about_the_bot(draft, intent)
        elif aside is Aside.BORN:
            if told := _readers_birthday(situation, draft, words, writer):
                return told
        else:
            return DraftAside(draft, aside, Intent(Meaning.PRIVACY) if aside is Aside.WHO_READS else None)
    named = birthday_told_in(message, situation.settings) if draft.to_name else None
    if named and is_same_name(named[0], draft.to_name, language):
        return _readers_birthday(situation, draft, named[1], writer)
    if not draft.to_name and text.strip() == name_in(draft.due_words, language):
        return DraftOrder(draft, Named(text.strip()), None)
    # Once the letter has begun, "I don't know what to write" may be said to its reader.
    intent = requests.understand(text, language) if draft.is_empty or "?" in text else None
    if intent and (
        intent.meaning in _ONLY_FOR_THE_BOT or (intent.meaning is Meaning.PROMPT and draft.is_empty)
    ):
        return DraftAside(draft, Aside.ABOUT_THE_BOT, intent)
    return None


def _is_a_dedication(text: str, name: str, language: str | None) -> bool:
    """As "It's for Mum." may be: a whole sentence, about someone who is called only by their title."""
    said = called(name, language)
    is_a_title = bool(said.relation and said.name) and len(name.split()) == 1
    return is_a_title and text[0].isupper() and text.rstrip()[-1] in ".!…"


def _is_a_relatives_birthday(text: str, draft: Capsule, language: str | None) -> bool:
    """With no age, "On Grandma's birthday" may begin a story, unless the letter is for Grandma."""
    name = "" if len(text.split()) > _LONGEST_DATE or any(map(str.isdigit, text)) else name_in(text, language)
    if not name or is_same_name(name, draft.to_name, language):
        return False
    return bool(called(name, language).relation) and not asides.by_cues(text, language)


def _readers_birthday(
    situation: Situation, draft: Capsule, phrase: str, writer: Writer
) -> ReadersBirthday | None:
    """Only for a single reader, whose date of birth is not known yet."""
    today = situation.settings.day_at(writer.now)
    if not (draft.to_name and situation.known) or draft.invitation:
        return None
    if isinstance(read_birthday(phrase, today=today, language=writer.language), Reason):
        return None
    match, *others = situation.known.matches(draft.to_name, draft.meant)
    born = match.recipient.birthday if match.recipient else None
    is_needed = not (others or match.is_unclear or match.is_writer or (born and born.year))
    return ReadersBirthday(draft, phrase) if is_needed else None


def name_in(phrase: str, language: str | None) -> str | None:
    """Whose birthday a date such as "when Mia turns 18" counts from."""
    words = re.findall(r"[^\W\d_]{2,}", phrase)[1:]
    return next((word for word in words if word.istitle() and without_name(phrase, word, language)), None)


def _names_a_time(question: Question, words: str, language: str | None) -> bool:
    """As "in 2040" does, which is no exact day."""
    has_digits = any(map(str.isdigit, words))
    return question.reason is not Reason.UNREADABLE and has_digits and only_date_words(words, language)


def _reader_in(
    situation: Situation, draft: Capsule, words: str, writer: Writer, *, is_plain: bool
) -> DraftOrder | None:
    """Nobody is named by "this is for luck", and in a letter to Leo "this is for Mum" may be a line."""
    if means_the_writer(words, writer.language):
        return DraftOrder(draft, WRITER, None) if is_plain else None
    asked = reader_asked_for(words, writer)
    if asked is None:
        return None
    name, when = asked
    is_known = situation.known is not None and situation.known.match(name).recipient is not None
    is_someone = is_known or called(name, writer.language).relation or name[0].isupper()
    is_a_day = not is_known and is_read(read_date(RichText(name), writer))
    is_another = draft.to_name and not is_same_name(name, draft.to_name, writer.language)
    if not is_someone or is_a_day or (is_another and not is_plain):
        return None
    return DraftOrder(draft, Named(name), when)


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
