"""How messages, pieces and capsules are named."""

import hashlib
from collections.abc import Iterator
from datetime import UTC, datetime

# No vowels, so no words; and nothing that a phone's font makes look alike.
ALPHABET = "23456789bcdfghjkmnpqrstvwxz"
ENTRY_ID_LENGTH = 7  # One more than a capsule's, so the two are never confused.
IMPORT_ID_LENGTH = 10
MESSAGE_KEY = r"[0-9]{11}-[0-9]{10}"


def message_key(sent_at: datetime, message_id: int) -> str:
    """Sorts in the order of writing. The time is in it because ids start again with a new bot or account."""
    return f"{int(sent_at.timestamp()):011d}-{message_id:010d}"


def piece_id(message: str, update_id: int, number: int = 0) -> str:
    """An edit is a new piece, so a stored piece never changes and a purge cannot hit a live one.

    `number` tells apart the pieces of a message that has several files.
    """
    return f"{message}-{update_id}" + (f"p{number:02}" if number else "")


def entry_file_id(piece: str) -> str:
    """No capsule's piece has such an id, so purging one never destroys an entry's file."""
    return f"{piece}e"


def message_of(piece: str) -> str:
    return "-".join(piece.split("-")[:2])


def sent_at_of(key: str) -> datetime:
    return datetime.fromtimestamp(int(key.split("-")[0]), UTC)


def message_id_of(key: str) -> int:
    return int(key.split("-")[1])


def entry_id(message: str) -> str:
    return short_id(message, ENTRY_ID_LENGTH)


def yearly_id(letter_id: str) -> str:
    """For the repeat that a yearly letter leaves when it first arrives."""
    return short_id(f"{letter_id}/yearly")


def short_id(seed: str, length: int = 6) -> str:
    number = int.from_bytes(hashlib.sha256(seed.encode()).digest()[:8])
    return "".join(ALPHABET[number // len(ALPHABET) ** place % len(ALPHABET)] for place in range(length))


def ids_from(wanted: str) -> Iterator[str]:
    """The ids to try for a capsule that comes from elsewhere, in an order that can be worked out again."""
    while True:
        yield wanted
        wanted = short_id(wanted)
