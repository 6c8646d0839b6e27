"""The file's format: named parts in base64, after the page. Files in drawers depend on every detail."""

import re
import secrets
from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

MARK = '<meta name="timecapsule-keepsake" content="1">'
PART = re.compile(rb'data-part="([a-z0-9-]+)">([^<]*)</div>')

_OPENING, _CLOSING = b'<div hidden data-part="%s">', b"</div>\n"
_NONCE_BYTES, _TAG_BYTES = 12, 16
_SLICE = 3 * 2**16

DESCRIPTION = """\
Time Capsule keepsake, format 1. This file is UTF-8 HTML. It ends with its parts, one on each line: \
a div element whose data-part attribute is the part's name and whose text is its bytes in base64 (RFC 4648).

To decrypt a part, use AES-256 in GCM mode (NIST SP 800-38D). Its first 12 bytes are the nonce, its last 16 \
are the tag, and the ciphertext is between them. The associated data is the part's name in ASCII.

1. Put the printed key in capitals and keep only A-Z and 0-9, which leaves 30 characters. Put "keepsake:" \
before them. The SHA-256 of that ASCII text is the lock key.

2. Decrypt each of the parts lock-1, lock-2 and so on with the lock key. One gives the 32-byte content key. \
The part "operator" holds the same 32 bytes, encrypted with age (version 1, X25519) to the key of the bot's \
operator. The part "check" is not encrypted. It is the SHA-256 of the base64 texts of the locks and \
"operator", joined in order, and tells a damaged file from a wrong key.

3. Decrypt all other parts with the content key. "index" is a JSON object in UTF-8, whose "capsules" \
says how many parts there are named capsule-1, capsule-2 and so on.

4. Each capsule is a JSON object in UTF-8. "text" is the letter as plain text, and "html" is the same as \
HTML. "opens_at" is the moment (ISO 8601) before which its writer asked that it not be read. "files" lists \
its pictures, sounds and other files, each with a "name", a media "type" and the "part" that holds its bytes.\
"""


def encrypt(key: bytes, name: str, data: bytes) -> Iterator[bytes]:
    """In slices, so that a large file is never in memory twice."""
    nonce = secrets.token_bytes(_NONCE_BYTES)
    cipher = Cipher(algorithms.AES(key), modes.GCM(nonce)).encryptor()
    cipher.authenticate_additional_data(name.encode())
    yield nonce
    for start in range(0, len(data), _SLICE):
        yield cipher.update(data[start : start + _SLICE])
    yield cipher.finalize() + cipher.tag


def decrypt(key: bytes, name: str, data: bytes) -> bytes:
    """Raises InvalidTag, or ValueError if it is too short to hold a nonce."""
    return AESGCM(key).decrypt(data[:_NONCE_BYTES], memoryview(data)[_NONCE_BYTES:], name.encode())


def check_of(texts: Iterable[bytes]) -> bytes:
    return sha256(b"".join(texts)).digest()


def part_chunks(name: str, slices: Iterable[bytes]) -> Iterator[bytes]:
    yield _OPENING % name.encode()
    rest = b""
    for data in slices:
        rest += data
        whole = len(rest) // 3 * 3  # Base64 takes three bytes at a time.
        yield b64encode(rest[:whole])
        rest = rest[whole:]
    yield b64encode(rest) + _CLOSING


def part_size(name: str, length: int) -> int:
    """The room that `length` bytes take in the file once they are encrypted."""
    return len(_OPENING % name.encode() + _CLOSING) + (_NONCE_BYTES + length + _TAG_BYTES + 2) // 3 * 4
