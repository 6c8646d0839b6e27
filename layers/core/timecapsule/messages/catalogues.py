"""Where the translations are, and how they are compiled. Builds run this file before anything is installed.

A compiled catalogue is named after the checksum of its source, so a stale one is never found.
"""

import zlib
from pathlib import Path

LOCALES = Path(__file__).parent / "locales"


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


if __name__ == "__main__":
    compile_catalogues()
