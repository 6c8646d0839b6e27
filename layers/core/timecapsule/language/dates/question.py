"""What the reader answers, besides a day or an instant."""

from dataclasses import field
from enum import Enum, auto
from typing import NamedTuple

from timecapsule.domain.due import Birthday, Day, Due
from timecapsule.frozen import frozen

MAX_PHRASE = 200


class Reason(Enum):
    UNREADABLE = auto()
    AMBIGUOUS = auto()
    VAGUE = auto()
    PAST = auto()
    TODAY = auto()
    IMPOSSIBLE = auto()
    TOO_FAR = auto()
    TOO_LONG = auto()
    NO_BIRTHDAY = auto()
    NO_BIRTH_YEAR = auto()
    THEIR_BIRTHDAY = auto()  # It counts from someone else's, which is not known.
    ANNIVERSARY = auto()
    MAY_BE_AN_AGE = auto()
    NOT_YEARLY = auto()
    AMONG_WORDS = auto()  # It was picked out of a sentence, whose other words may change it.


NEEDS_BIRTHDAY = (Reason.NO_BIRTHDAY, Reason.NO_BIRTH_YEAR)  # The writer's own.
OCCASIONS = (*NEEDS_BIRTHDAY, Reason.THEIR_BIRTHDAY, Reason.ANNIVERSARY, Reason.MAY_BE_AN_AGE)


class Addressee(NamedTuple):
    """Whom a letter is for, if not its writer. An age or a birthday that does not say "my" is theirs."""

    birthday: Birthday | None = None


@frozen
class Question:
    """Why the writer must be asked. Each candidate is ahead and within the horizon."""

    reason: Reason
    candidates: tuple[Day, ...] = ()
    phrase: str = ""  # If it needs the birthday: the date's own words, to read again once that is known.
    # The same, if it needs the reader's.
    their_phrase: str = field(default="", compare=False)


class Absence(NamedTuple):
    start: Due | None  # None is now.
    end: Due | None  # When deliveries come again. None is when the person says so.


class Order(NamedTuple):
    """Words such as "deliver" or "don't open until"."""

    words: str
    end: int  # Where its date starts in the text.
    is_noun: bool  # "Delivery"
    is_everyday: bool  # "Open" and "send", which are common in prose.
