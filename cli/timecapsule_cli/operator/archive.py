"""What is inside a backup: a tar stream, written and read one member at a time."""

import json
import tarfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import IO, Any, TypeVar

from timecapsule.domain.capsule import Capsule
from timecapsule.domain.feeds import Feed
from timecapsule.domain.memories import Entry, OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import KnownWriter, Recipient
from timecapsule.storage.formats import Unreadable, dump, load
from timecapsule.storage.unseal import Keyring
from timecapsule_cli.operator import container, terminal
from timecapsule_cli.operator.container import Damaged, Unlocked
from timecapsule_cli.operator.parcel import Parcel, Spool

T = TypeVar("T")
Member = tuple[str, bytes]


@dataclass(frozen=True)
class Manifest:
    made_at: datetime
    stack: str
    bot: int | None = None


@dataclass(frozen=True)
class Raw:
    """An item or a file that the release which made the backup could not interpret, just as it was."""

    name: str
    data: bytes


@dataclass(frozen=True)
class DiaryFile:
    """The sealed copy of one of an entry's files. It comes just after that entry."""

    entry: str
    id: str
    sealed: bytes


# A person comes first, then their ties to others, their feeds, their capsules and their diary.
BackupPart = Person | Recipient | KnownWriter | Feed | Parcel | Entry | DiaryFile | Raw


@dataclass(frozen=True)
class Backup:
    manifest: Manifest
    keys: str
    _envelope: Unlocked

    @property
    def keyring(self) -> Keyring:
        return Keyring(self.keys)

    def parts(self) -> Iterator[BackupPart]:
        """Raises Damaged at the damage, so go through it once before acting on any of it."""
        with self._envelope.payload() as source:
            yield from _parts(_members(source))

    def parts_with_progress(self, doing: str) -> Iterator[BackupPart]:
        with terminal.progress(doing, self._envelope.size) as show:
            for part in self.parts():
                show(self._envelope.file.tell())
                yield part

    def verify(self) -> None:
        for _ in self.parts_with_progress("Checking the backup"):
            pass


def write_backup(
    file: IO[bytes], passphrase: str, manifest: Manifest, keys: str, parts: Iterable[BackupPart]
) -> Backup:
    def blocks() -> Iterator[bytes]:
        for name, data in _as_members(manifest, keys, parts):
            header = tarfile.TarInfo(name)
            header.size, header.mode, header.mtime = len(data), 0o600, int(manifest.made_at.timestamp())
            yield from (header.tobuf(tarfile.USTAR_FORMAT), data, bytes(-len(data) % tarfile.BLOCKSIZE))
        yield bytes(2 * tarfile.BLOCKSIZE)

    return Backup(manifest, keys, container.lock(file, blocks(), passphrase))


@contextmanager
def open_backup(path: Path, *, yes: bool) -> Iterator[Backup]:
    with path.open("rb") as file:
        locked_key = container.read_locked_key(file)
        envelope = container.unlock(file, locked_key, terminal.passphrase(yes=yes))
        with envelope.payload() as source:  # Reads on to the end, which proves the file whole.
            members = _members(source)
            (_, manifest), (_, keys) = next(members), next(members)
        yield Backup(_record(Manifest, manifest), keys.decode(), envelope)


def _as_members(manifest: Manifest, keys: str, parts: Iterable[BackupPart]) -> Iterator[Member]:
    yield "manifest.json", _json(manifest)
    yield "keys.txt", f"{keys.strip()}\n".encode()
    home = ""
    for part in parts:
        match part:
            case Person():
                home = f"people/{part.id}"
                yield f"{home}/person.json", _json(part)
            case Parcel():
                folder = f"{home}/capsules/{part.capsule.id}"
                yield from ((f"{folder}/pieces/{n}.age", data) for n, data in sorted(part.sealed.items()))
                yield from ((f"{folder}/files/{n}.age", data) for n, data in part.files.items())
                yield from ((f"{folder}/opened/{n}.json", _json(copy)) for n, copy in part.copies.items())
                yield f"{folder}/capsule.json", _json(part.capsule)
            case Recipient():
                yield f"{home}/recipients/{part.id}.json", _json(part)
            case KnownWriter():
                yield f"{home}/writers/{part.id}.json", _json(part)
            case Feed():
                yield f"{home}/feeds/{part.id}.json", _json(part)
            case Entry():
                yield f"{home}/diary/{part.message}.json", _json(part)
            case DiaryFile():
                yield f"{home}/diary/{part.entry}/files/{part.id}.age", part.sealed
            case Raw():
                yield f"raw/{part.name}", part.data


def _parts(members: Iterator[Member]) -> Iterator[BackupPart]:
    sealed: dict[str, bytes] = {}
    copies: dict[str, OpenedPiece] = {}
    files = Spool()
    for name, data in members:
        match name.split("/"):
            case ["manifest.json" | "keys.txt"]:
                pass
            case ["people", _, "person.json"]:
                yield _record(Person, data)
            case ["people", _, "capsules", _, "pieces", piece]:
                sealed[piece.removesuffix(".age")] = data
            case ["people", _, "capsules", _, "files", piece]:
                files.add(piece.removesuffix(".age"), data)
            case ["people", _, "capsules", _, "opened", piece]:
                copies[piece.removesuffix(".json")] = _record(OpenedPiece, data)
            case ["people", _, "capsules", _, "capsule.json"]:
                capsule = _record(Capsule, data)
                if not capsule.id.isalnum():  # It goes into the names of saved files.
                    raise Damaged
                yield Parcel(capsule, sealed, copies, files)
                sealed, copies, files = {}, {}, Spool()
            case ["people", _, "recipients", _]:
                yield _record(Recipient, data)
            case ["people", _, "writers", _]:
                yield _record(KnownWriter, data)
            case ["people", _, "feeds", _]:
                yield _record(Feed, data)
            case ["people", _, "diary", _]:
                entry = _record(Entry, data)
                if not entry.id.isalnum():
                    raise Damaged
                yield entry
            case ["people", _, "diary", key, "files", piece]:
                yield DiaryFile(key, piece.removesuffix(".age"), data)
            case _:
                yield Raw(name.removeprefix("raw/"), data)


def _members(source: IO[bytes]) -> Iterator[Member]:
    """tarfile's own reader remembers every member, so its memory would grow with the backup."""
    while (block := source.read(tarfile.BLOCKSIZE)) != bytes(tarfile.BLOCKSIZE):
        try:
            header = tarfile.TarInfo.frombuf(block, "utf-8", "strict")
        except tarfile.HeaderError:
            raise Damaged from None
        data = source.read(header.size)
        if len(data) < header.size:
            raise Damaged
        source.read(-header.size % tarfile.BLOCKSIZE)
        yield header.name, data


def _json(record: Any) -> bytes:
    return f"{json.dumps(dump(record), ensure_ascii=False, indent=1, default=str)}\n".encode()


def _record(kind: type[T], data: bytes) -> T:
    try:
        return load(kind, json.loads(data))
    except (TypeError, Unreadable, ValueError):
        raise Damaged from None
