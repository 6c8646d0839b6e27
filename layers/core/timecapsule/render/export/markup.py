"""Telegram's formatting as HTML. Every character that a person wrote goes through `escape`."""

import re
from collections import defaultdict
from html import escape
from itertools import pairwise
from typing import NamedTuple

from timecapsule.domain.richtext import RichText, Span


class _Tag(NamedTuple):
    depth: int  # Blocks go outside links, and links outside styles, whatever order the spans are in.
    opening: str
    closing: str


_QUOTE = _Tag(0, '<blockquote dir="auto">', "</blockquote>")
# A parser drops a line break that directly follows <pre>, but not one inside <code>.
_LISTING = _Tag(1, "<pre><code>", "</code></pre>")
_LINK_DEPTH = 3
_NAME = _Tag(9, '<span class="name">', "</span>")
_TAGS = {
    "blockquote": _QUOTE,
    "expandable_blockquote": _QUOTE,
    "pre": _LISTING,
    "spoiler": _Tag(2, '<span class="spoiler" tabindex="0">', "</span>"),
    "bold": _Tag(4, "<strong>", "</strong>"),
    "italic": _Tag(5, "<em>", "</em>"),
    "underline": _Tag(6, "<u>", "</u>"),
    "strikethrough": _Tag(7, "<s>", "</s>"),
    "code": _Tag(8, "<code>", "</code>"),
    **dict.fromkeys(("hashtag", "cashtag", "bot_command", "text_mention"), _NAME),
}
_SAFE_ADDRESS = re.compile(r"(?:https?://|mailto:|tel:)[^\x00-\x20\x7f]+", re.IGNORECASE | re.ASCII)
_HAS_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:(?!\d)", re.IGNORECASE)


def words_html(text: RichText) -> str:
    return f'<div class="words" dir="auto">{_markup(text)}</div>' if text.text else ""


def _markup(text: RichText) -> str:
    """Spans may overlap and elements may not, so an element is closed and reopened where they cross."""
    if not text.spans:
        return escape(text.text)
    changes: defaultdict[int, list[tuple[int, _Tag]]] = defaultdict(list, {0: [], len(text): []})
    for number, span in enumerate(text.spans):
        if span.start < span.end and (tag := _tag(span, text.text)):
            changes[span.start].append((number, tag))
            changes[min(span.end, len(text))].append((number, tag))
    html: list[str] = []
    active: dict[int, _Tag] = {}
    opened: list[_Tag] = []
    for start, end in pairwise(sorted(changes)):
        for number, tag in changes[start]:
            if active.pop(number, None) is None:
                active[number] = tag
        wanted = sorted({tag.depth: tag for tag in active.values()}.values())
        after_block = False
        while opened != wanted[: len(opened)]:
            closed = opened.pop()
            html.append(closed.closing)
            after_block |= closed in (_QUOTE, _LISTING)
        html += (tag.opening for tag in wanted[len(opened) :])
        opened = wanted
        words = text.text[start:end]
        # The end of a block is a line break already.
        html.append(escape(words.removeprefix("\n") if after_block and _LISTING not in wanted else words))
    return "".join([*html, *(tag.closing for tag in reversed(opened))])


def _tag(span: Span, text: str) -> _Tag | None:
    address = _address(span, text[span.start : span.end])
    if address is None or not _SAFE_ADDRESS.fullmatch(address):
        return _TAGS.get(span.kind)
    # On paper a link that hides its address has it printed after it.
    kind = ' class="worded"' if span.kind == "text_link" else ""
    return _Tag(_LINK_DEPTH, f'<a href="{escape(address)}"{kind} rel="noreferrer">', "</a>")


def _address(span: Span, words: str) -> str | None:
    match span.kind:
        case "text_link":
            return str(span.details.get("url", ""))
        case "url":
            return words if _HAS_SCHEME.match(words) else f"https://{words}"
        case "email":
            return f"mailto:{words}"
        case "phone_number":
            return "tel:" + re.sub(r"[^+\d]", "", words)
        case "mention":
            return f"https://t.me/{words.removeprefix('@')}"
    return None
