"""The languages that the bot reads. Each has a package of tables here, which is loaded only when in use.

docs/languages.md describes the tables. Wherever a person's language is passed as a code, None is English.
"""

from functools import cache
from importlib import import_module
from typing import Any

from timecapsule.language.accents import folded

DEFAULT = "en"

# By code: the language's own name, and its name in English.
NAMES = {
    "en": ("English", "English"),
    "ru": ("Русский", "Russian"),
    "uk": ("Українська", "Ukrainian"),
    "es": ("Español", "Spanish"),
    "pt": ("Português", "Portuguese"),
    "de": ("Deutsch", "German"),
    "fr": ("Français", "French"),
}
# These work for everyone, and are written without accents. A prefix has a colon after it.
LETTER_PREFIXES = ("capsule", "капсула", "capsula", "kapsel")
DIARY_PREFIXES = ("diary", "journal", "дневник", "щоденник", "diario", "tagebuch")
DIARY_GREETINGS = (
    *("dear diary", "dear journal", "дорогои дневник", "любии щоденнику", "дорогии щоденнику"),
    *("querido diario", "liebes tagebuch", "cher journal"),
)
# Where each table is, within a language's package.
_MODULE_OF_TABLE = {
    "COMMANDS": "",
    "DATE_HINTS": "",
    "DESPAIR_HINTS": "",
    "DATES": ".dates",
    "ABSENCE": ".absence",
    "RECIPIENTS": ".recipients",
    "TALK": ".requests",
    "RECALL": ".recall",
}


def find_language(name: str) -> str | None:
    """The code for a code, a tag such as "pt-br", or a language's name in any of the languages."""
    name = " ".join(folded(name).split()).strip(".!?")
    tag = name.replace("_", "-").partition("-")[0]
    for code, names in NAMES.items():
        if tag == code or name in map(folded, names):
            return code
    for speaker in NAMES:
        for code, others in table_of(speaker, "COMMANDS").language_names.items():
            if name in folded(others).split(", "):
                return str(code)
    return None


def in_use(language: str | None) -> tuple[str, ...]:
    """The person's language, and then English, which works for everyone."""
    return (language, DEFAULT) if language in NAMES and language != DEFAULT else (DEFAULT,)


@cache
def table_of(code: str, name: str) -> Any:
    """One of a language's tables. Only the module that holds it is loaded."""
    return getattr(import_module(f"{__package__}.{code}{_MODULE_OF_TABLE[name]}"), name)


def tables_in_use(language: str | None, name: str) -> tuple[Any, ...]:
    """That table in the person's language, and then in English."""
    return tuple(table_of(code, name) for code in in_use(language))
