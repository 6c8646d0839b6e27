"""Hears what is said to the bot in the middle of a letter or an interview.

Each language has its patterns in its `asides.py`, written as `language` describes. They match a whole
message, and may use the phrases of the language's `requests.py`. Keep them narrow: a line that could be said
to a letter's reader must match none.
"""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from timecapsule.language.accents import folded
from timecapsule.language.languages import in_use, table_of

if TYPE_CHECKING:
    from timecapsule.language.requests.aside_reader import AsideReader

_LONGEST = 100


class Aside(Enum):
    """A comment names the argument, where there is one."""

    TAKE_BACK = auto()
    SHOW = auto()
    SOMEONE_ELSE = auto()
    WHEN = auto()  # Words that may be a date.
    LETTER_IS_FOR = auto()  # Words that may be a name.
    THIS_IS_FOR = auto()  # The same, in a sentence that does not speak of the letter.
    ABOUT_THE_BOT = auto()
    NAMES_THE_BOT = auto()  # Or its capsules. It is an aside only if it is also a request.


class InterviewAside(Enum):
    WAIT = auto()
    CHANGE_LAST = auto()
    CHANGE = auto()  # The question's number.


class AsideTables(NamedTuple):
    phrases: Mapping[str, str]  # `aside_lead` is what may come before any pattern.
    in_draft: Mapping[Aside, tuple[str, ...]]
    in_interview: Mapping[InterviewAside, tuple[str, ...]]
    numbers: str  # From one to ten, with spaces between them: a regular expression for how each begins.


class Heard(NamedTuple):
    aside: InterviewAside
    number: int | None = None

    def question_of(self, asking: int) -> int | None:
        """The question to go back to, while this one is being asked."""
        return asking - 1 if self.aside is InterviewAside.CHANGE_LAST else self.number


def in_draft(text: str, language: str | None = None) -> Iterator[tuple[Aside, str]]:
    """Each aside that the message may be, with its argument."""
    for code in in_use(language) if len(text) <= _LONGEST else ():
        yield from _reader(code).matches(table_of(code, "ASIDES").in_draft, text)


def in_interview(text: str, language: str | None = None) -> Heard | None:
    for code in in_use(language) if len(text) <= _LONGEST else ():
        tables: AsideTables = table_of(code, "ASIDES")
        for aside, word in _reader(code).matches(tables.in_interview, text):
            number = _number(folded(word), folded(tables.numbers))
            if aside is not InterviewAside.CHANGE or number:
                return Heard(aside, number)
    return None


def _number(word: str, numbers: str) -> int | None:
    if digits := re.search(r"\d+", word):
        return int(digits[0])
    return next((n for n, start in enumerate(numbers.split(), 1) if re.match(start, word)), None)


@cache
def _reader(code: str) -> "AsideReader":
    from timecapsule.language.requests.aside_reader import AsideReader

    tables: AsideTables = table_of(code, "ASIDES")
    patterns = (*tables.in_draft.values(), *tables.in_interview.values())
    return AsideReader(table_of(code, "TALK"), tables.phrases, patterns)
