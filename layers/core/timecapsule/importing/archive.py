"""The files of an export, whether it is a zip or one bare file. Nothing is ever unpacked to disk."""

import io
import posixpath
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from timecapsule.domain.imports import ImportProblem, Unimportable
from timecapsule.importing.limits import Limits

_HAS_PASSWORD, _NAME_IS_UTF8 = 0x1, 0x800
_IN_ZIP_INDEX = b"PK\x01\x02"
_ZIP_ERRORS = (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, OSError, zlib.error)
_CHUNK = 2**20
_MOST_COMPARED = 50  # Files of one name, when no path leads straight to one.
_DEEPEST_FOLDER = 20


@dataclass(frozen=True, slots=True)
class File:
    archive: "Archive"
    path: str
    size: int
    member: ZipInfo | None = None
    number: int = 0  # Its place in the zip.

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
        self.used = bytearray(len(self._every_file) // 8 + 1)  # A bit for each file.
        if self.is_zip:
            _check_names(self.files)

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

    def find(self, path: str, near: File) -> list[File]:
        """The file that `near` refers to, or several if nothing tells them apart.

        A path is tried from each folder around `near`: the nearest first, or the outermost if it starts
        with a slash. One that ends in ".*" is a name that no other content has, with any extension.
        """
        path = unicodedata.normalize("NFC", path.replace("\\", "/"))
        named = self._by_name.get(posixpath.basename(path).lower(), [])
        if not named or path.endswith(".*"):
            return named[:1]
        around = near.path.split("/")[:-1]
        depths = sorted({*range(min(len(around), _DEEPEST_FOLDER)), len(around)}, reverse=path[0] != "/")
        for depth in depths:
            whole = posixpath.normpath(posixpath.join(*around[:depth], path.lstrip("/")))
            if file := self._by_path.get(whole) or self._by_path.get(whole.lower()):
                return [file]
        if len(named) > _MOST_COMPARED:
            return named[:2]
        return _nearest([file for file in named if _ends_alike(file.path, path)], around)

    def ending_in(self, ending: str) -> list[File]:
        """Hidden files too, such as an app's settings."""
        return [file for file in self._every_file if file.path.endswith(ending)]

    def note_as_used(self, file: File) -> None:
        self.used[file.number // 8] |= 1 << file.number % 8

    def unused_files(self) -> list[File]:
        return [file for file in self.files if not self.used[file.number // 8] >> file.number % 8 & 1]

    def start_counting(self) -> None:
        self._looked_at = 0

    def count_record(self) -> None:
        """A reader calls this for each row or value that it looks at, which bounds its time."""
        self._looked_at += 1
        if self._looked_at > self.limits.records:
            raise Unimportable(ImportProblem.TOO_MANY_RECORDS, limit=self.limits.records)

    @cached_property
    def _by_name(self) -> dict[str, list[File]]:
        """In lower case, and also with ".*" for its extension."""
        found: dict[str, list[File]] = {}
        for file in self.files if self.is_zip else []:
            name = file.name.lower()
            for key in {name, f"{posixpath.splitext(name)[0]}.*"}:
                found.setdefault(key, []).append(file)
        return found

    @cached_property
    def _by_path(self) -> dict[str, File]:
        """As it is written, and in lower case where that is no other file's."""
        return {file.path.lower(): file for file in self.files} | {file.path: file for file in self.files}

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
        members = [member for member in members if not member.filename.endswith(("/", "\\"))]
        files = (File(self, _path_of(each), each.file_size, each, n) for n, each in enumerate(members))
        return sorted(files, key=lambda file: file.path)


def _path_of(member: ZipInfo) -> str:
    """macOS writes names in UTF-8 without saying so, and Windows may write backslashes."""
    path = member.filename
    if not member.flag_bits & _NAME_IS_UTF8 and path == member.orig_filename:
        path = path.encode("cp437", "replace").decode("utf-8", "replace")
    return unicodedata.normalize("NFC", path.replace("\\", "/")).removeprefix("./")


def _check_names(files: list[File]) -> None:
    """Names hold days and titles, and lead to pictures. Only that of a folder around it all means nothing."""
    has_one_folder = len({file.path.partition("/")[0] for file in files}) == 1
    for file in files:
        if "\ufffd" in (file.path.split("/", 1)[-1] if has_one_folder else file.path):
            raise Unimportable(ImportProblem.NAMES_NOT_UTF8)


def _is_hidden(path: str) -> bool:
    return any(part == "__MACOSX" or (part[:1] == "." and part.strip(".")) for part in path.split("/"))


def _ends_alike(one: str, other: str) -> bool:
    """Whether the shorter path is the end of the longer, as when a zip holds more or less than the vault."""
    first, second = ([part for part in path.lower().split("/") if part.strip(".")] for path in (one, other))
    return all(a == b for a, b in zip(reversed(first), reversed(second), strict=False))


def _nearest(files: list[File], around: list[str]) -> list[File]:
    def distance(file: File) -> tuple[int, int]:
        folders = file.path.split("/")[:-1]
        shared = takewhile(lambda pair: pair[0] == pair[1], zip(folders, around, strict=False))
        return -len(list(shared)), len(folders)

    least = min(map(distance, files), default=None)
    return [file for file in files if distance(file) == least]
