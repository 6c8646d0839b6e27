"""Finding a word without an index.

The diary is folded into one string and scanned for how the word begins. Only the few distinct
words that turn up are stemmed, so a search costs little more than reading the text once a term.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from timecapsule.domain.recall.folding import WORD, fold

LONGEST_WORD = 40


@dataclass(frozen=True)
class Diary:
    text: str
    starts: list[int]  # Of each memory, and then the end.

    def place_of(self, at: int) -> int:
        return bisect_right(self.starts, at) - 1

    def __len__(self) -> int:
        return len(self.starts) - 1


@dataclass
class Sightings:
    """Where one term was found. Each mapping is keyed by a memory's place."""

    whole_words: bool = True
    as_written: bool = False  # The forms are not folded, and their capitals count.
    forms: set[str] = field(default_factory=set)
    likeness: dict[int, float] = field(default_factory=dict)  # Of the closest form; 1 is the word itself.
    offsets: dict[int, list[int]] = field(default_factory=dict)

    def add(self, diary: Diary, found: Iterable[tuple[int, str, float]]) -> None:
        starts, closest, offsets = diary.starts, self.likeness, self.offsets
        for at, form, likeness in found:
            place = bisect_right(starts, at) - 1
            self.forms.add(form)
            if likeness > closest.get(place, 0):
                closest[place] = likeness
            offsets.setdefault(place, []).append(at - starts[place])


def read_diary(texts: Iterable[str]) -> Diary:
    folded = [fold(text) for text in texts]
    return Diary("\n".join(folded), list(accumulate((len(text) + 1 for text in folded), initial=0)))


def find_words(
    diary: Diary, beginning: str, judge: Callable[[str], float]
) -> Iterator[tuple[int, str, float]]:
    """The words that start with `beginning` and that `judge` finds some likeness in."""
    judged: dict[str, float] = {}
    literal = re.escape(beginning)
    # The look-behind comes second because only a pattern that opens with a literal is scanned quickly.
    # The group takes the usual case, plain letters between a space and ASCII, without the slower WORD.
    plain = f"((?<= {literal})[a-z]*+(?![0-9]|[^\\x00-\\x7f]))?"
    for found in re.finditer(f"{literal}(?<![a-zа-я]{literal}){plain}", diary.text):
        if whole := found if found.lastindex else WORD.match(diary.text, found.start()):
            word = whole[0]
            if word not in judged:
                judged[word] = judge(word)
            if likeness := judged[word]:
                yield found.start(), word, likeness


def find_endings(
    diary: Diary, ending: str, least_before: int, likeness: float
) -> Iterator[tuple[int, str, float]]:
    """The compounds that end in a word, as "Apfelkuchen" does in "Kuchen"."""
    literal = re.escape(ending)
    for found in re.finditer(f"{literal}(?<=[^\\W\\d]{{{least_before}}}{literal})(?!\\w)", diary.text):
        before = diary.text[max(0, found.start() - LONGEST_WORD) : found.start()]
        beginning = "".join(WORD.findall(before)[-1:])
        yield found.start() - len(beginning), beginning + ending, likeness


def find_letters(diary: Diary, letters: str, likeness: float = 1) -> Iterator[tuple[int, str, float]]:
    """For scripts in which a word has no visible edge."""
    for found in re.finditer(re.escape(letters), diary.text):
        yield found.start(), letters, likeness
