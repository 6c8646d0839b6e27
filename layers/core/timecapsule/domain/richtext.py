"""Text with formatting.

Telegram counts offsets in UTF-16 units. Here they are Python indices, so slicing cannot split a
character; the two are converted only on the way in and out.
"""

import re
from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from timecapsule.frozen import frozen

# What Telegram removes or counts as empty: controls, spaces, joiners, direction marks and tags.
_BLANK = re.compile(
    "[\x00-\x20\xa0\u1680\u180e\u2000-\u200f\u2028-\u202f\u205f\u2800\u3000\ufeff\ufffc\U000e0000-\U000e007f]*"
)
_FLAG_HALVES = "".join(map(chr, range(0x1F1E6, 0x1F200)))
_REORDERING = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_LONGEST_CHARACTER = 64  # Code points. Far more than any emoji or syllable has.


# Never changed, but not frozen: a letter can have 200,000, and a frozen one is much slower to make.
@dataclass(slots=True)
class Span:
    """One Telegram entity. `details` holds its other fields (url, language, user) as they came."""

    kind: str
    start: int
    end: int
    details: Mapping[str, Any] = field(default_factory=dict)


@frozen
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
        if start == 0 and end == len(self):
            return self
        return RichText(self.text[start:end], clipped(self.spans, start, end))

    def strip(self) -> "RichText":
        return self.cut(len(self) - len(self.text.lstrip()), len(self.text.rstrip()))

    @property
    def is_blank(self) -> bool:
        """Whether Telegram would refuse it as empty. Combining marks show, so they are not blank."""
        return _BLANK.fullmatch(self.text) is not None

    def entities(self) -> list[dict[str, Any]]:
        """The formatting in Telegram's form."""
        at = _unit_offsets(self.text) if self.spans else []
        return [
            {"type": s.kind, "offset": at[s.start], "length": at[s.end] - at[s.start], **s.details}
            for s in self.spans
        ]


def clipped(spans: Iterable[Span], start: int, end: int) -> tuple[Span, ...]:
    """What lies of each between `start` and `end`, counted from `start`."""
    return tuple(
        Span(span.kind, first - start, last - start, span.details)
        for span in spans
        if (first := span.start if span.start > start else start)
        < (last := span.end if span.end < end else end)
    )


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
            spans += (
                [Span(s.kind, s.start + at, s.end + at, s.details) for s in part.spans] if at else part.spans
            )
        texts.append(part.text if isinstance(part, RichText) else part)
        at += len(part) + len(separator)
    return RichText(separator.join(texts), tuple(spans))


def on_one_line(text: str) -> str:
    """For a name or a label, which stands among other things: no line breaks, and nothing that reorders."""
    return " ".join(text.translate(_REORDERING).split())


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def graphemes(text: str) -> list[str]:
    """What a reader sees as single characters: a whole emoji, a flag, a letter with its accents."""
    import unicode_segmentation_rs  # Only text that has to be cut needs it.

    return unicode_segmentation_rs.graphemes(text, is_extended=True)


def splits_a_character(text: str, at: int) -> bool:
    """Whether a cut before `at` falls inside a grapheme. To test many places, use `graphemes` once."""
    # Flags pair up from the start of their run, however long that is.
    start = len(text[: max(0, at - _LONGEST_CHARACTER)].rstrip(_FLAG_HALVES))
    return len(graphemes(text[start : at + 1])[-1]) > 1


def _unit_offsets(text: str) -> list[int]:
    return list(accumulate((2 if char > "\uffff" else 1 for char in text), initial=0))
