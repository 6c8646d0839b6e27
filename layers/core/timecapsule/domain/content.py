"""What is inside the seal."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from timecapsule.domain.richtext import RichText
from timecapsule.domain.stored import Stored
from timecapsule.frozen import frozen


class MediaKind(StrEnum):
    """Named as Telegram names them. An animation also comes as a document, so it is listed first."""

    PHOTO = "photo"
    VIDEO = "video"
    ANIMATION = "animation"
    VOICE = "voice"
    VIDEO_NOTE = "video_note"
    AUDIO = "audio"
    STICKER = "sticker"
    DOCUMENT = "document"


@frozen
class Media(Stored):
    kind: MediaKind
    file_id: str
    size: int = 0
    file_name: str | None = None
    mime_type: str | None = None
    spoiler: bool = False
    is_motion: bool = False  # This video is the moving part of the live photo just before it.


@frozen
class Content(Stored):
    """One message's share of a capsule: its text, or its file and caption."""

    text: RichText
    media: Media | None = None
    # The date clause cut from its end. It may be put back if the paste goes on.
    clause: RichText | None = None
    continues_paste: bool = False
    forwarded_from: str | None = None  # The name of whoever wrote it, if that was someone else.


def restore_clauses(contents: Sequence[Content]) -> list[Content]:
    """Puts back what only looked like a date clause because Telegram cut a paste just after it.

    One that says "deliver" is taken at its word, unless the paste goes on to another clause.
    """
    restored = []
    goes_on = clause_follows = False
    for content in reversed(contents):
        text, clause = content.text, content.clause
        if clause and goes_on and (clause_follows or "deliver" not in clause.text.lower()):
            text += clause
        restored.append(replace(content, text=text, clause=None, continues_paste=False))
        goes_on = content.continues_paste
        clause_follows = goes_on and (clause_follows or clause is not None)
    return restored[::-1]
