"""What Obsidian's settings say of daily notes: how they are named, and their template."""

import json
import posixpath
import re
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from timecapsule.domain.imports import DateOrder
from timecapsule.importing.archive import Archive, File
from timecapsule.importing.days import When, month_number, weekday_number, when_of, when_on
from timecapsule.importing.json_fields import text_in
from timecapsule.importing.readers.note_names import Name, name_of

_SETTINGS = ".obsidian/daily-notes.json"
_LONGEST_SETTINGS, _LONGEST_TEMPLATE, _LONGEST_FORMAT, _MOST_VAULTS = 10_000, 50_000, 100, 50
_PLACEHOLDER = re.compile(r"\{\{[^{}]*\}\}|<%[^%<]*%>")
_NUMBER, _WORD = r"[0-9][0-9]?+", r"[^\W\d_]++(?:[-'’](?:feira|ятниця))?+\.?+"
# Moment's tokens, the longest of each letter first, with the part of the date that each gives.
_TOKENS = {
    "year": {"YYYY": "[0-9]{4}", "YY": "[0-9]{2}"},
    "week_year": dict.fromkeys(("gggg", "GGGG"), "[0-9]{4}"),
    "month": {"MMMM": _WORD, "MMM": _WORD, "MM": "[0-9]{2}", "M": _NUMBER},
    "day_of_year": {"DDDD": "[0-9]{3}", "DDD": "[0-9]{1,3}+"},
    "day": {"DD": "[0-9]{2}", "Do": rf"{_NUMBER}(?:[^\W\d_]{{1,2}}+|\.|-го)?+", "D": _NUMBER},
    "weekday": {"dddd": _WORD, "ddd": _WORD, "dd": _WORD},
    "week": {"ww": "[0-9]{2}", "w": _NUMBER},
    "iso_week": {"WW": "[0-9]{2}", "W": _NUMBER},
    "iso_weekday": {"E": "[1-7]"},
    "unused": dict.fromkeys(("Q", "d", "e"), "[0-9]") | dict.fromkeys(("HH", "hh", "mm", "ss"), "[0-9]{2}"),
}
_PATTERNS = {token: (part, pattern) for part, tokens in _TOKENS.items() for token, pattern in tokens.items()}
_PIECE = re.compile(rf"\[([^\]]*)\]|{'|'.join(_PATTERNS)}|.")


class Vault(NamedTuple):
    format: re.Pattern[str] | None = None
    parts: tuple[str, ...] = ()  # What the groups of `format` stand for.
    order: DateOrder | None = None
    template: frozenset[str] = frozenset()  # Its lines, without their placeholders.

    def name_of(self, path: str, today: date) -> Name:
        """By the vault's own format if the path has that, since it may have been another once."""
        found = self.format.search(posixpath.splitext(path)[0]) if self.format else None
        if found:
            *values, title = found.groups()
            parts = {
                part: value
                for part, value in zip(self.parts, values, strict=True)
                if part != "month" or value.isdecimal() or month_number(value)
            }
            if when := _when(parts, today):
                return Name(when, title or "")
        name = name_of(path, today)
        if name.when and self.order in name.when.readings:
            return name._replace(when=when_on(name.when.readings[self.order], name.when.at))
        # In a format with no month, "2024/10/05" is not in October.
        return Name(None, name.title) if found and "month" not in self.parts else name


class Vaults:
    """A zip may hold several."""

    def __init__(self, archive: Archive) -> None:
        settings = archive.ending_in(_SETTINGS)[:_MOST_VAULTS]
        self._by_root = {file.path.removesuffix(_SETTINGS): _read(file) for file in settings}

    def of(self, file: File) -> Vault:
        roots = [root for root in self._by_root if file.path.startswith(root)]
        return self._by_root[max(roots, key=len)] if roots else Vault()


def _read(file: File) -> Vault:
    settings = None
    with suppress(ValueError, RecursionError):  # The notes can be read without them.
        settings = json.loads(file.read(_LONGEST_SETTINGS))
    if not isinstance(settings, dict):
        return Vault()
    templates = file.archive.find(f"../{text_in(settings, 'template').removesuffix('.md')}.md", file)
    template = templates[0].read(_LONGEST_TEMPLATE).decode("utf-8-sig", "replace") if templates else ""
    lines = frozenset(_PLACEHOLDER.sub("", line).strip() for line in template.splitlines())
    pattern, parts = "", []
    for piece in _PIECE.finditer(text_in(settings, "format")[:_LONGEST_FORMAT].removesuffix(".md")):
        if piece[0] in _PATTERNS:
            parts.append(_PATTERNS[piece[0]][0])
            pattern += f"({_PATTERNS[piece[0]][1]})"
        else:
            pattern += re.escape(piece[0] if piece[1] is None else piece[1])
    letters = "".join([part[0] for part in parts if part in ("year", "month", "day")][-3:])
    return Vault(
        re.compile(rf"(?:^|/){pattern}(?: [-–—] ([^/]+))?$", re.I) if parts else None,
        tuple(parts),
        next((order for order in DateOrder if order == letters), None),
        lines,
    )


def _when(parts: dict[str, str], today: date) -> When | None:
    year = parts.get("year") or parts.get("week_year")
    day = int(re.sub(r"\D", "", parts.get("day", "0")))
    if year is None or (new_year := when_of(year, "1", 1, today)) is None:
        return None
    if day and "month" in parts:
        return when_of(year, parts["month"], day, today)
    first = new_year.day(None)
    if "day_of_year" in parts:
        return when_on(first + timedelta(int(parts["day_of_year"]) - 1))
    week = int(parts.get("iso_week") or parts.get("week") or 0)
    if week and day:  # However weeks are counted, only one day within three weeks has that number.
        around = (first + timedelta(7 * (week - 2) + step) for step in range(21))
        # The last days of December can be in week 1, and the first of January in week 52.
        found = next((each for each in around if each.day == day), None)
        return when_of(parts.get("year") or str(found.year), str(found.month), day, today) if found else None
    if "iso_week" in parts:
        name, number = parts.get("weekday", "").rstrip("."), parts.get("iso_weekday")
        if (weekday := int(number) - 1 if number else weekday_number(name)) is not None:
            with suppress(ValueError):
                return when_on(date.fromisocalendar(first.year, week, weekday + 1))
    return None
