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
    place: int  # Its index among the memories, which orders those of one day.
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
class Recollection:
    verdict: Verdict
    matches: tuple[Match, ...] = ()  # Best first.
    clues: tuple[Clue, ...] = ()
    by_date_alone: bool = False
    is_whole_diary: bool = False  # Nothing was searched for.
    order: Order | None = None  # If so, the first match is the one asked for.
    is_yes_or_no: bool = False
    # Of a good first match: where its text says why it mattered, and when they last wrote back to it.
    reason: tuple[int, int] | None = None
    answered_on: date | None = None
