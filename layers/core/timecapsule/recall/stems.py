"""A word's stem: by the person's language if the word is in its script, and otherwise by its script."""

import unicodedata
from functools import cache

import snowballstemmer

from timecapsule.language.recall_words import RecallWords
from timecapsule.recall.folding import fold

_SHORTEST_STEM = 3
_STEMMERS = {
    "LATIN": "english",
    "CYRILLIC": "russian",
    "GREEK": "greek",
    "ARMENIAN": "armenian",
    "DEVANAGARI": "hindi",
    "TAMIL": "tamil",
}


def script_of(word: str) -> str:
    return unicodedata.name(word[0], "").partition(" ")[0]


def stem(word: str, language: RecallWords) -> str:
    """A word in a script that has no stemmer is its own stem."""
    if word in _folded_list(language.unstemmed):
        return word
    is_own = script_of(word) == language.script
    if is_own and language.endings:
        cuts = (word.removesuffix(ending) for ending in _folded_list(language.endings))
        return min((cut for cut in cuts if len(cut) >= _SHORTEST_STEM), key=len, default=word)
    name = language.stemmer if is_own else _STEMMERS.get(script_of(word))
    # A stemmer keeps its word in itself, so one is never shared.
    return (name and str(snowballstemmer.stemmer(name).stemWord(word))) or word


@cache
def _folded_list(listed: str) -> list[str]:
    return fold(listed).split()
