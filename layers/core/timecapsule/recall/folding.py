"""Folds a whole diary quickly, and says what counts as a word."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from timecapsule.language.accents import plain_letter

HAN = "\u3005\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
HIRAGANA = "\u3041-\u309f"
KATAKANA = "\u30a1-\u30fa\u30fc-\u30ff"
SOUTHEAST_ASIAN = "\u0e01-\u0eff\u1000-\u109f\u1780-\u17d3"  # Thai, Lao, Burmese, Khmer
HANGUL = "\uac00-\ud7a3"

# \w leaves out the vowel signs of Indian scripts, and takes in the scripts that have no spaces.
_SPACED = "0-\u08ff\u0f00-\u0fff\u10a0-\u177f\u1c80-\u1fff"
_LETTER = f"(?:(?=[{_SPACED}])[^\\W_]|[\u0900-\u0963\u0966-\u0dff])"
WORD = re.compile(f"(?<!{_LETTER}){_LETTER}+")

# The blocks that `plain_letter` is applied to. Kana, Hangul and Indian scripts are not among them:
# their marks make another letter. Nor is the Cyrillic short i, which the stemmer needs.
_FOLDABLE = re.compile(
    "[\u00ad\u00df-\u024f\u02bc\u0300-\u036f\u0390\u03ac-\u03b0\u03c2\u03ca-\u03ce\u0451"
    "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u05da\u05dd\u05df\u05e3\u05e5"
    "\u0622\u0623\u0625\u0640\u0649\u064b-\u0669\u0670\u06a9\u06cc\u06f0-\u06f9"
    "\u1e00-\u1fff\u2019\ufb00-\ufb06\uff10-\uff19\uff41-\uff5a]"
)
_ASCII = bytes(range(128))
_EMOJI_PARTS = "\u200d\ufe0f"


def fold(text: str) -> str:
    """One replacement for each letter in use, which is far quicker than normalising every character."""
    if text.isascii():
        return text.lower()
    raw = text.encode("utf-8", "replace")
    if len(raw) > 1.5 * len(text):
        text = text.lower()
        for char in set(_FOLDABLE.findall(text)):
            text = text.replace(char, _folded(char))
        return text
    # Latin with an accent or an emoji here and there. Those are quickest to pick out of its bytes.
    for char in set(raw.translate(None, _ASCII).decode()):
        text = text.replace(char, _replacement(char))
    return text.lower()


def fold_with_origins(text: str) -> tuple[str, Sequence[int]]:
    """The folded text, and where in it each character of the original starts."""
    folded = fold(text)
    if text.isascii():
        return folded, range(len(text) + 1)
    sizes = {char: len(_folded(char)) for char in set(text)}
    return folded, list(accumulate(map(sizes.__getitem__, text), initial=0))


def exact_pattern(word: str) -> re.Pattern[str]:
    """Finds the word in text that is not folded. The case of a word with signs, as in "C++", is free."""
    literal = re.escape(word)
    return re.compile(f"{literal}(?<!\\w{literal})(?![^\\W\\d]|[+#])", 0 if word.isalpha() else re.IGNORECASE)


@lru_cache(maxsize=4096)
def _folded(char: str) -> str:
    return _FOLDABLE.sub(lambda found: plain_letter(found[0]), char.lower())


@lru_cache(maxsize=4096)
def _replacement(char: str) -> str:
    plain = _folded(char)
    # One emoji would make a whole diary four bytes a character, and every search of it slower.
    is_sign = plain == char and (unicodedata.category(char)[0] in "PS" or char in _EMOJI_PARTS)
    return "*" if is_sign else plain
