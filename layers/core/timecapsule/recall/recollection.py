"""What recall is given, and what it gives back."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from timecapsule.domain.ids import entry_id
from timecapsule.frozen import frozen


class Memory(NamedTuple):
    """A diary entry, an opened letter, or one answer of an opened interview."""

    key: str  # An entry's message, or a capsule's id.
    written_on: date
    text: str
    kind: str  # "entry", "letter" or "interview"
    author: str = ""  # Of a letter from someone else.
    question: int | None = None  # The number of the interview's question that it answers.
    about: str | None = None  # The id of the capsule or entry that an entry answers.
    stored_id: str = ""  # An entry that has been moved keeps the id that it had.
    vectors: bytes | None = None  # Of its passages, one after another. None if they have yet to be made.
    piece: str | None = None  # For part of a capsule: the piece whose item holds those.

    @property
    def id(self) -> str:
        return self.stored_id or (entry_id(self.key) if self.kind == "entry" else self.key)


class Verdict(Enum):
    """How well the question was answered."""

    GOOD = auto()
    WEAK = auto()
    NO_RECORD = auto()
    NOTHING_STORED = auto()
    NOTHING_ASKED = auto()


class Order(Enum):
    """Which entry on the subject the question asks for."""

    FIRST = auto()
    LAST = auto()


class Match(NamedTuple):
    memory: Memory
    place: int  # Its index among the memories, from the oldest, which orders those of one day.
    good: bool
    closest_at: int = 0  # Where its passage that is closest in meaning starts.


@frozen
class Clue:
    """One term of the question, in every folded form in which the diary has it."""

    forms: frozenset[str]
    weight: float
    whole_words: bool
    as_written: bool = False


@frozen
class Occurrences:
    """All the good matches, on any page."""

    count: int = 0
    days: tuple[date, ...] = ()  # In order, each once.
    own_days: tuple[date, ...] = ()  # Without those of letters from other people.


@frozen
class Missing:
    """Words of the question, as they were typed, that the diary lacks."""

    words: tuple[str, ...]
    only_together: bool = False  # It has each of them, but no one memory has them all.


@frozen
class Recollection:
    verdict: Verdict
    matches: tuple[Match, ...] = ()  # Those on this page, best first.
    page: int = 0
    has_more: bool = False
    occurrences: Occurrences = Occurrences()
    missing: Missing | None = None  # For the first page of a guess.
    clues: tuple[Clue, ...] = ()
    by_date_alone: bool = False
    is_whole_diary: bool = False  # Nothing was searched for.
    order: Order | None = None  # If so, the first match is the one asked for.
    is_yes_or_no: bool = False
    # Of a good first match on the first page: where it says why it mattered, and its last reply's day.
    reason: tuple[int, int] | None = None
    answered_on: date | None = None
