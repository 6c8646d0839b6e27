"""A backup as a file on the operator's machine."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from timecapsule.archive import members
from timecapsule.archive.members import BackupPart, Member
from timecapsule.domain.backups import Manifest
from timecapsule.domain.person import Person
from timecapsule.storage.unseal import Keyring
from timecapsule_cli.operator import container, terminal
from timecapsule_cli.operator.container import Unlocked


@dataclass(frozen=True)
class Backup:
    manifest: Manifest
    keys: str
    _envelope: Unlocked
    problems: tuple[str, ...] = ()  # One that is damaged is not used at all.
    has_every_file: bool = True

    @property
    def keyring(self) -> Keyring:
        return Keyring(self.keys)

    def parts(self) -> Iterator[BackupPart]:
        """Raises Damaged at the damage, so go through it once before acting on any of it."""
        with self._envelope.payload() as source:
            yield from members.parts_in(members.read_members(source))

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
        for member in _as_members(manifest, keys, parts):
            yield from members.blocks_of(member, manifest)
        yield members.END

    return Backup(manifest, keys, container.lock(file, blocks(), passphrase))


@contextmanager
def open_backup(path: Path, *, yes: bool) -> Iterator[Backup]:
    with path.open("rb") as file:
        locked_key = container.read_locked_key(file)
        envelope = container.unlock(file, locked_key, terminal.passphrase(yes=yes))
        with envelope.payload() as source:  # Reads on to the end, which proves the file whole.
            found = members.read_members(source)
            manifest, keys = members.record_in(Manifest, next(found)[1]), next(found)[1]
        yield Backup(manifest, keys.decode(), envelope)


def _as_members(manifest: Manifest, keys: str, parts: Iterable[BackupPart]) -> Iterator[Member]:
    yield members.MANIFEST, members.as_json(manifest)
    yield members.KEYS, f"{keys.strip()}\n".encode()
    owner = 0
    for part in parts:
        owner = part.id if isinstance(part, Person) else owner
        yield from members.members_of(part, owner)
