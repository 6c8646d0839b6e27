"""Builds a RichText from fragments of text, keeping of their formats what Telegram can send together."""

from collections.abc import Mapping
from typing import Any

from timecapsule.domain.richtext import RichText, Span

# The details of each kind of entity that applies to a fragment.
Formats = Mapping[str, Mapping[str, Any]]

QUOTES = ("blockquote", "expandable_blockquote")
# A fragment can have one of these. An address would be lost without its entity, so links come first.
_LINKS = ("text_link", "text_mention", "custom_emoji")
# A fragment with one of these can have nothing else but a quote.
_EXCLUSIVE = ("pre", "code", "date_time")


class TextBuilder:
    def __init__(self) -> None:
        self.length = 0
        self._texts: list[str] = []
        self._spans: list[Span] = []
        self._open: dict[str, tuple[int, Mapping[str, Any]]] = {}

    def add(self, text: str, formats: Formats) -> None:
        """A format that the fragment before also had goes on as the same span."""
        if text:
            self._switch_to(_compatible(formats))
            self._texts.append(text)
            self.length += len(text)

    def since(self, start: int) -> str:
        """The fragments that were added after the length was `start`."""
        first, at = len(self._texts), self.length
        while at > start:
            first -= 1
            at -= len(self._texts[first])
        return "".join(self._texts[first:])

    def finish(self) -> RichText:
        self._switch_to({})
        self._spans.sort(key=lambda span: (span.start, -span.end, span.kind not in QUOTES))
        return RichText("".join(self._texts), tuple(self._spans))

    def _switch_to(self, formats: Formats) -> None:
        for kind, (start, details) in list(self._open.items()):
            # Two custom emoji side by side are two entities, even if they are the same emoji.
            if formats.get(kind) != details or kind == "custom_emoji":
                self._spans.append(Span(kind, start, self.length, details))
                del self._open[kind]
        for kind, details in formats.items():
            self._open.setdefault(kind, (self.length, details))


def _compatible(formats: Formats) -> Formats:
    link = next((kind for kind in _LINKS if kind in formats), None)
    exclusive = next((kind for kind in _EXCLUSIVE if kind in formats), None)
    if exclusive and not link and "spoiler" not in formats:
        return {kind: details for kind, details in formats.items() if kind == exclusive or kind in QUOTES}
    return {k: details for k, details in formats.items() if k == link or k not in _LINKS + _EXCLUSIVE}
