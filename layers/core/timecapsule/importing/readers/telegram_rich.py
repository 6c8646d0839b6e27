"""A rich message as Telegram Desktop exports it, which is not how the Bot API has it."""

from collections.abc import Callable
from html import escape
from typing import Any

from timecapsule.domain.imports import Omission
from timecapsule.importing.html_text import read_page
from timecapsule.importing.json_fields import text_in
from timecapsule.importing.records import Attachment, Body, LeftOut

_DEEPEST = 100
# Where any kind of node keeps its words or further nodes, in reading order.
_CONTENT = (
    *("title", "author", "text", "description", "source", "formula"),
    *("block", "blocks", "items", "rows", "cells", "buttons", "articles", "caption", "credit"),
)
_ON_ITS_OWN_LINE = ("title", "description", "caption", "credit")
_ELEMENTS = {
    **dict.fromkeys(("paragraph", "footer", "thinking", "author_date", "details"), "p"),
    "heading": "h2",
    "quote": "blockquote",
    "table": "table",
    "divider": "hr",
    "text_link": "a",
    "bold": "b",
    "italic": "i",
    "underline": "u",
    "marked": "u",
    "strikethrough": "s",
}
_ELEMENTS_IN = {"items": "li", "rows": "tr", "cells": "td", "buttons": "div", "articles": "div"}
_BLOCKS = ("block", "blocks", *_ELEMENTS_IN)
_BOXES = {"checked": "☑ ", "unchecked": "☐ "}
_NOT_KEPT = ("unsupported", "map", "input_map", "embed", "channel")


def read_rich(message: Any, attachment_of: Callable[[dict[str, Any]], Attachment | None]) -> Body:
    attachments: list[Attachment] = []
    left_out: list[LeftOut] = []

    def html(node: Any, field: str, depth: int) -> str:
        if depth > _DEEPEST:
            left_out.append(LeftOut(Omission.UNSUPPORTED))
            return ""
        if isinstance(node, list):
            return "".join([html(each, field, depth + 1) for each in node])
        if not isinstance(node, dict):
            return escape(node).replace("\n", "<br>") if isinstance(node, str) else ""
        if text_in(node, "type") in _NOT_KEPT:
            left_out.append(LeftOut(Omission.UNSUPPORTED))
        if attachment := attachment_of(node):
            attachments.append(attachment)
        elif "photo_skip_reason" in node or "file_skip_reason" in node:
            left_out.append(LeftOut(Omission.FILE_MISSING))
        inside = _BOXES.get(text_in(node, "task_state"), "")
        for name in filter(node.__contains__, _CONTENT):
            part = html(node[name], name, depth + 1)
            inside += f"<div>{part}</div>" if name in _ON_ITS_OWN_LINE else part
        return _element(node, field, inside)

    page = html(message, "", 0)
    text = read_page(page, lambda classes: {name: {} for name in classes}).text
    return Body(text, tuple(attachments), left_out=tuple(left_out))


def _element(node: dict[str, Any], field: str, inside: str) -> str:
    """`field` is the one that holds the node. An element's class is a format of Telegram's."""
    kind = text_in(node, "type")
    if kind == "spoiler":
        return f'<span class="spoiler">{inside}</span>'
    if kind == "list":
        tag = "ol" if node.get("kind") == "ordered" else "ul"
    elif kind in ("code", "math"):
        tag = "code" if field == "text" else "pre"
    else:
        tag = _ELEMENTS.get(kind) or (_ELEMENTS_IN.get(field, "p") if field in _BLOCKS else "span")
    link = f' href="{escape(text_in(node, "href"))}"' if tag == "a" else ""
    return f"<{tag}{link}>{inside}</{tag}>"
