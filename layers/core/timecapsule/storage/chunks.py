"""Lets pyrage read bytes that arrive in chunks."""

import io
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def as_a_file(chunks: Iterator[bytes]) -> Iterator["_Source"]:
    """Leaving the block raises any error of the chunks, which pyrage would turn into one of its own."""
    source = _Source(chunks)
    try:
        yield source
    finally:
        if source.error:
            raise source.error


class _Source:
    def __init__(self, chunks: Iterator[bytes]) -> None:
        self._chunks, self._chunk = chunks, io.BytesIO()
        self.error: BaseException | None = None

    def read(self, size: int) -> bytes:
        try:
            while not (data := self._chunk.read(size)):
                if (chunk := next(self._chunks, None)) is None:
                    break
                self._chunk = io.BytesIO(chunk)
        except BaseException as error:
            self.error = error
            return b""
        return data
