"""Turns a rich message's blocks into the text, formatting and files that ordinary messages can carry."""

import re
from typing import Any, NamedTuple

from timecapsule.domain.content import Media, MediaKind
from timecapsule.domain.richtext import RichText, join
from timecapsule.language.commands import read_command
from timecapsule.telegram.fields import read_file, string, typed
from timecapsule.telegram.text_builder import QUOTES, Formats, TextBuilder

_FILES = {
    "photo": MediaKind.PHOTO,
    "video": MediaKind.VIDEO,
    "animation": MediaKind.ANIMATION,
    "audio": MediaKind.AUDIO,
    "voice_note": MediaKind.VOICE,
    "document": MediaKind.DOCUMENT,
}
_STYLES = {"bold", "italic", "underline", "strikethrough", "spoiler", "code"}
_LINKABLE = re.compile(r"(?:https?|tg|ton)://|[\w-]+\.\w", re.IGNORECASE)
_BETWEEN_CELLS = " │ "  # Not the bar that starts a date clause, or a last cell could be taken for a date.
_DIVIDER = "———"
_INDENT = "    "
_DEEPEST_INDENT = 8
_UNKNOWN = "rich_message"


class Flattened(NamedTuple):
    text: RichText
    files: tuple[Media, ...]
    unkeepable: str | None  # If set, the text and files are incomplete.


def flatten(rich_message: Any) -> Flattened:
    reader = _Reader()
    try:
        reader.blocks(rich_message["blocks"], {}, depth=0)
    except RecursionError:
        reader.unkeepable = "rich_nesting"
    text = _prefix_first(reader.builder.finish(), reader.first_word_at or 0)
    return Flattened(text, tuple(reader.files), reader.unkeepable)


