"""HTML as words with Telegram's formatting. Markdown comes this way too."""

import re
from collections import defaultdict
from collections.abc import Callable
from html.parser import HTMLParser
from typing import Any
from urllib.parse import unquote

from timecapsule.importing.formatting import details_of, is_address
from timecapsule.importing.records import Attachment, Body
from timecapsule.telegram.text_builder import Formats, TextBuilder

# Two formats that Telegram never sees: one hides words, and the other hides files.
NO_WORDS, NO_FILES = "no_words", "no_files"

_FORMATS = {
    tag: kind
    for kind, tags in {
        "bold": "b strong h1 h2 h3 h4 h5 h6 th summary",
        "italic": "i em",
        "underline": "u ins mark",
        "strikethrough": "s del strike",
        "code": "code kbd",
        "pre": "pre",
        "blockquote": "blockquote",
        NO_WORDS: "title style script svg audio video",
    }.items()
    for tag in tags.split()
}
_PARAGRAPHS = {"p", "h1", "h2", "h3", "h4", "h5", "h6", "pre", "blockquote", "ul", "ol", "table", "hr"}
_LINES = {"div", "li", "tr", "details", "summary", "center"}
_FILES = {"img", "video", "audio", "source"}
_IN_WRITING = {
    *_PARAGRAPHS | _LINES | _FILES | _FORMATS.keys() - {"title", "style", "script", "svg"},
    *("a", "br", "span", "font", "sub", "sup", "small", "td", "thead", "tbody"),
}
_VALUE = r"""\s*=\s*(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]++)"""
_ATTRIBUTE = r"\s+[\w:-]++"
# What only looks like markup is the writer's own: "I <3 you", "felt <sad>", "this&not that".
_STRAY_IN_WRITING = re.compile(
    rf"<(?!/?(?:{'|'.join(sorted(_IN_WRITING))})(?:{_ATTRIBUTE}{_VALUE}|\s+controls)*+\s*/?>)", re.I
)
_STRAY_IN_PAGE = re.compile(rf"<(?!/?[a-z][\w:-]*+(?:{_ATTRIBUTE}(?:{_VALUE})?)*+\s*/?>)", re.I)
_STRAY_AMPERSAND = re.compile(r"&(?!#?\w{1,32};)")
_NOT_CONTENT = re.compile(r"<!--.*?(?:-->|\Z)|<[!?][^<>]*>", re.S)
_SOURCE_LINE_END = re.compile(r"\n\s*")
_DIVIDER, _INDENT, _DEEPEST_INDENT = "———", "    ", 8


def read_writing(html: str) -> Body:
    """Words with a little markup among them. Whatever is not a common tag stays as text."""
    return _read(_STRAY_IN_WRITING.sub("&lt;", html), lambda classes: {})


def read_page(html: str, formats_of: Callable[[list[str]], Formats]) -> Body:
    """A whole document. `formats_of` says what an element's classes mean."""
    return _read(_STRAY_IN_PAGE.sub("&lt;", _NOT_CONTENT.sub("", html)), formats_of)


def _read(html: str, formats_of: Callable[[list[str]], Formats]) -> Body:
    reader = _Reader(formats_of)
    reader.feed(_STRAY_AMPERSAND.sub("&amp;", html.replace("\0", "")))
    reader.close()
    return Body(reader.builder.finish().strip(), tuple(reader.attachments))


