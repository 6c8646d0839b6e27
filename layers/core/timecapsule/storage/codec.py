"""The product's dataclasses as plain data, and back.

A field's name is its stored name, so renaming one changes the format: docs/formats.md is the
contract, and the samples under tests/ hold every release to it. A field that is none, false, zero or
empty is left out when that is also its default.
"""

from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from datetime import UTC, date, datetime, time
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin

from timecapsule.domain.due import Day, Instant, read_due, write_due
from timecapsule.domain.richtext import RichText, from_entities

T = TypeVar("T")

_READERS: dict[object, Callable[[Any], Any]] = {
    datetime: lambda seconds: datetime.fromtimestamp(seconds, UTC),
    date: date.fromisoformat,
    time: time.fromisoformat,
    Day: read_due,
    RichText: lambda data: from_entities(data["text"], data.get("entities", ())),
}


def encode(value: Any) -> Any:
    match value:
        case Enum():
            return value.value
        case datetime():
            return int(value.timestamp())
        case date():
            return value.isoformat()
        case time():
            return f"{value:%H:%M}"
        case Day() | Instant():
            return write_due(value)
        case RichText():
            return {"text": value.text} | ({"entities": value.entities()} if value.spans else {})
        case tuple():
            return [encode(member) for member in value]
    if not is_dataclass(value):
        return value
    members = ((field, getattr(value, field.name)) for field in fields(value))
    return {field.name: encode(member) for field, member in members if member or member != field.default}


def decode(kind: type[T], data: Mapping[str, Any]) -> T:
    """Raises KeyError, TypeError or ValueError if the data does not fit."""
    return kind(**{name: read(data[name]) for name, read in _field_readers(kind) if name in data})  # type: ignore[arg-type]


@cache
def _field_readers(kind: Any) -> list[tuple[str, Callable[[Any], Any]]]:
    return [(field.name, _reader(field.type)) for field in fields(kind)]


def _reader(kind: Any) -> Callable[[Any], Any]:
    if isinstance(kind, UnionType):
        return _reader(next(member for member in get_args(kind) if member is not NoneType))
    if get_origin(kind) is tuple:
        read = _reader(get_args(kind)[0])
        return lambda members: tuple(map(read, members))
    if kind in _READERS:
        return _READERS[kind]
    return (lambda data: decode(kind, data)) if is_dataclass(kind) else kind  # type: ignore[arg-type]
