"""A backup's envelope: two lines of text, then an age stream. docs/formats.md describes it.

age streams only to a key, so each backup has a key of its own, and the passphrase locks that.
"""

import base64
import binascii
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import pyrage

from timecapsule.archive import streams
from timecapsule_cli.operator import terminal
from timecapsule_cli.operator.failure import Failure

VERSION = 2  # Its records name their own versions, which a reader of version 1 would ignore.
_NAME = b"timecapsule-backup "
_LONGEST_LINE = 4096


class Damaged(Failure):
    def __init__(self) -> None:
        super().__init__("This backup is cut off or damaged, so none of it was used. Try another copy.")


@dataclass(frozen=True)
class Unlocked:
    file: IO[bytes]
    start: int
    key: Any

    @property
    def size(self) -> int:
        return os.fstat(self.file.fileno()).st_size

    @contextmanager
    def payload(self) -> Iterator[IO[bytes]]:
        """Decrypts from the top. Leaving the block raises Damaged unless the stream was whole."""
        self.file.seek(self.start)
        try:
            with streams.decrypted(self.file, [self.key]) as source:
                yield source
        except streams.Damaged:
            raise Damaged from None


def lock(file: IO[bytes], chunks: Iterator[bytes], passphrase: str) -> Unlocked:
    key = pyrage.x25519.Identity.generate()
    locked_key = pyrage.passphrase.encrypt(f"{key}\n".encode(), _form_to_lock_with(passphrase))
    file.write(b"%s%d\n%s\n" % (_NAME, VERSION, base64.b64encode(locked_key)))
    start = file.tell()
    streams.encrypt(chunks, file, str(key.to_public()))
    return Unlocked(file, start, key)


def is_backup(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_NAME)) == _NAME


def read_locked_key(file: IO[bytes]) -> bytes:
    """Checks all that can be checked before the operator is asked for a passphrase."""
    first = file.readline(_LONGEST_LINE)
    if not first:
        raise Failure("This file is empty. Try another copy of the backup.")
    if not first.startswith(_NAME[: len(first)]):
        raise Failure("This file is not a Time Capsule backup. Name one that timecapsule backup made.")
    version = re.fullmatch(_NAME + rb"([0-9]{1,9})\n", first)
    if version and int(version[1]) > VERSION:
        raise Failure(
            f"This backup is of version {int(version[1])}, from a newer release. Upgrade timecapsule."
        )
    second = file.readline(_LONGEST_LINE)
    if not version or not second.endswith(b"\n"):
        raise Damaged
    try:
        return base64.b64decode(second[:-1], validate=True)
    except binascii.Error:
        raise Damaged from None


def unlock(file: IO[bytes], locked_key: bytes, passphrase: str) -> Unlocked:
    for form in dict.fromkeys((passphrase, *_normal_forms(passphrase))):
        try:
            key = pyrage.passphrase.decrypt(locked_key, form)
        except pyrage.DecryptError as error:
            if "Excessive work" in str(error):
                raise Failure(
                    "This machine is too slow or busy to test the passphrase. Try a faster one."
                ) from None
            if "Decryption failed" not in str(error):
                raise Damaged from None
        else:
            return Unlocked(file, file.tell(), pyrage.x25519.Identity.from_str(key.decode().strip()))
    raise Failure("The passphrase does not open this backup. Check it and try again.")


def _normal_forms(passphrase: str) -> tuple[str, str]:
    """With each accent joined to its letter, and with each apart. Keyboards differ in this."""
    return unicodedata.normalize("NFC", passphrase), unicodedata.normalize("NFD", passphrase)


def _form_to_lock_with(passphrase: str) -> str:
    """As typed, since the age tool compares bytes, unless no other keyboard could then open it."""
    composed, decomposed = _normal_forms(passphrase)
    if passphrase in (composed, decomposed):
        return passphrase
    terminal.warn(
        "This passphrase encodes its accents in more than one way. timecapsule takes it however it is "
        "typed, but the age tool will need it in Unicode's composed form, NFC."
    )
    return composed
