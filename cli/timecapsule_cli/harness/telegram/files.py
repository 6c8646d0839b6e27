"""The files that Telegram keeps, and its limits on moving them."""

import hashlib
from dataclasses import dataclass

from timecapsule_cli.harness.telegram.refusals import Refusal, bad_request, file_unavailable
from timecapsule_cli.harness.telegram.text import Json

MB = 1024 * 1024
MAX_DOWNLOAD = 20 * MB
MAX_UPLOAD = 50 * MB
MAX_PHOTO_UPLOAD = 10 * MB

# Each kind of file, with the MIME type that Telegram's apps give it.
KINDS = {
    "photo": "image/jpeg",
    "video": "video/mp4",
    "animation": "video/mp4",
    "voice": "audio/ogg",
    "video_note": "video/mp4",
    "audio": "audio/mpeg",
    "sticker": "image/webp",
    "document": "application/octet-stream",
}
MOTION = "live_photo"  # The kind of a live photo's video, which is never sent by itself.
NAMED = {"video", "animation", "audio", "document"}
UNCAPTIONED = {"video_note", "sticker"}


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes


@dataclass
class File:
    id: str
    kind: str
    data: bytes
    name: str | None
    mime_type: str
    size: int
    dead: bool = False


class Files:
    def __init__(self) -> None:
        self._by_id: dict[str, File] = {}

    def add(
        self,
        kind: str,
        data: bytes,
        name: str | None = None,
        mime_type: str | None = None,
        size: int | None = None,
    ) -> File:
        """`size` lets a file claim to be large without filling memory."""
        file_id = "BQAC" + hashlib.sha256(f"file {len(self._by_id)}".encode()).hexdigest()
        size = len(data) if size is None else size
        mime_type = mime_type or KINDS["video" if kind == MOTION else kind]
        self._by_id[file_id] = File(file_id, kind, data, name, mime_type, size)
        return self._by_id[file_id]

    def expire(self) -> None:
        """Every file id so far stops working, as may happen over the years."""
        for file in self._by_id.values():
            file.dead = True

    def to_send(self, kind: str, source: object) -> File:
        if isinstance(source, Upload):
            if not source.data:
                raise bad_request("file must be non-empty")
            if len(source.data) > MAX_UPLOAD:
                raise Refusal(413, "Request Entity Too Large")
            if kind in ("photo", MOTION) and len(source.data) > MAX_PHOTO_UPLOAD:
                raise bad_request(f"file of size {len(source.data)} bytes is too big for a photo")
            return self.add(kind, source.data, source.name)
        if not source:
            raise bad_request(f"there is no {kind.replace('_', ' ')} in the request")
        file = self._by_id.get(str(source))
        if file is None or file.dead:
            raise bad_request("wrong file identifier/HTTP URL specified")
        if file.kind != kind:
            raise bad_request(f"can't use file of type {camel(file.kind)} as {camel(kind)}")
        return file

    def locate(self, file_id: str) -> Json:
        file = self._by_id.get(file_id)
        if file is None:
            raise bad_request("invalid file_id")
        if file.dead:
            raise file_unavailable()
        if file.size > MAX_DOWNLOAD:
            raise bad_request("file is too big")
        return _identity(file) | {"file_path": f"{file.kind}s/{file.id}"}

    def read(self, path: str) -> bytes:
        file = self._by_id.get(path.rpartition("/")[2])
        if file is None or file.dead or file.size > MAX_DOWNLOAD:
            raise Refusal(404, "Not Found")
        return file.data

    def thumbnail(self, file: File) -> File:
        small = File(f"{file.id}-small", "photo", b"thumbnail", None, KINDS["photo"], len(b"thumbnail"))
        return self._by_id.setdefault(small.id, small)

    def describe(self, file: File) -> Json:
        """The fields of a message that carries this file."""
        fields = _identity(file)
        if file.kind == "photo":
            small = _identity(self.thumbnail(file))
            return {"photo": [small | {"width": 90, "height": 67}, fields | {"width": 1280, "height": 960}]}
        if file.kind in NAMED and file.name:
            fields["file_name"] = file.name
        if file.kind not in UNCAPTIONED:
            fields["mime_type"] = file.mime_type
        picture, recording = {"width": 512, "height": 512}, {"duration": 5}
        details: dict[str, Json] = {
            "video": picture | recording,
            MOTION: picture | recording,
            "animation": picture | recording,
            "video_note": recording | {"length": 384},
            "sticker": picture | {"type": "regular", "is_animated": False, "is_video": False},
            "document": {},
        }
        twin = {"document": fields} if file.kind == "animation" else {}
        return {file.kind: fields | details.get(file.kind, recording)} | twin


def camel(kind: str) -> str:
    return kind.title().replace("_", "")


def _identity(file: File) -> Json:
    return {"file_id": file.id, "file_unique_id": "AgAD" + file.id[-12:], "file_size": file.size}
