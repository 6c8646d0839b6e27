"""The webhook's use of the model: for a question, and for an entry that has just been saved."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from timecapsule.chat.turn import Turn
from timecapsule.domain.memories import Entry
from timecapsule.embedding.loading import has_model, load_model
from timecapsule.messages.recall import WORDS_ALONE
from timecapsule.recall.similarity import Compare, Similarity
from timecapsule.recall.vocabulary import words_of
from timecapsule.storage.aws import StorageDown
from timecapsule.storage.searchable import Searchable, of_entry, store_vectors

# A question waits for this much of the newest text that has no vectors yet. The rest is left to a run.
_CHARACTERS_AT_ONCE = 4_000


def comparer(turn: Turn, found: Sequence[Searchable]) -> Compare | None:
    """None if only words can be searched. If that is for want of the model, the person is told once."""
    if not found or not words_of(turn.settings.language).searches_by_meaning:
        return None
    lacks_model = not has_model()
    if lacks_model and not turn.person.told_of_no_model:
        turn.say(WORDS_ALONE)
    turn.person = replace(turn.person, told_of_no_model=lacks_model)
    if lacks_model:
        return None
    if any(words.vectors is None for words in found):
        turn.person = replace(turn.person, needs_vectors=True)
    return partial(_compare, found)


def add_vectors(turn: Turn, entries: Sequence[Entry]) -> None:
    """Whatever this misses is noticed by the next question."""
    if not words_of(turn.settings.language).searches_by_meaning:
        return
    for words in map(of_entry, entries):
        if words.vectors is None and (model := load_model()):
            with suppress(StorageDown):
                store_vectors(turn.services.table, turn.person, words, model.vectors(words.memory.text))


def _compare(found: Sequence[Searchable], question: str) -> Similarity:
    model = load_model()
    if model is None or not _is_mostly_latin(question):
        return Similarity()
    vectors, room = {}, _CHARACTERS_AT_ONCE
    for place in reversed(range(len(found))):
        memory, stored, _ = found[place]
        if stored is not None:
            vectors[place] = stored
        elif room > 0:
            vectors[place] = model.vectors(memory.text)
            room -= len(memory.text)
    return model.compare(question, vectors)


def _is_mostly_latin(folded: str) -> bool:
    """To the model, any two texts in another script are alike."""
    letters = [char for char in folded if char.isalpha()]
    return 2 * sum(map(str.isascii, letters)) > len(letters)
