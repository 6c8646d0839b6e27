"""A capsule with everything that it lists, on its way from one place to another."""

import os
import tempfile
import weakref
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.due import Due
from timecapsule.domain.feeds import Feed
from timecapsule.domain.lifecycle import idle_due
from timecapsule.domain.memories import OpenedPiece, opened_piece
from timecapsule.domain.person import Person
from timecapsule.language.pastes import restore_clauses
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.seal import seal_bytes, seal_content, seal_text
from timecapsule.storage.unseal import Keyring


class Spool(Mapping[str, bytes]):
    """Sealed files by piece. One capsule's can come to 400 MB, so they wait on disk."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(2**18)  # noqa: SIM115 (lives as long as the spool)
        self._places: dict[str, tuple[int, int]] = {}
        weakref.finalize(self, self._file.close)

    def add(self, piece_id: str, sealed: bytes) -> None:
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
    sealed: Mapping[str, bytes]
    copies: Mapping[str, OpenedPiece] = field(default_factory=dict)  # Only once it is delivered.
    files: Mapping[str, bytes] = field(default_factory=dict)

    @property
    def is_whole(self) -> bool:
        return all(
            piece.id in self.sealed
            and (piece.id in self.files or not piece.has_file)
            and (piece.id in self.copies or self.capsule.status is not Status.DELIVERED)
            for piece in self.capsule.pieces
        )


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
            contents[piece.id] = keyring.unseal_content(parcel.sealed[piece.id])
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
    parts = (sealed for kept in (parcel.sealed, parcel.files) for sealed in kept.values())
    return all(unsealed(sealed, keyring) is not None for sealed in parts)


def resealed(parcel: Parcel, keyring: Keyring, public_key: str) -> Parcel:
    """Whatever of it opens, sealed to this key alone."""
    sealed, files = {}, Spool()
    for piece in parcel.capsule.pieces:
        if (document := unsealed(parcel.sealed.get(piece.id), keyring)) is not None:
            sealed[piece.id] = seal_bytes(document, public_key)
        elif copy := parcel.copies.get(piece.id):
            sealed[piece.id] = seal_content(copy.content, public_key)
        if (data := unsealed(parcel.files.get(piece.id), keyring)) is not None:
            files.add(piece.id, seal_bytes(data, public_key))
    return Parcel(replace(parcel.capsule, sealed_to=(public_key,)), sealed, parcel.copies, files)


def resealed_feed(feed: Feed, keyring: Keyring, public_key: str) -> Feed:
    """As it is, if it does not open."""
    try:
        return replace(feed, sealed=seal_text(keyring.unseal_text(feed.sealed), public_key))
    except Unreadable:
        return feed
