"""Snowball stems, chosen by a word's script."""

import unicodedata

import snowballstemmer

_LANGUAGES = {
    "LATIN": "english",
    "CYRILLIC": "russian",
    "GREEK": "greek",
    "ARMENIAN": "armenian",
    "DEVANAGARI": "hindi",
    "TAMIL": "tamil",
}


def script_of(word: str) -> str:
    return unicodedata.name(word[0], "").partition(" ")[0]


def stem(word: str) -> str:
    """A word in a script that has no stemmer is its own stem."""
    language = _LANGUAGES.get(script_of(word))
    # A stemmer keeps its word in itself, so one is never shared.
    return (language and str(snowballstemmer.stemmer(language).stemWord(word))) or word
