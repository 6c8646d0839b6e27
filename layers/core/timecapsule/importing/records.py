"""What a reader gives."""

from collections.abc import Callable
from typing import NamedTuple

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
