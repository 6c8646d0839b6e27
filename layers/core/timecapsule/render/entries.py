"""A diary entry's files, as messages."""

from timecapsule.domain.capsule import Position
from timecapsule.domain.memories import Entry
from timecapsule.domain.parts import Part
from timecapsule.domain.richtext import RichText
from timecapsule.render.parts import with_live_photos


def file_parts(entry: Entry, sent_up_to: Position | None = None) -> list[Part]:
    """Those that are still to be sent."""
    ids = [file.id for file in entry.files]
    start = ids.index(sent_up_to.piece) + 1 if sent_up_to and sent_up_to.piece in ids else 0
    return list(
        with_live_photos(Part(RichText(), Position(f.id), f.media, f.id) for f in entry.files[start:])
    )
