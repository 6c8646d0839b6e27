"""What is kept of each memory once its batch has been searched: a few dozen bytes, and none of its words."""

from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date

from timecapsule.recall.batch import Batch, in_batches
from timecapsule.recall.recollection import Memory

# Given memories without their words, it gives each one whole, or None if it has been deleted meanwhile.
Reread = Callable[[Sequence[Memory]], Sequence[Memory | None]]


class Contents:
    """Indexed by place. The first batch stays whole, so most diaries are never read twice.

    With no way to `reread`, as for memories that are in a list anyway, every batch does.
    """

    def __init__(self, reread: Reread | None = None) -> None:
        self.days, self.sizes = array("I"), array("I")  # A day is its ordinal.
        self.answered_on: dict[str, date] = {}  # By id: the last day on which an entry replied to it.
        self._reread = reread
        self._whole: list[Memory] = []
        self._firsts: list[int] = []  # Of each batch that is not whole.
        self._keys: list[str] = []  # Those of each such batch, one to a line.
        self._capsules: dict[int, Memory] = {}

    def __len__(self) -> int:
        return len(self.days)

    def batches(self, memories: Iterable[Memory]) -> Iterator[Batch]:
        """Notes each as it passes."""
        for some in in_batches(memories):
            batch = Batch(some, len(self))
            self._note(batch)
            yield batch

    def recency(self, place: int) -> tuple[int, bool, int]:
        """Sorts the oldest first, and a day's entries before its letters and interview."""
        return self.days[place], place in self._capsules, -place

    @property
    def from_others(self) -> set[int]:
        return {place for place, memory in self._capsules.items() if memory.author}

    @property
    def answers(self) -> dict[int, int]:
        """By place, the number of the interview's question that is answered there."""
        return {place: memory.question for place, memory in self._capsules.items() if memory.question}

    def read(self, places: Sequence[int]) -> dict[int, Memory]:
        """In that order, less any that have been deleted since they were searched."""
        found: dict[int, Memory | None] = {at: self._whole[at] for at in places if at < len(self._whole)}
        if self._reread and (older := [at for at in places if at not in found]):
            found |= zip(older, self._reread([self._without_words(at) for at in older]), strict=True)
        return {at: memory for at in places if (memory := found[at])}

    def _note(self, batch: Batch) -> None:
        memories = batch.memories
        self.days.extend([memory.written_on.toordinal() for memory in memories])
        self.sizes.extend([len(memory.text) for memory in memories])
        for place, memory in enumerate(memories, batch.first):
            if memory.about:
                day = memory.written_on
                self.answered_on[memory.about] = max(day, self.answered_on.get(memory.about, day))
            if memory.kind != "entry":
                self._capsules[place] = memory._replace(text="", vectors=None)
        if batch.first == 0 or self._reread is None:
            self._whole += memories
        else:
            self._firsts.append(batch.first)
            self._keys.append("\n".join(memory.key for memory in memories))

    def _without_words(self, place: int) -> Memory:
        number = bisect_right(self._firsts, place) - 1
        key = self._keys[number].split("\n")[place - self._firsts[number]]
        return self._capsules.get(place) or Memory(key, date.fromordinal(self.days[place]), "", "entry")
