"""Telegram Desktop's result.json, of one chat or of a whole account. Only Saved Messages is read."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import partial
from typing import Any

from timecapsule.domain.content import MediaKind
from timecapsule.domain.imports import ImportProblem, Omission, Unimportable
from timecapsule.domain.richtext import RichText
from timecapsule.importing.archive import File
from timecapsule.importing.days import find_when
from timecapsule.importing.formatting import details_of
from timecapsule.importing.json_fields import objects_in, text_in
from timecapsule.importing.json_values import EACH, objects_at, values_at
from timecapsule.importing.readers.telegram_rich import read_rich
from timecapsule.importing.records import Attachment, Body, LeftOut, Record
from timecapsule.telegram.text_builder import TextBuilder

_ENTITY_NAMES = {"link": "url", "phone": "phone_number", "mention_name": "text_mention"}
_MEDIA = {
    "voice_message": MediaKind.VOICE,
    "video_message": MediaKind.VIDEO_NOTE,
    "video_file": MediaKind.VIDEO,
    "audio_file": MediaKind.AUDIO,
    "animation": MediaKind.ANIMATION,
    "sticker": MediaKind.STICKER,
}
_ALBUM = 10

Message = dict[str, Any]


def read(file: File, now: datetime) -> Iterator[Record | LeftOut]:
    saved = None
    for path, kind in values_at(file, ("type",), ("chats", "list", EACH, "type")):
        if isinstance(kind, str) and kind.strip().lower() == "saved_messages":
            saved = path[:-1]
        else:
            yield LeftOut(Omission.OTHER_CHAT)
        if path == ("type",):
            break
    if saved is None:
        raise Unimportable(ImportProblem.NO_SAVED_MESSAGES, file.name)
    for album in _albums(objects_at(file, (*saved, "messages", EACH))):
        written = text_in(album[0], "date")
        if text_in(album[0], "type").strip().lower() == "service":
            yield LeftOut(Omission.NOTICE)
        elif "forwarded_from" in album[0]:
            yield LeftOut(Omission.FORWARD)
        elif not any(_has_words(message) or _attachment(message) for message in album):
            yield LeftOut(Omission.UNSUPPORTED, written[:10])  # Telegram has no empty messages.
        elif when := find_when(written, now.date()):
            yield Record(when, partial(_body, album))
        else:
            yield LeftOut(Omission.NO_DATE, written)


def _albums(messages: Iterable[Message]) -> Iterator[list[Message]]:
    """An export does not mark albums. Their files are sent in one second, and one at most has a caption."""
    album: list[Message] = []
    for message in messages:
        if album and not _continues(album, message):
            yield album
            album = []
        album.append(message)
    if album:
        yield album


def _continues(album: list[Message], message: Message) -> bool:
    return (
        len(album) < _ALBUM
        and message.get("date") == album[-1].get("date")
        and all(_attachment(each) and "forwarded_from" not in each for each in (album[-1], message))
        and not (_has_words(message) and any(map(_has_words, album)))
    )


def _has_words(message: Message) -> bool:
    return bool(message.get("text") or message.get("text_entities") or message.get("rich_message"))


def _body(album: list[Message]) -> Body:
    attachments = tuple(filter(None, map(_attachment, album)))
    message = next(filter(_has_words, album), {})
    if rich := message.get("rich_message"):
        body = read_rich(rich, _attachment)
        return body._replace(attachments=attachments + body.attachments)
    return Body(_words(message), attachments)


def _words(message: Message) -> RichText:
    parts = objects_in(message, "text_entities") or message.get("text")
    builder = TextBuilder()
    for part in parts if isinstance(parts, list) else [parts]:
        fields = part if isinstance(part, dict) else {"text": part}
        kind = text_in(fields, "type")
        kind = "expandable_blockquote" if fields.get("collapsed") else _ENTITY_NAMES.get(kind, kind)
        details = details_of(kind, fields | {"url": fields.get("href")})
        builder.add(text_in(fields, "text"), {} if details is None else {kind: details})
    return builder.finish()


def _attachment(message: Message) -> Attachment | None:
    """A file that was not exported has a sentence for its path, which matches nothing in the zip."""
    spoiler = message.get("media_spoiler") is True
    if path := text_in(message, "photo"):
        return Attachment(path, MediaKind.PHOTO, spoiler=spoiler)
    if path := text_in(message, "file"):
        kind = _MEDIA.get(text_in(message, "media_type"), MediaKind.DOCUMENT)
        return Attachment(path, kind, text_in(message, "file_name") or None, spoiler)
    return None
