"""Normalises a phrase and splits it into tokens."""

import re
import unicodedata
from typing import NamedTuple

from timecapsule.domain.when.words import COURTESIES, Meaning, longest_runs, meanings, short_forms

LOOKALIKES = {
    **dict.fromkeys("‐‑‒–—―−➖", "-"),
    **dict.fromkeys("‘’ʼ`´′", "'"),
    # Spelled out first, or Unicode normalisation would turn "1½" into "11/2".
    "½": " 1/2 ",
    "¼": " 1/4 ",
    "¾": " 3/4 ",
    "≈": "~",
}

# `re` compiles this on first use, which keeps it out of the cold start.
SHAPES = r"""(?xa)
    (?P<clock>     \d\d?:\d\d (?::\d\d (?:[.,]\d+)?)? (?!\d))
  | (?P<triple>    \d{1,4} (?P<separator>[./-]) \d\d? (?P=separator) \d+ (?![\d:]))
  | (?P<thousands> [1-9]\d{0,2} (?:,\d{3})+ (?!\d))
  | (?P<pair>      (?: \d\d?[/-] | \d{1,3}[.,] | (?<![\w.,])[.,] ) \d\d? (?![\d:]))
  | (?P<muddle>    \d+\.\d{3,} | (?<![\w.,])\.\d+ | 0,\d{3,})
  | (?P<ordinal>   \d{1,3} (?:st|nd|rd|th) (?![a-z]))
  | (?P<word>      2(?:moro|morrow|nite)\b | q[1-4]\b | [a-z]+)
  | (?P<digits>    \d+)
  | (?P<short_year> '\d\d (?!\d))
  | (?P<mark>      [^\s,.;!?'"()\[\]*_])
"""


class Token(NamedTuple):
    """`shape` is the name of the group in SHAPES that matched."""

    shape: str
    text: str

    def meanings(self) -> list[Meaning]:
        if self.shape in ("word", "mark"):
            return [(self.text, None), *((f"<{kind}>", value) for kind, value in self.classes())]
        return [(f"<{self.shape}>", self.text)]

    def classes(self) -> list[Meaning]:
        return meanings().get(self.text, [])

    def is_a(self, kind: str) -> bool:
        return any(found == kind for found, _ in self.classes())


def normalise(phrase: str) -> str:
    if not phrase.isascii():
        phrase = unicodedata.normalize("NFKC", "".join(map(_plain, phrase)))
    text = re.sub(r"(?<![a-z])([ap])\. ?m\b", r"\1m", phrase.casefold())
    text = re.sub(r"(?<=[a-z])'(?=[a-z])", "", text)
    text = re.sub(r"\b(to|mid|week)-(?=morrow|day|night|end)", r"\1", text)
    # Only a dash between letters is surely a hyphen. Any other may be a minus or a range.
    return re.sub(r"(?<=[a-z])-(?=[a-z])|\bthank you\b", " ", text)


def _plain(character: str) -> str:
    if character in LOOKALIKES:
        return LOOKALIKES[character]
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "No":
        return "\N{REPLACEMENT CHARACTER}"  # "10²" must not become 102.
    if category in ("Cf", "Mn", "Me"):
        return ""
    if character.isascii() or category == "Po":
        return " " if character in "。、¡¿•‽" else character
    return " " if category in ("So", "Sk", "Cn", "Pi", "Pf", "Ps", "Pe") or character.isspace() else character


def split(phrase: str) -> list[Token]:
    """Single words, numbers and marks, without what makes no difference."""
    short = short_forms()
    tokens = [
        Token(found.lastgroup or "mark", short.get(found[0], found[0]))
        for found in re.finditer(SHAPES, normalise(phrase))
        if found[0] not in COURTESIES
    ]
    while tokens and tokens[-1].text in ("-", ":", "/"):
        tokens.pop()
    return tokens


def ends_plainly(phrase: str) -> bool:
    """Whether it ends in a letter or a digit, or one full stop. Quotes and invisible marks do not count."""
    visible = "".join(each for each in phrase if unicodedata.category(each) not in ("Cf", "Pi", "Pf"))
    return re.search(r"""[^\W_]["']?\s*[.。．]?["']?\s*$""", visible) is not None


def join_runs(tokens: list[Token]) -> list[Token]:
    """Makes one token of each name like "good friday", so that "good" alone stays an unknown word."""
    joined, position = [], 0
    while position < len(tokens):
        token, length = tokens[position], 1
        for count in range(longest_runs().get(token.text, 1), 1, -1):
            run = " ".join(word.text for word in tokens[position : position + count])
            if run in meanings():
                token, length = Token("word", run), count
                break
        joined.append(token)
        position += length
    return joined
