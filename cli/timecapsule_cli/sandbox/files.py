"""Files on their way from the disk into the chat, and back."""

import mimetypes
import re
import tempfile
from dataclasses import dataclass
from pathlib import Path

from timecapsule_cli.harness.telegram.chat import Message
from timecapsule_cli.harness.telegram.files import MAX_DOWNLOAD, MAX_PHOTO_UPLOAD, File

_KINDS = {
    "photo": (".jpg", ".jpeg", ".png"),
    "video": (".mp4", ".mov"),
    "animation": (".gif",),
    "voice": (".ogg", ".oga", ".opus"),
    "audio": (".mp3", ".m4a"),
}
_FIRST_WORD = re.compile(r"""\s*(?:"([^"]+)"|'([^']+)'|((?:\\.|\S)+))""")


@dataclass(frozen=True)
class Attachment:
    kind: str
    name: str
    mime_type: str | None
    size: int
    data: bytes


def split_paths(line: str) -> tuple[list[Path], str]:
    """The files that a line begins with, and the rest of it."""
    paths = []
    while word := _FIRST_WORD.match(line):
        try:
            path = Path(word[1] or word[2] or re.sub(r"\\(.)", r"\1", word[3])).expanduser()
            if not path.is_file():
                break
        except (OSError, RuntimeError):  # Too long for a file name, or a ~word that is nobody's home.
            break
        paths.append(path)
        line = line[word.end() :]
    return paths, line.strip()


def read_attachments(paths: list[Path]) -> list[Attachment]:
    kinds = [_kind(path) for path in paths]
    if len(paths) > 1 and not (set(kinds) <= {"photo", "video"} or set(kinds) == {"audio"}):
        kinds = ["document"] * len(paths)  # Nothing else may share an album.
    return [_read(path, kind) for path, kind in zip(paths, kinds, strict=True)]


def _kind(path: Path) -> str:
    kind = next((kind for kind, endings in _KINDS.items() if path.suffix.lower() in endings), "document")
    return "document" if kind == "photo" and path.stat().st_size > MAX_PHOTO_UPLOAD else kind


def _read(path: Path, kind: str) -> Attachment:
    size = path.stat().st_size
    data = path.read_bytes() if size <= MAX_DOWNLOAD else b""  # No bot can fetch a larger one.
    return Attachment(kind, path.name, mimetypes.guess_type(path.name)[0], size, data)


class Downloads:
    """A folder that outlives the sandbox. It is made when the first file arrives."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self.saved: dict[Message, Path] = {}

    def save(self, message: Message, file: File) -> Path:
        if message not in self.saved:
            self._folder = self._folder or Path(tempfile.mkdtemp(prefix="timecapsule-sandbox-"))
            self._folder.mkdir(parents=True, exist_ok=True)
            name = Path(file.name or "").name or file.kind + (mimetypes.guess_extension(file.mime_type) or "")
            path, copy = self._folder.resolve() / name, 1
            while path.exists():
                copy += 1
                path = path.with_name(f"{copy}-{name}")
            path.write_bytes(file.data)
            self.saved[message] = path
        return self.saved[message]
