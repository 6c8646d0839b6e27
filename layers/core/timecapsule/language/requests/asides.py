"""Hears what is said to the bot in the middle of a letter or an interview, or after the evening question.

Each language has its patterns in its `asides.py`, written as `language` describes. They match a whole
message, and may use the phrases of the language's `requests.py`. Keep them narrow: a line that could be said
to a letter's reader must match none. In a draft they are for set phrases and for asides with an argument,
and the rest is heard by its `cues`.
"""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from timecapsule.language.accents import folded
from timecapsule.language.languages import in_use, table_of
from timecapsule.language.requests import SHORT, clauses_of
from timecapsule.language.requests.meanings import Aside as Aside

if TYPE_CHECKING:
    from timecapsule.language.requests.aside_reader import AsideReader
    from timecapsule.language.requests.cues import Cues

_LONGEST = 100
_LONGEST_NUMBER = 3  # Words.
_LONGEST_LEAD_IN = 6  # Words beside a question.
_ONLY_ANSWERED = (
    Aside.WHO_READS,
    Aside.ABOUT_THE_BOT,
    Aside.ANY_QUESTION,
    Aside.SHOW,
)  # They change nothing.


class InterviewAside(Enum):
    PAUSE = auto()
    UNCLEAR = auto()
    RETURN = auto()
    WHO_READS = auto()
    WAIT = auto()
    CHANGE_LAST = auto()
    CHANGE = auto()  # The question's number.


class EveningAside(Enum):
    DELETE = auto()
    TAKE_BACK = auto()
    SKIP = auto()  # There is to be no entry tonight.
    ASK_AT = auto()  # The time of day, if one is given.
    REQUEST = auto()  # Any other.
    ARRIVED = auto()  # Words that may name a place. The message is still an entry.


class Correction(Enum):
    """What is said to be wrong with the entry that has just been saved."""

    DAY = auto()
    WORDS = auto()


class AsideTables(NamedTuple):
    phrases: Mapping[str, str]  # `aside_lead` may come before any pattern.
    cues: "Cues"
    in_draft: Mapping[Aside, tuple[str, ...]]
    in_interview: Mapping[InterviewAside, tuple[str, ...]]
    in_evening: Mapping[EveningAside, tuple[str, ...]]
    after_an_entry: Mapping[Correction, tuple[str, ...]]
    numbers: str  # From one to ten, with spaces between them: a regular expression for how each begins.


class InDraft(NamedTuple):
    aside: Aside
    words: str  # A pattern's argument. After cues, the stretch of the message that is no talk about a draft.
    is_exact: bool  # It matches a pattern, and has not only cues.
    clause: str = ""  # The question that it was heard in, if that is only part of the message.


class Heard(NamedTuple):
    aside: InterviewAside
    number: int | None = None

    def question_of(self, asking: int) -> int | None:
        """The question to go back to, while this one is being asked."""
        return asking - 1 if self.aside is InterviewAside.CHANGE_LAST else self.number


def in_draft(text: str, language: str | None = None, *, loosely: bool = False) -> Iterator[InDraft]:
    """Each aside that the message may be, the surest first. `loosely` if it is taken to be for the bot."""
    yield from _as_a_whole(text, language, loosely)
    if not (loosely or ("?" in text and not speaks_to_the_reader(text, language))):
        return
    for clause, words_left in clauses_of(text):
        if clause.endswith("?") and (loosely or words_left <= _LONGEST_LEAD_IN):
            heard = _as_a_whole(clause, language, loosely)
            yield from (each._replace(clause=clause) for each in heard if each.aside in _ONLY_ANSWERED)
    if len(text) <= SHORT:
        yield InDraft(Aside.ANY_QUESTION, "", is_exact=False)


def _as_a_whole(text: str, language: str | None, loosely: bool) -> Iterator[InDraft]:
    for code in in_use(language) if len(text) <= _LONGEST else ():
        for aside, words in _reader(code).matches(table_of(code, "ASIDES").in_draft, text):
            yield InDraft(aside, words, is_exact=True)
    for aside, words in by_cues(text, language, loosely=loosely):
        yield InDraft(aside, words, is_exact=False)


