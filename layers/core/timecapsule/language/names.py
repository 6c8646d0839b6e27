"""The name of someone for whom a letter is left. It is only a label."""

import re
import unicodedata
from enum import Enum, auto
from functools import cache
from typing import TYPE_CHECKING

from timecapsule.domain.limits import READERS_OF_A_LETTER
from timecapsule.frozen import frozen
from timecapsule.language.accents import folded, without_accents
from timecapsule.language.dates import is_known_word, is_plainly_a_date, word_classes
from timecapsule.language.languages import tables_in_use
from timecapsule.language.relations import called, several

if TYPE_CHECKING:
    from timecapsule.language.dates.language import RecipientWords

MAX_NAME_WORDS = 3
MAX_NAME_LENGTH = 40

# Controls, line breaks, halves of a character, and whatever changes the direction of the text after it.
_CONTROL = "[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_UNSEEN = " \u200b\u200e\u200f\ufeff"
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"
# What Telegram would make tappable: an address or a command. "Dr.Jones" is neither.
_LINK = r"://|(?<!\S)/\w|\w\.(?:[a-z]{2,}|[A-Z]{2,})\b|(?i:\bwww\.)"


class NameProblem(Enum):
    TOO_LONG = auto()
    NO_LETTERS = auto()
    CONTROL = auto()
    LOOKS_LIKE_A_DATE = auto()
    IS_A_LINK = auto()


@frozen
class Named:
    """With a problem, `name` is only a candidate to ask about. It never holds a control character."""

    name: str
    problem: NameProblem | None = None


WRITER = Named("")  # As a capsule has it: one for its writer has no name.


def check_name(text: str, language: str | None = None) -> Named:
    """A name typed on its own. There "June" is a name, and "5 June" is not."""
    text, controls = re.subn(_CONTROL, " ", text.strip())
    name = " ".join(unicodedata.normalize("NFC", text).split()).strip(_UNSEEN)
    if not any(each.isalpha() and each not in _BLANK_LETTERS for each in name):
        return Named(name, NameProblem.NO_LETTERS)
    if controls:
        return Named(name, NameProblem.CONTROL)
    if re.search(_LINK, name):
        return Named(name, NameProblem.IS_A_LINK)
    if is_too_long(name, language):
        return Named(name, NameProblem.TOO_LONG)
    # "Mo" and "Min" are units too.
    if (
        all(is_known_word(word, language) for word in name.split())
        and "unit" not in word_classes(name, language)
        and is_plainly_a_date(name, language)
    ):
        return Named(name, NameProblem.LOOKS_LIKE_A_DATE)
    return Named(name)


def is_too_long(text: str, language: str | None) -> bool:
    """Each of several names is measured alone, and without the relation before it."""
    if len(text) <= MAX_NAME_LENGTH and len(text.split()) <= MAX_NAME_WORDS:
        return False
    names = [called(each, language).name for each in several(text, language)]
    return len(names) > READERS_OF_A_LETTER or any(
        len(name) > MAX_NAME_LENGTH or len(name.split()) > MAX_NAME_WORDS for name in names
    )


def means_the_writer(name: str, language: str | None = None) -> bool:
    """Whether it is "me", "my future self" or the like."""
    return _is_whole(recipient_words(language).writer, name)


def means_any_reader(name: str, language: str | None = None) -> bool:
    """Whether it is "you", "the future" or the like, which leave a letter with whomever it is for."""
    return _is_whole(recipient_words(language).any_reader, name)


def _is_whole(pattern: str, name: str) -> bool:
    return re.fullmatch(pattern, folded(" ".join(name.split())), re.IGNORECASE) is not None


@cache
def recipient_words(language: str | None) -> "RecipientWords":
    """Those of the person's language together with English's, without accents."""
    tables = tables_in_use(language, "RECIPIENTS")
    words: RecipientWords = tables[0]._make(
        without_accents("|".join(filter(None, lists)))
        if isinstance(lists[0], str)
        else frozenset(folded(word) for each in lists for word in each)
        for lists in zip(*tables, strict=True)
    )
    return words
