"""jrnl: its own text file, and its JSON export. Its words are plain text."""

import re
from collections.abc import Iterable, Iterator
from datetime import date, datetime
from functools import partial
from typing import NamedTuple

from timecapsule.domain.imports import Omission
from timecapsule.domain.richtext import RichText
from timecapsule.importing.archive import File
from timecapsule.importing.days import When, find_when
from timecapsule.importing.json_fields import text_in, texts_in
from timecapsule.importing.json_values import EACH, objects_at
from timecapsule.importing.limits import ENTRY_CHARACTERS
from timecapsule.importing.readers.chat_logs import is_a_message, shape_of
from timecapsule.importing.records import Body, LeftOut, Record, details_from

_BRACKETED = re.compile(r"\[([^\[\]]{6,70})\](?:\s|$)")
_VERSION_1 = re.compile(
    r"([0-9]{1,4}[-./][0-9]{1,2}[-./][0-9]{2,4} [0-9]{1,2}:[0-9:]{2,5}(?: [AP]M)?)(?:\s|$)"
)
_TIME = re.compile(r"[0-9]:[0-9]")
_LIKE_A_STAMP = re.compile(
    r"(?:[0-9][-./][0-9]+[-./][0-9]+|[0-9]{4})\D.*[0-9]:[0-9]|[0-9][-./][0-9]+ [0-9]:[0-9]"
)


class _Heading(NamedTuple):
    stamp: str
    when: When | None  # None for a day that does not exist, which must not join the entry before it.
    title: str
    style: tuple[bool, bool]  # Whether it has brackets, and a time.
    shape: str
    is_like_a_message: bool


def starts_an_entry(line: str, today: date) -> bool:
    return _heading(line.lstrip(), today) is not None


def read_text(file: File, now: datetime) -> Iterator[Record | LeftOut]:
    heading: _Heading | None = None
    lines: list[str] = []
    length, shapes, follows_a_gap = 0, set[str](), False
    with file.open_text() as text:
        while line := text.readline(ENTRY_CHARACTERS + 1):
            file.archive.count_record()
            found = _heading(line.lstrip("\ufeff") if heading else line.lstrip(), now.date())
            if found and (heading is None or _is_of_the_journal(found, heading, shapes, follows_a_gap)):
                yield from _entry(file, heading, lines, length)
                heading, lines, length = found, [], len(line)
                shapes.add(found.shape)
            elif (length := length + len(line)) <= ENTRY_CHARACTERS:
                lines.append(line)
            follows_a_gap = line.isspace()
    yield from _entry(file, heading, lines, length)


def read_json(file: File, now: datetime) -> Iterator[Record | LeftOut]:
    for entry in objects_at(file, ("entries", EACH)):
        written = f"{text_in(entry, 'date')} {text_in(entry, 'time')}"
        when, words = find_when(written, now.date()), f"{text_in(entry, 'title')}\n{text_in(entry, 'body')}"
        tags = [tag.lstrip("@") for tag in texts_in(entry, "tags")]
        yield Record(when, partial(_body, words, tags)) if when else LeftOut(Omission.NO_DATE, written)


def _heading(line: str, today: date) -> _Heading | None:
    found = _BRACKETED.match(line) or _VERSION_1.match(line)
    if found is None:
        return None
    stamp, when = found[1], find_when(found[1], today)
    if when is None and not _LIKE_A_STAMP.search(stamp):
        return None
    title = f" {line[found.end() :].strip()}".removesuffix(" *").lstrip()  # A closing star marks a favourite.
    style = (line[0] == "[", _TIME.search(stamp) is not None)
    return _Heading(stamp, when, title, style, shape_of(found[0]), is_a_message(line))


def _is_of_the_journal(found: _Heading, before: _Heading, shapes: set[str], follows_a_gap: bool) -> bool:
    """Or else it is a line that was pasted into an entry. jrnl writes in order, with gaps, in one format."""
    goes_back = bool(
        found.when and before.when and max(found.when.readings.values()) < min(before.when.readings.values())
    )
    if found.shape in shapes:
        return follows_a_gap or not (goes_back and found.is_like_a_message)
    # Its owner may have changed the format, or typed a heading by hand.
    has_as_much = all(new >= old for new, old in zip(found.style, before.style, strict=True))
    return has_as_much and follows_a_gap and not (goes_back or found.is_like_a_message)


def _entry(file: File, heading: _Heading | None, lines: list[str], length: int) -> Iterator[Record | LeftOut]:
    if heading is None:
        if "".join(lines).strip():
            yield LeftOut(Omission.NO_DATE, file.name)
    elif heading.when is None:
        yield LeftOut(Omission.NO_DATE, heading.stamp)
    elif length > ENTRY_CHARACTERS:
        yield LeftOut(Omission.TOO_LONG, heading.stamp)
    else:
        yield Record(heading.when, partial(_body, f"{heading.title}\n{''.join(lines)}"))


def _body(words: str, tags: Iterable[str] = ()) -> Body:
    return Body(
        RichText(words.replace("\r\n", "\n").replace("\0", "").strip()), details=details_from(tags=tags)
    )
