"""Why a memory mattered, as far as the person's own words show it."""

from timecapsule.recall.excerpt import LONGEST, Excerpt
from timecapsule.recall.folding import fold
from timecapsule.recall.passages import Stretch, sentences_in
from timecapsule.recall.vocabulary import Vocabulary

_FARTHEST = 1_500  # A sentence further from the excerpt than this is likely about something else.


def reason_near(text: str, quoted: Excerpt, vocabulary: Vocabulary) -> Stretch | None:
    """The nearest sentence that says why it mattered."""
    distances = {
        (start, end): distance
        for start, end in sentences_in(text[: quoted.end + _FARTHEST + LONGEST + 1])
        if (distance := max(0, start - quoted.end, quoted.start - end)) <= _FARTHEST
        and end - start <= LONGEST
        and vocabulary.why_it_mattered.search(fold(text[start:end]))
    }
    return min(distances, key=distances.__getitem__, default=None)
