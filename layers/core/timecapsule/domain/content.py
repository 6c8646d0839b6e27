"""What is inside the seal."""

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
