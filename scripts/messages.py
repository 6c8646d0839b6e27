"""Collects every text in `timecapsule.messages` into the template, and merges that into each translation.

With a language's code as its argument, it also begins that language's catalogue.
"""

import re
import sys
from functools import cache
from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

from scripts.translator_notes import notes_on
from timecapsule.language.languages import DEFAULT, NAMES
from timecapsule.messages.catalogues import LOCALES, compile_catalogues, source_of

TEMPLATE = LOCALES / "messages.pot"
TRANSLATED = [code for code in NAMES if code != DEFAULT]
_KEYWORDS = {"text": (1,), "text_in": ((1, "c"), 2), "plural": (1, 2)}
# Babel's rule for "pt" makes zero singular. Portugal's gives "0 cartas", which Brazilians say too.
_PLURAL_LOCALES = {"pt": "pt_PT"}
# Babel's own header has dates, which would change with every run.
_HEADER = r"""msgid ""
msgstr ""
"Language: {catalogue.locale}\n"
"Plural-Forms: {plural_forms}\n"
"Content-Type: text/plain; charset=utf-8\n"

"""


def collect(code: str | None = None) -> Catalog:
    """With nothing translated."""
    catalogue = Catalog(locale=code, fuzzy=False)
    for file, message, context, notes in _extracted():
        catalogue.add(message, locations=[(file, 0)], auto_comments=notes, context=context)
    for entry in catalogue:
        entry.flags.clear()  # Babel guesses at formats, and the tests check placeholders instead.
    return catalogue


@cache
def _extracted() -> list[tuple[str, str | tuple[str, ...], str | None, list[str]]]:
    found = []
    for file, line, message, comments, context in extract_from_dir(
        LOCALES.parent, keywords=_KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
    ):
        above = "".join((LOCALES.parent / file).read_text(encoding="utf-8").splitlines(keepends=True)[:line])
        name = re.findall(r"(?m)^_?([A-Z_]+) = ", above)[-1]
        english = message if isinstance(message, str) else message[0]
        notes = notes_on(english, file.removesuffix(".py"), " ".join(comments))
        found.append((file, message, context, [name, *notes]))
    return found


def read_translation(code: str) -> Catalog:
    with source_of(code).open("rb") as file:
        return read_po(file, abort_invalid=True)


def merged(code: str) -> Catalog:
    """A message whose English has changed needs a new translation. Git has the old one."""
    catalogue = collect(code)
    earlier = read_translation(code) if source_of(code).exists() else Catalog()
    for message in catalogue:
        old = earlier.get(message.id, message.context) if message.id else None
        if old and old.id == message.id:
            message.string, message.user_comments = old.string, old.user_comments
            message.flags = old.flags & {"fuzzy"}
    return catalogue


def as_file(catalogue: Catalog) -> bytes:
    """Without dates or line numbers, so that it changes only when a text does."""
    output = BytesIO()
    if catalogue.locale:
        code = str(catalogue.locale)
        plural_forms = get_plural(_PLURAL_LOCALES.get(code, code)).plural_forms
        output.write(_HEADER.format(catalogue=catalogue, plural_forms=plural_forms).encode())
    write_po(output, catalogue, width=110, omit_header=True, include_lineno=False)
    return output.getvalue()


def main(new_codes: list[str]) -> None:
    if unknown := set(new_codes) - set(TRANSLATED):
        sys.exit(f"Not among the languages to translate ({', '.join(TRANSLATED)}): {', '.join(unknown)}")
    TEMPLATE.write_bytes(as_file(collect()))
    for code in TRANSLATED:
        if (source := source_of(code)).exists() or code in new_codes:
            source.parent.mkdir(parents=True, exist_ok=True)
            source.write_bytes(as_file(merged(code)))
    compile_catalogues()


if __name__ == "__main__":
    main(sys.argv[1:])