class _Reader:
    """Line breaks, dividers and cell borders wait for the next words, so the text never ends in one."""

    def __init__(self) -> None:
        self.builder = TextBuilder()
        self.files: list[Media] = []
        self.unkeepable: str | None = None
        self.first_word_at: int | None = None
        self._break = ""
        self._break_formats: Formats = {}
        self._divided = False
        self._borders = 0
        self._after_label = False

    def blocks(self, blocks: Any, formats: Formats, depth: int) -> None:
        """`depth` counts the lists around them."""
        for block in typed(list, blocks):
            self._new_block(formats, depth)
            self._block(block, formats, depth)

    def _block(self, block: Any, formats: Formats, depth: int) -> None:
        match kind := typed(str, block["type"]):
            case "paragraph" | "footer" | "thinking":
                self._inline(block["text"], formats)
            case "heading":
                self._inline(block["text"], {**formats, "bold": {}})
            case "pre":
                language = {"language": string(block["language"])} if block.get("language") else {}
                self._inline(block["text"], {**formats, "pre": language})
            case "mathematical_expression":
                self._words(string(block["expression"]), {**formats, "pre": {}})
            case "blockquote" | "expandable_blockquote" | "pullquote":
                self._quote(block, formats, depth)
            case "list":
                self._list(block["items"], formats, depth)
            case "table":
                self._table(block, formats, depth)
            case "details":
                self._inline(block["summary"], {**formats, "bold": {}})
                self.blocks(block["blocks"], formats, depth)
            case "buttons":
                for button in block["buttons"]:
                    self._new_line(formats, depth)
                    self._button(button, formats)
            case "collage" | "slideshow":
                self.blocks(block["blocks"], formats, depth)
                self._caption(block, formats, depth)
            case _ if kind in _FILES:
                spoiler = bool(block.get("has_spoiler"))
                self.files.append(read_file(_FILES[kind], block[kind], spoiler=spoiler))
                self._caption(block, formats, depth)
            case "divider":
                self._divided = True
            case "anchor":
                pass  # It shows nothing.
            case _:
                self.unkeepable = "rich_map" if kind == "map" else _UNKNOWN

    def _quote(self, block: Any, formats: Formats, depth: int) -> None:
        if not any(kind in formats for kind in QUOTES):  # Quotes cannot nest.
            formats = {**formats, "blockquote" if block["type"] == "pullquote" else block["type"]: {}}
        self._inline(block.get("text", ""), formats)
        self.blocks(block.get("blocks", []), formats, depth)
        self._credit(block, formats, depth)

    def _list(self, items: Any, formats: Formats, depth: int) -> None:
        for item in items:
            box = ("☑" if item.get("is_checked") else "☐") if item.get("has_checkbox") else ""
            self._new_line(formats, depth)
            self._label(" ".join(filter(None, [string(item["label"]), box])), formats)
            self.blocks(item["blocks"], formats, depth + 1)
            self._after_label = False

    def _table(self, block: Any, formats: Formats, depth: int) -> None:
        self._inline(block.get("caption", ""), formats)
        for row in block["cells"]:
            self._new_line(formats, depth)
            for cell in row:
                self._inline(
                    cell.get("text", ""), {**formats, "bold": {}} if cell.get("is_header") else formats
                )
                self._borders += 1
        self._borders = 0

    def _caption(self, block: Any, formats: Formats, depth: int) -> None:
        if caption := block.get("caption"):
            self._new_block(formats, depth)
            self._inline(caption["text"], formats)
            self._credit(caption, formats, depth)

    def _credit(self, owner: Any, formats: Formats, depth: int) -> None:
        if credit := owner.get("credit"):
            self._new_line(formats, depth)
            self._label("—", formats)
            self._inline(credit, formats)
            self._after_label = False

    def _inline(self, node: Any, formats: Formats) -> None:
        if isinstance(node, str):
            self._words(string(node), formats)
        elif isinstance(node, list):
            for each in node:
                self._inline(each, formats)
        else:
            self._formatted(node, formats)

    def _formatted(self, node: Any, formats: Formats) -> None:
        match kind := typed(str, node["type"]):
            case _ if kind in _STYLES:
                self._inline(node["text"], {**formats, kind: {}})
            case "marked":
                self._inline(node["text"], {**formats, "underline": {}})
            case "superscript":
                is_number = isinstance(node["text"], str) and node["text"].lstrip("+-−").isdigit()
                self._inline(["^" if is_number else "", node["text"]], formats)  # Or 10³ would read 103.
            case "url":
                self._link(node["text"], string(node["url"]), formats)
            case "email_address" | "phone_number":
                self._spelled_out(node["text"], string(node[kind]), formats)
            case "text_mention":
                self._inline(node["text"], {**formats, kind: {"user": typed(dict, node["user"])}})
            case "date_time":
                details = {name: node[name] for name in ("unix_time", "date_time_format") if node.get(name)}
                is_sendable = 0 < typed(int, node["unix_time"]) < 2**31
                self._inline(node["text"], {**formats, kind: details} if is_sendable else formats)
            case "custom_emoji":
                details = {"custom_emoji_id": string(node["custom_emoji_id"])}
                self._words(string(node["alternative_text"]), {**formats, kind: details})
            case "mathematical_expression":
                self._words(string(node["expression"]), {**formats, "code": {}})
            case "button":
                self._button(node["button"], formats)
            case "anchor":
                pass
            case _ if "text" in node:  # Telegram finds it again by itself, it has no entity, or it is new.
                self._inline(node["text"], formats)
            case _:
                self.unkeepable = _UNKNOWN

    def _button(self, button: Any, formats: Formats) -> None:
        if url := button.get("web_app", button.get("login_url", button)).get("url"):
            self._link(button["text"], string(url), formats)
        else:
            self._spelled_out(button["text"], string(button.get("copy_text", {}).get("text", "")), formats)

    def _link(self, text: Any, url: str, formats: Formats) -> None:
        if _LINKABLE.match(url):
            self._inline(text or url, {**formats, "text_link": {"url": url}})
        else:
            self._spelled_out(text, url, formats)

    def _spelled_out(self, text: Any, target: str, formats: Formats) -> None:
        """For a target that no entity can carry: it follows in brackets, unless the words already give it."""
        start = self.builder.length
        self._inline(text, formats)
        if _letters_and_digits(target) not in _letters_and_digits(self.builder.since(start)):
            self._words(f" ({target})", formats)

    def _new_block(self, formats: Formats, depth: int) -> None:
        self._new_line(formats, depth, gap="\n" if depth else "\n\n")

    def _new_line(self, formats: Formats, depth: int, gap: str = "\n") -> None:
        self._borders = 0
        if self._after_label:  # An item's first words go on its label's line.
            return
        if not self._break or len(formats) < len(self._break_formats):  # The outermost block sets the gap.
            self._break_formats = formats
        gap = "\n\n" if self._break.startswith("\n\n") else gap
        self._break = gap + _INDENT * min(depth, _DEEPEST_INDENT)

    def _label(self, label: str, formats: Formats) -> None:
        if label:
            self._write(label, formats)
            self._break_formats, self._after_label = formats, True

    def _words(self, words: str, formats: Formats) -> None:
        if self.first_word_at is None:
            words = words.lstrip("\n")
        if words:
            self._write(words, formats)
            if self.first_word_at is None:
                self.first_word_at = self.builder.length - len(words)

    def _write(self, text: str, formats: Formats) -> None:
        gap = " " if self._after_label else self._break
        if self.builder.length:
            self.builder.add(gap + _DIVIDER + gap if self._divided else gap, self._break_formats)
        self.builder.add(_BETWEEN_CELLS * self._borders, self._break_formats)
        self.builder.add(text, formats)
        self._break, self._divided, self._borders, self._after_label = "", False, 0, False


def _prefix_first(text: RichText, first_word_at: int) -> RichText:
    """Turns "• capsule: milk" into "capsule: • milk", since a prefix counts only at the very start."""
    words = text.cut(first_word_at)
    command = read_command(words) if first_word_at else None
    if command is None or command.name not in ("capsule", "diary"):
        return text
    end = len(words.text.rstrip()) - len(command.argument)
    return join([words.cut(0, end), text.cut(0, first_word_at) if command.argument else "", words.cut(end)])


def _letters_and_digits(text: str) -> str:
    return "".join(filter(str.isalnum, text.removeprefix("mailto:").removeprefix("tel:"))).casefold()
