"""Where the translations are, and how they are compiled. Builds run this file before anything is installed.

A compiled catalogue is named after the checksum of its source, so a stale one is never found. The same
step writes the names that `language.generated_names` reads.
"""

import json
import zlib
from pathlib import Path

LOCALES = Path(__file__).parent / "locales"
_LANGUAGES = Path(__file__).parent.parent / "language"
# People ask for these too, and are told that the bot does not speak them.
_OFTEN_ASKED_FOR = ("ar", "ca", "cs", "el", "fa", "he", "hi", "it", "ja", "ko", "nl", "pl", "sv", "tr", "zh")


class NotCompiled(Exception):
    def __init__(self, source: Path) -> None:
        super().__init__(f"{source} has changed since it was compiled. Run make catalogues.")


def source_of(code: str) -> Path:
    return LOCALES / code / "LC_MESSAGES/messages.po"


def compiled_from(source: Path) -> Path:
    return source.with_name(f"messages-{zlib.crc32(source.read_bytes()):08x}.mo")


def compile_catalogues() -> None:
    from babel.messages.mofile import write_mo  # Only builds and tests have Babel.
    from babel.messages.pofile import read_po

    for source in LOCALES.glob("*/LC_MESSAGES/messages.po"):
        if (compiled := compiled_from(source)).exists():
            continue
        with source.open("rb") as file:
            catalogue = read_po(file, abort_invalid=True)
        for stale in source.parent.glob("*.mo"):
            stale.unlink()
        with compiled.open("wb") as file:
            write_mo(file, catalogue)
    _generate_names()


def _generate_names() -> None:
    """What each language calls the months, the languages and the countries, from Babel's copy of CLDR."""
    from babel import Locale

    locales = {path.parent.name: Locale(path.parent.name) for path in _LANGUAGES.glob("??/__init__.py")}
    for code, locale in locales.items():
        months = locale.months["stand-alone"]["wide"]
        names = {
            "months": [months[number] for number in range(1, 13)],
            "languages": {each: locale.languages[each] for each in (*locales, *_OFTEN_ASKED_FOR)},
            "own_names": {each: other.languages[each] for each, other in locales.items()},
            "countries": {each: name for each, name in locale.territories.items() if each.isalpha()},
        }
        text, path = json.dumps(names, sort_keys=True), _LANGUAGES / code / "generated-names.json"
        if not path.exists() or path.read_text() != text:
            path.write_text(text)


if __name__ == "__main__":
    compile_catalogues()
