"""Letters, drafts and interviews: one model, made of sealed pieces."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from enum import StrEnum

from timecapsule.domain.due import Due
from timecapsule.domain.ids import message_id_of, message_of, sent_at_of

CHANGE_OF_MIND = timedelta(minutes=10)
_REMEMBERED_MESSAGES = 1000


class Kind(StrEnum):
    LETTER = "letter"
    INTERVIEW = "interview"


class Status(StrEnum):
    LOOSE = "LOOSE"  # An album or paste that nothing has claimed yet.
    UNFINISHED = "UNFINISHED"
    SEALED = "SEALED"
    DELIVERED = "DELIVERED"


@dataclass(frozen=True)
class SealedPiece:
    id: str
    sealed: bytes


@dataclass(frozen=True)
class Piece:
    """All that stays readable about one sealed message."""

    id: str
    length: int
    has_file: bool = False
    album: str | None = None
    question: int | None = None
    in_chat: bool = False
    begun_by: str | None = None  # The message that began its letter, if that had to join an open draft.

    @property
    def message(self) -> str:
        return message_of(self.id)

    @property
    def message_id(self) -> int:
        return message_id_of(self.id)

    @property
    def sent_at(self) -> datetime:
        return sent_at_of(self.id)


@dataclass(frozen=True)
class Progress:
    """How far an unfinished interview has got."""

    reached: int = 1
    asking: int = 1  # Behind `reached` while an earlier answer is added to or redone.
    replacing: bool = False


@dataclass(frozen=True)
class Capsule:
    id: str
    kind: Kind
    status: Status
    started_at: datetime
    touched_at: datetime
    written_on: date
    pieces: tuple[Piece, ...] = ()
    sealed_to: tuple[str, ...] = ()  # The public keys that its pieces were sealed to.
    progress: Progress | None = None
    nudged: bool = False
    due: Due | None = None
    sealed_at: datetime | None = None
    claim: str | None = None  # The run that is sending it, or was.
    position: int = 0  # How much of the content has gone out.
    sent: tuple[str, ...] = ()  # The messages that carried it, so that a reply can be linked.
    failures: int = 0
    retry_at: datetime | None = None
    delivered_on: date | None = None

    @property
    def is_waiting(self) -> bool:
        """Sealed, and not yet on its way out."""
        return self.status is Status.SEALED and self.claim is None

    @property
    def is_empty(self) -> bool:
        return not any(piece.length or piece.has_file for piece in self.pieces)

    @property
    def written_at(self) -> datetime:
        return self.pieces[-1].sent_at if self.pieces else self.started_at

    def may_come_sooner(self, at: datetime) -> bool:
        return self.sealed_at is not None and at <= self.sealed_at + CHANGE_OF_MIND

    def piece_for(self, message: str) -> Piece | None:
        return next((piece for piece in self.pieces if piece.message == message), None)

    def with_pieces(self, pieces: Iterable[Piece]) -> "Capsule":
        """Pieces stand in the order they were written, whatever order they arrived in."""
        return replace(self, pieces=tuple(sorted((*self.pieces, *pieces), key=lambda piece: piece.id)))

    def without(self, pieces: Iterable[Piece]) -> "Capsule":
        gone = {piece.id for piece in pieces}
        return replace(self, pieces=tuple(piece for piece in self.pieces if piece.id not in gone))

    def carried_by(self, messages: Iterable[str]) -> "Capsule":
        return replace(self, sent=tuple(dict.fromkeys((*self.sent, *messages)))[-_REMEMBERED_MESSAGES:])

    def out_of_chat(self, pieces: Iterable[Piece]) -> "Capsule":
        gone = {piece.id for piece in pieces}
        marked = (replace(piece, in_chat=False) if piece.id in gone else piece for piece in self.pieces)
        return replace(self, pieces=tuple(marked))
