"""What a person may read again: diary entries and capsules that have been delivered."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from timecapsule.domain.capsule import Capsule, Piece
from timecapsule.domain.content import Content, Media
from timecapsule.domain.ids import entry_id, message_of
from timecapsule.domain.richtext import RichText, join
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen

_BETWEEN_PARTS = "\n\n"
_ITEM_BYTES, _SPAN_BYTES = 400, 50  # Roughly what the table needs beside the words.


@frozen
class EntryFile(Stored):
    id: str  # A piece id, which names its sealed copy in the bucket.
    media: Media
    size: int = 0  # Of that copy.

    @property
    def piece(self) -> Piece:
        """For a chore that purges it."""
        return Piece(self.id, 0, has_file=True)


@frozen
class EntryPart(Stored):
    """One message of an entry that came as an album or a split paste."""

    message: str
    length: int = 0


@frozen
class EntryDetails(Stored):
    """What another app kept beside an entry's words."""

    place: str = ""
    tags: tuple[str, ...] = ()  # Without a leading #.
    mood: str = ""
    activities: tuple[str, ...] = ()

    @property
    def hashtags(self) -> str:
        return " ".join("#" + "_".join(tag.split()) for tag in self.tags)

    @property
    def line(self) -> str:
        """All of them, in no language."""
        return " · ".join(filter(None, [self.place, self.mood, *self.activities, self.hashtags]))

    @property
    def size(self) -> int:
        return len(self.line.encode())


@frozen
class Entry(Stored):
    message: str
    written_on: date
    text: RichText
    about: str | None = None  # The id of the capsule or entry that it answers.
    id: str = ""  # A new entry takes one from its message, and keeps it wherever it is moved.
    files: tuple[EntryFile, ...] = ()
    parts: tuple[EntryPart, ...] = ()  # Empty if all of it is from `message`.
    imported: str | None = None  # The import that brought it.
    clause_day: date | None = None  # What its clause said, so that an edit does not undo "Change day".
    details: EntryDetails | None = None

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", entry_id(self.message))

    @property
    def size(self) -> int:
        details = self.details.size if self.details else 0
        return text_bytes(self.text) + details + sum(file.size for file in self.files)

    @property
    def file_pieces(self) -> "tuple[OpenedPiece, ...]":
        """Its files, in the form that a capsule's are shown from."""
        return tuple(OpenedPiece(file.id, Content(RichText(), file.media)) for file in self.files)

    def texts(self) -> dict[str, RichText]:
        """Each message's share of the words, in order."""
        texts, at = {}, 0
        for part in self.parts or (EntryPart(self.message, len(self.text)),):
            texts[part.message] = self.text.cut(at, at + part.length)
            at += part.length + len(_BETWEEN_PARTS) * bool(part.length)
        return texts

    def files_of(self, message: str) -> tuple[EntryFile, ...]:
        return tuple(file for file in self.files if message_of(file.id) == message)

    def has_content_of(self, message: str) -> bool:
        return bool(self.texts().get(message) or self.files_of(message))

    def with_message(self, message: str, text: RichText, files: Iterable[EntryFile] = ()) -> "Entry":
        """With these in place of whatever it had from that message."""
        others = (file for file in self.files if message_of(file.id) != message)
        texts = sorted((self.texts() | {message: text}).items())
        parts = tuple(EntryPart(key, len(words)) for key, words in texts)
        return replace(
            self,
            text=join((words for _, words in texts if words), _BETWEEN_PARTS),
            files=tuple(sorted((*others, *files), key=lambda file: file.id)),
            parts=parts if len(parts) > 1 else (),
        )


def text_bytes(text: RichText) -> int:
    formatting = sum(_SPAN_BYTES + len(str(span.details.get("url", ""))) for span in text.spans)
    return _ITEM_BYTES + len(text.text.encode()) + formatting


@frozen
class OpenedPiece(Stored):
    """The readable copy of a piece, written at delivery."""

    id: str
    content: Content
    question: int | None = None
    postscript_on: date | None = None


def opened_piece(piece: Piece, content: Content) -> OpenedPiece:
    return OpenedPiece(piece.id, content, piece.question, piece.postscript_on)


@frozen
class Opened:
    """A capsule with all its pieces readable, in order."""

    capsule: Capsule
    pieces: tuple[OpenedPiece, ...]

    def answer(self, question: int) -> tuple[OpenedPiece, ...]:
        return tuple(piece for piece in self.pieces if piece.question == question)
