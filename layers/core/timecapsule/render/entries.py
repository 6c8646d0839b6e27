"""What a diary entry has beside its words: its details, and its files as messages."""

from timecapsule.domain.capsule import Position
from timecapsule.domain.memories import Entry
from timecapsule.domain.parts import Part
from timecapsule.domain.richtext import RichText
from timecapsule.messages.book import ACTIVITIES, MOOD, PLACE, TAGS
from timecapsule.messages.contents import FILE_MENTIONS
from timecapsule.messages.wording import Text, Wording, sentences
from timecapsule.render.parts import with_live_photos


def detail_lines(entry: Entry) -> list[Text]:
    if (details := entry.details) is None:
        return []
    lines = (
        details.place and PLACE(place=details.place),
        details.mood and MOOD(mood=details.mood),
        details.activities and ACTIVITIES(activities=", ".join(details.activities)),
        details.tags and TAGS(tags=details.hashtags),
    )
    return [line for line in lines if isinstance(line, Text)]


def file_mentions(entry: Entry) -> Wording | None:
    """Each kind once, as in "[photo] [voice]". A live photo counts as its still."""
    kinds = dict.fromkeys(file.media.kind for file in entry.files if not file.media.is_motion)
    return sentences(*(FILE_MENTIONS[kind] for kind in kinds)) if kinds else None


def file_parts(entry: Entry, sent_up_to: Position | None = None) -> list[Part]:
    """Those that are still to be sent."""
    ids = [file.id for file in entry.files]
    start = ids.index(sent_up_to.piece) + 1 if sent_up_to and sent_up_to.piece in ids else 0
    return list(
        with_live_photos(Part(RichText(), Position(f.id), f.media, f.id) for f in entry.files[start:])
    )
