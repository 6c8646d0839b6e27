from functools import cache

import pytest

from scripts.messages import TRANSLATED, as_file, collect
from scripts.translator_notes import PLACEHOLDER
from timecapsule.messages import catalogues
from timecapsule.messages.language import load_language


def pseudo(english):
    """In brackets, and in capitals, so that English which was put into a placeholder shows too."""
    return "⟦" + PLACEHOLDER.sub(lambda name: name[0].lower(), english.upper()) + "⟧"


def pseudo_but_separators(english):
    return english if english in ",." else pseudo(english)


@cache
def translated(code, into):
    catalogue = collect(code)
    for message in filter(lambda message: message.id, catalogue):
        if message.pluralizable:
            one, many = map(into, message.id)
            message.string = (one, *[many] * (catalogue.num_plurals - 1))
        else:
            message.string = into(message.id)
    return as_file(catalogue)


@pytest.fixture
def translate(tmp_path, monkeypatch):
    """`translate(code, function)` gives a language a catalogue, in place of all the real ones."""

    def translate(code, into):
        catalogues.source_of(code).parent.mkdir(parents=True)
        catalogues.source_of(code).write_bytes(translated(code, into))
        catalogues.compile_catalogues()

    monkeypatch.setattr(catalogues, "LOCALES", tmp_path)
    load_language.cache_clear()
    yield translate
    load_language.cache_clear()


@pytest.fixture
def pseudo_language(translate):
    """The code of a language in which every message is a `pseudo` translation."""
    translate(TRANSLATED[0], pseudo_but_separators)
    return TRANSLATED[0]
