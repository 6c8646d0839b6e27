"""Reads the answer to "How long does the trip take?"."""

import re
from datetime import timedelta

from timecapsule.chat.turn import Turn
from timecapsule.domain.due import Instant
from timecapsule.language.dates import word_classes

LONGEST_TRIP_MINUTES = 12 * 60
_MOST_WORDS = 10


def minutes_in(turn: Turn, typed: str) -> int | None:
    """The longest run of words that is a length. Those around it may be a hedge, but no number or unit."""
    words = re.sub(r"(?<=\d) ?m\b", " min", typed.casefold().strip(" ~.!?")).split()
    if len(words) > _MOST_WORDS:
        return None
    counted = [index for index, word in enumerate(words) if _counts(turn, word)] or [len(words) - 1]
    for start in range(counted[0] + 1):
        for end in range(len(words), counted[-1], -1):
            phrase = " ".join(words[start:end])
            # A number at the end is minutes, as in "25" or "1h 10".
            for when in map(turn.read_when, (phrase, f"{phrase} min")):
                if isinstance(when, Instant):
                    minutes = round((when.at - turn.at) / timedelta(minutes=1))
                    return minutes if 0 < minutes <= LONGEST_TRIP_MINUTES else None
    return None


def _counts(turn: Turn, word: str) -> bool:
    return any(map(str.isdigit, word)) or "unit" in word_classes(word, turn.settings.language)
