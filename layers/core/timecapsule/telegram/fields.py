"""Reads single values from Telegram's JSON. One of the wrong type raises TypeError."""

import re
from typing import Any, TypeVar

from timecapsule.domain.content import Media, MediaKind

T = TypeVar("T")

_MOVING_STICKERS = {
    "is_animated": ("sticker.tgs", "application/x-tgsticker"),
    "is_video": ("sticker.webm", "video/webm"),
}
_SURROGATE = re.compile("[\ud800-\udfff]")


def typed(kind: type[T], value: Any) -> T:
    if type(value) is not kind:
        raise TypeError
    return value


def string(value: Any) -> str:
    """JSON can carry half a character, which UTF-8 cannot."""
    return _SURROGATE.sub("\ufffd", typed(str, value))


def read_file(kind: MediaKind, file: Any, *, spoiler: bool) -> Media:
    """A photo comes as a list of sizes, of which the largest is kept."""
    if kind is MediaKind.PHOTO:
        file = max(
            file, key=lambda size: (size.get("width", 0) * size.get("height", 0), size.get("file_size", 0))
        )
    name = string(file["file_name"]) if "file_name" in file else None
    mime_type = string(file["mime_type"]) if "mime_type" in file else None
    if kind is MediaKind.STICKER:  # Telegram tells an uploaded sticker's format by its extension.
        formats = (names for flag, names in _MOVING_STICKERS.items() if file.get(flag))
        name, mime_type = next(formats, ("sticker.webp", "image/webp"))
    return Media(
        kind,
        file_id=string(file["file_id"]),
        size=typed(int, file.get("file_size", 0)),
        file_name=name,
        mime_type=mime_type,
        spoiler=spoiler,
    )
