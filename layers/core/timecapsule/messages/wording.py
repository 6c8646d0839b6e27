"""Something to say, before it is put into a language.

Babel collects the calls to `text`, `text_in` and `plural` into the catalogue, so their arguments must be
plain string literals. A placeholder stands for a value: a number, a date, an id or a person's words. It
never stands for a part of a sentence, which no translator could fit in. A comment that begins
"Translators:" on the line above a call goes into the catalogue.
"""

from collections.abc import Mapping
from dataclasses import field, replace

from timecapsule.domain.richtext import RichText
from timecapsule.frozen import frozen


@frozen
class Text:
    """One message of the catalogue. Calling it fills in its placeholders."""

    english: str
    english_plural: str | None = None
    counted_by: str = "count"  # The value that chooses between the plural forms.
    context: str | None = None
    values: Mapping[str, "Value"] = field(default_factory=dict)

    def __call__(self, **values: "Value") -> "Text":
        return replace(self, values={**self.values, **values})


@frozen
class Joined:
    """Whole messages and people's own words, one after another."""

    parts: tuple["Wording | RichText", ...]
    separator: str = ""
    style: str | None = None  # A Telegram entity type, such as "bold".


Wording = Text | Joined
Value = Wording | RichText | str | int | float


def text(english: str) -> Text:
    return Text(english)


def text_in(context: str, english: str) -> Text:
    """For English words that other languages write in more than one way, such as a month's name."""
    return Text(english, context=context)


def plural(one: str, many: str, counted_by: str = "count") -> Text:
    return Text(one, many, counted_by)


def sentences(*parts: Wording | RichText | None) -> Joined:
    return _joined(parts, " ")


def lines(*parts: Wording | RichText | None) -> Joined:
    return _joined(parts, "\n")


def paragraphs(*parts: Wording | RichText | None) -> Joined:
    return _joined(parts, "\n\n")


def details(*parts: Wording | RichText | None) -> Joined:
    """Separate facts on one line of a list."""
    return _joined(parts, " · ")


def in_style(style: str, part: Wording | RichText) -> Joined:
    return Joined((part,), style=style)


def _joined(parts: tuple[Wording | RichText | None, ...], separator: str) -> Joined:
    shown = (part for part in parts if part is not None and not (isinstance(part, Joined) and not part.parts))
    return Joined(tuple(shown), separator)
