"""Letters, drafts and interviews: one model, made of sealed pieces. `lifecycle` changes their status."""

from collections.abc import Iterable
from dataclasses import field, replace
from datetime import date, datetime, timedelta
from enum import StrEnum

from timecapsule.domain.due import Day, Due
from timecapsule.domain.ids import message_id_of, message_of, sent_at_of
from timecapsule.domain.stored import NOT_STORED, Stored
from timecapsule.frozen import frozen

CHANGE_OF_MIND = timedelta(minutes=10)
_REMEMBERED_MESSAGES = 1000


class Kind(StrEnum):
    LETTER = "letter"
    INTERVIEW = "interview"


_LISTENS_FOR = {Kind.LETTER: timedelta(hours=1), Kind.INTERVIEW: timedelta(hours=6)}


class Status(StrEnum):
    LOOSE = "LOOSE"  # An album or paste that its writer has not yet said what to do with.
    UNFINISHED = "UNFINISHED"
    SEALED = "SEALED"
    DELIVERED = "DELIVERED"


@frozen
class SealedPiece(Stored):
    id: str
    sealed: bytes


@frozen
class Piece(Stored):
    """All that stays readable about one sealed message, or about one file of a message that has several."""

    id: str
    length: int
    has_file: bool = False
    album: str | None = None
    question: int | None = None
    in_chat: bool = False
    blank: bool = False  # Its characters would all print as nothing.
    size: int = 0  # In bytes, with its file.
    postscript_on: date | None = None  # The day on which it was added to a sealed letter.

    @property
    def message(self) -> str:
        return message_of(self.id)

    @property
    def message_id(self) -> int:
        return message_id_of(self.id)

    @property
    def sent_at(self) -> datetime:
        return sent_at_of(self.id)

    @property
    def sent_as(self) -> str:
        """The same for all the pieces of what its writer saw as one message, which may be an album."""
        return self.album or self.message


@frozen
class InterviewProgress(Stored):
    reached: int = 1
    asking: int = 1  # Behind `reached` while an earlier answer is added to or redone.
    replacing: bool = False


@frozen
class Position(Stored):
    """How much of a capsule has gone out: its heading, the pieces before this one, and `offset` steps of it.

    A piece's steps are the bot's words before it, its file, each of its characters, and the bot's words
    after it. The bot's words count as one step however long they are, so rewording them moves nothing.
    """

    piece: str = ""
    offset: int = 0
    counted: int = 0  # The first release's count, which can be converted only once the capsule is open.


@frozen
class Knock(Stored):
    """A due capsule has been announced, and waits to be opened."""

    batch: str  # Shared by the capsules that one message announced, and named by its buttons.
    after_absence: bool = False  # It was not the person's setting that caused it.
    count: int = 0
    again: Day | None = None  # When to knock next.
    put_off: bool = False  # They chose that day.
    opened_at: datetime | None = None
    link: str = ""  # For a letter to someone else, the `link_id` of the link whose opener was knocked for.


