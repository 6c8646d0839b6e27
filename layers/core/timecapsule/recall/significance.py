"""Why a memory mattered, as far as the person's own words and deeds show it."""

from collections.abc import Sequence
from dataclasses import replace

from timecapsule.recall.excerpt import LONGEST, excerpt
from timecapsule.recall.folding import fold
from timecapsule.recall.passages import sentences_in
from timecapsule.recall.recollection import Memory, Recollection
from timecapsule.recall.vocabulary import Vocabulary

_FARTHEST = 1_500  # A sentence further from the excerpt than this is likely about something else.


def with_significance(
    found: Recollection, memories: Sequence[Memory], vocabulary: Vocabulary
) -> Recollection:
    """Adds the `reason` and `answered_on` of its first match."""
    memory = found.matches[0].memory
    text, memory_id = memory.text, memory.id
    quoted = excerpt(text, found.clues)
    distances = {
        (start, end): distance
        for start, end in sentences_in(text[: quoted.end + _FARTHEST + LONGEST + 1])
        if (distance := max(0, start - quoted.end, quoted.start - end)) <= _FARTHEST
        and end - start <= LONGEST
        and vocabulary.why_it_mattered.search(fold(text[start:end]))
    }
    return replace(
        found,
        reason=min(distances, key=distances.__getitem__, default=None),
        answered_on=max((each.written_on for each in memories if each.about == memory_id), default=None),
    )
