"""What Telegram does to a text and its entities on the way in.

This shares no code with the product's own rich text, so that a mistake there cannot hide here.
"""

import re
from bisect import bisect_left
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any
from urllib.parse import urlsplit

from timecapsule_cli.harness.telegram.refusals import bad_request

Json = dict[str, Any]

MAX_BYTES = 32_768
MAX_ENTITIES = 100
MAX_ENTITY_BYTES = 9_500
BYTES_PER_ENTITY = 12

STYLES = {"bold", "italic", "underline", "strikethrough", "spoiler"}
QUOTES = {"blockquote", "expandable_blockquote"}
SOLID = {"code", "pre", "date_time"}
LINKS = {"text_link", "text_mention", "custom_emoji"}
DETECTED = {"mention", "hashtag", "cashtag", "bot_command", "url", "email", "phone_number"}

_DROPPED = re.compile("[\r\u2028-\u202e\u030a\u0333\u033f]")
_CONTROLS = re.compile("[\x00-\x09\x0b\x0c\x0e-\x1f]")
_STACKED_MARKS = re.compile("[\u200e\u200f](?=[\u200e\u200f])")
_INVISIBLE = re.compile(
    "[ \n\xa0\u1680\u180e\u2000-\u200f\u202f\u205f\u2800\u3000\ufeff\ufffc\U000e0000-\U000e007f]*"
)
_DETECTORS = {
    "bot_command": re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@\w{3,32})?(?![\w/<>])"),
    "url": re.compile(r"\bhttps?://\S*[^\s.,;:!?\"')]"),
}


@dataclass(frozen=True)
class _Span:
    """An entity, measured in code points."""

    start: int
    end: int
    entity: Json

    @property
    def kind(self) -> str:
        return str(self.entity["type"])

    def overlaps(self, other: "_Span") -> bool:
        return self.start < other.end and other.start < self.end


def accept(text: str, entities: list[Json]) -> tuple[str, list[Json]]:
    """The text and entities as the other side will see them. Text that shows nothing becomes empty."""
    try:
        size = len(text.encode())
    except UnicodeEncodeError:
        raise bad_request("strings must be encoded in UTF-8") from None
    if size > MAX_BYTES:
        raise bad_request("text is too long")
    units = _unit_offsets(text)
    spans = [_measure(entity, text, units) for entity in entities if _is_explicit(entity)]
    text, spans = _trim(*_clean(text, spans))
    if _INVISIBLE.fullmatch(text):
        return "", []
    spans = _cap(_repair(spans))
    spans = sorted(spans + _detect(text, spans), key=lambda span: (span.start, -span.end))
    units = _unit_offsets(text)
    return text, [
        s.entity | {"offset": units[s.start], "length": units[s.end] - units[s.start]} for s in spans
    ]


def _unit_offsets(text: str) -> list[int]:
    return list(accumulate((2 if character > "\uffff" else 1 for character in text), initial=0))


def _is_explicit(entity: Json) -> bool:
    kind = entity.get("type")
    if kind in DETECTED:
        return False
    if kind not in STYLES | QUOTES | SOLID | LINKS:
        raise bad_request("can't parse MessageEntity: Unsupported type specified")
    needed = {"text_link": "url", "text_mention": "user", "custom_emoji": "custom_emoji_id"}.get(kind)
    for name in ("offset", "length", needed):
        if name and name not in entity:
            raise bad_request(f"can't parse MessageEntity: Can't find field \"{name}\"")
    if kind == "text_mention" and "id" not in entity["user"]:
        raise bad_request("can't parse MessageEntity: Can't find field \"id\"")
    if kind == "date_time" and not 0 < entity.get("unix_time", 0) < 2**31:
        raise bad_request("invalid date specified")
    if kind == "text_link" and not _is_link(entity["url"]):
        raise bad_request(f"entity URL '{entity['url']}' is invalid: Wrong HTTP URL")
    return True


def _is_link(url: str) -> bool:
    try:
        parts = urlsplit(url if "://" in url else f"http://{url}")
    except ValueError:
        return False
    host = parts.hostname or ""
    return parts.scheme in {"tg", "ton"} or (
        parts.scheme in {"http", "https"} and "." in host and " " not in host
    )


def _measure(entity: Json, text: str, units: list[int]) -> _Span:
    first, last = entity["offset"], entity["offset"] + entity["length"]
    if not 0 <= first <= last:
        raise bad_request("receive an entity with incorrect offset or length")
    if first > units[-1]:
        raise bad_request(f"entity begins after the end of the text at UTF-16 offset {first}")
    beginning = f"entity beginning at UTF-16 offset {first}"
    if last > units[-1]:
        raise bad_request(f"{beginning} ends after the end of the text at UTF-16 offset {last}")
    start, end = bisect_left(units, first), bisect_left(units, last)
    middle = "in a middle of a UTF-16 symbol at byte offset"
    if units[start] != first:
        raise bad_request(f"entity begins {middle} {len(text[:start].encode())}")
    if units[end] != last:
        raise bad_request(f"{beginning} ends {middle} {len(text[:end].encode())}")
    return _Span(start, end, entity)


def _clean(text: str, spans: list[_Span]) -> tuple[str, list[_Span]]:
    dropped = [match.start() for match in _DROPPED.finditer(text)]
    moved = [
        replace(s, start=s.start - bisect_left(dropped, s.start), end=s.end - bisect_left(dropped, s.end))
        for s in spans
    ]
    return _STACKED_MARKS.sub("\u200c", _CONTROLS.sub(" ", _DROPPED.sub("", text))), moved


def _trim(text: str, spans: list[_Span]) -> tuple[str, list[_Span]]:
    text = text.rstrip(" \n")
    spans = [replace(s, end=min(s.end, len(text))) for s in spans if s.start < min(s.end, len(text))]
    cut = min([len(text) - len(text.lstrip(" \n")), *(span.start for span in spans)])
    return text[cut:], [replace(s, start=s.start - cut, end=s.end - cut) for s in spans]


def _repair(spans: list[_Span]) -> list[_Span]:
    """Telegram mends forbidden nesting without a word. Here the inner or later entity goes."""
    kept: list[_Span] = []
    for span in sorted(spans, key=lambda s: (s.start, -s.end, s.kind not in QUOTES)):
        around = {other.kind for other in kept if other.overlaps(span)}
        rivals = QUOTES if span.kind in QUOTES else set() if span.kind in STYLES else LINKS
        if not around & (SOLID | rivals):
            kept.append(span)
    return kept


def _cap(spans: list[_Span]) -> list[_Span]:
    emoji = [span for span in spans if span.kind == "custom_emoji"]
    others = sorted((s for s in spans if s.kind != "custom_emoji"), key=lambda s: s.kind in STYLES)
    kept = others[:MAX_ENTITIES] + emoji[:MAX_ENTITIES]
    attached = "".join(span.entity.get("url", "") + span.entity.get("language", "") for span in kept)
    if BYTES_PER_ENTITY * len(kept) + len(attached.encode()) > MAX_ENTITY_BYTES:
        raise bad_request("ENTITIES_TOO_LONG")
    return kept


def _detect(text: str, spans: list[_Span]) -> list[_Span]:
    taken = [span for span in spans if span.kind in SOLID | LINKS]
    found = [
        _Span(match.start(), match.end(), {"type": kind})
        for kind, pattern in _DETECTORS.items()
        for match in pattern.finditer(text)
    ]
    return [span for span in found if not any(span.overlaps(other) for other in taken)]
