"""A long draft's list of pieces, kept in several items so that one more message rewrites little of it.

The draft's own item holds its last few pieces, and names the lists that hold the earlier ones. A list is
named by its content, so it never changes. Sealing puts all the pieces back into the capsule's own item.
"""

import hashlib
import json

from timecapsule.domain.capsule import Capsule, Piece, Status
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen
from timecapsule.storage.codec import encode

# Full lists of one size join into one of the next, so the longest draft has few enough for one transaction.
SIZES = (512, 64, 8)


@frozen
class PieceList(Stored):
    id: str
    pieces: tuple[Piece, ...]


def split(capsule: Capsule) -> tuple[list[PieceList], tuple[Piece, ...]]:
    """The lists of its earlier pieces, and the pieces that stay in its own item."""
    lists, rest = [], capsule.pieces
    for size in SIZES if capsule.status is Status.UNFINISHED else ():
        while len(rest) >= size:
            pieces, rest = rest[:size], rest[size:]
            digest = hashlib.sha256(json.dumps(encode(pieces), default=repr).encode()).hexdigest()
            lists.append(PieceList(f"{capsule.id}#{digest[:16]}", pieces))
    return lists, rest
