"""What an aside asks for: words to the bot, in the middle of a letter, that are no plain date or name."""

import re
from typing import NamedTuple

from timecapsule.chat.destinations import (
    DraftAside,
    DraftDate,
    DraftOrder,
    DraftRequest,
    ForTheBot,
    ReadersBirthday,
)
from timecapsule.chat.reading import birthday_told_in, letter_in, reader_asked_for, writer_at
from timecapsule.chat.situation import Situation
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.richtext import RichText
from timecapsule.language import requests
from timecapsule.language.addressing import is_a_persons_name, without_courtesy
from timecapsule.language.among import LONGEST_DATE, date_among, is_an_inexact_date
from timecapsule.language.clause import read_date
from timecapsule.language.date_phrase import Writer, is_read
from timecapsule.language.dates import Question, Reason, read_birthday
from timecapsule.language.names import WRITER, Named, means_the_writer
from timecapsule.language.relations import called, is_same_name, several, without_name
from timecapsule.language.requests import Intent, Meaning, asides
from timecapsule.language.requests.asides import Aside, InDraft
from timecapsule.telegram.updates import Message

ABOUT_TRUST = (Meaning.PRIVACY, Meaning.IF_BOT_ENDS, Meaning.COST, Meaning.EMAIL, Meaning.IF_LINK_UNOPENED)
_ONLY_SHOW = (
    *(Meaning.HELP, Meaning.LIST, Meaning.OPENED, Meaning.PEEK, Meaning.EXPORT, Meaning.SETTINGS),
    *ABOUT_TRUST,
)
# Nobody asks these of a letter's reader.
_ONLY_FOR_THE_BOT = (Meaning.IF_ACCOUNT_CHANGES, Meaning.CHANGE_SEALED)
# These would begin something else, or act on the letter before this one.
_NOT_NOW = (Meaning.WRITE, Meaning.WRITE_TO, Meaning.RECALL, Meaning.UNDO, Meaning.REDATE, Meaning.DIARY)
_DRAFT_WORDS = {Aside.DONE: requests.DraftWord.DONE, Aside.START_OVER: requests.DraftWord.CANCEL}
_FEW_WORDS = 3


class Said(NamedTuple):
    """Words sent to a draft."""

    situation: Situation
    draft: Capsule
    message: Message
    is_for_the_bot: bool = False  # That is taken as given, so the least sign of what they ask for will do.

    @property
    def text(self) -> str:
        return self.message.text.text

    @property
    def language(self) -> str | None:
        return self.situation.settings.language

    @property
    def writer(self) -> Writer:
        to_name = self.situation.conversation.reader_of(self.draft)
        return writer_at(self.message.written_at, self.situation.settings, to_name, self.situation.known)


def is_in_doubt(said: Said) -> bool:
    """Whether words that the bot would understand could as well be said to the reader."""
    return (
        asides.could_be_for_either(said.text, said.language)
        or _is_a_relatives_birthday(said)
        or _is_a_dedication(said)
    )


def aside_in(said: Said) -> ForTheBot | None:
    heard = asides.in_draft(said.text, said.language, loosely=said.is_for_the_bot)
    letter = letter_in(said.message, said.situation.settings, said.writer.to_name, said.situation.known)
    if letter.clause is not None or "|" in said.text:  # The verb of a date clause is no cue.
        heard = (each for each in heard if each.is_exact)
    read = filter(None, (_read(said, each) for each in heard))
    return _about_the_reader(said) or next(read, None) or _before_the_first_line(said)


def _before_the_first_line(said: Said) -> DraftAside | None:
    """Once the letter has begun, "I don't know what to write" may be said to its reader."""
    intent = requests.understand(said.text, said.language) if said.draft.is_empty else None
    is_an_aside = intent and intent.meaning in (Meaning.PROMPT, *_ONLY_FOR_THE_BOT)
    return DraftAside(said.draft, Aside.ABOUT_THE_BOT, intent) if is_an_aside else None


