"""The key that a keeper prints."""

import re
import secrets
from hashlib import sha256

# Nothing that print or handwriting confuses: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V.
# Thirty of these hold 129 bits, which is too many to guess, so the key needs no slow hash.
_ALPHABET = "ACDEFHJKMNPRTWXY3479"


def new_key() -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(5)) for _ in range(6))


def lock_key(typed: str) -> bytes:
    """The AES key for a printed key, however it was typed."""
    return sha256(b"keepsake:" + re.sub("[^A-Z0-9]", "", typed.upper()).encode()).digest()
