"""Text with formatting.

Telegram counts offsets in UTF-16 units. Here they are Python indices, so slicing cannot split a
character; the two are converted only on the way in and out.
"""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any

# Letters and symbols by category, yet they print as nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"
_JOINER = "\u200d"


@dataclass(frozen=True)
class Span:
    """One Telegram entity. `details` holds its other fields (url, language, user) as they came."""

    kind: str
    start: int
    end: int
    details: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class RichText:
    text: str = ""
    spans: tuple[Span, ...] = ()

    def __len__(self) -> int:
        return len(self.text)

    def __add__(self, other: "RichText | str") -> "RichText":
        return join([self, other])

    def cut(self, start: int, end: int | None = None) -> "RichText":
        """The characters from `start` to `end`, each keeping its formatting."""
        end = len(self) if end is None else min(end, len(self))
        spans = (
            replace(span, start=max(span.start, start) - start, end=min(span.end, end) - start)
            for span in self.spans
            if max(span.start, start) < min(span.end, end)
        )
        return RichText(self.text[start:end], tuple(spans))

    def strip(self) -> "RichText":
        return self.cut(len(self) - len(self.text.lstrip()), len(self.text.rstrip()))

    @property
    def is_blank(self) -> bool:
        """Whether nothing in it would show."""
        return all(
            char.isspace() or char in _FILLERS or unicodedata.category(char) in ("Cc", "Cf", "Mn")
            for char in self.text
        )

    def entities(self) -> list[dict[str, Any]]:
        """The formatting in Telegram's form."""
        at = _unit_offsets(self.text) if self.spans else []
        return [
            {"type": span.kind, "offset": at[span.start], "length": at[span.end] - at[span.start]}
            | dict(span.details)
            for span in self.spans
        ]


def from_entities(text: str, entities: Iterable[Mapping[str, Any]]) -> RichText:
    """Reads Telegram's form. Formatting that overruns the text is clipped to it."""
    at: list[int] = []
    spans = []
    for entity in entities:
        at = at or _unit_offsets(text)
        start = bisect_left(at, entity["offset"])
        end = min(bisect_left(at, entity["offset"] + entity["length"]), len(text))
        if start < end:
            details = {k: v for k, v in entity.items() if k not in ("type", "offset", "length")}
            spans.append(Span(str(entity["type"]), start, end, details))
    return RichText(text, tuple(spans))


def styled(text: str, kind: str) -> RichText:
    return RichText(text, (Span(kind, 0, len(text)),))


def join(parts: Iterable[RichText | str], separator: str = "") -> RichText:
    texts: list[str] = []
    spans: list[Span] = []
    at = 0
    for part in parts:
        if isinstance(part, RichText):
            spans += (replace(span, start=span.start + at, end=span.end + at) for span in part.spans)
        texts.append(part.text if isinstance(part, RichText) else part)
        at += len(part) + len(separator)
    return RichText(separator.join(texts), tuple(spans))


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def splits_a_character(text: str, at: int) -> bool:
    """Whether a cut before `at` would part an emoji, a flag, or a letter from its accent."""
    char = text[at]
    if _JOINER in (char, text[at - 1]) or unicodedata.category(char).startswith("M"):
        return True
    if "\U0001f3fb" <= char <= "\U0001f3ff" or "\U000e0020" <= char <= "\U000e007f":  # Skin tones, tags.
        return True
    start = at
    while start and _is_flag_half(text[start - 1]):
        start -= 1
    return _is_flag_half(char) and (at - start) % 2 == 1


def _is_flag_half(char: str) -> bool:
    return "\U0001f1e6" <= char <= "\U0001f1ff"


def _unit_offsets(text: str) -> list[int]:
    return list(accumulate((2 if char > "\uffff" else 1 for char in text), initial=0))
