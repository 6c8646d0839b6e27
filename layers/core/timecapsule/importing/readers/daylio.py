"""Daylio's CSV, also after a spreadsheet has saved it again."""

import csv
import re
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from itertools import islice
from typing import IO

from timecapsule.domain.imports import ImportProblem, Omission, Unimportable
from timecapsule.domain.richtext import RichText, join, styled
from timecapsule.importing.archive import File
from timecapsule.importing.days import find_when, spreadsheet_day
from timecapsule.importing.html_text import read_writing
from timecapsule.importing.limits import ENTRY_CHARACTERS, PAGE_CHARACTERS
from timecapsule.importing.records import Body, LeftOut, Record

_DATE_COLUMN = re.compile(r"""(?:^|([,;\t|]))[ "']*full[_ -]?date[ "']*(?:([,;\t|])|$)""", re.I)
_LINES_ABOVE_HEADER = 20

csv.field_size_limit(PAGE_CHARACTERS)


def has_header(start: str) -> bool:
    return any(map(_delimiter, start.split("\n")[:_LINES_ABOVE_HEADER]))


def read(file: File, now: datetime) -> Iterator[Record | LeftOut]:
    for row in _rows(file):
        written, title, note = row.get("fulldate", "").strip(), row.get("notetitle", ""), row.get("note", "")
        when = find_when(f"{spreadsheet_day(written) or written} at {row.get('time', '')}", now.date())
        if not (title.strip() or note.strip()):
            yield LeftOut(Omission.NO_WORDS)
        elif when is None:
            yield LeftOut(Omission.NO_DATE, written)
        elif len(title) + len(note) > ENTRY_CHARACTERS:
            yield LeftOut(Omission.TOO_LONG, written)
        else:
            yield Record(when, partial(_body, title, note))


def _delimiter(line: str) -> str | None:
    found = _DATE_COLUMN.search(line)
    return (found[1] or found[2]) if found else None


def _rows(file: File) -> Iterator[dict[str, str]]:
    with file.open_text() as text:
        lines = _Lines(file, text)
        header = next(filter(_delimiter, islice(lines, _LINES_ABOVE_HEADER)), "")
        delimiter = _delimiter(header) or ","
        names = _names(next(csv.reader([header], delimiter=delimiter), []))
        if "note" not in names:
            raise Unimportable(ImportProblem.DAYLIO_COLUMNS, file.name)
        lines.start_row()
        try:
            for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
                if lines.have_ended:  # The row ran to the end of the file, in a quote that never closed.
                    raise csv.Error
                lines.start_row()
                if any(map(str.strip, cells)) and _names(cells[:3]) != names[:3]:
                    yield _row(names, cells)
        except csv.Error:
            raise Unimportable(ImportProblem.DAMAGED_FILE, file.name, line=lines.row_start) from None


def _names(cells: list[str]) -> list[str]:
    names = [re.sub(r"[^a-z]", "", cell[:40].lower()) for cell in cells]
    while names and not names[-1]:
        names.pop()
    return names


def _row(names: list[str], cells: list[str]) -> dict[str, str]:
    row = dict(zip(names, cells, strict=False))
    # Words that a stray comma has pushed past the last column must not be lost.
    words = [row.get("note", ""), *cells[len(names) :]]
    return row | {"note": "\n".join(filter(str.strip, words))}


def _body(title: str, note: str) -> Body:
    heading = _words(title).text
    parts = [styled(heading, "bold"), _words(note)]
    return Body(join([part for part in parts if part], "\n\n"))


def _words(cell: str) -> RichText:
    return read_writing(cell.replace("\n", "<br>")).text


class _Lines:
    """Feeds the CSV reader, and bounds how much of the file one row can take."""

    def __init__(self, file: File, text: IO[str]) -> None:
        self._file, self._text = file, text
        self._number = self._row_length = 0
        self.row_start, self.have_ended = 1, False

    def start_row(self) -> None:
        self.row_start, self._row_length = self._number + 1, 0

    def __iter__(self) -> Iterator[str]:
        while line := self._text.readline(PAGE_CHARACTERS + 1):
            self._file.archive.count_record()
            self._number += 1
            self._row_length += len(line)
            if self._row_length > PAGE_CHARACTERS:
                raise Unimportable(ImportProblem.RECORD_TOO_LONG, self._file.name, line=self.row_start)
            yield line
        self.have_ended = True
