"""Tells from its content which app wrote each file of an export."""

import re
from collections.abc import Callable, Iterator
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from timecapsule.domain.imports import App, ImportProblem, Omission, Unimportable
from timecapsule.importing.archive import Archive, File
from timecapsule.importing.days import find_when
from timecapsule.importing.json_values import EACH, values_at
from timecapsule.importing.readers import (
    apple_journal,
    chat_logs,
    day_one,
    daylio,
    jrnl,
    notes,
    telegram,
    time_capsule,
)
from timecapsule.importing.readers.note_names import name_of
from timecapsule.importing.readers.vaults import Vaults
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
    problem: ImportProblem = ImportProblem.UNKNOWN  # What to say if the export has only such files.


def sources_in(archive: Archive, now: datetime) -> list[Source]:
    """Raises Unimportable if there are none."""
    vaults = Vaults(archive)
    # The other files in these apps' exports are attachments, even one that is itself a diary.
    own = [file for file in archive.files if file.name.lower() in ("result.json", "timecapsule.json")]
    top = min((file.path.count("/") for file in own), default=0)
    for files in ([file for file in own if file.path.count("/") == top], archive.files):
        sources = [source for file in files if (source := _source(file, now, vaults))]
        if any(source.app for source in sources):
            return sources
    raise why_no_sources(archive, sources)


def _source(file: File, now: datetime, vaults: Vaults) -> Source | None:
    if file.archive.is_zip and file.extension not in _TEXT:
        return (
            _left_out(file, Omission.INNER_ZIP, ImportProblem.INNER_ZIP) if file.extension == "zip" else None
        )
    try:
        found = _recognise(file, now, vaults)
    except Unimportable as refusal:
        if refusal.problem is ImportProblem.CHAT_LOG:
            return _left_out(file, Omission.OTHER_CHAT, refusal.problem)
        if refusal.problem is not ImportProblem.NOT_UTF8:
            raise
        is_text = file.extension and file.extension in _TEXT
        return _left_out(file, Omission.NOT_UTF8, refusal.problem) if is_text else None
    return Source(file, *found) if found else None


def _recognise(file: File, now: datetime, vaults: Vaults) -> tuple[App, Reader] | None:
    start, today = file.text(_START).lstrip(), now.date()
    if "\0" in start[:4]:  # UTF-16, if it is text at all.
        raise Unimportable(ImportProblem.NOT_UTF8, file.name)
    has_markup = file.extension in notes.WITH_MARKUP
    if not has_markup and re.match(r'\{\s*"', start):
        return _recognise_json(file, start)
    if not has_markup and daylio.has_header(start):
        return App.DAYLIO, daylio.read
    if not has_markup and start.startswith("<") and apple_journal.is_entry(file):
        return App.APPLE_JOURNAL, apple_journal.read
    as_note = (App.NOTES, partial(notes.read, vault=vaults.of(file))) if notes.is_note(file) else None
    # A journal sent by itself may have a title above its first entry. In a folder, that is a note.
    may_have_title = not (has_markup or file.archive.is_zip or find_when(file.name, today))
    first_lines = start.split("\n")[: 5 if may_have_title else 1]
    if any(map(chat_logs.has_a_stamp, first_lines)):
        if chat_logs.is_named_as_a_chat(file.name):
            raise Unimportable(ImportProblem.CHAT_LOG, file.name)
        if as_note and chat_logs.is_a_message(first_lines[0]) and _is_of_another_day(file, start, today):
            return as_note  # It opens with a pasted message.
        if chat_logs.is_a_chat(start):
            if as_note and (day := name_of(file.path, today)).when and (has_markup or not day.title):
                return as_note
            raise Unimportable(ImportProblem.CHAT_LOG, file.name)
    is_own_line = not has_markup or start.startswith("[")
    if is_own_line and any(jrnl.starts_an_entry(line, today) for line in first_lines):
        return App.JRNL, jrnl.read_text
    return as_note


def _is_of_another_day(file: File, start: str, today: date) -> bool:
    """Whether its name is just a day, and not the one that its first line has."""
    named, stamped = name_of(file.path, today), find_when(start.partition("\n")[0], today)
    if named.when is None or stamped is None or named.title:
        return False
    return set(named.when.readings.values()).isdisjoint(stamped.readings.values())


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


def _left_out(file: File, reason: Omission, problem: ImportProblem) -> Source:
    return Source(file, None, lambda file, now: iter([LeftOut(reason, file.name)]), problem)


def why_no_sources(archive: Archive, left_out: list[Source]) -> Unimportable:
    names = {file.name.lower() for file in archive.files}
    if "backup.daylio" in names:
        return Unimportable(ImportProblem.DAYLIO_BACKUP)
    if names & {"messages.html", "export_results.html"}:
        return Unimportable(ImportProblem.TELEGRAM_HTML)
    if left_out:
        return Unimportable(left_out[0].problem, left_out[0].file.name)
    return Unimportable(ImportProblem.UNKNOWN)
