"""Formatting, from typed marks to entities and from entities to the terminal."""

import re

from rich.style import Style
from rich.text import Text

from timecapsule_cli.harness.telegram.text import Json

# The marks that Telegram's own apps turn into formatting.
_MARKS = {"**": "bold", "__": "italic", "~~": "strikethrough", "||": "spoiler", "`": "code"}
_MARKED = re.compile(r"(?<!\w)(\*\*|__|~~|\|\||`)(\S(?:.*?\S)??)\1(?!\w)", re.DOTALL)
_STYLES = {
    "bold": "bold",
    "italic": "italic",
    "underline": "underline",
    "strikethrough": "strike",
    "spoiler": "reverse",
    "code": "yellow",
    "pre": "yellow",
    "blockquote": "italic green",
    "expandable_blockquote": "italic green",
}


def read_marks(typed: str, offset: int = 0) -> tuple[str, list[Json]]:
    text, entities, position = "", [], 0
    for match in _MARKED.finditer(typed):
        text += typed[position : match.start()]
        start = offset + _units(text)
        inner, nested = (match[2], []) if match[1] == "`" else read_marks(match[2], start)
        entities += [{"type": _MARKS[match[1]], "offset": start, "length": _units(inner)}, *nested]
        text, position = text + inner, match.end()
    return text + typed[position:], entities


def styled(text: str, entities: list[Json]) -> Text:
    shown, encoded = Text(text), text.encode("utf-16-le")
    for entity in entities:
        units = (entity["offset"], entity["offset"] + entity["length"])
        start, end = (len(encoded[: 2 * unit].decode("utf-16-le")) for unit in units)
        # Everything else is something to tap: a command, a link, a mention.
        style = Style.parse(_STYLES.get(entity["type"], "bright_blue"))
        shown.stylize(style + Style(link=entity.get("url")), start, end)
    return shown


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
