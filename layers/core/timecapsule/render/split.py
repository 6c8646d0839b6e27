"""Cuts text into messages that Telegram takes whole."""

from timecapsule.domain.parts import ENTITY_BYTES, ENTITY_LIMIT, TEXT_LIMIT
from timecapsule.domain.richtext import RichText, Span, splits_a_character

# Telegram finds the other kinds (url, hashtag and so on) again by itself, and refuses unknown ones.
_SENDABLE = frozenset(
    {"bold", "italic", "underline", "strikethrough", "spoiler", "code", "pre", "blockquote"}
    | {"expandable_blockquote", "text_link", "text_mention", "custom_emoji", "date_time"}
)
_ENTITY_OVERHEAD = 32
_LONGEST_ADDRESS = 3000


def sendable(text: RichText) -> RichText:
    return RichText(text.text, tuple(span for span in text.spans if span.kind in _SENDABLE))


def fits(text: RichText, limit: int) -> bool:
    return _room(sendable(text), limit) >= len(text)


def split(text: RichText, limit: int = TEXT_LIMIT) -> list[RichText]:
    """Parts that join up to exactly `text`: the whitespace at a cut stays with the part before it."""
    text, parts = sendable(text), []
    while text:
        room = _room(text, limit)
        end = room if room == len(text) else _best_cut(text.text, room)
        parts.append(text.cut(0, end))
        text = text.cut(end)
    return parts


def _room(text: RichText, limit: int) -> int:
    """How many characters fit before any of the limits is passed."""
    room, size = min(len(text), limit), 0
    starting = sorted((span for span in text.spans if span.start < room), key=lambda span: span.start)
    for number, span in enumerate(starting, 1):
        size += _size(span)
        # If its formatting is refused, the plain text and its link addresses must still be one message.
        if 0 < len(url := span.details.get("url", "")) < _LONGEST_ADDRESS:
            limit -= len(url) + 2
        if span.start and (number > ENTITY_LIMIT or size > ENTITY_BYTES or span.start >= limit):
            return min(room, span.start)
        room = max(1, min(room, limit))
    return room


def _best_cut(text: str, room: int) -> int:
    # Telegram trims the start of a message, so a cut before indentation would lose it.
    for gap in ("\n\n", "\n", " "):
        end = room
        while (found := text.rfind(gap, room // 2, end)) >= 0:
            at = found + len(gap)
            is_indent = text[at].isspace() or (gap == " " and text[found - 1].isspace())
            if not is_indent and not splits_a_character(text, at):
                return at
            end = at - 1
    cuts = [at for at in range(room, 0, -1) if not splits_a_character(text, at)]
    return next(
        (at for at in cuts if text[at - 1].isspace() or text[at].isspace()), cuts[0] if cuts else room
    )


def _size(span: Span) -> int:
    return _ENTITY_OVERHEAD + sum(
        len(value.encode()) for value in span.details.values() if isinstance(value, str)
    )