def _read(said: Said, heard: InDraft) -> ForTheBot | None:
    draft, aside = said.draft, heard.aside
    match aside:
        case Aside.WHEN:
            return _when(said, heard)
        case Aside.LETTER_IS_FOR | Aside.THIS_IS_FOR:
            return _reader(said, heard)
        case Aside.BORN:
            return _readers_birthday(said, heard.words)
        case Aside.SIGN:
            signature = signature_in(said.text, said.language)
            return DraftAside(draft, aside, Intent(Meaning.SIGN, signature)) if signature else None
        case Aside.ABOUT_THE_BOT | Aside.NAMES_THE_BOT | Aside.ANY_QUESTION:
            return _question(said, heard)
        case Aside.WHO_READS:
            return DraftAside(draft, aside, Intent(Meaning.PRIVACY))
        case Aside.TAKE_BACK if not heard.is_exact:
            is_short = len(said.text.split()) <= _FEW_WORDS
            is_an_order = is_short or asides.has_a_verb_of_removing(said.text, said.language)
            return DraftAside(draft, aside, is_sure=is_an_order and not heard.words and "?" not in said.text)
    return DraftRequest(draft, _DRAFT_WORDS[aside]) if aside in _DRAFT_WORDS else DraftAside(draft, aside)


def _when(said: Said, heard: InDraft) -> DraftDate | None:
    """A date that is only found among the words seals nothing, and is offered."""
    if not heard.is_exact:
        found = date_among(said.text, said.writer)
        return DraftDate(said.draft, found) if found else None
    when = read_date(RichText(heard.words), said.writer)
    is_a_date = (
        not isinstance(when, Question)
        or is_read(when)
        or is_an_inexact_date(when, heard.words, said.language)
    )
    return DraftDate(said.draft, when) if is_a_date else None


def _reader(said: Said, heard: InDraft) -> DraftOrder | DraftAside | None:
    """Nobody is named by "this is for luck", and in a letter to Leo "this is for Mum" may be a line."""
    draft, language = said.draft, said.language
    is_plain = heard.aside is Aside.LETTER_IS_FOR or said.is_for_the_bot
    if means_the_writer(heard.words, language):
        return DraftOrder(draft, WRITER, None) if is_plain else None
    name, when = (heard.words and reader_asked_for(heard.words, said.writer)) or ("", None)
    if not (name and is_someone(said, name)) or (when and not heard.is_exact):
        return DraftAside(draft, Aside.SOMEONE_ELSE) if said.is_for_the_bot and not heard.is_exact else None
    is_a_day = not _is_known(said, name) and is_read(read_date(RichText(name), said.writer))
    is_another = draft.to_name and not is_same_name(name, draft.to_name, language)
    return None if is_a_day or (is_another and not is_plain) else DraftOrder(draft, Named(name), when)


def is_someone(said: Said, names: str) -> bool:
    """Whether each is a recipient already, a relation, or a name with its capital."""
    return all(
        _is_known(said, name)
        or called(name, said.language).relation
        or (not name[0].islower() and is_a_persons_name(name, said.language))
        for name in several(names, said.language)
    )


def _is_known(said: Said, name: str) -> bool:
    known = said.situation.known
    return known is not None and known.match(name).recipient is not None


def _question(said: Said, heard: InDraft) -> DraftAside | None:
    intent = requests.understand(heard.clause or said.text, said.language)
    if heard.aside is Aside.ABOUT_THE_BOT:
        return DraftAside(said.draft, heard.aside, None if intent and intent.meaning in _NOT_NOW else intent)
    if intent is None:
        return None
    if intent.meaning is Meaning.IF_I_DIE:  # It may be asked of the reader, unless it speaks of them.
        is_an_aside = said.is_for_the_bot or _speaks_of_the_reader(said)
    elif intent.meaning is Meaning.PROMPT:
        is_an_aside = said.is_for_the_bot
    else:
        asked = _ONLY_SHOW if heard.aside is Aside.NAMES_THE_BOT or said.is_for_the_bot else ABOUT_TRUST
        is_an_aside = intent.meaning in (*asked, *_ONLY_FOR_THE_BOT)
    return DraftAside(said.draft, Aside.ABOUT_THE_BOT, intent) if is_an_aside else None


