"""Org, in which Logseq and Emacs keep days, as words with Telegram's formatting."""

import re
from html import escape, unescape
from urllib.parse import quote

from timecapsule.importing.formatting import is_address
from timecapsule.importing.html_text import read_writing
from timecapsule.importing.readers.front_matter import Property
from timecapsule.importing.records import Body

_KEYWORD = re.compile(r"^#\+(\w++):(.*)\n?", re.M)
_DRAWER = re.compile(
    r"^[ \t]*+:PROPERTIES:[ \t]*+\n((?:[ \t]*+:(?!END:|PROPERTIES:).*+\n)*+)[ \t]*+:END:.*\n?", re.M | re.I
)
_IN_DRAWER = re.compile(r"^[ \t]*+:([^:\s]++):(.*)", re.M)
_HEADING = re.compile(r"(\*++)(?: +|$)")
_MARKUP = re.compile(
    r"\[\[(?P<target>[^\[\]]++)\](?:\[(?P<label>[^\[\]]++)\])?\]"
    r"|(?<![^\s(])(?P<mark>[*/_+~=])(?P<words>[^\s*/_+~=][^*/_+~=]*+)(?<=\S)(?P=mark)(?![^\s.,;:!?)])"
)
_ELEMENTS = {"*": "b", "/": "i", "_": "u", "+": "s", "~": "code", "=": "code"}
_FILE = re.compile(r"(?:file:|(?=\.\.?/))(.+\.(?!org$)\w{2,5})")
_DEEPEST_INDENT = 8


def split_keywords(source: str) -> tuple[list[Property], str]:
    """Lines such as "#+title: Rain" and the properties in drawers, and then the rest."""
    pairs = [*_KEYWORD.findall(source), *_IN_DRAWER.findall("".join(_DRAWER.findall(source)))]
    properties = [
        Property("tags", tuple(value.replace(":", " ").split()))
        if name.lower() == "filetags"
        else Property(name, tuple(filter(None, [value.strip()])))
        for name, value in pairs
    ]
    return properties, _DRAWER.sub("", _KEYWORD.sub("", source))


def read_org(source: str) -> Body:
    return read_writing("<br>".join(map(_line, source.strip().split("\n"))))


def _line(line: str) -> str:
    """Logseq writes every paragraph as a heading, so headings become the items of a list."""
    heading = _HEADING.match(line)
    words = _MARKUP.sub(_element, escape(line[heading.end() if heading else 0 :], quote=False))
    if heading and words and not words.startswith("<img"):
        return f"{'&nbsp;' * 4 * min(len(heading[1]) - 1, _DEEPEST_INDENT)}• {words}"
    return words


def _element(found: re.Match[str]) -> str:
    if found["mark"]:
        return f"<{_ELEMENTS[found['mark']]}>{found['words']}</{_ELEMENTS[found['mark']]}>"
    target, label = unescape(found["target"]), found["label"]
    if file := _FILE.fullmatch(target):
        return f'<img src="{quote(file[1])}">{label or ""}'
    words = label or found["target"]
    return f'<a href="{escape(target)}">{words}</a>' if is_address(target) else words
