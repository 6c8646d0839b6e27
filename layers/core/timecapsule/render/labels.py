"""Fits a button's label on a phone. A date in it grows shorter step by step, and never loses its year."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import accumulate

from timecapsule.domain.richtext import RichText, graphemes
from timecapsule.messages import dates
from timecapsule.messages.language import Language
from timecapsule.messages.wording import Joined, Text, Value, Wording

LABEL_LIMIT = 30
# A name or label is cut to the first length before a month is abbreviated, and to the second after that.
_STILL_READABLE, _SHORTEST = 12, 6

Label = Wording | RichText


def fitted(language: Language, label: Label, limit: int = LABEL_LIMIT) -> str:
    for shorter in _ever_shorter(label):
        if len(text := language.rich(shorter).text) <= limit:
            return text
    # What is left to cut is the wording before the date.
    first_date = next(_dates_in(shorter), None)
    start = text.find(language.plain(first_date)) if first_date else -1
    room = limit - len(text[start:]) - 1
    return f"{_cut(text[:start], room)} {text[start:]}" if start > 0 and room > 1 else _cut(text, limit)


def _ever_shorter(label: Label) -> Iterator[Label]:
    yield label
    for shorten in (dates.with_short_weekday, dates.without_weekday):
        yield (label := _changed(label, shorten))
    yield from (_changed(label, length=length) for length in range(LABEL_LIMIT, _STILL_READABLE - 1, -1))
    for shorten in (dates.with_short_month, dates.with_bare_hour):
        yield (label := _changed(label, shorten))
    yield from (_changed(label, length=length) for length in range(LABEL_LIMIT, _SHORTEST - 1, -1))


def _changed(label: Label, change: Callable[[Text], Value] | None = None, length: int | None = None) -> Label:
    """With `change` applied to every text within it, and every name cut to `length`."""

    def inner(value: Value) -> Value:
        if isinstance(value, str):
            return _cut(value, length) if length else value
        return value if isinstance(value, int | float) else _changed(value, change, length)

    if isinstance(label, RichText):
        return RichText(_cut(label.text, length)) if length else label
    if isinstance(label, Joined):
        return replace(label, parts=tuple(_changed(part, change, length) for part in label.parts))
    text = label(**{name: inner(value) for name, value in label.values.items()})
    changed = change(text) if change else text
    assert isinstance(changed, Label)
    return changed


def _dates_in(value: Value) -> Iterator[Text]:
    if isinstance(value, Text) and dates.is_a_date(value):
        yield value
    elif isinstance(value, Wording):
        for part in value.parts if isinstance(value, Joined) else value.values.values():
            yield from _dates_in(part)


def _cut(text: str, length: int) -> str:
    """Never inside an emoji or an accented letter."""
    if len(text) <= length:
        return text
    end = max((end for end in accumulate(map(len, graphemes(text))) if end < length), default=0)
    return text[:end].rstrip(" ,:·") + "…"
