"""What is inside the seal."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from timecapsule.domain.richtext import RichText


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


@dataclass(frozen=True)
class Media:
    kind: MediaKind
    file_id: str
    size: int = 0
    file_name: str | None = None
    mime_type: str | None = None
    spoiler: bool = False


@dataclass(frozen=True)
class Content:
    """One message's share of a capsule: its text, or its file and caption."""

    text: RichText
    media: Media | None = None
    # The date clause cut from its end. It is put back if the paste goes on to another clause.
    clause: RichText | None = None
    continues_paste: bool = False


def restore_clauses(contents: Sequence[Content]) -> list[Content]:
    """Only a paste's last date clause is one: what was cut from an earlier piece is the letter's own."""
    restored = []
    clause_follows = False
    for content in reversed(contents):
        text = content.text + content.clause if content.clause and clause_follows else content.text
        restored.append(Content(text, content.media))
        clause_follows = content.continues_paste and (clause_follows or content.clause is not None)
    return restored[::-1]
