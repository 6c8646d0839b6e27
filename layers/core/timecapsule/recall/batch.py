"""Finding a word without an index, in as much of the diary as is held at one time.

A batch is folded into one string and scanned for how the word begins. Only the few distinct
words that turn up are stemmed, so a search costs little more than reading the text once a term.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate

from timecapsule.domain.groups import in_groups
from timecapsule.recall.folding import WORD, fold
from timecapsule.recall.recollection import Memory

LONGEST_WORD = 40
# Ten years of daily entries fit in one batch.
BATCH_CHARACTERS = 1_600_000
BATCH_MEMORIES = 5_000
_FIRST_PART = r"[^\W\d]{4}"  # A compound has at least this before its ending.

Finds = dict[int, str]  # The form found at each position in a batch's text, in order.


class Batch:
    def __init__(self, memories: list[Memory], first: int) -> None:
        self.memories = memories
        self.first = first  # A memory's place is its position among all of them, the newest being 0.

    @property
    def text(self) -> str:
        return self._folded[0]

    @property
    def starts(self) -> list[int]:
        """Of each memory in the text, and then its end."""
        return self._folded[1]

    def place_of(self, at: int) -> int:
        return self.first + bisect_right(self.starts, at) - 1

    @cached_property
    def _folded(self) -> tuple[str, list[int]]:
        texts = [fold(memory.text) for memory in self.memories]
        return "\n".join(texts), list(accumulate([len(text) + 1 for text in texts], initial=0))


def in_batches(memories: Iterable[Memory]) -> Iterator[list[Memory]]:
    return in_groups(memories, lambda memory: len(memory.text), size=BATCH_CHARACTERS, count=BATCH_MEMORIES)


def find_words(batch: Batch, beginning: str, ending: str = "") -> Finds:
    """The words that start with `beginning`, and the compounds that end in `ending`.

    `ending` itself starts with `beginning`, so that one scan finds "Kuchenform" and "Apfelkuchen".
    """
    text, literal, rest = batch.text, re.escape(beginning), re.escape(ending.removeprefix(beginning))
    # The look-behinds come second because only a pattern that opens with a literal is scanned quickly.
    # The first takes the usual case, plain letters between a space and ASCII, without the slower WORD.
    plain = f"(?<=[ \\n]{literal})[a-z]*+(?![0-9]|[^\\x00-\\x7f])"
    compound = f"(?<={_FIRST_PART}{literal}){rest}(?!\\w)" if ending else "(?!)"
    finds = Finds()
    for found in re.finditer(f"{literal}(?:({plain})|({compound})|(?<![a-zа-я]{literal}))", text):
        at = found.start()
        if whole := found if found.lastindex == 1 else WORD.match(text, at):
            finds[at] = whole[0]
        elif found.lastindex:
            before = text[max(0, at - LONGEST_WORD) : at].rpartition(" ")[2]
            first_part = "".join(WORD.findall(before)[-1:])
            finds[at - len(first_part)] = first_part + ending
    return finds


def ends_a_compound(ending: str, word: str) -> bool:
    return word.endswith(ending) and bool(re.search(f"{_FIRST_PART}$", word.removesuffix(ending)))


def find_letters(batch: Batch, letters: str) -> Finds:
    """For scripts in which a word has no visible edge."""
    return {found.start(): letters for found in re.finditer(re.escape(letters), batch.text)}
