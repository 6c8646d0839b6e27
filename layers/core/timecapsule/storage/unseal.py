"""Decryption. The webhook never imports this, and its role could not fetch the key if it did."""

import io
import json
from base64 import b64decode
from collections import deque
from collections.abc import Iterator

import pyrage

from timecapsule.domain.content import Content
from timecapsule.storage.chunks import as_a_file
from timecapsule.storage.formats import Unreadable, load


class Keyring:
    """The private keys of an age identity file. It holds several only after a key has been recovered."""

    def __init__(self, identities: str) -> None:
        self._keys = []
        for word in identities.split():
            try:
                self._keys.append(pyrage.x25519.Identity.from_str(word))
            except pyrage.IdentityError:
                continue  # A comment, or a damaged key, which the self-check then finds missing.

    @property
    def public_keys(self) -> set[str]:
        return {str(key.to_public()) for key in self._keys}

    @property
    def identities(self) -> list[object]:
        return list(self._keys)

    def unseal_bytes(self, sealed: bytes) -> bytes:
        try:
            return bytes(pyrage.decrypt(sealed, self._keys))
        except (pyrage.DecryptError, OSError):
            raise Unreadable("the seal does not open") from None

    def unseal_chunks(self, sealed: Iterator[bytes]) -> bytes:
        """For a file, which is then in memory once. `unseal_bytes` would hold it three times over."""
        opened = io.BytesIO()
        with as_a_file(sealed) as source:
            try:
                pyrage.decrypt_io(source, opened, self._keys)
            except (pyrage.DecryptError, OSError):
                deque(sealed, maxlen=0)  # If it was damaged on its way here, its source says so at the end.
                raise Unreadable("the seal does not open") from None
        return opened.getvalue()

    def unseal_text(self, sealed: str) -> str:
        return self.unseal_bytes(b64decode(sealed)).decode()

    def unseal_content(self, sealed: bytes) -> Content:
        return load(Content, json.loads(self.unseal_bytes(sealed)))