@frozen
class Capsule(Stored):
    id: str
    kind: Kind
    status: Status
    started_at: datetime
    touched_at: datetime
    written_on: date
    pieces: tuple[Piece, ...] = ()
    sealed_to: tuple[str, ...] = ()  # The public keys that its pieces were sealed to.
    progress: InterviewProgress | None = None
    # As an interview asked them. The first release asked the ten, in English.
    questions: tuple[str, ...] = ()
    nudged: bool = False
    nudged_at: datetime | None = None
    label: str = ""  # Not sealed.
    due: Due | None = None
    yearly: Day | None = None  # Its `yearly` and `hour` say when it comes again.
    repeats: str | None = None  # It has no pieces of its own, and sends this delivered letter again.
    to_name: str = ""  # Whom it is for, if not its writer.
    to: str | None = None  # That recipient's id, once it is sealed.
    also_to: tuple[str, ...] = ()  # The ids of further recipients, until a run has made a copy for each.
    meant: tuple[str, ...] = ()  # For a draft: the recipients that were tapped, in case a name fits several.
    due_words: str = ""  # For a draft: a date that cannot be read until it is known whom it is for.
    invitation: str = ""  # The one that it was written under.
    begun_by: str = ""  # If a shared card brings it: the link by which it has begun to go out.
    arrived_at: datetime | None = None  # For a yearly letter to someone else: when it last reached them.
    signed: str = ""  # Who wrote it, if not its owner.
    received_as: str | None = None  # The id that its owner has among that writer's recipients.
    knock: Knock | None = None
    sealed_at: datetime | None = None
    not_before: datetime | None = None  # No postponement and no setting brings it out before this.
    left_idle: bool = False  # Time sealed it, and not its writer.
    claim: str | None = None  # The run that is sending it, or was.
    sent_up_to: Position | None = None
    sent: tuple[str, ...] = ()  # The messages that carried it, so that a reply can be linked.
    failures: int = 0
    retry_at: datetime | None = None
    unanswered: bool = False  # Telegram did not answer its last try, so the fault may not be its own.
    delivered_on: date | None = None
    # The items that held its earlier pieces when it was read. See `storage.piece_lists`.
    piece_lists: tuple[str, ...] = field(default=(), compare=False, metadata=NOT_STORED)

    @property
    def is_waiting(self) -> bool:
        """Sealed, and not yet on its way out."""
        return self.status is Status.SEALED and self.claim is None

    @property
    def is_draft(self) -> bool:
        return self.status is Status.UNFINISHED and self.kind is Kind.LETTER

    @property
    def listens_until(self) -> datetime:
        """For a draft or interview. It counts from when either side last spoke of it."""
        return max(self.touched_at, self.nudged_at or self.touched_at) + _LISTENS_FOR[self.kind]

    @property
    def is_empty(self) -> bool:
        return not any(piece.has_file or (piece.length and not piece.blank) for piece in self.pieces)

    @property
    def size(self) -> int:
        return sum(piece.size or piece.length for piece in self.pieces)

    @property
    def written_at(self) -> datetime:
        return self.last_piece.sent_at if self.last_piece else self.started_at

    @property
    def last_piece(self) -> Piece | None:
        """Before any postscript."""
        return next((piece for piece in reversed(self.pieces) if piece.postscript_on is None), None)

    @property
    def awaits_opening(self) -> bool:
        return self.is_waiting and self.knock is not None and self.knock.opened_at is None

    def may_come_sooner(self, at: datetime) -> bool:
        return self.sealed_at is not None and at <= self.sealed_at + CHANGE_OF_MIND

    def pieces_of(self, message: str) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.pieces if piece.id.startswith(f"{message}-"))

    def album(self, album: str | None) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.pieces if album and piece.album == album)

    def answer(self, question: int) -> tuple[Piece, ...]:
        return tuple(piece for piece in self.pieces if piece.question == question)

    def touched(self, at: datetime) -> "Capsule":
        return replace(self, touched_at=max(self.touched_at, at))

    def with_pieces(self, pieces: Iterable[Piece]) -> "Capsule":
        """Pieces stand in the order they were written, whatever order they arrived in."""
        return replace(self, pieces=tuple(sorted((*self.pieces, *pieces), key=lambda piece: piece.id)))

    def without(self, pieces: Iterable[Piece]) -> "Capsule":
        gone = {piece.id for piece in pieces}
        return replace(self, pieces=tuple(piece for piece in self.pieces if piece.id not in gone))

    def also_sealed_to(self, keys: Iterable[str]) -> "Capsule":
        return replace(self, sealed_to=tuple(sorted({*self.sealed_to, *keys})))

    def carried_by(self, messages: Iterable[str]) -> "Capsule":
        return replace(self, sent=tuple(dict.fromkeys((*self.sent, *messages)))[-_REMEMBERED_MESSAGES:])

    def out_of_chat(self, pieces: Iterable[Piece]) -> "Capsule":
        gone = {piece.id for piece in pieces}
        marked = (replace(piece, in_chat=False) if piece.id in gone else piece for piece in self.pieces)
        return replace(self, pieces=tuple(marked))
