"""What is inside a backup: a tar stream, written and read one member at a time."""

import json
import tarfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import IO, TypeVar

from timecapsule.archive.parcel import Parcel, Spool, Work, holder_for
from timecapsule.archive.streams import Damaged
from timecapsule.domain.backups import Manifest
from timecapsule.domain.capsule import Capsule, SealedPiece
from timecapsule.domain.chore import Chore
from timecapsule.domain.memories import Entry, OpenedPiece
from timecapsule.domain.person import Person
from timecapsule.storage.formats import Unreadable, dump, load
from timecapsule.storage.items import Record, name_of_record
from timecapsule.storage.kinds import CARRIED, KINDS, Home

T = TypeVar("T")
Member = tuple[str, bytes]

END = bytes(2 * tarfile.BLOCKSIZE)
MANIFEST, KEYS = "manifest.json", "keys.txt"
_BY_FOLDER = {carried.folder: kind for kind, carried in CARRIED.items()}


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


# A person comes before all that they own. What belongs to the stack comes after everyone.
BackupPart = Record | Parcel | Work | DiaryFile | Raw


def blocks_of(member: Member, manifest: Manifest) -> tuple[bytes, bytes, bytes]:
    name, data = member
    header = tarfile.TarInfo(name)
    header.size, header.mode, header.mtime = len(data), 0o600, int(manifest.made_at.timestamp())
    return header.tobuf(tarfile.USTAR_FORMAT), data, bytes(-len(data) % tarfile.BLOCKSIZE)


def read_members(source: IO[bytes]) -> Iterator[Member]:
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


def members_of(part: BackupPart, owner: int) -> Iterator[Member]:
    """`owner` is the person who came last."""
    home = f"people/{owner}"
    match part:
        case Person():
            yield f"{home}/person.json", as_json(part)
        case Parcel():
            folder = f"{home}/capsules/{part.capsule.id}"
            yield from _contents(folder, part)
            yield f"{folder}/capsule.json", as_json(part.capsule)
        case Work():
            yield from _contents(f"{home}/chores/{part.chore.id}", part.parcel)
            yield from members_of(part.chore, owner)
        case DiaryFile():
            yield f"{home}/diary/{part.entry}/files/{part.id}.age", part.sealed
        case Raw():
            yield f"raw/{part.name}", part.data
        case _:
            home = "stack" if KINDS[type(part)].home is Home.STACK else home
            yield f"{home}/{CARRIED[type(part)].folder}/{name_of_record(part)}.json", as_json(part)


def _contents(folder: str, parcel: Parcel) -> Iterator[Member]:
    for name, piece in sorted(parcel.sealed.items()):
        yield f"{folder}/pieces/{name}.age", piece.sealed
        if piece.unknown:
            yield f"{folder}/pieces/{name}.json", json.dumps(piece.unknown, default=str).encode()
    yield from ((f"{folder}/files/{name}.age", data) for name, data in parcel.files.items())
    yield from ((f"{folder}/opened/{name}.json", as_json(copy)) for name, copy in parcel.copies.items())


def parts_in(members: Iterable[Member]) -> Iterator[BackupPart]:
    sealed, copies, files = dict[str, SealedPiece](), dict[str, OpenedPiece](), Spool()
    for name, data in members:
        stem, _, extension = name.rpartition(".")
        match stem.split("/"):
            case ["manifest" | "keys"]:
                pass
            case ["people", _, "capsules" | "chores", _, "pieces", piece] if extension == "age":
                sealed[piece] = SealedPiece(piece, data)
            case ["people", _, "capsules" | "chores", _, "pieces", piece] if piece in sealed:
                sealed[piece] = replace(sealed[piece], unknown=json.loads(data))
            case ["people", _, "capsules" | "chores", _, "files", piece]:
                files.add(piece, data)
            case ["people", _, "capsules", _, "opened", piece]:
                copies[piece] = record_in(OpenedPiece, data)
            case ["people", _, "capsules", _, "capsule"]:
                yield Parcel(_safely_named(record_in(Capsule, data)), sealed, copies, files)
                sealed, copies, files = {}, {}, Spool()
            case ["people", _, "chores", _]:
                chore = record_in(Chore, data)
                yield Work(chore, Parcel(holder_for(chore), sealed, copies, files))
                sealed, copies, files = {}, {}, Spool()
            case _:
                yield _single_part(name, data)


def _single_part(name: str, data: bytes) -> BackupPart:
    match name.split("/"):
        case ["people", _, "person.json"]:
            return record_in(Person, data)
        case ["people", _, "diary", key, "files", piece]:
            return DiaryFile(key, piece.removesuffix(".age"), data)
        case ["people", _, folder, _] | ["stack", folder, _] if folder in _BY_FOLDER:
            record: Record = record_in(_BY_FOLDER[folder], data)
            return _safely_named(record)
    return Raw(name.removeprefix("raw/"), data)


def _safely_named(record: T) -> T:
    """A capsule's or an entry's id goes into the names of saved files."""
    if isinstance(record, Capsule | Entry) and not record.id.isalnum():
        raise Damaged
    return record


def as_json(record: object) -> bytes:
    return f"{json.dumps(dump(record), ensure_ascii=False, indent=1, default=str)}\n".encode()


def record_in(kind: type[T], data: bytes) -> T:
    try:
        return load(kind, json.loads(data))
    except (TypeError, Unreadable, ValueError):
        raise Damaged from None
