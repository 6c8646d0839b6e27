"""The languages that the bot reads. Each has a package of tables here, which is loaded only when in use.

docs/languages.md describes the tables. Wherever a person's language is passed as a code, None is English.
"""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from timecapsule.language.accents import folded, with_endings
from timecapsule.language.generated_names import names_in

DEFAULT = "en"

# The order of /language's buttons. A language that is not listed comes after these.
_OFFERED_FIRST = ("en", "ru", "uk", "es", "pt", "de", "fr")
_FOLDERS = sorted(path.name for path in Path(__file__).parent.iterdir() if len(path.name) == 2)
_CODES = tuple(code for code in dict.fromkeys((*_OFFERED_FIRST, *_FOLDERS)) if code in _FOLDERS)
# Where each table is, within a language's package.
_MODULE_OF_TABLE = {
    "COMMANDS": "",
    "DATE_HINTS": "",
    "DESPAIR_HINTS": "",
    "DATES": ".dates",
    "ABSENCE": ".absence",
    "RECIPIENTS": ".recipients",
    "TALK": ".requests",
    "ASIDES": ".asides",
    "RECALL": ".recall",
}


class _Names(Mapping[str, tuple[str, str]]):
    """Reads no file until a name is asked for, since most callers want only the codes."""

    def __getitem__(self, code: str) -> tuple[str, str]:
        english = names_in(DEFAULT)
        return english.own_names[code].capitalize(), english.languages[code]

    def __contains__(self, code: object) -> bool:
        return code in _CODES

    def __iter__(self) -> Iterator[str]:
        return iter(_CODES)

    def __len__(self) -> int:
        return len(_CODES)


# By code: the language's own name, and its name in English.
NAMES: Mapping[str, tuple[str, str]] = _Names()


def find_language(name: str) -> str | None:
    """The code for a code, a tag such as "pt-br", or a language's name in any of the languages."""
    name = " ".join(folded(name).split()).strip(".!?")
    tag = name.replace("_", "-").partition("-")[0]
    if tag in NAMES:
        return tag
    for speaker in NAMES:
        for code in NAMES:
            if name in map(folded, forms_of(speaker, names_in(speaker).languages[code])):
                return code
    return None


def forms_of(code: str, name: str) -> list[str]:
    """A generated name in lower case, in every form that the language's `name_forms` give it."""
    name, by_ending = name.lower(), table_of(code, "COMMANDS").name_forms
    ending = max(filter(name.endswith, by_ending), key=len, default="")
    forms = by_ending.get(ending, "{}").replace("{}", name.removesuffix(ending))
    return with_endings(forms, ", ").split(", ")


def month_words(code: str, other_forms: tuple[str, ...]) -> tuple[str, ...]:
    """For each month, a list with commas: the forms of its name, and then the others, such as "jan"."""
    return tuple(
        ", ".join(filter(None, (*forms_of(code, name), others)))
        for name, others in zip(names_in(code).months, other_forms, strict=True)
    )


def in_use(language: str | None) -> tuple[str, ...]:
    """The person's language, and then English, which works for everyone."""
    return (language, DEFAULT) if language in _CODES and language != DEFAULT else (DEFAULT,)


@cache
def table_of(code: str, name: str) -> Any:
    """One of a language's tables. Only the module that holds it is loaded."""
    return getattr(import_module(f"{__package__}.{code}{_MODULE_OF_TABLE[name]}"), name)


def tables_in_use(language: str | None, name: str) -> tuple[Any, ...]:
    """That table in the person's language, and then in English."""
    return tuple(table_of(code, name) for code in in_use(language))
