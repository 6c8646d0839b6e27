"""What a person may read again: diary entries and capsules that have been delivered."""

from dataclasses import dataclass
from datetime import date

from timecapsule.domain.capsule import Capsule, Piece
from timecapsule.domain.content import Content
from timecapsule.domain.ids import entry_id
from timecapsule.domain.richtext import RichText
from timecapsule.domain.stored import Stored

_ITEM_BYTES, _SPAN_BYTES = 400, 50  # Roughly what the table needs beside the words.


@dataclass(frozen=True)
class Entry(Stored):
    message: str
    written_on: date
    text: RichText
    about: str | None = None  # The capsule that it answers.
    id: str = ""  # A new entry takes one from its message, and keeps it wherever it is moved.

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", entry_id(self.message))

    @property
    def size(self) -> int:
        return text_bytes(self.text)


def text_bytes(text: RichText) -> int:
    formatting = sum(_SPAN_BYTES + len(str(span.details.get("url", ""))) for span in text.spans)
    return _ITEM_BYTES + len(text.text.encode()) + formatting


@dataclass(frozen=True)
class OpenedPiece(Stored):
    """The readable copy of a piece, written at delivery."""

    id: str
    content: Content
    question: int | None = None
    postscript_on: date | None = None


def opened_piece(piece: Piece, content: Content) -> OpenedPiece:
    return OpenedPiece(piece.id, content, piece.question, piece.postscript_on)


@dataclass(frozen=True)
class Opened:
    """A capsule with all its pieces readable, in order."""

    capsule: Capsule
    pieces: tuple[OpenedPiece, ...]

    def answer(self, question: int) -> tuple[OpenedPiece, ...]:
        return tuple(piece for piece in self.pieces if piece.question == question)
