"""A message as a row of words.

Position n is the gap before word n. A set of positions is held as the bits of an integer, so that a pattern
tries all of them in one step and never backtracks.
"""

import re
from collections.abc import Iterable, Iterator

from timecapsule.language.requests.language import Spellings
from timecapsule.language.requests.spelling import Speller

# A longer message is no request, and is only searched for the few things that count anywhere.
LONGEST_REQUEST = 200
DIGITS = "#"
START = 1  # The position before the first word.

_WORD = re.compile(r"(?<!\w)@\w+|[^\W_]+(?:['’][^\W_]+|(?<=\d)[:.,/-]\d+)*")
_ELIDED_WORD = r"(?<!\w)@\w+|[^\W_ʼ]+(?:(?<=\d)[:.,/-]\d+)*"
_SENTENCE_END = re.compile(r"[.!?…:;|\n。！？]")
_CLAUSE_END = re.compile(r"[^\s\"'“”‘’/+-]|\s-|\n")


class Words:
    def __init__(self, text: str, speller: Speller, spellings: Spellings) -> None:
        self.text = text
        self._extents: list[tuple[int, int]] = []
        self._places: dict[str, list[int]] = {}
        self._found: dict[frozenset[str], int] = {}
        clauses, sentences = [0], [0]
        previous, previous_end, thorough = "", 0, len(text) <= LONGEST_REQUEST
        for found in re.finditer(_ELIDED_WORD if spellings.elides else _WORD, text):
            typed, gap = found[0], text[previous_end : found.start()]
            if gap != " ":
                before = DIGITS if previous.isdigit() and len(previous) <= 2 else previous.casefold()
                gap = gap.removeprefix(".") if before in spellings.abbreviations else gap
                clauses += [len(self._extents)] if _CLAUSE_END.search(gap) else []
                sentences += [len(self._extents)] if _SENTENCE_END.search(gap) else []
            previous, previous_end = typed, found.end()
            for word in _respell(typed, speller, thorough):
                self._places.setdefault(word, []).append(len(self._extents))
                self._extents.append(found.span())
        self.present = frozenset(self._places)
        self.end = 1 << len(self._extents)
        self.everywhere = self.end * 2 - 1
        self.marks = {
            "^": START,
            "$": self.end,
            ",": self._as_bits(clauses) | self.end,
            ".": self._as_bits(sentences) | self.end,
            "%": self.everywhere if "?" in text else 0,
            "~": self.everywhere if _is_a_written_sentence(text) else 0,
        }
        # Where each phrase that has been tried led, by its name, where it began and its direction.
        self.tried: dict[tuple[str, int, bool], int] = {}

    def before(self, choices: frozenset[str]) -> int:
        """The positions at which one of these words comes next."""
        if choices not in self._found:
            places = (at for word in choices & self.present for at in self._places[word])
            self._found[choices] = self._as_bits(places)
        return self._found[choices]

    def as_typed(self, start: int, end: int) -> str:
        """The message's own text between two single positions."""
        extents = self._extents[start.bit_length() - 1 : end.bit_length() - 1]
        return self.text[extents[0][0] : extents[-1][1]] if extents else ""

    def typed_after(self, position: int) -> str:
        """All the text after the word that ends at a single position, less the marks that lead into it."""
        return self.text[self._extents[position.bit_length() - 2][1] :].lstrip(" .,:;-–—\n").rstrip()

    def _as_bits(self, positions: Iterable[int]) -> int:
        bits = bytearray(len(self._extents) // 8 + 1)
        for at in positions:
            bits[at // 8] |= 1 << at % 8
        return int.from_bytes(bits, "little")


def last_position(positions: int) -> int:
    return 1 << (positions.bit_length() - 1)


def each_position(positions: int) -> Iterator[int]:
    """From first to last."""
    while positions:
        yield (first := positions & -positions)
        positions ^= first


def _is_a_written_sentence(text: str) -> bool:
    return text.lstrip("¿¡")[:1].isupper() and text.rstrip().endswith(tuple(".!?…"))


def _respell(typed: str, speller: Speller, thorough: bool) -> tuple[str, ...]:
    if typed[0] == "@":
        return () if typed.lower().endswith("bot") else (typed,)
    if not typed.isalpha() and any(map(str.isdigit, typed)):
        return (DIGITS,)
    return speller.respell(typed, thorough=thorough)
