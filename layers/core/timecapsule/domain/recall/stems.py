"""Snowball stems, chosen by a word's script."""

import sys
import unicodedata
from functools import cache
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec, module_from_spec
from typing import Any

_LANGUAGES = {
    "LATIN": "english",
    "CYRILLIC": "russian",
    "GREEK": "greek",
    "ARMENIAN": "armenian",
    "DEVANAGARI": "hindi",
    "TAMIL": "tamil",
}
_PACKAGE = "_snowball_one_by_one"


def script_of(word: str) -> str:
    return unicodedata.name(word[0], "").partition(" ")[0]


def stem(word: str) -> str:
    """A word in a script that has no stemmer is its own stem."""
    language = _LANGUAGES.get(script_of(word))
    # A stemmer keeps its word in itself, so one is never shared.
    return (language and str(_stemmer(language)().stemWord(word))) or word


@cache
def _stemmer(language: str) -> Any:
    """Loads one language. The package's own __init__ loads all forty, which takes longer than a search."""
    if _PACKAGE not in sys.modules:
        installed = find_spec("snowballstemmer")
        if installed is None:
            raise ModuleNotFoundError("snowballstemmer")
        bare = ModuleSpec(_PACKAGE, loader=None, is_package=True)
        bare.submodule_search_locations = installed.submodule_search_locations
        sys.modules[_PACKAGE] = module_from_spec(bare)
    return getattr(import_module(f"{_PACKAGE}.{language}_stemmer"), f"{language.title()}Stemmer")
