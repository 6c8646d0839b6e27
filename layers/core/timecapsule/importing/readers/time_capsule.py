"""Time Capsule's own export, as docs/export-format.md describes it."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from typing import Any

from timecapsule.domain.content import MediaKind
from timecapsule.domain.ids import ALPHABET, ENTRY_ID_LENGTH
from timecapsule.domain.imports import ImportProblem, Omission, Unimportable
from timecapsule.domain.richtext import RichText, Span
from timecapsule.importing.archive import File
from timecapsule.importing.days import find_when
from timecapsule.importing.formatting import details_of
from timecapsule.importing.json_fields import objects_in, text_in, texts_in, whole_number
from timecapsule.importing.json_values import EACH, values_at
from timecapsule.importing.records import Attachment, Body, LeftOut, Record, details_from

_NEWEST_VERSION = 1
_ID = re.compile(f"[{ALPHABET}]{{1,{ENTRY_ID_LENGTH}}}")
_KINDS = {kind.value: kind for kind in MediaKind}


def read(file: File, now: datetime) -> Iterator[Record | LeftOut]:
    wanted = ("version",), ("entries", EACH), ("opened", EACH, "id"), ("sealed", EACH, "id")
    for (section, *_), value in values_at(file, *wanted):
        if section == "version":
            if isinstance(value, int) and value > _NEWEST_VERSION:
                raise Unimportable(ImportProblem.NEWER_EXPORT, file.name)
        elif section != "entries":
            yield LeftOut(Omission.CAPSULE)
        else:
            written = text_in(value, "written_on") if isinstance(value, dict) else ""
            when = find_when(written, now.date())
            yield Record(when, partial(_body, value)) if when else LeftOut(Omission.NO_DATE, written)


def _body(entry: dict[str, Any]) -> Body:
    text = text_in(entry, "text")
    spans = (_span(fields, len(text)) for fields in objects_in(entry, "formatting"))
    attachments = tuple(map(_attachment, objects_in(entry, "media")))
    name, about = text_in(entry, "id"), text_in(entry, "about")
    return Body(
        RichText(text, tuple(filter(None, spans))),
        attachments,
        id=name if _ID.fullmatch(name) and len(name) == ENTRY_ID_LENGTH else None,
        about=about if _ID.fullmatch(about) else None,
        details=details_from(
            place=text_in(entry, "place"),
            tags=texts_in(entry, "tags"),
            mood=text_in(entry, "mood"),
            activities=texts_in(entry, "activities"),
        ),
    )


def _span(fields: dict[str, Any], length: int) -> Span | None:
    kind, start, end = text_in(fields, "type"), whole_number(fields, "start"), whole_number(fields, "end")
    details = details_of(kind, fields)
    if details is not None and start < end <= length:
        return Span(kind, start, end, details)
    return None


def _attachment(media: dict[str, Any]) -> Attachment:
    return Attachment(
        text_in(media, "path"),
        _KINDS.get(text_in(media, "kind")),
        text_in(media, "name") or None,
        spoiler=media.get("spoiler") is True,
        is_motion=media.get("is_motion") is True,
    )
