"""Reads a calendar a block at a time, and cuts it where each event or zone begins and ends."""

import re
from collections.abc import Iterator
from typing import IO

from timecapsule.calendar.failure import FeedFailed
from timecapsule.domain.events import Problem

_BLOCK_BYTES = 2**18
_START = re.compile(rb"(?:\xef\xbb\xbf|\s)*+BEGIN:VCALENDAR", re.I)
_FOLD = re.compile(rb"\n+[ \t]")
_BOUNDARY = re.compile(rb"\n(BEGIN|END): ?(VEVENT|VTIMEZONE|VCALENDAR)", re.I)
_LONGEST_BOUNDARY = len(b"\nBEGIN: VTIMEZONE")


def sections(file: IO[bytes]) -> Iterator[tuple[bytes, bytes]]:
    """What stands between each boundary and the next, with the name of the component if it is inside one.

    So a component whose END is missing ends where the next begins.
    """
    kind, rest, is_complete = b"", bytearray(), False
    for block in _unfolded_blocks(file):
        searched = max(0, len(rest) - _LONGEST_BOUNDARY)
        rest += block
        while boundary := _BOUNDARY.search(rest, searched):
            word, name = boundary[1].upper(), boundary[2].upper()
            section, searched = bytes(memoryview(rest)[: boundary.start()]), 0
            del rest[: boundary.end()]
            yield kind, section
            kind = bytes(name) if word == b"BEGIN" else b""
            is_complete = (word, name) == (b"END", b"VCALENDAR")
    if not is_complete:  # Half a calendar must not replace the last good copy.
        raise FeedFailed(Problem.INCOMPLETE)
    yield kind, bytes(rest)


def _unfolded_blocks(file: IO[bytes]) -> Iterator[bytes]:
    """With line feeds between the lines. They stay bytes, since a fold may fall inside a character."""
    block, line_ends = _beginning(file), b""
    while block:
        block = line_ends + block
        lines = block.rstrip(b"\r\n")
        line_ends = block[len(lines) :]  # The next block may show them to be a fold.
        yield _FOLD.sub(b"", lines.replace(b"\r\n", b"\n").replace(b"\r", b"\n"))
        block = file.read(_BLOCK_BYTES)


def _beginning(file: IO[bytes]) -> bytes:
    data = file.read(_BLOCK_BYTES)
    if not _START.match(data):
        data += file.read()  # Any amount of white space may come first.
    if _START.match(data):
        return data
    if not data or data.isspace():
        raise FeedFailed(Problem.INCOMPLETE)
    is_utf_16_or_32 = _START.match(data[:200].translate(None, b"\0\xfe\xff"))
    raise FeedFailed(Problem.NOT_UTF_8 if is_utf_16_or_32 else Problem.NOT_A_CALENDAR)
