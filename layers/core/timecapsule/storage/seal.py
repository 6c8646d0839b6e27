"""Encryption to the stack's public key, in the open age format."""

import json

import pyrage

from timecapsule.domain.content import Content
from timecapsule.storage.formats import dump


def seal_bytes(data: bytes, public_key: str) -> bytes:
    return bytes(pyrage.encrypt(data, [pyrage.x25519.Recipient.from_str(public_key)]))


def seal_content(content: Content, public_key: str) -> bytes:
    document = json.dumps(dump(content), ensure_ascii=False)
    return seal_bytes(document.encode(), public_key)
