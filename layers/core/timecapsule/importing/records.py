"""What a reader gives."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from timecapsule.domain.content import MediaKind
from timecapsule.domain.imports import Omission
from timecapsule.domain.memories import EntryDetails
from timecapsule.domain.richtext import RichText, on_one_line
from timecapsule.importing.days import When


class Attachment(NamedTuple):
    path: str  # As the export writes it. The zip may not hold it.
    kind: MediaKind | None = None  # If the export says.
    name: str | None = None
    spoiler: bool = False
    is_motion: bool = False


class LeftOut(NamedTuple):
    reason: Omission
    name: str = ""  # The file, the date as written, or whatever else lets its owner find it.


class Body(NamedTuple):
    text: RichText
    attachments: tuple[Attachment, ...] = ()
    id: str | None = None  # This and `about` are only in our own export.
    about: str | None = None
    details: EntryDetails | None = None
    left_out: tuple[LeftOut, ...] = ()  # Parts of it.
    # What earlier releases stored as its words, if that differs. A diary that has those has this entry.
    former_words: str = ""


class Record(NamedTuple):
    """One entry of an export. Reading its markup is the slow part, so that waits until `body` is called."""

    when: When
    body: Callable[[], Body]


def details_from(
    *, place: str = "", tags: Iterable[str] = (), mood: str = "", activities: Iterable[str] = ()
) -> EntryDetails | None:
    """Each on one line, and none twice. None if there are none."""
    names = (tag.strip().lstrip("#") for tag in tags)
    details = EntryDetails(_tidy(place), _each_once(names), _tidy(mood), _each_once(activities))
    return details if details.line else None


def _each_once(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(_tidy, names))))


def _tidy(name: str) -> str:
    return on_one_line(name).encode(errors="replace").decode()  # JSON can hold half of an emoji.
