"""Encryption to the stack's public key, in the open age format."""

import json
from base64 import b64encode

import pyrage

from timecapsule.domain.content import Content
from timecapsule.storage.formats import dump


def seal_bytes(data: bytes, public_key: str) -> bytes:
    return bytes(pyrage.encrypt(data, [pyrage.x25519.Recipient.from_str(public_key)]))


def seal_content(content: Content, public_key: str) -> bytes:
    return seal_bytes(as_json(content).encode(), public_key)


def seal_text(text: str, public_key: str) -> str:
    """In base64, for a field of a record."""
    return b64encode(seal_bytes(text.encode(), public_key)).decode()


def as_json(record: object) -> str:
    return json.dumps(dump(record), ensure_ascii=False)
