"""Makes words comparable however they were typed: with or without accents, and with any apostrophe."""

import re
import unicodedata
from collections.abc import Callable

_APOSTROPHES = "‘’ʼ`´"
# Variants that Unicode does not decompose.
_VARIANTS = {
    "æ": "ae",
    "œ": "oe",
    **dict.fromkeys("\u00ad\u0640", ""),
    **dict(zip("øłđðħı", "olddhi", strict=True)),
    **dict(zip("ךםןףץ", "כמנפצ", strict=True)),
    **dict(zip("ىیک", "ييك", strict=True)),
}
# Latin, accents on their own, and Cyrillic. In many other scripts a mark makes another letter.
_BLOCKS = (range(0xC0, 0x250), range(0x300, 0x370), range(0x400, 0x460), range(0x1E00, 0x1F00))
_MOST_REMEMBERED = 4096


def plain_letter(char: str) -> str:
    """What one character is compared as, in lower case. Every folding of accents comes down to this."""
    if char in _APOSTROPHES:
        return "'"
    if char.isdecimal():
        return str(int(char))
    parts = unicodedata.normalize("NFKD", char.casefold())
    return "".join(_VARIANTS.get(part, part) for part in parts if not unicodedata.combining(part))


def _in_its_place(char: str) -> str:
    plain = plain_letter(char)
    return char if len(plain) != 1 else plain.upper() if char.isupper() else plain


class _Replacements(dict[int, str]):
    """A table for `str.translate`, filled as characters are met so that a cold start builds none of it."""

    def __init__(self, replace: Callable[[str], str]) -> None:
        self._replace = replace

    def __missing__(self, code: int) -> str:
        char = chr(code)
        if char in _APOSTROPHES or any(code in block for block in _BLOCKS):
            char = self._replace(char)
        if len(self) < _MOST_REMEMBERED:
            self[code] = char
        return char


_FOLDED, _IN_PLACE = _Replacements(plain_letter), _Replacements(_in_its_place)


def folded(text: str) -> str:
    """In lower case and without accents, even those that were typed as characters of their own."""
    return text.lower() if text.isascii() else text.casefold().translate(_FOLDED)


def without_accents(text: str) -> str:
    """Each character keeps its place and its case, so a position in the result is one in the text."""
    return text if text.isascii() else text.translate(_IN_PLACE)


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