def by_cues(text: str, language: str | None = None, *, loosely: bool = False) -> list[tuple[Aside, str]]:
    """Each aside that the message has the cues of, with the stretch of it that is no talk about a draft."""
    readers = [_reader(code) for code in in_use(language)] if len(text) <= _LONGEST else []
    heard = [each for reader in readers for each in reader.by_cues(text, loosely=loosely)]
    return [] if heard and not loosely and speaks_to_the_reader(text, language) else heard


def could_be_for_either(text: str, language: str | None = None) -> bool:
    return len(text) <= SHORT and any(_reader(code).has("<in_doubt>", text) for code in in_use(language))


def speaks_to_the_reader(text: str, language: str | None = None) -> bool:
    return any(_reader(code).has("<to_the_reader>", text) for code in in_use(language))


def speaks_of_another(text: str, language: str | None = None) -> bool:
    return any(_reader(code).has("<third_person>", text) for code in in_use(language))


def correction_in(text: str, language: str | None = None) -> Correction | None:
    """For a message that comes just after a diary entry."""
    for code in in_use(language) if len(text) <= _LONGEST else ():
        tables: AsideTables = table_of(code, "ASIDES")
        for correction, _ in _reader(code).matches(tables.after_an_entry, text):
            return correction
    return None


def takes_back(text: str, language: str | None = None) -> bool:
    return any(aside is Aside.TAKE_BACK for aside, _ in by_cues(text, language)[:1])


def has_a_verb_of_removing(text: str, language: str | None = None) -> bool:
    return any(_reader(code).has("<removing> | <dropping>", text) for code in in_use(language))


def day_of_birth_in(text: str, language: str | None = None) -> str | None:
    """The date in "she was born on 14 March 2020", which some languages say with no subject at all."""
    return next((each.words for each in in_draft(text, language) if each.aside is Aside.BORN), None)


def in_interview(text: str, language: str | None = None) -> Heard | None:
    for code in in_use(language) if len(text) <= _LONGEST else ():
        tables: AsideTables = table_of(code, "ASIDES")
        for aside, word in _reader(code).matches(tables.in_interview, text):
            number = _number(folded(word), folded(tables.numbers))
            if aside is not InterviewAside.CHANGE or number:
                return Heard(aside, number)
    return None


def in_evening(text: str, language: str | None = None) -> tuple[EveningAside, str] | None:
    """Taking back, and questions about the bot, are put as they are in a draft too."""
    for code in in_use(language) if len(text) <= _LONGEST else ():
        tables: AsideTables = table_of(code, "ASIDES")
        rules, in_a_draft = dict(tables.in_evening), tables.in_draft
        rules[EveningAside.REQUEST] += in_a_draft[Aside.ABOUT_THE_BOT] + in_a_draft[Aside.WHO_READS]
        if found := next(_reader(code).matches(rules, text), None):
            return found
    if takes_back(text, language):
        return EveningAside.TAKE_BACK, ""
    is_about_the_bot = (Aside.ABOUT_THE_BOT, "") in by_cues(text, language)  # With no word of their day.
    return (EveningAside.REQUEST, "") if is_about_the_bot else None


def number_in(text: str, language: str | None = None) -> int | None:
    """In a few words such as "the third one" or "number 3". The last one is -1."""
    words = re.findall(r"\w+", folded(text))
    for code in in_use(language) if len(words) <= _LONGEST_NUMBER else ():
        if _reader(code).has("<last_message>", text):
            return -1
        numbers = folded(table_of(code, "ASIDES").numbers)
        if number := next(filter(None, (_number(word, numbers) for word in words)), None):
            return number
    return None


def _number(word: str, numbers: str) -> int | None:
    if digits := re.search(r"\d+", word):
        return int(digits[0])
    return next((n for n, start in enumerate(numbers.split(), 1) if re.match(start, word)), None)


@cache
def _reader(code: str) -> "AsideReader":
    from timecapsule.language.requests.aside_reader import AsideReader

    tables: AsideTables = table_of(code, "ASIDES")
    rules = (tables.in_draft, tables.in_interview, tables.in_evening, tables.after_an_entry)
    patterns = (sources for each in rules for sources in each.values())
    return AsideReader(table_of(code, "TALK"), tables.phrases, tables.cues, patterns)
