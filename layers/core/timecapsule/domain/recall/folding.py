"""Spelling without case or accents, and what counts as a word."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from itertools import accumulate

HAN = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
HIRAGANA = "\u3041-\u309f"
KATAKANA = "\u30a1-\u30fa\u30fc-\u30ff"
SOUTHEAST_ASIAN = "\u0e01-\u0eff\u1000-\u109f\u1780-\u17d3"  # Thai, Lao, Burmese, Khmer
HANGUL = "\uac00-\ud7a3"

# \w leaves out the vowel signs of Indian scripts, and takes in the scripts that have no spaces.
LETTER = "(?:[^\\W_\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\ufaff]|[\u0900-\u0963\u0966-\u0dff])"
WORD = re.compile(f"(?<!{LETTER}){LETTER}+")

# The blocks in which `_plain` changes something. Kana, Hangul and Indian scripts are not among them:
# their marks make another letter. Nor is the Cyrillic short i, which the stemmer needs.
_FOLDABLE = re.compile(
    "[\u00ad\u00df-\u024f\u02bc\u0300-\u036f\u0390\u03ac-\u03b0\u03c2\u03ca-\u03ce\u0451"
    "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u05da\u05dd\u05df\u05e3\u05e5"
    "\u0622\u0623\u0625\u0640\u0649\u064b-\u0669\u0670\u06a9\u06cc\u06f0-\u06f9"
    "\u1e00-\u1fff\u2019\ufb00-\ufb06\uff10-\uff19\uff41-\uff5a]"
)
# Variants that Unicode does not decompose.
_VARIANTS = {
    **{"\u2019": "'", "\u02bc": "'", "\u00ad": "", "\u0640": "", "æ": "ae", "œ": "oe"},
    **dict(zip("øłđðħı", "olddhi", strict=True)),
    **dict(zip("ךםןףץ", "כמנפצ", strict=True)),
    **dict(zip("ىیک", "ييك", strict=True)),
}


def fold(text: str) -> str:
    return strip_accents(text.lower())


def strip_accents(text: str) -> str:
    """For lower-case text. One replacement for each letter in use is far quicker than normalising it all."""
    at = len(text) if text.isascii() else 0
    while found := _FOLDABLE.search(text, at):
        plain = _plain(found[0])
        text = text.replace(found[0], plain)
        at = found.start() + len(plain)
    return text


def fold_with_origins(text: str) -> tuple[str, Sequence[int]]:
    """The folded text, and where in it each character of the original starts."""
    folded = fold(text)
    if text.isascii():
        return folded, range(len(text) + 1)
    sizes = {char: len(fold(char)) for char in set(text)}
    return folded, list(accumulate(map(sizes.__getitem__, text), initial=0))


@cache
def _plain(char: str) -> str:
    if char.isdecimal():
        return str(int(char))
    parts = unicodedata.normalize("NFKD", char.casefold())
    return "".join(_VARIANTS.get(part, part) for part in parts if not unicodedata.combining(part))