class _Reader(HTMLParser):
    """An end tag closes only its own element, since exports misnest them. Breaks wait for the next words."""

    def __init__(self, formats_of: Callable[[list[str]], Formats]) -> None:
        super().__init__()
        self.builder = TextBuilder()
        self.attachments: list[Attachment] = []
        self._formats_of = formats_of
        self._elements: defaultdict[str, list[Formats]] = defaultdict(list)
        self._active: defaultdict[str, list[Any]] = defaultdict(list)
        self._lists: list[int | None] = []  # The last number of each open list, or None for bullets.
        self._breaks = 0
        self._owes_space = False  # A line of the source has ended.
        self._label = ""
        self._across_break: set[str] = set()  # The formats that have stayed open since the last words.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        self._separate(tag)
        if tag in _FILES and attributes.get("src"):
            self._file(attributes["src"], attributes.get("alt", ""))
        if tag == "br":
            self._breaks += not self._active[NO_WORDS]
        elif tag == "hr":
            self.handle_data(_DIVIDER if self.builder.length else "")
            self._separate(tag)
        elif tag in ("ul", "ol"):
            self._lists.append(0 if tag == "ol" else None)
        elif tag == "li":
            self._start_item(attributes.get("value", ""))
        elif tag in ("td", "th") and not self._breaks:
            self.handle_data(" │ ")
        if tag not in ("br", "hr", "img", "source", "meta", "link"):
            formats = self._formats(tag, attributes)
            self._elements[tag].append(formats)
            for kind, details in formats.items():
                self._active[kind].append(details)

    def handle_endtag(self, tag: str) -> None:
        if not self._elements[tag]:
            return
        for kind in self._elements[tag].pop():
            self._active[kind].pop()
            if not self._active[kind]:
                self._across_break.discard(kind)
        if tag in ("ul", "ol"):
            self._lists.pop()
        elif tag == "li":
            self._label = ""
        self._separate(tag)

    def handle_data(self, data: str) -> None:
        if self._active[NO_WORDS]:
            return
        ends_line = data.endswith("\n")
        if self._active["pre"]:
            data = data.removesuffix("\n")
        else:
            data = _SOURCE_LINE_END.sub(" ", data.rstrip("\n"))
            data = data.lstrip(" ") if self._breaks or not self.builder.length else data
        if data:
            self._write(data, {kind: stack[-1] for kind, stack in self._active.items() if stack})
        self._owes_space |= ends_line

    def _write(self, words: str, formats: Formats) -> None:
        formats = {kind: details for kind, details in formats.items() if kind != NO_FILES}
        between = {kind: details for kind, details in formats.items() if kind in self._across_break}
        if self.builder.length:
            self.builder.add("\n" * self._breaks or " " * self._owes_space, between)
        if self._label:
            label = self._label.removesuffix("• ") if words[0] in "☐☑" else self._label
            self.builder.add(label, {kind: formats[kind] for kind in formats if kind == "blockquote"})
        self.builder.add(words, formats)
        self._breaks, self._owes_space, self._label, self._across_break = 0, False, "", set(formats)

    def _separate(self, tag: str) -> None:
        if tag in _PARAGRAPHS or tag in _LINES:
            self._breaks = max(self._breaks, 1 if tag in _LINES or self._lists else 2)

    def _start_item(self, value: str) -> None:
        number = self._lists[-1] if self._lists else None
        if number is not None:
            number = self._lists[-1] = int(value) if re.fullmatch(r"[0-9]{1,9}", value) else number + 1
        indent = _INDENT * min(len(self._lists) - 1, _DEEPEST_INDENT)
        self._label = indent + ("• " if number is None else f"{number}. ")

    def _file(self, source: str, description: str) -> None:
        if self._active[NO_FILES]:
            return
        if not is_address(source):
            self.attachments.append(Attachment(unquote(source)))
        elif not self._active[NO_WORDS]:  # A picture on the web is never fetched.
            self._write(description or source, {"text_link": {"url": source}})

    def _formats(self, tag: str, attributes: dict[str, str]) -> Formats:
        classes = attributes.get("class", "")
        formats = dict(self._formats_of(classes.split()))
        if tag == "a" and is_address(attributes.get("href", "")):
            formats["text_link"] = {"url": attributes["href"]}
        elif tag == "code" and self._active["pre"]:
            formats["pre"] = details_of("pre", {"language": classes.removeprefix("language-")}) or {}
        elif tag in _FORMATS:
            formats[_FORMATS[tag]] = {}
        return formats
