"""Reads a page of diary entries straight from DynamoDB's JSON, taking only what recall needs.

Decoding all of each item, and then building its record, would be most of the cost of a question.
"""

import json
from contextlib import suppress
from datetime import date
from typing import Any, Literal, NotRequired, TypedDict

import msgspec

from timecapsule.domain.memories import EntryDetails
from timecapsule.storage.table import Item, from_wire


class _Wire(msgspec.Struct, gc=False):
    """These never refer back to themselves, so the garbage collector need not track them."""


class _Text(_Wire):
    value: str = msgspec.field(name="S")


class _Day(_Wire):
    value: date = msgspec.field(name="S")


class _Number(_Wire):
    digits: str = msgspec.field(name="N")


class _Bytes(_Wire):
    value: bytes = msgspec.field(name="B")


class _Format(_Wire):
    digits: Literal["1", "2"] = msgspec.field(name="N")  # Those known to keep their words in this way.


class _RichTextFields(_Wire):
    text: _Text


class _RichText(_Wire):
    fields: _RichTextFields = msgspec.field(name="M")


class _Texts(_Wire):
    values: list[_Text] = msgspec.field(name="L")


class _DetailsFields(_Wire):
    place: _Text | None = None
    tags: _Texts | None = None
    mood: _Text | None = None
    activities: _Texts | None = None


class _Details(_Wire):
    fields: _DetailsFields = msgspec.field(name="M")

    def read(self) -> EntryDetails:
        fields = self.fields
        return EntryDetails(
            fields.place.value if fields.place else "",
            tuple(tag.value for tag in fields.tags.values) if fields.tags else (),
            fields.mood.value if fields.mood else "",
            tuple(each.value for each in fields.activities.values) if fields.activities else (),
        )


class UsualEntry(_Wire):
    format: _Format
    life: _Number
    message: _Text
    written_on: _Day
    text: _RichText
    id: _Text | None = None
    about: _Text | None = None
    details: _Details | None = None
    vectors: _Bytes | None = None


class _Page(TypedDict):
    Items: list[msgspec.Raw]
    LastEvaluatedKey: NotRequired[Any]


class _UsualPage(TypedDict):
    Items: list[UsualEntry]
    LastEvaluatedKey: NotRequired[Any]


_read_usual_page = msgspec.json.Decoder(_UsualPage).decode
_split_page, _read_entry = msgspec.json.Decoder(_Page).decode, msgspec.json.Decoder(UsualEntry).decode


def read_page(life: int, body: bytes) -> Item:
    """Each of its "Items" is a `UsualEntry` of this life, or else the whole item in plain values."""
    digits = str(life)
    with suppress(msgspec.DecodeError):
        usual = _read_usual_page(body)
        if all(entry.life.digits == digits for entry in usual["Items"]):
            return dict(usual)
    try:
        page = _split_page(body)
    except msgspec.DecodeError:  # It refuses half of a surrogate pair, which `json` accepts.
        whole: Item = json.loads(body)
        return whole | {"Items": [from_wire(item) for item in whole["Items"]]}
    return {**page, "Items": (_read_item(item, digits) for item in page["Items"])}


def _read_item(item: msgspec.Raw, life: str) -> UsualEntry | Item:
    try:
        entry = _read_entry(item)
    except msgspec.DecodeError:
        entry = None
    return entry if entry and entry.life.digits == life else from_wire(json.loads(bytes(item)))
