"""Tells from its content which app wrote each file of an export."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from typing import NamedTuple

from timecapsule.domain.imports import App, ImportProblem, Omission, Unimportable
from timecapsule.importing.archive import Archive, File
from timecapsule.importing.days import find_when
from timecapsule.importing.json_values import EACH, values_at
from timecapsule.importing.readers import apple_journal, day_one, daylio, jrnl, notes, telegram, time_capsule
from timecapsule.importing.records import LeftOut, Record

Reader = Callable[[File, datetime], Iterator[Record | LeftOut]]

_START = 8000
_TEXT = (*notes.EXTENSIONS, "json", "csv", "tsv", "html", "htm", "journal", "jrnl", "")
_JSON_MARKS = (
    ("format",),
    ("entries", EACH),
    ("messages", EACH, "id"),
    ("chats", "list", EACH, "type"),
    ("type",),
)
_OF_AN_EXPORT = re.compile(r'"(?:entries|messages|chats|personal_information|timecapsule-export)"', re.I)


class Source(NamedTuple):
    file: File
    app: App | None  # None for a file that cannot be read, and is listed as left out.
    read: Reader


def sources_in(archive: Archive, now: datetime) -> list[Source]:
    """Raises Unimportable if there are none."""
    vault = notes.read_vault(archive)
    # The other files in these apps' exports are attachments, even one that is itself a diary.
    own = [file for file in archive.files if file.name.lower() in ("result.json", "timecapsule.json")]
    top = min((file.path.count("/") for file in own), default=0)
    for files in ([file for file in own if file.path.count("/") == top], archive.files):
        sources = [source for file in files if (source := _source(file, now, vault))]
        if any(source.app for source in sources):
            return sources
    raise why_no_sources(archive, sources)


def _source(file: File, now: datetime, vault: notes.Vault) -> Source | None:
    if file.archive.is_zip and file.extension not in _TEXT:
        return _left_out(file, Omission.INNER_ZIP) if file.extension == "zip" else None
    try:
        found = _recognise(file, now, vault)
    except Unimportable as refusal:
        if refusal.problem is not ImportProblem.NOT_UTF8:
            raise
        return _left_out(file, Omission.NOT_UTF8) if file.extension and file.extension in _TEXT else None
    return Source(file, *found) if found else None


def _recognise(file: File, now: datetime, vault: notes.Vault) -> tuple[App, Reader] | None:
    start = file.text(_START).lstrip()
    if "\0" in start[:4]:  # UTF-16, if it is text at all.
        raise Unimportable(ImportProblem.NOT_UTF8, file.name)
    is_markdown = file.extension in notes.MARKDOWN
    if not is_markdown and re.match(r'\{\s*"', start):
        return _recognise_json(file, start)
    if not is_markdown and daylio.has_header(start):
        return App.DAYLIO, daylio.read
    if not is_markdown and start.startswith("<") and apple_journal.is_entry(file):
        return App.APPLE_JOURNAL, apple_journal.read
    # A journal sent by itself may have a title above its first entry. In a folder, that is a note.
    may_have_title = not (is_markdown or file.archive.is_zip or find_when(file.name, now.date()))
    first_lines = start.split("\n")[: 5 if may_have_title else 1]
    is_own_line = not is_markdown or start.startswith("[")
    if is_own_line and any(jrnl.starts_an_entry(line, now.date()) for line in first_lines):
        return App.JRNL, jrnl.read_text
    if notes.is_note(file):
        return App.NOTES, partial(notes.read, vault=vault)
    return None


def _recognise_json(file: File, start: str) -> tuple[App, Reader] | None:
    try:
        for (key, *_), value in values_at(file, *_JSON_MARKS):
            fields = value.keys() if isinstance(value, dict) else ()
            if value == "timecapsule-export" or "written_on" in fields:
                return App.TIME_CAPSULE, time_capsule.read
            if key in ("messages", "chats") or value == "saved_messages":
                return App.TELEGRAM, telegram.read
            if "creationdate" in fields:
                return App.DAY_ONE, day_one.read
            if "date" in fields and ("body" in fields or "title" in fields):
                return App.JRNL, jrnl.read_json
    except Unimportable as refusal:
        is_another_file = file.archive.is_zip and not _OF_AN_EXPORT.search(start)
        if not (is_another_file and refusal.problem is ImportProblem.DAMAGED_FILE):
            raise
    return None


def _left_out(file: File, reason: Omission) -> Source:
    return Source(file, None, lambda file, now: iter([LeftOut(reason, file.name)]))


def why_no_sources(archive: Archive, left_out: list[Source]) -> Unimportable:
    names = {file.name.lower() for file in archive.files}
    if "backup.daylio" in names:
        return Unimportable(ImportProblem.DAYLIO_BACKUP)
    if names & {"messages.html", "export_results.html"}:
        return Unimportable(ImportProblem.TELEGRAM_HTML)
    if left_out:
        file = left_out[0].file
        return Unimportable(
            ImportProblem.INNER_ZIP if file.extension == "zip" else ImportProblem.NOT_UTF8, file.name
        )
    return Unimportable(ImportProblem.UNKNOWN)