def _speaks_of_the_reader(said: Said) -> bool:
    """A name after a comma is said to them."""
    to_name, names = said.draft.to_name, re.findall(r"(?<=\w )\w+", said.text)
    is_named = any(is_same_name(name, to_name, said.language) for name in names)
    return bool(to_name) and (is_named or asides.speaks_of_another(said.text, said.language))


def signature_in(text: str, language: str | None) -> str | None:
    """The name in "can you sign it Dad?"."""
    parts = (text, *(clause for clause, _ in requests.clauses_of(text)))
    heard = (
        each.words for part in parts for each in asides.in_draft(part, language) if each.aside is Aside.SIGN
    )
    return next((words for words in heard if words[0].isupper() or called(words, language).relation), None)


def name_answered(text: str, language: str | None) -> str:
    """The name in an answer such as "It's for Alasdair", "sign it Granny" or "Granny, please"."""
    kinds = (Aside.LETTER_IS_FOR, Aside.THIS_IS_FOR, Aside.SIGN)
    heard = (each.words for each in asides.in_draft(text, language) if each.is_exact and each.aside in kinds)
    return next(heard, None) or without_courtesy(text, language)


def _about_the_reader(said: Said) -> DraftOrder | ReadersBirthday | None:
    """When they were born, or the name that the draft's date was waiting for."""
    draft, text = said.draft, said.text.strip()
    if not draft.to_name:
        return (
            DraftOrder(draft, Named(text), None) if text == name_in(draft.due_words, said.language) else None
        )
    told = birthday_told_in(said.message, said.situation.settings)
    is_theirs = told and is_same_name(told[0], draft.to_name, said.language)
    return _readers_birthday(said, told[1]) if told and is_theirs else None


def _readers_birthday(said: Said, phrase: str) -> ReadersBirthday | None:
    """Only for a single reader, whose date of birth is not known yet."""
    draft, known = said.draft, said.situation.known
    if not (draft.to_name and known) or draft.invitation:
        return None
    today = said.situation.settings.day_at(said.message.written_at)
    if isinstance(read_birthday(phrase, today=today, language=said.language), Reason):
        return None
    match, *others = known.matches(draft.to_name, draft.meant)
    born = match.recipient.birthday if match.recipient else None
    is_needed = not (others or match.is_unclear or match.is_writer or (born and born.year))
    return ReadersBirthday(draft, phrase) if is_needed else None


def _is_a_dedication(said: Said) -> bool:
    """As "It's for Mum." may be: a whole sentence, about someone who is called only by their title."""
    if not (said.text[0].isupper() and said.text.rstrip()[-1] in ".!…"):
        return False
    heard = asides.in_draft(said.text, said.language)
    names = (each.words for each in heard if each.aside is Aside.THIS_IS_FOR and " " not in each.words)
    return any(each.relation and each.name for each in (called(name, said.language) for name in names))


def _is_a_relatives_birthday(said: Said) -> bool:
    """With no age, "On Grandma's birthday" may begin a story, unless the letter is for Grandma."""
    text, language = said.text, said.language
    name = "" if len(text.split()) > LONGEST_DATE or any(map(str.isdigit, text)) else name_in(text, language)
    if not name or is_same_name(name, said.draft.to_name, language):
        return False
    return bool(called(name, language).relation) and not asides.by_cues(text, language)


def name_in(phrase: str, language: str | None) -> str | None:
    """Whose birthday a date such as "when Mia turns 18" counts from."""
    words = re.findall(r"[^\W\d_]{2,}", phrase)[1:]
    return next((word for word in words if word.istitle() and without_name(phrase, word, language)), None)
