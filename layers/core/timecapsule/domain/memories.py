"""What a person may read again: diary entries and capsules that have been delivered."""

from dataclasses import dataclass
from datetime import date

from timecapsule.domain.capsule import Capsule
from timecapsule.domain.content import Content
from timecapsule.domain.ids import entry_id
from timecapsule.domain.richtext import RichText


@dataclass(frozen=True)
class Entry:
    message: str
    written_on: date
    text: RichText
    about: str | None = None  # The capsule that it answers.

    @property
    def id(self) -> str:
        return entry_id(self.message)


@dataclass(frozen=True)
class OpenedPiece:
    """The readable copy of a piece, written at delivery."""

    id: str
    content: Content
    question: int | None = None


@dataclass(frozen=True)
class Opened:
    """A capsule with all its pieces readable, in order."""

    capsule: Capsule
    pieces: tuple[OpenedPiece, ...]

    def answer(self, question: int) -> tuple[OpenedPiece, ...]:
        return tuple(piece for piece in self.pieces if piece.question == question)
