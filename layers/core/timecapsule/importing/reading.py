"""From an export to plain entries. Reading the same file again gives the same ones in the same order."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time
from itertools import islice
from typing import IO, NamedTuple

from timecapsule.domain.imports import App, DateOrder, ImportProblem, Omission, Unimportable
from timecapsule.domain.limits import FILE_BYTES, FILES, MESSAGE_BYTES
from timecapsule.domain.memories import EntryDetails, text_bytes
from timecapsule.domain.richtext import RichText
from timecapsule.frozen import frozen
from timecapsule.importing.archive import Archive, File
from timecapsule.importing.days import When, settle_order
from timecapsule.importing.limits import Limits
from timecapsule.importing.records import Attachment, LeftOut, Record
from timecapsule.importing.sources import Source, sources_in, why_no_sources

_UNSTORABLE = re.compile("[\ud800-\udfff]")  # JSON can hold half of an emoji.
_ROOM_FOR_FILES = 20_000


class FoundEntry(NamedTuple):
    app: App
    day: date
    at: time
    text: RichText
    files: tuple[tuple[Attachment, File], ...]
    parts_left_out: tuple[LeftOut, ...]
    id: str | None
    about: str | None
    details: EntryDetails | None
    former_words: str


@frozen
class Export:
    archive: Archive
    sources: list[Source]
    now: datetime  # In its owner's zone.


class Survey(NamedTuple):
    apps: tuple[App, ...]
    records: int  # How many things `read_entries` yields.
    order: DateOrder | None
    question: When | None  # A date that can be read in several ways, if nothing in the file settles it.


def open_export(name: str, stream: IO[bytes], now: datetime, limits: Limits) -> Export:
    """Like the other functions here, it raises Unimportable."""
    archive = Archive(name, stream, limits)
    return Export(archive, sources_in(archive, now), now)


def survey(export: Export) -> Survey:
    """A quick pass over all of it, which finds damage and a passed limit before any slow work is done."""
    apps, by_order = dict[App, None](), dict[str, When]()
    records = entries = 0
    most = export.archive.limits.entries
    for source, record in _records(export):
        records += 1
        if source.app and not (source.app is App.NOTES and _is_undated(record)):
            apps[source.app] = None
        if isinstance(record, Record):
            if (entries := entries + 1) > most:
                raise Unimportable(ImportProblem.TOO_MANY_ENTRIES, limit=most)
            if record.when.written:
                by_order[record.when.written] = record.when
    if not apps and all(source.app in (App.NOTES, None) for source in export.sources):
        raise why_no_sources(export.archive, [source for source in export.sources if source.app is None])
    settled = settle_order(by_order.values())
    if isinstance(settled, When):
        return Survey(tuple(apps), records, None, settled)
    return Survey(tuple(apps), records, settled, None)


def read_entries(export: Export, order: DateOrder | None, start: int = 0) -> Iterator[FoundEntry | LeftOut]:
    for source, record in islice(_records(export), start, None):
        yield _entry(source, record, order) if isinstance(record, Record) else record


def _is_undated(record: Record | LeftOut) -> bool:
    return isinstance(record, LeftOut) and record.reason is Omission.NO_DATE


def _records(export: Export) -> Iterator[tuple[Source, Record | LeftOut]]:
    export.archive.start_counting()
    for source in export.sources:
        try:
            for record in source.read(source.file, export.now):
                yield source, record
        except Unimportable as refusal:
            is_one_of_many = source.app in (App.NOTES, App.APPLE_JOURNAL) and export.archive.is_zip
            if refusal.problem is not ImportProblem.NOT_UTF8 or not is_one_of_many:
                raise
            yield source, LeftOut(Omission.NOT_UTF8, source.file.name)


def _entry(source: Source, record: Record, order: DateOrder | None) -> FoundEntry | LeftOut:
    assert source.app
    day, body = record.when.day(order), record.body()
    text = RichText(_UNSTORABLE.sub("\ufffd", body.text.text), body.text.spans)
    room = MESSAGE_BYTES - (body.details.size if body.details else 0)
    if text_bytes(text) > room - _ROOM_FOR_FILES:
        text = RichText(text.text)  # Its words matter more than their formatting.
    if text_bytes(text) > room:
        return LeftOut(Omission.TOO_LONG, day.isoformat())
    files, left_out = _files(source.file, body.attachments, day)
    left_out += body.left_out
    if text.is_blank and not (files or body.details):
        return left_out[0] if left_out else LeftOut(Omission.NO_WORDS, day.isoformat())
    former_words = _UNSTORABLE.sub("\ufffd", body.former_words)
    return FoundEntry(
        source.app,
        day,
        record.when.at,
        text,
        files,
        left_out,
        body.id,
        body.about,
        body.details,
        former_words,
    )


def _files(
    near: File, attachments: tuple[Attachment, ...], day: date
) -> tuple[tuple[tuple[Attachment, File], ...], tuple[LeftOut, ...]]:
    files: dict[int, tuple[Attachment, File]] = {}
    left_out = []
    for attachment in dict.fromkeys(attachments):
        found = near.archive.find(attachment.path, near)
        if len(found) > 1:
            left_out.append(LeftOut(Omission.FILE_UNCLEAR, found[0].name))
        elif not found or not found[0].size:
            left_out.append(LeftOut(Omission.FILE_MISSING, day.isoformat()))
        else:
            [file] = found
            near.archive.note_as_used(file)
            if file.size > FILE_BYTES:
                left_out.append(LeftOut(Omission.FILE_TOO_BIG, file.name))
            elif len(files) >= FILES and file.number not in files:
                left_out.append(LeftOut(Omission.TOO_MANY_FILES, day.isoformat()))
            else:
                files[file.number] = attachment, file
    return tuple(files.values()), tuple(left_out)
