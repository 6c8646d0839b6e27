"""Finding a word without an index, in as much of the diary as is held at one time.

A batch is folded into one string and scanned for how the word begins. Only the few distinct
words that turn up are stemmed, so a search costs little more than reading the text once a term.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate

from timecapsule.recall.folding import WORD, fold
from timecapsule.recall.recollection import Memory

LONGEST_WORD = 40
# Ten years of daily entries fit in one batch.
BATCH_CHARACTERS = 1_600_000
BATCH_MEMORIES = 5_000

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
    batch, characters = list[Memory](), 0
    for memory in memories:
        batch.append(memory)
        characters += len(memory.text)
        if characters >= BATCH_CHARACTERS or len(batch) >= BATCH_MEMORIES:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def find_words(batch: Batch, beginning: str) -> Finds:
    """The words that start with `beginning`."""
    literal = re.escape(beginning)
    # The look-behind comes second because only a pattern that opens with a literal is scanned quickly.
    # The group takes the usual case, plain letters between a space and ASCII, without the slower WORD.
    plain = f"((?<=[ \\n]{literal})[a-z]*+(?![0-9]|[^\\x00-\\x7f]))?"
    return {
        found.start(): whole[0]
        for found in re.finditer(f"{literal}(?<![a-zа-я]{literal}){plain}", batch.text)
        if (whole := found if found.lastindex else WORD.match(batch.text, found.start()))
    }


def find_endings(batch: Batch, ending: str, least_before: int) -> Finds:
    """The compounds that end in a word, as "Apfelkuchen" does in "Kuchen"."""
    literal, finds = re.escape(ending), Finds()
    for found in re.finditer(f"{literal}(?<=[^\\W\\d]{{{least_before}}}{literal})(?!\\w)", batch.text):
        before = batch.text[max(0, found.start() - LONGEST_WORD) : found.start()].rpartition(" ")[2]
        beginning = "".join(WORD.findall(before)[-1:])
        finds[found.start() - len(beginning)] = beginning + ending
    return finds


def find_letters(batch: Batch, letters: str) -> Finds:
    """For scripts in which a word has no visible edge."""
    return {found.start(): letters for found in re.finditer(re.escape(letters), batch.text)}
