"""Cuts text into messages that Telegram takes whole, in time linear in the text and its formatting."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from operator import attrgetter

from timecapsule.domain.parts import ENTITY_BYTES, ENTITY_LIMIT, TEXT_LIMIT
from timecapsule.domain.richtext import RichText, Span, clipped, graphemes

# Telegram finds the other kinds (url, hashtag and so on) again by itself, and refuses unknown ones.
_SENDABLE = frozenset(
    {"bold", "italic", "underline", "strikethrough", "spoiler", "code", "pre", "blockquote"}
    | {"expandable_blockquote", "text_link", "text_mention", "custom_emoji", "date_time"}
)
_ENTITY_OVERHEAD = 32
_LONGEST_ADDRESS = 3000
# What a cut at each place would do.
_SPLITS_A_RANGE, _SPLITS_A_GRAPHEME, _CLEAN = range(3)


def sendable(text: RichText) -> RichText:
    return RichText(text.text, tuple(span for span in text.spans if span.kind in _SENDABLE))


def fits(text: RichText, limit: int) -> bool:
    return len(text) <= limit and _Unsent(text).reach(limit) >= len(text)


def split(
    text: RichText, limit: int = TEXT_LIMIT, *, keep_whole: Sequence[tuple[int, int]] = ()
) -> list[RichText]:
    """Parts that join up to exactly `text`: the whitespace at a cut stays with the part before it.

    No cut falls inside a (start, end) range of `keep_whole`. Each must be well under half of `limit`.
    """
    unsent, parts, places = _Unsent(text), [], bytearray()
    while unsent.start < len(text):
        end = unsent.reach(limit)
        if end < len(text):
            places = places or _places(text.text, keep_whole)
            end = _best_cut(text.text, places, unsent.start, end)
        parts.append(unsent.take(end))
    return parts


class _Unsent:
    """The text from `start` on. Each step looks only at the spans of one message."""

    def __init__(self, text: RichText) -> None:
        self.start = 0
        self._text = text.text
        self._spans = sorted(sendable(text).spans, key=attrgetter("start"))
        self._next = 0  # The first span that begins after `start`.
        self._open: list[Span] = []  # Those that cover the character at `start`.
        self._move_to(0)

    def reach(self, limit: int) -> int:
        """Where the next message must end at the latest, so that none of the limits is passed."""
        count, size = len(self._open), sum(map(_size, self._open))
        last = self.start + limit - sum(map(_address_room, self._open))
        end = max(self.start + 1, min(len(self._text), last))
        for index in range(self._next, len(self._spans)):
            span = self._spans[index]
            if span.start >= end:
                break
            count += 1
            size += _size(span)
            last -= _address_room(span)
            if count > ENTITY_LIMIT or size > ENTITY_BYTES or span.start >= last:
                return span.start
            if last < end:
                end = last
        return end

    def take(self, end: int) -> RichText:
        start, spans = self.start, self._open + self._begun_before(end)
        self._open = spans
        self._move_to(end)
        return RichText(self._text[start:end], clipped(spans, start, end))

    def _begun_before(self, end: int) -> list[Span]:
        first = self._next
        self._next = bisect_left(self._spans, end, lo=first, key=attrgetter("start"))
        return self._spans[first : self._next]

    def _move_to(self, start: int) -> None:
        # A character has each kind of formatting once. Carrying only the longest span of each kind over
        # a cut keeps a pile of overlapping spans from being copied into every message.
        longest: dict[str, Span] = {}
        for span in self._open + self._begun_before(start + 1):
            if span.end > start and (span.kind not in longest or span.end > longest[span.kind].end):
                longest[span.kind] = span
        self.start, self._open = start, list(longest.values())


def _places(text: str, keep_whole: Sequence[tuple[int, int]]) -> bytearray:
    """What a cut before each character would do."""
    places = bytearray([_SPLITS_A_GRAPHEME]) * (len(text) + 1)
    for at in accumulate(map(len, graphemes(text))):
        places[at] = _CLEAN
    for start, end in keep_whole:
        for at in range(max(0, start + 1), min(end, len(text))):
            places[at] = _SPLITS_A_RANGE
    return places


def _best_cut(text: str, places: bytearray, start: int, reach: int) -> int:
    # Telegram trims the start of a message, so a cut before indentation would lose it.
    for gap in ("\n\n", "\n", " "):
        end = reach
        while (found := text.rfind(gap, (start + reach) // 2, end)) >= 0:
            at = found + len(gap)
            is_indent = text[at].isspace() or (gap == " " and text[found - 1].isspace())
            if not is_indent and places[at] == _CLEAN:
                return at
            end = at - 1
    for at in range(reach, start, -1):
        if places[at] == _CLEAN and (text[at - 1].isspace() or text[at].isspace()):
            return at
    for place in (_CLEAN, _SPLITS_A_GRAPHEME):
        if (at := places.rfind(place, start + 1, reach + 1)) >= 0:
            return at
    # One range has more formatting than a message can hold. It stays whole and loses some of that.
    return next(at for at in range(reach, len(places)) if places[at] != _SPLITS_A_RANGE)


def _size(span: Span) -> int:
    if not span.details:
        return _ENTITY_OVERHEAD
    return _ENTITY_OVERHEAD + sum(
        len(value.encode()) for value in span.details.values() if isinstance(value, str)
    )


def _address_room(span: Span) -> int:
    """If its formatting is refused, the plain text and its link addresses must still be one message."""
    length = len(span.details.get("url", ""))
    return length + 2 if 0 < length < _LONGEST_ADDRESS else 0
