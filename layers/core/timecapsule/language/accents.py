"""Makes words comparable however they were typed: with or without accents, and with any apostrophe."""

import re
import unicodedata
from functools import cache

_APOSTROPHES = "‘’ʼ`´"
_ACCENTED = (*range(0xC0, 0x180), *range(0x400, 0x460))  # Latin, then Cyrillic.
_ACCENTS = range(0x300, 0x370)


def without_accents(text: str) -> str:
    """Each character keeps its place, so a position in the result is one in the text."""
    return text if text.isascii() else text.translate(_plain_letters())


def folded(text: str) -> str:
    """In lower case and without accents, even those that were typed as characters of their own."""
    return text.lower() if text.isascii() else text.casefold().translate(_plain_letters_and_no_accents())


def folded_alike(text: str, same_letters: tuple[tuple[str, str], ...]) -> str:
    """Folded, and with the first of each pair written as the second: ("ae", "a")."""
    text = folded(text)
    for spelling, same in same_letters:
        text = text.replace(spelling, same)
    return text


def with_endings(text: str, joiner: str) -> str:
    """Spells out each word such as "год[|а|у]" as all its forms, with `joiner` between them."""

    def forms(found: re.Match[str]) -> str:
        return joiner.join(found[1] + ending for ending in found[2].split("|"))

    return re.sub(r"(?<![\w'])([\w']*)\[([^\]]*)\]", forms, text) if "[" in text else text


@cache
def _plain_letters() -> dict[int, str]:
    letters = {code: unicodedata.normalize("NFD", chr(code))[0] for code in _ACCENTED}
    return letters | dict.fromkeys(map(ord, _APOSTROPHES), "'")


@cache
def _plain_letters_and_no_accents() -> dict[int, str]:
    return _plain_letters() | dict.fromkeys(_ACCENTS, "")
