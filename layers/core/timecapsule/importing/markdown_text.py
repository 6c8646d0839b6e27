"""Markdown as words with Telegram's formatting, with the additions that Obsidian and Day One make to it."""

import posixpath
import re
from collections.abc import Sequence
from functools import cache
from html import escape, unescape
from typing import Any
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from timecapsule.domain.richtext import RichText, join
from timecapsule.importing.html_text import read_writing
from timecapsule.importing.records import Body

_DEEPEST = 40
_LONGEST_PART = 60_000
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]|]+)(?:\|([^\[\]]*))?\]\]")
_HIGHLIGHT = re.compile(r"==(?=\S)([^=]+)(?<=\S)==")
_TASK = re.compile(r"\[([ xX])\](?: |$)")
_EXTENSION = re.compile(r"\.(?!md$)[a-z][a-z0-9]{1,4}", re.I)


def read_markdown(source: str, *, wiki_links: bool = False) -> Body:
    """Parsing takes up to 500 bytes a character, so a very long text is read in parts."""
    if len(source) <= _LONGEST_PART:
        return _read(source, wiki_links)
    middle = len(source) // 2
    gaps = ((source.find(gap, middle, middle + _LONGEST_PART // 4), gap) for gap in ("\n\n", "\n", " "))
    at, gap = next(((at, gap) for at, gap in gaps if at > 0), (middle, ""))
    first, second = (
        read_markdown(half, wiki_links=wiki_links) for half in (source[:at], source[at + len(gap) :])
    )
    return Body(join([first.text, second.text], gap), first.attachments + second.attachments)


def _read(source: str, wiki_links: bool) -> Body:
    parser = _parser()
    tokens = parser.parse(source)
    if any(token.level >= _DEEPEST - 1 for token in tokens):  # The parser drops what lies deeper.
        return Body(RichText(source.strip()))
    for at, token in enumerate(tokens):
        if token.type == "list_item_open":
            token.attrSet("value", token.info)  # "2019. What a year" keeps its number.
            _mark_task(tokens[at + 2].children or [])
    return read_writing(parser.renderer.render(tokens, parser.options, {"wiki_links": wiki_links}))


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"breaks": True, "maxNesting": _DEEPEST}).enable("strikethrough")
    # In a diary an indented paragraph is not code, and a line such as "[Mum]: hello" must not vanish.
    parser.disable(["code", "reference", "html_block"])
    parser.add_render_rule("text", _render_text)
    return parser


def _mark_task(words: list[Token]) -> None:
    if words and words[0].type == "text" and (box := _TASK.match(words[0].content)):
        rest = words[0].content[box.end() :]
        words[0].content = f"{'☐' if box[1] == ' ' else '☑'} {rest}" if rest or words[1:] else ""


def _render_text(
    _renderer: Any, tokens: Sequence[Token], at: int, _options: Any, env: dict[str, bool]
) -> str:
    html = escape(tokens[at].content, quote=False)
    return _HIGHLIGHT.sub(r"<mark>\1</mark>", _WIKI_LINK.sub(_wiki_link, html) if env["wiki_links"] else html)


def _wiki_link(found: re.Match[str]) -> str:
    is_embedded, target, label = found.groups()
    path = target.partition("#")[0].strip()
    if is_embedded and _EXTENSION.fullmatch(posixpath.splitext(path)[1]):
        if "/" in path and path[0] not in "./":
            path = f"/{path}"  # It is from the vault's root.
        return f'<img src="{quote(unescape(path), errors="replace")}">'
    return label or target
