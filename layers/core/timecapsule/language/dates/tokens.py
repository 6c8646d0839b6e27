"""Normalises a phrase and splits it into tokens."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from timecapsule.language.dates.language import DateTables, WordClass

LOOKALIKES = {
    **dict.fromkeys("‐‑‒–—―−➖", "-"),
    **dict.fromkeys("‘’ʼ`´′", "'"),
    # Spelled out first, or Unicode normalisation would turn "1½" into "11/2".
    "½": " 1/2 ",
    "¼": " 1/4 ",
    "¾": " 3/4 ",
    "≈": "~",
}


class Token(NamedTuple):
    """`shape` is the name of the group in `shapes` that matched."""

    shape: str
    text: str

    @property
    def is_word(self) -> bool:
        """Or a mark such as "+", which rules treat as one."""
        return self.shape in ("word", "mark")


@cache
def shapes(tables: DateTables) -> re.Pattern[str]:
    thousands, decimal = tables.thousands_mark, tables.decimal_mark
    return re.compile(
        r"(?P<clock>\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?!\d))"
        r"|(?P<triple>\d{1,4}(?P<separator>[./-])\d\d?(?P=separator)\d+(?![\d:]))"
        rf"|(?P<thousands>[1-9]\d{{0,2}}(?:{thousands}\d{{3}})+(?!\d))"
        r"|(?P<pair>(?:\d\d?[/-]|\d{1,3}[.,]|(?<![\w.,])[.,])\d\d?(?![\d:]))"
        # Neither clearly a fraction nor clearly thousands, so no rule reads it.
        rf"|(?P<unclear>\d+{decimal}\d{{3,}}|(?<![\w.,]){decimal}\d+|0{thousands}\d{{3,}})"
        rf"|(?P<ordinal>\d{{1,3}}{tables.ordinal_ending})"
        rf"|(?P<word>{tables.word_pattern})"
        r"|(?P<digits>\d+)"
        r"|(?P<short_year>'\d\d(?!\d))"
        r"""|(?P<mark>[^\s,.;!?'"()\[\]*_])""",
        re.ASCII,
    )


def classes_of(tables: DateTables, token: Token) -> list[WordClass]:
    return tables.words.get(token.text, [])


def is_a(tables: DateTables, token: Token, word_class: str) -> bool:
    return any(found == word_class for found, _ in classes_of(tables, token))


def symbols_of(tables: DateTables, token: Token) -> list[WordClass]:
    """Each symbol of a pattern that the token fits, with its value there."""
    if token.is_word:
        return [(token.text, None), *((f"<{name}>", value) for name, value in classes_of(tables, token))]
    return [(f"<{token.shape}>", token.text)]


def _normalise(tables: DateTables, phrase: str) -> str:
    if not phrase.isascii():
        phrase = unicodedata.normalize("NFKC", "".join(map(_plain, phrase)))
    text = tables.spell(phrase.casefold()) if tables.spell else phrase.casefold()
    for sign, pattern, replacement in tables.rewrites:
        if sign in text:  # Most phrases need none, and compiling them all would slow the first one.
            text = re.sub(pattern, replacement, text)
    return text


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


def split(tables: DateTables, phrase: str) -> list[Token]:
    """Single words, numbers and marks, without what makes no difference."""
    short = tables.short_forms
    tokens = [
        Token(found.lastgroup or "mark", short.get(found[0], found[0]))
        for found in shapes(tables).finditer(_normalise(tables, phrase))
        if found[0] not in tables.courtesies
    ]
    while tokens and tokens[-1].text in ("-", ":", "/"):
        tokens.pop()
    return tokens


def as_words(tables: DateTables, phrase: str) -> str:
    """Its tokens with a space between them, which is how the tables list a run of words."""
    return " ".join(token.text for token in split(tables, phrase))


def has_remark(phrase: str) -> bool:
    return without_remarks(phrase) != phrase.strip()


def without_remarks(phrase: str) -> str:
    """Without whatever stands in brackets."""
    if any(bracket in phrase for bracket in "([（"):
        phrase = re.sub(r" ?[(\[（][^()\[\]（）]*[)\]）]", "", phrase)
    return phrase.strip()


def ends_plainly(phrase: str) -> bool:
    """Whether it ends in a letter or a digit, or one full stop. Quotes and invisible marks do not count."""
    visible = "".join(each for each in phrase if unicodedata.category(each) not in ("Cf", "Pi", "Pf"))
    return re.search(r"""[^\W_]["']?\s*[.。．]?["']?\s*$""", visible) is not None


def join_runs(tables: DateTables, tokens: list[Token]) -> list[Token]:
    """Makes one token of each name like "good friday", so that "good" alone stays an unknown word."""
    joined, position = [], 0
    while position < len(tokens):
        token, length = tokens[position], 1
        for count in range(_longest_runs(tables).get(token.text, 1), 1, -1):
            run = " ".join(word.text for word in tokens[position : position + count])
            if run in tables.words and position + count <= len(tokens):
                token, length = Token("word", run), count
                break
        joined.append(token)
        position += length
    return joined


@cache
def _longest_runs(tables: DateTables) -> dict[str, int]:
    """For a word that can open a run such as "good friday", the most words such a run has."""
    runs = sorted((name.split() for name in tables.words if " " in name), key=len)
    return {run[0]: len(run) for run in runs}


def split_ranges(tokens: list[Token]) -> list[Token]:
    """Takes "5-10" as a range, not as a date."""
    result: list[Token] = []
    for token in tokens:
        if token.shape == "pair" and "-" in token.text:
            result += map(Token, ("digits", "mark", "digits"), token.text.partition("-"))
        else:
            result.append(token)
    return result
