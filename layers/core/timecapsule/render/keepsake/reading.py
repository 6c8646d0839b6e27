"""Opens a keepsake without a browser."""

import json
import re
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple

from cryptography.exceptions import InvalidTag

from timecapsule.render.keepsake.keys import lock_key
from timecapsule.render.keepsake.parts import MARK, PART, check_of, decrypt

_UNREADABLE = (KeyError, ValueError, InvalidTag)  # A part is missing, is not base64, or has changed.
_ID = re.compile(r"[\w -]+")
_PATH = re.compile(r"media/[\w -]+(\.[\w+-]+)+")


class ReadCapsule(NamedTuple):
    """Its id and its files' paths are safe to write under a folder."""

    id: str
    opens_at: datetime
    day: date
    text: str
    files: Mapping[str, bytes]  # By the path that `text` gives, such as media/k7m2qx-01.jpg.


class WrongKey(Exception):
    def __init__(self) -> None:
        super().__init__("That key does not open this keepsake.")


class DamagedKeepsake(Exception):
    def __init__(self, readable: Sequence[ReadCapsule] = ()) -> None:
        super().__init__("This keepsake is damaged or cut off.")
        self.readable = readable  # What the damage has spared.


def is_keepsake(data: bytes) -> bool:
    """The first kilobyte is enough to tell."""
    return MARK.encode() in data[:1000]


def open_keepsake(
    data: bytes, *, key: str | None = None, unseal: Callable[[bytes], bytes] | None = None
) -> list[ReadCapsule]:
    """Every capsule, due or not, oldest first. `key` is a keeper's, and `unseal` the operator's."""
    parts = {match[1].decode(): match[2] for match in PART.finditer(data)}
    try:
        content_key = _content_key(parts, key, unseal)
        count = json.loads(_read(parts, content_key, "index"))["capsules"]
    except _UNREADABLE:
        raise DamagedKeepsake from None
    capsules, is_whole = [], True
    for number in range(1, count + 1):
        try:
            record = json.loads(_read(parts, content_key, f"capsule-{number}"))
            opens_at, day = datetime.fromisoformat(record["opens_at"]), date.fromisoformat(record["day"])
            files = {}
            for file in record["files"]:
                with suppress(*_UNREADABLE):
                    files[_checked(file["name"], _PATH)] = _read(parts, content_key, file["part"])
            capsules.append(ReadCapsule(_checked(record["id"], _ID), opens_at, day, record["text"], files))
            is_whole &= len(files) == len(record["files"])
        except _UNREADABLE:
            is_whole = False
    if not is_whole:
        raise DamagedKeepsake(capsules)
    return capsules


def _read(parts: Mapping[str, bytes], key: bytes, name: str) -> bytes:
    return decrypt(key, name, b64decode(parts[name]))


def _checked(name: str, form: re.Pattern[str]) -> str:
    """Anyone with the operator's public key can make a keepsake, so its names are not trusted."""
    if not form.fullmatch(name):
        raise ValueError("not a name that a keepsake gives")
    return name


def _content_key(
    parts: Mapping[str, bytes], key: str | None, unseal: Callable[[bytes], bytes] | None
) -> bytes:
    locks = [name for name in parts if name.startswith("lock-")]
    if key is not None:
        for name in locks:
            with suppress(*_UNREADABLE):
                return _read(parts, lock_key(key), name)
    if unseal is not None:
        with suppress(Exception):  # Which error means a wrong key is known only to `unseal`.
            return unseal(b64decode(parts["operator"]))
    if check_of(parts[name] for name in (*locks, "operator")) != b64decode(parts["check"]):
        raise DamagedKeepsake
    raise WrongKey
