"""Where one term of a question was found. It takes three bytes a memory, however often the term occurs."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import compress, count

from timecapsule.recall.batch import Batch, Finds

# How like the word asked for a form is, in hundredths.
SAME = 100
SAME_STEM = 99  # It ranks like the word, but may be another: "bowling" and "bowl".
SYNONYM = 60
# These are guesses, and too little to make a good match alone.
COMPOUND = 46
RELATIVE = 45
TYPO = 44

_MOST_TIMES = 255


@dataclass
class Sightings:
    """Each array is indexed by a memory's place."""

    whole_words: bool = True
    as_written: bool = False  # The forms are not folded, and their capitals count.
    forms: dict[str, int] = field(default_factory=dict)  # With the likeness of each.
    likeness: bytearray = field(default_factory=bytearray)  # Of the closest form, or 0.
    times: bytearray = field(default_factory=bytearray)
    opens: bytearray = field(default_factory=bytearray)  # 1 if the memory begins with it.

    def make_room(self, batch: Batch) -> None:
        for column in (self.likeness, self.times, self.opens):
            column.extend(bytes(len(batch.memories)))

    def places(self, first: int = 0) -> Iterator[int]:
        return compress(count(first), self.likeness[first:])

    def add(self, batch: Batch, finds: Finds, judge: Callable[[str], int] = lambda form: SAME) -> None:
        """Takes the forms that `judge` finds some likeness in. It is asked once about each."""
        judged = {form: likeness for form in set(finds.values()) if (likeness := judge(form))}
        starts, closest, times = batch.starts, self.likeness, self.times
        index = place = end = 0
        for at, form in finds.items() if judged else ():
            if likeness := judged.get(form, 0):
                if at >= end:
                    index = bisect_right(starts, at, index) - 1
                    place, end = batch.first + index, starts[index + 1]
                    if at == starts[index]:
                        self.opens[place] = 1
                if likeness > closest[place]:
                    closest[place] = likeness
                if times[place] < _MOST_TIMES:
                    times[place] += 1
        self.forms = judged | self.forms

    def add_whole(self, place: int, form: str, times: int, *, opens: bool) -> None:
        self.forms[form] = self.likeness[place] = SAME
        self.times[place], self.opens[place] = min(times, _MOST_TIMES), opens

    def drop_typos(self) -> None:
        if TYPO in self.forms.values():
            self.forms = {form: likeness for form, likeness in self.forms.items() if likeness != TYPO}
            for place in self.places():
                if self.likeness[place] == TYPO:
                    self.likeness[place] = self.times[place] = self.opens[place] = 0
