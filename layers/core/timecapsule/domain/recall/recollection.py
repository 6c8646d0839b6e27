"""What recall is given, and what it gives back."""

from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from timecapsule.domain.ids import entry_id


class Memory(NamedTuple):
    """A diary entry, an opened letter, or one answer of an opened interview."""

    key: str  # An entry's message, or a capsule's id.
    written_on: date
    text: str
    kind: str  # "entry", "letter" or "interview"
    author: str = ""  # Of a letter from someone else.

    @property
    def id(self) -> str:
        """Worked out only for the few that are shown."""
        return entry_id(self.key) if self.kind == "entry" else self.key


class Outcome(Enum):
    GOOD = auto()
    WEAK = auto()
    NO_RECORD = auto()
    NOTHING_STORED = auto()
    NOTHING_ASKED = auto()


class Match(NamedTuple):
    memory: Memory
    place: int  # Its index among the memories, which orders those of one day.
    good: bool


@dataclass(frozen=True)
class Clue:
    """One term of the question, in every folded form in which the diary has it."""

    forms: frozenset[str]
    weight: float
    whole_words: bool


@dataclass(frozen=True)
class Recollection:
    outcome: Outcome
    matches: tuple[Match, ...] = ()  # Best first.
    clues: tuple[Clue, ...] = ()
    by_date_alone: bool = False
