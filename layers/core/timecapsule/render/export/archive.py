"""What goes into an export."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date, tzinfo
from itertools import chain

from timecapsule.domain.capsule import Capsule
from timecapsule.domain.content import Media
from timecapsule.domain.due import Birthday, local_day
from timecapsule.domain.events import Point
from timecapsule.domain.memories import Entry, Opened
from timecapsule.frozen import frozen
from timecapsule.messages.language import ENGLISH, Language


@frozen
class Archive:
    made_on: date
    zone: tzinfo
    zone_name: str
    # These two are oldest first. They may be larger than memory, and are gone through more than once.
    entries: Iterable[Entry]
    opened: Iterable[Opened]
    sealed: Sequence[Capsule]
    files: Mapping[str, str]  # From a piece's id to its path in the zip. Others did not fit, or are lost.
    language: Language = ENGLISH
    birthday: Birthday | None = None
    own_questions: Sequence[str] = ()
    recipients: Sequence[str] = ()  # Their names. A link is a password, so it stays out.
    calendars: Sequence[str] = ()  # Their hosts. An address is a password too.
    home: Point | None = None
    name: str = ""  # For the cover.
    year: int | None = None  # If it keeps to one.
    is_one_file: bool = False  # The book holds its files itself, with no folder beside it.
    lost: Collection[str] = ()  # The ids of the pieces whose files could not be found.

    def due_on(self, capsule: Capsule) -> date | None:
        return local_day(capsule.due, self.zone) if capsule.due else None

    def files_by_owner(self) -> Iterator[tuple[str, int, str, Media]]:
        """The id of each file's capsule or entry, its number in that, its piece id and its details."""
        capsules = ((opened.capsule.id, opened.pieces) for opened in self.opened)
        entries = ((entry.id, entry.file_pieces) for entry in self.entries if entry.files)
        for owner, pieces in chain(capsules, entries):
            files = ((piece.id, piece.content.media) for piece in pieces if piece.content.media)
            yield from ((owner, number, *file) for number, file in enumerate(files, 1))

    def sealed_in_order(self) -> list[Capsule]:
        return sorted(self.sealed, key=lambda capsule: (self.due_on(capsule) or date.max, capsule.written_at))
