"""What is inside the seal."""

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
