"""A capsule with everything that it lists, on its way from one place to another."""

import os
import tempfile
import weakref
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, cast

from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule, Kind, SealedPiece, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.due import Due
from timecapsule.domain.lifecycle import idle_due
from timecapsule.domain.memories import OpenedPiece, opened_piece
from timecapsule.domain.person import Person
from timecapsule.language.pastes import restore_clauses
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.items import R
from timecapsule.storage.kinds import CARRIED
from timecapsule.storage.seal import seal_bytes, seal_content, seal_text
from timecapsule.storage.unseal import Keyring

_IN_MEMORY_BYTES = 2**18


class Spool(Mapping[str, bytes]):
    """Sealed files by piece. One capsule's can come to 400 MB, so they wait on disk."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115 (lives as long as the spool)
        self._places: dict[str, tuple[int, int]] = {}
        weakref.finalize(self, self._file.close)

    def add(self, piece_id: str, sealed: bytes) -> None:
        if len(sealed) > _IN_MEMORY_BYTES:
            self._file.rollover()  # Or it would be copied in memory on its way to the disk.
        self._places[piece_id] = self._file.seek(0, os.SEEK_END), len(sealed)
        self._file.write(sealed)

    def __getitem__(self, piece_id: str) -> bytes:
        start, length = self._places[piece_id]
        self._file.seek(start)
        return self._file.read(length)

    def __contains__(self, piece_id: object) -> bool:
        return piece_id in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


@dataclass(frozen=True)
class Parcel:
    capsule: Capsule
    sealed: Mapping[str, SealedPiece]
    copies: Mapping[str, OpenedPiece] = field(default_factory=dict)  # Only once it is delivered.
    files: Mapping[str, bytes] = field(default_factory=dict)

    @property
    def has_its_words(self) -> bool:
        is_delivered = self.capsule.status is Status.DELIVERED
        return all(
            p.id in self.sealed and (p.id in self.copies or not is_delivered) for p in self.capsule.pieces
        )

    @property
    def is_whole(self) -> bool:
        return self.has_its_words and all(p.id in self.files for p in self.capsule.pieces if p.has_file)


@dataclass(frozen=True)
class Work:
    """A chore that is still owed, with any words that only it lists."""

    chore: Chore
    parcel: Parcel


def holder_for(chore: Chore) -> Capsule:
    """A stand-in that lists a chore's words, so that they travel as a capsule's do."""
    holder = lifecycle.begin(chore.id, Kind.LETTER, chore.at, chore.at.date(), loose=True)
    return holder.with_pieces(chore.pieces if chore.holds_words else ())


def due_of(capsule: Capsule, person: Person) -> Due | None:
    """A draft or an interview has a day even if nobody finishes it."""
    if capsule.status is Status.UNFINISHED and not capsule.is_empty:
        return idle_due(capsule, person.settings)
    return capsule.due


def readable_pieces(parcel: Parcel, keyring: Keyring) -> list[OpenedPiece]:
    """In order, as delivery gives them. One that is missing or will not open is left out."""
    contents = {}
    for piece in parcel.capsule.pieces:
        with suppress(KeyError, TypeError, ValueError, Unreadable):
            contents[piece.id] = keyring.unseal_content(parcel.sealed[piece.id].sealed)
    restored = dict(zip(contents, restore_clauses(list(contents.values())), strict=True))
    return [
        parcel.copies.get(piece.id) or opened_piece(piece, restored[piece.id])
        for piece in parcel.capsule.pieces
        if piece.id in parcel.copies or piece.id in restored
    ]


def unsealed(sealed: bytes | None, keyring: Keyring) -> bytes | None:
    try:
        return None if sealed is None else keyring.unseal_bytes(sealed)
    except Unreadable:
        return None


def opens(parcel: Parcel, keyring: Keyring) -> bool:
    parts = chain((piece.sealed for piece in parcel.sealed.values()), parcel.files.values())
    return all(unsealed(sealed, keyring) is not None for sealed in parts)


def resealed(parcel: Parcel, keyring: Keyring, public_key: str) -> Parcel:
    """Whatever of it opens, sealed to this key alone."""
    sealed, files = {}, Spool()
    for piece in parcel.capsule.pieces:
        stored = parcel.sealed.get(piece.id)
        if stored and (document := unsealed(stored.sealed, keyring)) is not None:
            sealed[piece.id] = replace(stored, sealed=seal_bytes(document, public_key))
        elif copy := parcel.copies.get(piece.id):
            sealed[piece.id] = SealedPiece(piece.id, seal_content(copy.content, public_key))
        if (data := unsealed(parcel.files.get(piece.id), keyring)) is not None:
            files.add(piece.id, seal_bytes(data, public_key))
    return Parcel(replace(parcel.capsule, sealed_to=(public_key,)), sealed, parcel.copies, files)


def resealed_record(record: R, keyring: Keyring, public_key: str) -> R:
    """As it is, if it has no sealed field or that does not open."""
    holder: Any = record
    with suppress(Unreadable):
        if CARRIED[type(record)].is_sealed:
            holder = replace(holder, sealed=seal_text(keyring.unseal_text(holder.sealed), public_key))
    return cast(R, holder)
