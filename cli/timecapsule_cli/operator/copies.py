"""A keepers' copy, from a folder of downloaded documents or from a keeper's chat."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pyrage

from timecapsule.archive import documents, members
from timecapsule.archive.members import BackupPart
from timecapsule.archive.parcel import Parcel, Spool, Work
from timecapsule.archive.streams import Damaged
from timecapsule.domain.backups import Manifest
from timecapsule.domain.keepers import KeeperChat
from timecapsule.domain.person import Person
from timecapsule.storage import stack_records
from timecapsule.storage.secrets import Secret
from timecapsule.storage.unseal import Keyring
from timecapsule.telegram.documents import Documents
from timecapsule.telegram.errors import ChatUnreachable, Refused
from timecapsule_cli.operator import terminal
from timecapsule_cli.operator.english import count
from timecapsule_cli.operator.failure import Failure
from timecapsule_cli.operator.stack import Stack

_LARGEST = 21 * 2**20
_WRONG_KEY = "This key does not open the copy. It needs the seal key of the stack that made the copy."


@dataclass(frozen=True)
class _Document:
    path: Path
    sha256: str
    manifest: Manifest


class Copy:
    """It is read as a `Backup` is. `problems` names the documents that are missing or damaged."""

    has_every_file = False

    def __init__(
        self, keys: str, words: Sequence[_Document], packs: Sequence[_Document], problems: list[str]
    ) -> None:
        self.keys, self.keyring, self.manifest, self.problems = (
            keys,
            Keyring(keys),
            words[-1].manifest,
            problems,
        )
        self._words, self._slices = words, Spool()
        for pack in packs:
            with pack.path.open("rb") as file, documents.opened(file, self.keyring) as (_, found):
                for name, data in found:
                    self._slices.add(name, data)
        self._counts = {
            (int(of[1]), of[2]): int(of[3])
            for name in self._slices
            if (of := re.fullmatch(r"slices/(\d+)/(.+)/\d+-of-(\d+)", name))
        }

    def parts(self) -> Iterator[BackupPart]:
        owner = 0
        for document in self._words:
            with document.path.open("rb") as file, documents.opened(file, self.keyring) as (_, found):
                for part in members.parts_in(found):
                    if isinstance(part, Person):
                        if part.id == owner:  # Each document names its person again.
                            continue
                        owner = part.id
                    yield self._with_files(part, owner)

    def parts_with_progress(self, doing: str) -> Iterator[BackupPart]:
        terminal.say(f"{doing}: {count(len(self._words), 'document')} of words.")
        return self.parts()

    def _with_files(self, part: BackupPart, owner: int) -> BackupPart:
        if isinstance(part, Work):
            return replace(part, parcel=replace(part.parcel, files=self._files_of(part.parcel, owner)))
        return replace(part, files=self._files_of(part, owner)) if isinstance(part, Parcel) else part

    def _files_of(self, parcel: Parcel, owner: int) -> Mapping[str, bytes]:
        files = Spool()
        for piece in parcel.capsule.pieces:
            total = self._counts.get((owner, piece.id), 0)
            names = [documents.slice_name(owner, piece.id, number + 1, total) for number in range(total)]
            if names and all(name in self._slices for name in names):
                files.add(piece.id, b"".join(self._slices[name] for name in names))
        return files


def is_a_document(path: Path) -> bool:
    if not path.is_file() or path.stat().st_size > _LARGEST:
        return False
    with path.open("rb") as file:
        return file.read(len(documents.AGE_HEADER)) == documents.AGE_HEADER


def read_folder(path: Path, keys: str) -> Copy:
    """The newest copy among its files, whatever they are called. `path` may also be one document."""
    candidates = [
        each for each in (sorted(path.rglob("*")) if path.is_dir() else [path]) if is_a_document(each)
    ]
    if not candidates:
        raise Failure(f"{path} holds no copy. Save every document from a keeper's chat into it.")
    found, damaged = _open_all(candidates, Keyring(keys))
    problems = [f"{each} is cut off or damaged." for each in damaged]
    words = [each for each in found if each.manifest.part]
    if not words:
        if damaged:
            raise Failure(f"{damaged[0]} is cut off or damaged. Download it again, or try another keeper's.")
        raise Failure("The pinned document, which holds the words, is missing." if found else _WRONG_KEY)
    # A copy that was still being made has no pinned document yet, and the one before it is whole.
    last = max(words, key=lambda each: (each.manifest.is_last, each.manifest.made_at, each.manifest.part))
    by_hash = {each.sha256: each for each in found}
    if last.manifest.is_last:
        listed = last.manifest.documents
        problems += (f"The document {each.name} is missing." for each in listed if each.sha256 not in by_hash)
        words = [*(by_hash[each.sha256] for each in listed if each.sha256 in by_hash), last]
    else:
        problems.append("The pinned document is missing, so the last of the words are too.")
        words = [each for each in by_hash.values() if each.manifest.made_at == last.manifest.made_at]
    in_order = sorted((each for each in words if each.manifest.part), key=lambda each: each.manifest.part)
    return Copy(keys, in_order, [each for each in by_hash.values() if not each.manifest.part], problems)


@contextmanager
def fetched(stack: Stack, keeper_id: int, keys: str) -> Iterator[Copy]:
    """Through the bot that sent it, since a file id means nothing to another."""
    token = stack.read(Secret.BOT_TOKEN)
    if not token:
        raise Failure("This stack has no bot token. Run timecapsule setup first.")
    telegram = stack.telegram(token)
    try:
        pinned = Documents(telegram.call, keeper_id).pinned()
    except ChatUnreachable:
        raise Failure(
            f"{keeper_id} has blocked this bot, or never started it. Have them unblock it, or save the "
            "documents into a folder."
        ) from None
    # If they have become a keeper of this stack too, its own copy is now the pinned one.
    chat = stack_records.read_one(stack.table, KeeperChat, str(keeper_id))
    choices = list(filter(None, [chat.earlier_copy if chat else "", pinned[1] if pinned else ""]))
    if not choices:
        raise Failure(
            f"No copy is pinned in the chat of {keeper_id}. Have them pin it, or save it into a folder."
        )
    with TemporaryDirectory() as name:
        folder = Path(name)

        def download(file_id: str, name: str) -> None:
            with suppress(Refused):  # Reading the folder names what is missing.
                (folder / name).write_bytes(telegram.download(file_id))

        for number, file_id in enumerate(choices):
            download(file_id, f"pinned-{number}")
        if not any(map(is_a_document, folder.iterdir())):
            raise Failure(f"What is pinned in the chat of {keeper_id} is no copy that Telegram still has.")
        listed = read_folder(folder, keys).manifest.documents
        with terminal.progress("Fetching the copy", len(listed)) as show:
            for done, each in enumerate(listed):
                show(done)
                download(each.file_id, each.sha256)
        yield read_folder(folder, keys)


def _open_all(paths: Sequence[Path], keyring: Keyring) -> tuple[list[_Document], list[Path]]:
    """Those that are whole, and those that are damaged. Any that is sealed to another key is passed over."""
    found, damaged = [], []
    with terminal.progress("Checking the documents", len(paths)) as show:
        for done, path in enumerate(paths):
            show(done)
            try:
                with path.open("rb") as file, documents.opened(file, keyring) as (manifest, rest):
                    for _ in rest:
                        pass
                found.append(_Document(path, hashlib.sha256(path.read_bytes()).hexdigest(), manifest))
            except Damaged:
                damaged += [] if _is_for_another_key(path, keyring) else [path]
    return found, damaged


def _is_for_another_key(path: Path, keyring: Keyring) -> bool:
    try:
        pyrage.decrypt(path.read_bytes(), keyring.identities)
    except (pyrage.DecryptError, OSError) as error:
        return "No matching keys" in str(error)
    return False
