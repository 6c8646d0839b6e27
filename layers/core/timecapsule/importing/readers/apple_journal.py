"""Apple Journal: one HTML page for each entry."""

import re
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from html import unescape

from timecapsule.domain.imports import Omission
from timecapsule.importing.archive import File
from timecapsule.importing.days import find_when
from timecapsule.importing.html_text import NO_FILES, NO_WORDS, read_page
from timecapsule.importing.limits import PAGE_CHARACTERS
from timecapsule.importing.records import Body, LeftOut, Record
from timecapsule.telegram.text_builder import Formats

_HEADER = re.compile(r"""class=["']?pageHeader\b[^<>]{0,200}>([^<]{0,200})""", re.I)
_OF_AN_ENTRY = re.compile(r"""class=["']?(?:pageHeader|bodyText)\b""", re.I)
_CLASSES = {"pageheader": NO_WORDS, "assetgrid": NO_WORDS, "title": "bold", "reflectionprompt": "blockquote"}
_OWN_FILE = re.compile(r"assettype_(?:photo|livephoto|video|audio|drawing)")  # The rest are maps and covers.
# The words' formatting is in the page's styles, under names such as span.s2.
_RULE = re.compile(r"\b(?:span|p|li)\.(\w{1,20})\s{0,9}\{([^{}]{0,1000})\}")
_STYLES = {
    "bold": re.compile(r"font-weight:\s*(?:bold|[6-9]00)"),
    "italic": re.compile(r"font-style:\s*italic"),
    "underline": re.compile(r"text-decoration:[^;]*underline"),
    "strikethrough": re.compile(r"text-decoration:[^;]*line-through"),
}


def is_entry(file: File) -> bool:
    return file.name.lower() != "index.html" and _OF_AN_ENTRY.search(file.text(PAGE_CHARACTERS)) is not None


def read(file: File, now: datetime) -> Iterator[Record | LeftOut]:
    page = file.text(PAGE_CHARACTERS + 1)
    header = _HEADER.search(page)
    # A title may follow the day in the file's name, and may itself hold a date.
    when = find_when(file.name[:10], now.date()) or find_when(
        unescape(header[1]) if header else "", now.date()
    )
    if when is None:
        yield LeftOut(Omission.NO_DATE, file.name)
    elif len(page) > PAGE_CHARACTERS:
        yield LeftOut(Omission.TOO_LONG, file.name)
    else:
        yield Record(when, partial(_body, page))


def _body(page: str) -> Body:
    styles = {
        name.lower(): [kind for kind, pattern in _STYLES.items() if pattern.search(rule)]
        for name, rule in _RULE.findall(page)
    }

    def formats_of(classes: list[str]) -> Formats:
        kinds = []
        for name in map(str.lower, classes):
            kinds += [_CLASSES[name]] if name in _CLASSES else styles.get(name, [])
            if name.startswith("assettype_") and not _OWN_FILE.match(name):
                kinds.append(NO_FILES)
        return {kind: {} for kind in kinds}

    body = read_page(page, formats_of)
    text = body.text
    is_only_a_prompt = "reflectionPrompt" in page and any(
        span.kind == "blockquote" and span.end - span.start == len(text) for span in text.spans
    )
    return body._replace(text=text.cut(0, 0)) if is_only_a_prompt else body
