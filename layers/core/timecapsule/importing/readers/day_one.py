"""Day One: one JSON file for each journal, with Markdown in it."""

import re
from collections.abc import Iterator
from datetime import date, datetime, tzinfo
from functools import partial
from typing import Any

from timecapsule.domain.imports import Omission
from timecapsule.domain.zones import load_zone
from timecapsule.importing.archive import File
from timecapsule.importing.days import When, find_when, when_on
from timecapsule.importing.json_fields import object_in, objects_in, text_in, texts_in
from timecapsule.importing.json_values import EACH, objects_at
from timecapsule.importing.limits import ENTRY_CHARACTERS
from timecapsule.importing.markdown_text import read_markdown
from timecapsule.importing.records import Attachment, Body, LeftOut, Record, details_from

_FOLDERS = {"photos": "photos", "videos": "videos", "audios": "audios", "pdfattachments": "pdfs"}
_OFFSET = re.compile(r"(?:GMT|UTC)([+-])([0-9]{1,2}?):?([0-9]{2})?")
_STRAY = {0x200B: None, 0x2028: "\n", 0x2029: "\n"}
_PLACE = ("userlabel", "placename", "localityname", "administrativearea", "country")
_ENTRIES = ("entries", EACH)


def read(file: File, now: datetime) -> Iterator[Record | LeftOut]:
    """An entry that names no zone is read in that of `now`."""
    in_zip = _files_in_zip(file)
    for entry in objects_at(file, _ENTRIES):
        written = text_in(entry, "creationdate").strip()
        when = _when(written, _zone(entry) or now.tzinfo, now.date())
        if when is None:
            yield LeftOut(Omission.NO_DATE, written)
        elif len(text_in(entry, "text")) > ENTRY_CHARACTERS:
            yield LeftOut(Omission.TOO_LONG, written)
        else:
            yield Record(when, partial(_body, entry, in_zip))


def _files_in_zip(file: File) -> dict[str, str]:
    """An entry may show a picture that only another entry lists."""
    if all(other.extension == "json" for other in file.archive.files):
        return {}
    listed = (pair for entry in objects_at(file, _ENTRIES) for pair in _listed(entry).items())
    return {identifier: path for identifier, path in listed if file.archive.find(path, file)}


def _listed(entry: dict[str, Any]) -> dict[str, str]:
    """From each identifier to its file, whose extension is not always the type that is listed."""
    return {
        text_in(media, "identifier")[:100]: f"{folder}/{text_in(media, 'md5')[:100]}.*"
        for field, folder in _FOLDERS.items()
        for media in objects_in(entry, field)
    }


def _body(entry: dict[str, Any], in_zip: dict[str, str]) -> Body:
    body = read_markdown(text_in(entry, "text").translate(_STRAY))
    text, shown = body.text, body.attachments
    listed = _listed(entry)
    identifiers = [*(attachment.path.rpartition("/")[2] for attachment in shown), *listed]
    paths = dict.fromkeys(listed.get(name) or in_zip.get(name, name) for name in identifiers)
    details = details_from(
        place=_place(object_in(entry, "location")),
        tags=texts_in(entry, "tags"),
        activities=[text_in(object_in(entry, "useractivity"), "activityname")],
    )
    with_tags = f"{text.text} {details.hashtags}" if details and details.tags and not text.is_blank else ""
    return Body(text, tuple(map(Attachment, paths)), details=details, former_words=with_tags)


def _place(location: dict[str, Any]) -> str:
    names = dict.fromkeys(filter(None, (text_in(location, field).strip() for field in _PLACE)))
    return ", ".join(names or filter(None, [text_in(location, "latitude"), text_in(location, "longitude")]))


def _zone(entry: dict[str, Any]) -> tzinfo | None:
    for name in (text_in(entry, "timezone"), text_in(object_in(entry, "location"), "timezonename")):
        name = name.strip().replace("\\", "")[:60]
        if offset := _OFFSET.fullmatch(name):
            name = f"UTC{offset[1]}{int(offset[2]):02}:{offset[3] or '00'}"
        if zone := load_zone(name):
            return zone
    return None


def _when(written: str, zone: tzinfo | None, today: date) -> When | None:
    try:
        moment = datetime.fromisoformat(written.upper())
        if moment.tzinfo is None and ":" in written:
            moment = datetime.fromisoformat(f"{written}Z")  # The field is in UTC, marked or not.
        local = moment.astimezone(zone) if moment.tzinfo else moment
    except (OverflowError, ValueError):
        return find_when(written, today)
    return when_on(local.date(), local.time())
