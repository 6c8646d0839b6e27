"""The documents of a keepers' copy. Each is a backup's tar stream, gzipped and encrypted to the seal key."""

import gzip
import io
import tempfile
import weakref
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import IO, cast

from timecapsule.archive import members, streams
from timecapsule.archive.members import Member
from timecapsule.archive.streams import Damaged
from timecapsule.domain.backups import Manifest
from timecapsule.storage.unseal import Keyring

AGE_HEADER = b"age-encryption.org/v1\n"
SLICE_BYTES = 6_000_000  # A sealed file can be larger than any document that a bot can download.
_BLOCK_BYTES = 2**18
_GZIP = 31  # zlib's name for that container.


class DocumentWriter:
    """Holds its members compressed, on disk. The manifest is written last, and stands first."""

    def __init__(self, made: Manifest, *, compress: bool = True) -> None:
        self._made, self._packer = made, zlib.compressobj(4 if compress else 0, wbits=_GZIP)
        self._packed = tempfile.SpooledTemporaryFile(_BLOCK_BYTES)  # noqa: SIM115 (lives as long as the writer)
        weakref.finalize(self, self._packed.close)
        self.size = 0  # Less the few kilobytes that the compressor still holds.

    def add(self, added: Iterable[Member]) -> None:
        for member in added:
            if chunk := self._packer.compress(b"".join(members.blocks_of(member, self._made))):
                self.size += self._packed.write(chunk)

    def sealed(self, manifest: Manifest, public_key: str) -> bytes:
        head = gzip.compress(
            b"".join(members.blocks_of((members.MANIFEST, members.as_json(manifest)), manifest))
        )
        tail, file = self._packer.compress(members.END) + self._packer.flush(), io.BytesIO()
        self._packed.seek(0)
        blocks = iter(partial(self._packed.read, _BLOCK_BYTES), b"")
        streams.encrypt(chain([head], blocks, [tail]), file, public_key)
        return file.getvalue()


@contextmanager
def opened(file: IO[bytes], keyring: Keyring) -> Iterator[tuple[Manifest, Iterator[Member]]]:
    """Its manifest, and the members after that. Leaving the block raises Damaged unless it was whole."""
    file.seek(0)
    try:
        with streams.decrypted(file, keyring.identities) as source, gzip.open(source) as unpacked:
            found = members.read_members(cast(IO[bytes], unpacked))
            yield members.record_in(Manifest, next(found)[1]), found
    except (EOFError, StopIteration, gzip.BadGzipFile, zlib.error):
        raise Damaged from None


def slice_name(person_id: int, piece_id: str, number: int, count: int) -> str:
    return f"slices/{person_id}/{piece_id}/{number}-of-{count}"
