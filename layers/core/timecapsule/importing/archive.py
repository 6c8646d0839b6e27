"""The files of an export, whether it is a zip or one bare file. Nothing is ever unpacked to disk."""

import io
import posixpath
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from timecapsule.domain.imports import ImportProblem, Unimportable
from timecapsule.importing.limits import Limits

_HAS_PASSWORD, _NAME_IS_UTF8 = 0x1, 0x800
_IN_ZIP_INDEX = b"PK\x01\x02"
_ZIP_ERRORS = (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, OSError, zlib.error)
_CHUNK = 2**20


@dataclass(frozen=True, slots=True)
class File:
    archive: "Archive"
    path: str
    size: int
    member: ZipInfo | None = None

    @property
    def name(self) -> str:
        return posixpath.basename(self.path)

    @property
    def extension(self) -> str:
        return posixpath.splitext(self.path)[1][1:].lower()

    def read(self, most: int | None = None) -> bytes:
        # Given a size, zipfile never inflates more than that, whatever the zip claims.
        with self.archive.open(self) as stream:
            return stream.read(self.size + 1 if most is None else most)

    def check(self) -> None:
        """Raises Unimportable if it is damaged. Many entries may show one picture, so it is read once."""
        if self.path not in self.archive.checked:
            self.read()
            self.archive.checked.add(self.path)

    def text(self, most: int) -> str:
        with self.open_text() as text:
            return text.read(most)

    @contextmanager
    def open_text(self) -> Iterator[IO[str]]:
        """Every kind of line end reads as a line feed."""
        with self.archive.open(self) as stream:
            text = io.TextIOWrapper(stream, encoding="utf-8-sig")
            try:
                yield text
            except UnicodeDecodeError:
                raise Unimportable(ImportProblem.NOT_UTF8, self.name) from None
            finally:
                if not stream.closed:
                    text.detach()  # Or it would close a bare file, which is read again.


class Archive:
    """Raises Unimportable, here and when a file is read. Only one file of a bare export is open at a time."""

    def __init__(self, name: str, stream: IO[bytes], limits: Limits) -> None:
        self.limits, self._stream = limits, stream
        self.checked: set[str] = set()
        self._looked_at = 0
        size = stream.seek(0, io.SEEK_END)
        stream.seek(0)
        if not size:
            raise Unimportable(ImportProblem.EMPTY, name)
        self.is_zip = stream.read(4) in (b"PK\x03\x04", b"PK\x05\x06")
        self._every_file = self._members() if self.is_zip else [File(self, name, size)]
        if sum(file.size for file in self._every_file) > limits.unpacked_bytes:
            raise Unimportable(ImportProblem.TOO_BIG_UNPACKED, limit=limits.unpacked_bytes)
        self.files = [file for file in self._every_file if not (self.is_zip and _is_hidden(file.path))]

    @contextmanager
    def open(self, file: File) -> Iterator[IO[bytes]]:
        if file.member is None:
            self._stream.seek(0)
            yield self._stream
            return
        try:
            opened = self._zip.open(file.member)
        except _ZIP_ERRORS:
            raise Unimportable(ImportProblem.DAMAGED_ZIP) from None
        try:
            with opened:
                yield opened
        except (BadZipFile, EOFError, zlib.error):
            raise Unimportable(ImportProblem.DAMAGED_ZIP) from None

    def find(self, path: str, near: File) -> File | None:
        """The file that `near` refers to: by its path from there, or else by its name in any folder."""
        path = _key(path.replace("\\", "/"))
        from_there = posixpath.normpath(posixpath.join(_key(posixpath.dirname(near.path)), path))
        return self._by_name.get(from_there) or self._by_name.get("*/" + posixpath.basename(path))

    def ending_in(self, ending: str) -> File | None:
        """Hidden files too, such as an app's settings."""
        return next((file for file in self._every_file if file.path.endswith(ending)), None)

    def start_counting(self) -> None:
        self._looked_at = 0

    def count_record(self) -> None:
        """A reader calls this for each row or value that it looks at, which bounds its time."""
        self._looked_at += 1
        if self._looked_at > self.limits.records:
            raise Unimportable(ImportProblem.TOO_MANY_RECORDS, limit=self.limits.records)

    @cached_property
    def _by_name(self) -> dict[str, File]:
        """By path, by name, and by name without its extension. The shortest path wins a name."""
        found = {}
        for file in sorted(self.files if self.is_zip else [], key=lambda file: -file.path.count("/")):
            assert file.member
            for path in {_key(file.path), _key(file.member.filename)}:
                name = posixpath.basename(path)
                found[path] = found[f"*/{name}"] = found[f"*/{posixpath.splitext(name)[0]}.*"] = file
        return found

    def _members(self) -> list[File]:
        # Listing a zip takes memory for each file, so they are counted first.
        self._stream.seek(0)
        chunks = iter(lambda: self._stream.read(_CHUNK), b"")
        if sum(chunk.count(_IN_ZIP_INDEX) for chunk in chunks) > self.limits.files:
            raise Unimportable(ImportProblem.TOO_MANY_FILES, limit=self.limits.files)
        try:
            self._zip = ZipFile(self._stream)
        except _ZIP_ERRORS:
            raise Unimportable(ImportProblem.DAMAGED_ZIP) from None
        members = self._zip.infolist()
        if any(member.flag_bits & _HAS_PASSWORD for member in members):
            raise Unimportable(ImportProblem.PASSWORD)
        # zipfile unpacks the other kinds with no bound on memory.
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise Unimportable(ImportProblem.COMPRESSION)
        files = (File(self, _path_of(member), member.file_size, member) for member in members)
        return sorted((file for file in files if file.name), key=lambda file: file.path)


def _path_of(member: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and Windows may write backslashes."""
    path = member.filename
    if not member.flag_bits & _NAME_IS_UTF8:
        path = path.encode("cp437", "replace").decode("utf-8", "replace")
    return path.replace("\\", "/")


def _is_hidden(path: str) -> bool:
    return any(part == "__MACOSX" or (part[:1] == "." and part.strip(".")) for part in path.split("/"))


def _key(path: str) -> str:
    return unicodedata.normalize("NFC", path).lower()
