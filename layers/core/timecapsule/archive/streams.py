"""Encrypting and decrypting with age, without holding the whole in memory."""

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import IO, Any

import pyrage

from timecapsule.storage.chunks import as_a_file


class Damaged(Exception):
    """It is cut off or changed, or these keys do not open it."""


def encrypt(chunks: Iterator[bytes], file: IO[bytes], public_key: str) -> None:
    with as_a_file(chunks) as source:
        pyrage.encrypt_io(source, file, [pyrage.x25519.Recipient.from_str(public_key)])
    file.flush()


@contextmanager
def decrypted(file: IO[bytes], keys: Sequence[Any]) -> Iterator[IO[bytes]]:
    """From where the file stands. Leaving the block raises Damaged unless the stream was whole."""
    reading, writing = os.pipe()
    finished = threading.Event()

    def decrypt() -> None:  # pyrage pushes and a reader pulls, so a pipe stands between them.
        with suppress(Exception), os.fdopen(writing, "wb") as sink:
            pyrage.decrypt_io(file, sink, list(keys))
            finished.set()

    worker = threading.Thread(target=decrypt, daemon=True)
    worker.start()
    try:
        with os.fdopen(reading, "rb") as source:
            yield source
            while source.read(2**16):
                pass
    finally:
        worker.join()
    if not finished.is_set():
        raise Damaged
