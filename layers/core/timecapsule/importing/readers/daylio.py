"""Daylio's CSV, also after a spreadsheet has saved it again."""

import csv
import re
from collections.abc import Iterator
from datetime import date, datetime
from functools import partial
from itertools import chain, islice
from typing import IO

from timecapsule.domain.imports import ImportProblem, Omission, Unimportable
from timecapsule.domain.richtext import RichText, join, styled
from timecapsule.importing.archive import File
from timecapsule.importing.days import When, find_when, spreadsheet_day, when_of
from timecapsule.importing.html_text import read_writing
from timecapsule.importing.limits import ENTRY_CHARACTERS, PAGE_CHARACTERS
from timecapsule.importing.records import Body, LeftOut, Record, details_from

_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 20

csv.field_size_limit(PAGE_CHARACTERS)


def has_header(start: str) -> bool:
    return any(map(_header, start.split("\n")[:_LINES_ABOVE_HEADER]))


def read(file: File, now: datetime) -> Iterator[Record | LeftOut]:
    for row in _rows(file):
        written = row.get("fulldate", "").strip() or f"{row.get('date', '')} {row.get('year', '')}".strip()
        if (when := _when(written, row, now.date())) is None:
            yield LeftOut(Omission.NO_DATE, written)
        elif len(row.get("notetitle", "")) + len(row["note"]) > ENTRY_CHARACTERS:
            yield LeftOut(Omission.TOO_LONG, written)
        else:
            yield Record(when, partial(_body, row))


def _when(written: str, row: dict[str, str], today: date) -> When | None:
    at, year = f" at {row.get('time', '')}", row.get("year", "").strip()
    if row.get("fulldate", "").strip() or not re.fullmatch("[0-9]{4}", year):
        return find_when(f"{spreadsheet_day(written) or written}{at}", today)
    # Older exports have "18 May" beside its year, and a spreadsheet adds the year in which it saves that.
    cell = row.get("date", "").strip()
    when = find_when(f"{spreadsheet_day(cell) or cell} {year}{at}", today)
    readings = {
        order: found.day(order)
        for order, day in (when.readings.items() if when else ())
        if (found := when_of(year, str(day.month), day.day, today))
    }
    return when._replace(readings=readings) if when and readings else None


def _header(line: str) -> tuple[str, list[str]] | None:
    """Its delimiter and the columns' names, if this line is the header."""
    if "date" in line.lower():
        for delimiter in _DELIMITERS:
            names = _names(line.split(delimiter))
            if len(names) > 1 and ("fulldate" in names or {"year", "date", "mood"} <= set(names)):
                return delimiter, names
    return None


def _rows(file: File) -> Iterator[dict[str, str]]:
    with file.open_text() as text:
        lines = _Lines(file, text)
        header = next(filter(_header, islice(lines, _LINES_ABOVE_HEADER)), "")
        delimiter, names = _header(header) or (",", [])
        if "note" not in names:
            raise Unimportable(ImportProblem.DAYLIO_COLUMNS, file.name)
        lines.start_row()
        try:
            original = _unwrapped(lines, header, delimiter, may_be_wrapped=not names[0].startswith("note"))
            for cells in csv.reader(original, delimiter=delimiter, skipinitialspace=True):
                if lines.have_ended:  # The row ran to the end of the file, in a quote that never closed.
                    raise csv.Error
                lines.start_row()
                if any(map(str.strip, cells)) and _names(cells[:3]) != names[:3]:
                    yield _row(names, cells)
        except csv.Error:
            raise Unimportable(ImportProblem.DAMAGED_FILE, file.name, line=lines.row_start) from None


def _unwrapped(lines: "_Lines", header: str, delimiter: str, *, may_be_wrapped: bool) -> Iterator[str]:
    """Undoes a spreadsheet that expected the other delimiter, and so saved each line as a row of its own."""
    other, inner = ("," if delimiter == ";" else ";"), re.escape(delimiter)
    one_cell = re.compile(rf'"[^"{inner}]*+{inner}(?:[^"]|"")*+(?:$|"(?:{other}|{inner}*+$))')
    is_wrapped, remaining = header.rstrip().endswith(other), iter(lines)
    for line in remaining:
        is_wrapped = is_wrapped or (may_be_wrapped and lines.at_row_start and bool(one_cell.match(line)))
        if is_wrapped:
            cells = next(csv.reader(chain([line], remaining), delimiter=other))
            yield other.join(cells).rstrip(other) + "\n"
        else:
            yield line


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


def _body(row: dict[str, str]) -> Body:
    parts = [styled(_words(row.get("notetitle", "")).text, "bold"), _words(row["note"])]
    details = details_from(mood=row.get("mood", ""), activities=row.get("activities", "").split("|"))
    return Body(join([part for part in parts if part], "\n\n"), details=details)


def _words(cell: str) -> RichText:
    return read_writing(cell.replace("\n", "<br>")).text


class _Lines:
    """Feeds the CSV reader, and bounds how much of the file one row can take."""

    def __init__(self, file: File, text: IO[str]) -> None:
        self._file, self._text = file, text
        self._number = self._row_length = 0
        self.row_start, self.have_ended = 1, False

    @property
    def at_row_start(self) -> bool:
        return self._number == self.row_start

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
