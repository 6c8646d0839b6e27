"""Chooses what fits in a keepsake, and encrypts it."""

import json
import secrets
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from typing import IO, NamedTuple

from timecapsule.domain.content import Content, Media
from timecapsule.domain.memories import OpenedPiece
from timecapsule.domain.richtext import RichText
from timecapsule.messages.language import Language
from timecapsule.render.export.files import file_name
from timecapsule.render.keepsake.capsules import Kept, KeptFile, capsule_json
from timecapsule.render.keepsake.keys import lock_key
from timecapsule.render.keepsake.page import END, dedication_html, page_start
from timecapsule.render.keepsake.parts import check_of, encrypt, part_chunks, part_size


class LeftOut(NamedTuple):
    files: int  # Lost or too large. The files of a capsule that was left out are not counted.
    capsules: int


def write_keepsake(
    page: IO[bytes],
    kept: Iterable[Kept],
    *,
    count: int,
    keys: Sequence[str],
    seal_for_operator: Callable[[bytes], bytes],
    read_file: Callable[[str], bytes | None],
    signature: str,
    for_name: str,
    made_on: date,
    language: Language,
    limit: int = 49_000_000,
) -> LeftOut:
    """Takes words, then files, in the order of `kept`, and passes over any that would exceed `limit` bytes.

    `kept` has `count` capsules, and only those that fit stay in memory.
    `read_file` takes a piece's id, and gives None for a file that is lost.
    """
    signed = signature if for_name else None
    content_key = secrets.token_bytes(32)
    page.write(page_start(made_on, language, has_keeper=bool(keys)).encode())
    page.writelines(_lock_chunks(content_key, keys, seal_for_operator))

    def write(name: str, data: bytes) -> None:
        page.writelines(part_chunks(name, encrypt(content_key, name, data)))

    def index(held: int) -> bytes:
        dedication = dedication_html(for_name, signature, held, language)
        return json.dumps({"capsules": held, "dedication": dedication}).encode()

    def size_of(one: Kept, files: dict[str, KeptFile]) -> int:
        return part_size(f"capsule-{count}", len(capsule_json(one, files, signed, language)))

    # Twice the index, since a smaller count can take a longer plural.
    room = limit - page.tell() - len(END) - 2 * part_size("index", len(index(count)))
    chosen: list[tuple[Kept, dict[str, KeptFile]]] = []
    for one in kept:
        if (size := size_of(one, {})) <= room:
            room -= size
            chosen.append((one, {}))

    contents: dict[str, bytes] = {}
    files_left_out = 0
    for one, files in chosen:
        for number, (piece_id, media) in enumerate(_files_of(one), 1):
            file = KeptFile(file_name(one.opened.capsule.id, number, media), f"file-{len(contents) + 1}")
            # Showing a file lengthens its capsule by less than a capsule with that file alone would take.
            markup = size_of(_with_only(one, piece_id, media), {piece_id: file})
            data = read_file(piece_id) if markup + part_size(file.part, media.size) <= room else None
            if data is None or (size := markup + part_size(file.part, len(data))) > room:
                files_left_out += 1
            else:
                room -= size
                files[piece_id], contents[file.part] = file, data
            del data  # Or it would stay in memory beside the next one.

    # The words stand before the files, so that a file that is cut off loses them last.
    write("index", index(len(chosen)))
    chosen.sort(key=lambda pair: (pair[0].opened.capsule.written_on, pair[0].opened.capsule.written_at))
    for number, (one, files) in enumerate(chosen, 1):
        write(f"capsule-{number}", capsule_json(one, files, signed, language))
    for name in list(contents):
        write(name, contents.pop(name))
    page.write(END)
    return LeftOut(files_left_out, count - len(chosen))


def _lock_chunks(content_key: bytes, keys: Sequence[str], seal: Callable[[bytes], bytes]) -> Iterator[bytes]:
    named = {f"lock-{number}": lock_key(key) for number, key in enumerate(keys, 1)}
    locks = {name: b"".join(encrypt(key, name, content_key)) for name, key in named.items()}
    locks["operator"] = seal(content_key)
    for name, data in {**locks, "check": check_of(map(b64encode, locks.values()))}.items():
        yield from part_chunks(name, [data])


def _files_of(kept: Kept) -> Iterator[tuple[str, Media]]:
    return ((piece.id, piece.content.media) for piece in kept.opened.pieces if piece.content.media)


def _with_only(kept: Kept, piece_id: str, media: Media) -> Kept:
    piece = OpenedPiece(piece_id, Content(RichText(), media))
    return kept._replace(opened=replace(kept.opened, pieces=(piece,)))
