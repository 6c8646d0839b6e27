"""Picks values out of a JSON file without holding it all: 200 MB of JSON would take several times that."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import IO, Any

from timecapsule.domain.imports import ImportProblem, Unimportable
from timecapsule.importing.archive import File
from timecapsule.importing.limits import JSON_DEPTH, JSON_VALUE_CHARACTERS

JsonPath = tuple[str | int, ...]  # Keys in lower case, and places in lists.
EACH = -1  # In a wanted path: every place in a list.

_CHUNK = 2**16
_SPACE = re.compile(r"\s*")
_decode = json.JSONDecoder(strict=False).raw_decode


def values_at(file: File, *wanted: JsonPath) -> Iterator[tuple[JsonPath, Any]]:
    """The values at these paths, in the file's order. An object's own keys come in lower case."""
    with file.open_text() as text:
        cursor = _Cursor(file, text)
        for path, value in _walk(cursor, (), wanted):
            yield path, {key.lower(): value[key] for key in value} if isinstance(value, dict) else value
        if cursor.peek():
            raise cursor.damage()


def objects_at(file: File, *wanted: JsonPath) -> Iterator[dict[str, Any]]:
    """Any other value gives an object with no fields, so that it is still counted."""
    return (value if isinstance(value, dict) else {} for _, value in values_at(file, *wanted))


def _walk(cursor: "_Cursor", path: JsonPath, wanted: Sequence[JsonPath]) -> Iterator[tuple[JsonPath, Any]]:
    """`wanted` holds the paths that start with `path`."""
    depth = len(path)
    is_wanted = any(len(each) == depth for each in wanted)
    # What leads to a wanted value is entered. So is a large unwanted one, to pass it piece by piece.
    if is_wanted or cursor.peek() not in ("{", "["):
        value = cursor.value()
        if is_wanted:
            yield path, value
    elif wanted or not cursor.skips_small_value():
        if depth >= JSON_DEPTH:
            raise Unimportable(ImportProblem.TOO_DEEP, cursor.file.name)
        for step in cursor.members():
            steps = (step, EACH) if isinstance(step, int) else (step,)
            yield from _walk(cursor, (*path, step), [each for each in wanted if each[depth] in steps])


class _Cursor:
    def __init__(self, file: File, text: IO[str]) -> None:
        self.file, self._text = file, text
        self._buffer, self._at, self._lines_before = "", 0, 0

    def peek(self) -> str:
        """The next character that is not a space, or "" at the end."""
        while True:
            self._at = _SPACE.match(self._buffer, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._buffer) or not self._read_more():
                return self._buffer[self._at : self._at + 1]

    def members(self) -> Iterator[str | int]:
        """The keys of an object or the places of a list. The caller takes each value before the next."""
        closing = "}" if self.peek() == "{" else "]"
        self._at += 1
        place = 0
        while self.peek() != closing:
            self.file.archive.count_record()
            if place:
                self._take(",")
            if closing == "]":
                yield place
            else:
                key = self.value()
                self._take(":")
                yield str(key).lower()
            place += 1
        self._at += 1

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = self._parse()
            except json.JSONDecodeError as error:
                is_cut_off = error.msg.startswith("Unterminated") or error.pos > len(self._buffer) - 10
                if is_cut_off and len(self._buffer) - self._at > JSON_VALUE_CHARACTERS:
                    raise Unimportable(
                        ImportProblem.RECORD_TOO_LONG, self.file.name, line=self._line()
                    ) from None
                if not (is_cut_off and self._read_more()):
                    self._at = error.pos
                    raise self.damage() from None
            else:
                may_go_on = isinstance(value, int | float) and end > len(self._buffer) - 3
                if not (may_go_on and self._read_more()):
                    self._at = end
                    return value

    def skips_small_value(self) -> bool:
        try:
            self._at = self._parse()[1]
        except json.JSONDecodeError:
            return False
        return True

    def damage(self) -> Unimportable:
        return Unimportable(ImportProblem.DAMAGED_FILE, self.file.name, line=self._line())

    def _parse(self) -> tuple[Any, int]:
        try:
            return _decode(self._buffer, self._at)
        except RecursionError:
            raise Unimportable(ImportProblem.TOO_DEEP, self.file.name) from None
        except json.JSONDecodeError:
            raise
        except ValueError:  # A number of thousands of digits.
            raise self.damage() from None

    def _take(self, character: str) -> None:
        if self.peek() != character:
            raise self.damage()
        self._at += 1

    def _line(self) -> int:
        return self._lines_before + self._buffer.count("\n", 0, self._at) + 1

    def _read_more(self) -> bool:
        """Doubles what is held of an unfinished value, so that a long one is parsed only a few times."""
        held = len(self._buffer) - self._at
        more = self._text.read(max(_CHUNK, min(held, JSON_VALUE_CHARACTERS - held)))
        if more:
            self._lines_before = self._line() - 1
            self._buffer, self._at = self._buffer[self._at :] + more, 0
        return bool(more)
