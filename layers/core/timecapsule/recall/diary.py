"""Finding a word without an index.

The diary is folded into one string and scanned for how the word begins. Only the few distinct
words that turn up are stemmed, so a search costs little more than reading the text once a term.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import accumulate

from timecapsule.frozen import frozen
from timecapsule.recall.folding import WORD, fold

LONGEST_WORD = 40


@frozen
class Diary:
    text: str
    starts: list[int]  # Of each memory, and then the end.

    def place_of(self, at: int) -> int:
        return bisect_right(self.starts, at) - 1

    def __len__(self) -> int:
        return len(self.starts) - 1


Finds = dict[int, str]  # The form found at each position in the diary's text, in order.


@dataclass
class Sightings:
    """Where one term was found. Each mapping is keyed by a memory's place."""

    whole_words: bool = True
    as_written: bool = False  # The forms are not folded, and their capitals count.
    forms: set[str] = field(default_factory=set)
    likeness: dict[int, float] = field(default_factory=dict)  # Of the closest form; 1 is the word itself.
    times: Counter[int] = field(default_factory=Counter)
    openers: set[int] = field(default_factory=set)  # The memories that begin with it.

    def add(self, diary: Diary, finds: Finds, judge: Callable[[str], float] = lambda form: 1) -> None:
        """Takes the forms that `judge` finds some likeness in. It is asked once about each."""
        judged = {form: likeness for form in set(finds.values()) if (likeness := judge(form))}
        starts, closest = diary.starts, self.likeness
        places, place, end = [], 0, 0
        for at, form in finds.items():
            if likeness := judged.get(form, 0):
                if at >= end:
                    place = bisect_right(starts, at, place) - 1
                    end = starts[place + 1]
                    if at == starts[place]:
                        self.openers.add(place)
                if likeness > closest.get(place, 0):
                    closest[place] = likeness
                places.append(place)
        self.forms.update(judged)
        self.times.update(places)


def read_diary(texts: Iterable[str]) -> Diary:
    folded = [fold(text) for text in texts]
    return Diary("\n".join(folded), list(accumulate([len(text) + 1 for text in folded], initial=0)))


def find_words(diary: Diary, beginning: str) -> Finds:
    """The words that start with `beginning`."""
    literal = re.escape(beginning)
    # The look-behind comes second because only a pattern that opens with a literal is scanned quickly.
    # The group takes the usual case, plain letters between a space and ASCII, without the slower WORD.
    plain = f"((?<=[ \\n]{literal})[a-z]*+(?![0-9]|[^\\x00-\\x7f]))?"
    return {
        found.start(): whole[0]
        for found in re.finditer(f"{literal}(?<![a-zа-я]{literal}){plain}", diary.text)
        if (whole := found if found.lastindex else WORD.match(diary.text, found.start()))
    }


def find_endings(diary: Diary, ending: str, least_before: int) -> Finds:
    """The compounds that end in a word, as "Apfelkuchen" does in "Kuchen"."""
    literal, finds = re.escape(ending), Finds()
    for found in re.finditer(f"{literal}(?<=[^\\W\\d]{{{least_before}}}{literal})(?!\\w)", diary.text):
        before = diary.text[max(0, found.start() - LONGEST_WORD) : found.start()].rpartition(" ")[2]
        beginning = "".join(WORD.findall(before)[-1:])
        finds[found.start() - len(beginning)] = beginning + ending
    return finds


def find_letters(diary: Diary, letters: str) -> Finds:
    """For scripts in which a word has no visible edge."""
    return {found.start(): letters for found in re.finditer(re.escape(letters), diary.text)}
