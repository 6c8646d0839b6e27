"""The webhook's use of the model: for a question, and for an entry that has just been saved."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from timecapsule.chat.turn import Turn
from timecapsule.domain.memories import Entry
from timecapsule.embedding.loading import has_model, load_model
from timecapsule.messages.recall import WORDS_ALONE
from timecapsule.recall import Memory
from timecapsule.recall.similarity import UNKNOWN, Compare
from timecapsule.recall.vocabulary import words_of
from timecapsule.storage.aws import StorageDown
from timecapsule.storage.searchable import Memories, of_entry, store_vectors

# A question waits for this much of the newest text that has no vectors yet. The rest is left to a run.
_CHARACTERS_AT_ONCE = 4_000


def comparer(turn: Turn) -> Compare | None:
    """For one question. None if only words can be searched."""
    return _Comparer() if words_of(turn.settings.language).searches_by_meaning and has_model() else None


def note_what_is_lacking(turn: Turn, searched: Memories) -> None:
    """A run makes the vectors that are missing. If the model is, the person is told once."""
    if not words_of(turn.settings.language).searches_by_meaning:
        return
    lacks_model = not has_model()
    if lacks_model and not turn.person.told_of_no_model:
        turn.say(WORDS_ALONE)
    needs_vectors = turn.person.needs_vectors or (searched.lack_vectors and not lacks_model)
    turn.person = replace(turn.person, told_of_no_model=lacks_model, needs_vectors=needs_vectors)


def add_vectors(turn: Turn, entries: Sequence[Entry]) -> None:
    """Whatever this misses is noticed by the next question."""
    if not words_of(turn.settings.language).searches_by_meaning:
        return
    for memory in map(of_entry, entries):
        if memory.vectors is None and (model := load_model()):
            with suppress(StorageDown):
                store_vectors(turn.services.table, turn.person, memory, model.vectors(memory.text))


class _Comparer:
    def __init__(self) -> None:
        self._room = _CHARACTERS_AT_ONCE
        self._made: dict[str, bytes] = {}  # By text.

    def __call__(self, question: str, memories: Sequence[Memory]) -> Sequence[float]:
        model = load_model() if _is_mostly_latin(question) else None
        if model is None:
            return [UNKNOWN] * len(memories)
        for memory in (each for each in memories if each.vectors is None and each.text not in self._made):
            if self._room > 0:
                self._made[memory.text] = model.vectors(memory.text)
                self._room -= len(memory.text)
        return model.compare(question, [each.vectors or self._made.get(each.text) for each in memories])


def _is_mostly_latin(folded: str) -> bool:
    """To the model, any two texts in another script are alike."""
    letters = [char for char in folded if char.isalpha()]
    return 2 * sum(map(str.isascii, letters)) > len(letters)
