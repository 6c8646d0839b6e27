"""The model's two files: what they are, where they are kept, and how they are fetched.

The build runs this before anything is installed, so it uses the standard library alone:
`python -m timecapsule.embedding.files` puts the files beside the source.
"""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.request import urlopen

NAME = "Xenova/all-MiniLM-L6-v2"  # Apache-2.0
BESIDE_THE_SOURCE = Path(__file__).parent / "weights"
_TIMEOUT_SECONDS = 30


class File(NamedTuple):
    path: str  # In the model's repository.
    size: int
    sha256: str

    def within(self, folder: Path) -> Path:
        return folder / Path(self.path).name


NETWORK = File(
    "onnx/model_quantized.onnx",
    22_972_370,
    "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
)
TOKENIZER = File(
    "tokenizer.json", 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
)
FILES = (NETWORK, TOKENIZER)
SIZE = sum(file.size for file in FILES)


class FetchFailed(Exception):
    def __init__(self, cause: object) -> None:
        super().__init__(f"Could not fetch {NAME}, so recall will search by words alone: {cause}")


def cache_folder() -> Path:
    """Shared by every checkout and installed copy of this user."""
    home = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")  # noqa: PTH111 (Path.home() may raise.)
    return Path(home, "timecapsule", NETWORK.sha256[:12])


def find_folder() -> Path | None:
    """A file is put in place only once its checksum has been checked."""
    folders = (BESIDE_THE_SOURCE, cache_folder())
    return next((each for each in folders if all(os.access(f.within(each), os.R_OK) for f in FILES)), None)


def fetch(show_progress: Callable[[int], None] = lambda done: None) -> None:
    """Into the cache, unless it is there. Progress is in bytes, of `SIZE`. Raises FetchFailed."""
    folder, done = cache_folder(), 0
    try:
        for file in FILES:
            if not _is_intact(file, file.within(folder)):
                _download(file, folder, done, show_progress)
            done += file.size
    except (OSError, HTTPException) as error:
        raise FetchFailed(error) from None


def _download(file: File, folder: Path, done: int, show_progress: Callable[[int], None]) -> None:
    host = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        partial = file.within(Path(scratch))
        url = f"{host}/{NAME}/resolve/main/{file.path}"
        with urlopen(url, timeout=_TIMEOUT_SECONDS) as response, partial.open("wb") as out:
            while out.tell() <= file.size and (block := response.read(2**18)):
                out.write(block)
                show_progress(done + out.tell())
        if not _is_intact(file, partial):
            raise FetchFailed(f"{file.path} does not have the expected checksum")
        partial.replace(file.within(folder))


def _is_intact(file: File, path: Path) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == file.sha256


def _put_beside_the_source() -> None:
    wanting = [file for file in FILES if not _is_intact(file, file.within(BESIDE_THE_SOURCE))]
    for file in wanting:
        file.within(BESIDE_THE_SOURCE).unlink(missing_ok=True)
    if wanting:
        print(f"Fetching {NAME} for recall ({SIZE / 1e6:.0f} MB)")
        fetch()
        BESIDE_THE_SOURCE.mkdir(exist_ok=True)
    for file in wanting:
        shutil.copyfile(file.within(cache_folder()), file.within(BESIDE_THE_SOURCE))


if __name__ == "__main__":
    try:
        _put_beside_the_source()
    except FetchFailed as failure:
        # The bot works without the model, so the build goes on. SAM then shows only stdout.
        print(failure)
