"""Writes an export into a file: as a zip, or as one page with its pictures inside."""

import re
from base64 import b64encode
from collections.abc import Generator, Iterator, Mapping
from datetime import date
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from timecapsule.render.export.archive import Archive
from timecapsule.render.export.book import book_chunks
from timecapsule.render.export.data import json_chunks
from timecapsule.render.export.files import media_type

_LAST_ZIP_DAY = date(2107, 12, 31)  # A zip cannot hold a later date, and a letter can wait 100 years.
# Only the book's own markup can match, since a person's quotation marks are escaped.
_SOURCE = re.compile(r'(?<= src=")(media/[^"]+)')
_SLICE_BYTES = 3 * 2**16  # Base64 takes three bytes at a time.


def write_zip(
    file: IO[bytes], archive: Archive, contents: Mapping[str, bytes]
) -> Generator[None, None, None]:
    """`contents` is by path. It yields after each small step, so that its caller can give up."""
    made_at = min(archive.made_on, _LAST_ZIP_DAY).timetuple()[:6]
    with ZipFile(file, "w") as zip_file:
        for path in archive.files.values():
            zip_file.writestr(ZipInfo(path, made_at), contents[path])
            yield
        for name, chunks in (("book.html", book_chunks), ("timecapsule.json", json_chunks)):
            member = ZipInfo(name, made_at)
            member.compress_type = ZIP_DEFLATED
            with zip_file.open(member, "w") as text:
                for chunk in chunks(archive):
                    text.write(_encoded(chunk))
                    yield


def write_page(
    file: IO[bytes], archive: Archive, contents: Mapping[str, bytes]
) -> Generator[None, None, None]:
    """As `write_zip`, but only the book, with each file's bytes where its path would be."""
    for chunk in book_chunks(archive):
        for number, text in enumerate(_SOURCE.split(chunk) if archive.files else [chunk]):
            file.writelines(_data_address(text, contents[text]) if number % 2 else [_encoded(text)])
        yield


def _data_address(path: str, data: bytes) -> Iterator[bytes]:
    yield f"data:{media_type(path)};base64,".encode()
    for start in range(0, len(data), _SLICE_BYTES):
        yield b64encode(data[start : start + _SLICE_BYTES])


def _encoded(text: str) -> bytes:
    """Half of a surrogate pair has no UTF-8, and becomes the escape that JSON has for it."""
    return text.encode(errors="backslashreplace")
