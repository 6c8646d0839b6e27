"""timecapsule.json, as docs/export-format.md describes it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from datetime import date
from typing import Any

from timecapsule.domain.capsule import Capsule
from timecapsule.domain.content import Media
from timecapsule.domain.memories import Entry, EntryDetails, Opened, OpenedPiece
from timecapsule.domain.richtext import RichText, Span
from timecapsule.messages.contents import QUESTIONS
from timecapsule.render.export.archive import Archive
from timecapsule.render.questions import asked_in

VERSION = 1
# Listed, so that a field Telegram adds later cannot carry a file id out.
_DETAILS = ("url", "language", "custom_emoji_id", "unix_time", "date_time_format")

_encode = json.JSONEncoder(ensure_ascii=False, default=date.isoformat).encode


def json_chunks(archive: Archive) -> Iterator[str]:
    """One JSON document, with a record to a line."""
    yield "{\n"
    yield f'"format": "timecapsule-export",\n"version": {VERSION},\n'
    yield f'"made_on": {_encode(archive.made_on)},\n"time_zone": {_encode(archive.zone_name)}'
    yield f',\n"year": {_encode(archive.year)}'
    yield from _array("questions", map(archive.language.plain, QUESTIONS))
    yield from _array("own_questions", archive.own_questions)
    yield f',\n"birthday": {_encode(archive.birthday and asdict(archive.birthday))}'
    yield from _array("recipients", archive.recipients)
    yield from _array("calendars", archive.calendars)
    yield f',\n"home": {_encode(archive.home and asdict(archive.home))}'
    yield from _array("entries", (_entry(entry, archive) for entry in archive.entries))
    yield from _array("opened", (_opened(opened, archive) for opened in archive.opened))
    yield from _array("sealed", (_capsule(capsule, archive) for capsule in archive.sealed_in_order()))
    yield "\n}\n"


def _array(name: str, records: Iterable[object]) -> Iterator[str]:
    yield f',\n"{name}": ['
    for number, record in enumerate(records):
        yield f"{',' if number else ''}\n  {_encode(record)}"
    yield "\n]"


def _entry(entry: Entry, archive: Archive) -> dict[str, Any]:
    details = entry.details or EntryDetails()
    return {
        "id": entry.id,
        "written_on": entry.written_on,
        "about": entry.about,
        **_text(entry.text),
        "place": details.place or None,
        "tags": details.tags,
        "mood": details.mood or None,
        "activities": details.activities,
        "media": [_media(file.id, file.media, archive) for file in entry.files],
    }


def _capsule(capsule: Capsule, archive: Archive) -> dict[str, Any]:
    return {
        "id": capsule.id,
        "kind": capsule.kind,
        "written_on": capsule.written_on,
        "due_on": archive.due_on(capsule),
        "label": capsule.label or None,
        "to": capsule.to_name or None,
        "from": capsule.signed or None,
        "repeats": capsule.repeats,
        "every_year": capsule.yearly is not None,
    }


def _opened(opened: Opened, archive: Archive) -> dict[str, Any]:
    return {
        **_capsule(opened.capsule, archive),
        "opened_on": opened.capsule.delivered_on,
        "questions": [words.text for words in asked_in(opened.capsule)],
        "pieces": [_piece(piece, archive) for piece in opened.pieces],
    }


def _piece(piece: OpenedPiece, archive: Archive) -> dict[str, Any]:
    media = piece.content.media
    return {
        "question": piece.question,
        "postscript_on": piece.postscript_on,
        "forwarded_from": piece.content.forwarded_from,
        **_text(piece.content.text),
        "media": media and _media(piece.id, media, archive),
    }


def _media(piece_id: str, media: Media, archive: Archive) -> dict[str, Any]:
    return {
        "kind": media.kind,
        "path": archive.files.get(piece_id),
        "size": media.size,
        "name": media.file_name,
        "mime_type": media.mime_type,
        "spoiler": media.spoiler,
        "is_motion": media.is_motion,
    }


def _text(text: RichText) -> dict[str, Any]:
    return {"text": text.text, "formatting": [_span(span) for span in text.spans]}


def _span(span: Span) -> dict[str, Any]:
    details = {name: span.details[name] for name in _DETAILS if name in span.details}
    if "user" in span.details:
        details["user_id"] = span.details["user"].get("id")
    return {"type": span.kind, "start": span.start, "end": span.end, **details}
