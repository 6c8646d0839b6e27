"""What a reader gives."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from timecapsule.domain.content import MediaKind
from timecapsule.domain.imports import Omission
from timecapsule.domain.richtext import RichText
from timecapsule.importing.days import When


class Attachment(NamedTuple):
    path: str  # As the export writes it. The zip may not hold it.
    kind: MediaKind | None = None  # If the export says.
    name: str | None = None
    spoiler: bool = False
    is_motion: bool = False


class Body(NamedTuple):
    text: RichText
    attachments: tuple[Attachment, ...] = ()
    id: str | None = None  # This and `about` are only in our own export.
    about: str | None = None


class Record(NamedTuple):
    """One entry of an export. Reading its markup is the slow part, so that waits until `body` is called."""

    when: When
    body: Callable[[], Body]


class LeftOut(NamedTuple):
    reason: Omission
    name: str = ""  # The file, the date as written, or whatever else lets its owner find it.


def text_in(fields: dict[str, Any], name: str) -> str:
    """A JSON field as text. A tool that saved the file again may have made a number of it."""
    value = fields.get(name)
    return str(value) if isinstance(value, str | int | float) and not isinstance(value, bool) else ""


def whole_number(fields: dict[str, Any], name: str) -> int:
    """0 if it is not one."""
    found = re.fullmatch(r"([0-9]{1,19})(?:\.0)?", text_in(fields, name))
    return int(found[1]) if found else 0


def objects_in(fields: dict[str, Any], name: str) -> list[dict[str, Any]]:
    value = fields.get(name)
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
