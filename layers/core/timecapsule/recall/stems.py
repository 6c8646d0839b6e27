"""A word's stem: by the person's language if the word is in its script, and otherwise by its script."""

import re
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


def may_be_another_word(asked: str, found: str, language: RecallWords) -> bool:
    """Of two with one stem. "Hiked" is "hiking" and "hike" is "hiked", but "bowling" need not be "bowl"."""

    def both(endings: str) -> list[bool]:
        listed = tuple(_folded_list(endings))
        return [word.endswith(listed) or word.removesuffix("s").endswith(listed) for word in (asked, found)]

    asks_a_verb, found_a_verb = both(language.verb_endings)
    if asks_a_verb:
        return not found_a_verb
    return sum(both(language.word_making_endings)) == 1


def regular_forms(word: str, language: RecallWords) -> list[str]:
    """Those that its stem would not lead to: "gegrillt" from "grillen", and the other way round."""
    forms: list[str] = []
    for family in map(str.split, language.regular_forms.split(",")):
        for shape in family[:2]:
            if found := re.fullmatch(shape.format(rf"(\w{{{_SHORTEST_STEM},}})"), word):
                forms += (each.format(found[1]) for each in family)
    return forms


@cache
def _folded_list(listed: str) -> list[str]:
    return fold(listed).split()
