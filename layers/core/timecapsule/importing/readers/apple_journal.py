"""Apple Journal: one HTML page for each entry."""

import re
from collections.abc import Iterator
from datetime import date, datetime
from functools import partial
from html import unescape

from timecapsule.domain.imports import Omission
from timecapsule.domain.memories import EntryDetails
from timecapsule.importing.archive import File
from timecapsule.importing.days import When, find_when, when_on
from timecapsule.importing.html_text import NO_FILES, NO_WORDS, read_page
from timecapsule.importing.limits import PAGE_CHARACTERS
from timecapsule.importing.records import Body, LeftOut, Record, details_from
from timecapsule.telegram.text_builder import Formats

_HEADER = re.compile(r"""class=["']?pageHeader\b[^<>]{0,200}>([^<]{0,200})""", re.I)
_OF_AN_ENTRY = re.compile(r"""class=["']?(?:pageHeader|bodyText)\b""", re.I)
_CLASSES = {"pageheader": NO_WORDS, "assetgrid": NO_WORDS, "title": "bold", "reflectionprompt": "blockquote"}
_OWN_FILE = re.compile(r"assettype_(?:photo|livephoto|video|audio|drawing)")  # The rest are maps and covers.
_ASSET = re.compile(r"<div\b[^<>]{0,500}?\bassetType_(\w+)[^<>]{0,500}>", re.I)
_TAG = re.compile(r"<[^<>]*>")
_DETAIL_OF_ASSET = re.compile(
    r"(?P<place>.*(?:map|location))|(?P<mood>stateofmind)|(?P<activity>workout|motionactivity)", re.I
)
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
    when = _when(unescape(header[1]) if header else "", file.name, now.date())
    if when is None:
        yield LeftOut(Omission.NO_DATE, file.name)
    elif len(page) > PAGE_CHARACTERS:
        yield LeftOut(Omission.TOO_LONG, file.name)
    else:
        yield Record(when, partial(_body, page))


def _when(header: str, name: str, today: date) -> When | None:
    """The page has the writer's day. The file's name can be a day out, so it only fills in for the page."""
    named = find_when(name[:10], today)  # A title may follow, and may itself hold a date.
    on_page = find_when(header, today)
    if named is None or (on_page and not on_page.written):
        return on_page
    near = named.day(None)
    with_years = (find_when(f"{header} {near.year + step}", today) for step in (-1, 0, 1))
    readings = (day for when in filter(None, [on_page, *with_years]) for day in when.readings.values())
    return next((when_on(day) for day in readings if abs((day - near).days) <= 1), on_page or named)


def _details(page: str) -> EntryDetails | None:
    """From the captions of the tiles above the words."""
    found: dict[str | None, list[str]] = {"place": [], "mood": [], "activity": []}
    _, *tiles = _ASSET.split(page)
    for kind, html in zip(tiles[::2], tiles[1::2], strict=True):
        if detail := _DETAIL_OF_ASSET.match(kind):
            captions = (unescape(caption).strip() for caption in _TAG.split(_up_to_its_end(html)))
            found[detail.lastgroup].append(", ".join(filter(None, captions)))
    place, mood = ("; ".join(dict.fromkeys(filter(None, found[name]))) for name in ("place", "mood"))
    return details_from(place=place, mood=mood, activities=found["activity"])


def _up_to_its_end(html: str) -> str:
    """`html` starts inside a div."""
    depth = 1
    for tag in re.finditer(r"<(/?)div\b", html, re.I):
        if not (depth := depth + (-1 if tag[1] else 1)):
            return html[: tag.start()]
    return html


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

    body = read_page(page, formats_of)._replace(details=_details(page))
    text = body.text
    is_only_a_prompt = "reflectionPrompt" in page and any(
        span.kind == "blockquote" and span.end - span.start == len(text) for span in text.spans
    )
    return body._replace(text=text.cut(0, 0)) if is_only_a_prompt else body
