"""Names for the files in the zip. No part of one comes from a sender."""

from timecapsule.domain.content import Media, MediaKind

PICTURES = frozenset({"jpg", "png", "gif", "webp"})
VIDEOS = frozenset({"mp4", "webm", "mov"})
SOUNDS = frozenset({"ogg", "opus", "mp3", "m4a", "wav", "flac"})
# Nothing that a browser or a desktop would run when it is opened.
_DOCUMENTS = frozenset(
    {"pdf", "txt", "md", "csv", "docx", "xlsx", "pptx", "odt", "ods", "odp", "epub", "zip", "heic", "tgs"}
)
_ALLOWED = PICTURES | VIDEOS | SOUNDS | _DOCUMENTS

_BY_TYPE = {
    "image/jpeg": "jpg",
    "image/png": "png",
    "image/gif": "gif",
    "image/webp": "webp",
    "image/heic": "heic",
    "video/mp4": "mp4",
    "video/webm": "webm",
    "video/quicktime": "mov",
    "audio/ogg": "ogg",
    "audio/mpeg": "mp3",
    "audio/mp4": "m4a",
    "audio/x-m4a": "m4a",
    "audio/wav": "wav",
    "audio/x-wav": "wav",
    "audio/flac": "flac",
    "application/pdf": "pdf",
    "application/x-tgsticker": "tgs",
    "text/plain": "txt",
}
_BY_KIND = {
    MediaKind.PHOTO: "jpg",
    MediaKind.VIDEO: "mp4",
    MediaKind.ANIMATION: "mp4",
    MediaKind.VIDEO_NOTE: "mp4",
    MediaKind.VOICE: "ogg",
    MediaKind.AUDIO: "mp3",
    MediaKind.STICKER: "webp",
}


def file_name(capsule_id: str, number: int, media: Media) -> str:
    """The path of a capsule's `number`th file, such as media/k7m2qx-01.jpg."""
    return f"media/{capsule_id}-{number:02d}.{_extension(media)}"


def _extension(media: Media) -> str:
    if known := _BY_TYPE.get((media.mime_type or "").lower()):
        return known
    _, dot, named = (media.file_name or "").lower().replace(".jpeg", ".jpg").rpartition(".")
    return named if dot and named in _ALLOWED else _BY_KIND.get(media.kind, "bin")
