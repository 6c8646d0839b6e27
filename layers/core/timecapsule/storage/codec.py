"""The product's dataclasses as plain data, and back.

A field's name is its stored name, so renaming one changes the format: docs/formats.md is the
contract, and the samples under tests/ hold every release to it. A field that is none, false, zero or
empty is left out when that is also its default.
"""

from collections.abc import Callable, Mapping
from dataclasses import Field, fields, is_dataclass
from datetime import UTC, date, datetime, time
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin

from timecapsule.domain.due import Day, Instant, read_due, write_due
from timecapsule.domain.richtext import RichText, from_entities
from timecapsule.domain.stored import NOT_STORED, Stored

T = TypeVar("T")
Reader = Callable[[Any], Any]

_PLAIN = (str, int, bool, bytes)
_READERS: dict[object, Reader] = {
    datetime: lambda seconds: datetime.fromtimestamp(seconds, UTC),
    date: date.fromisoformat,
    time: time.fromisoformat,
    Day: read_due,
    RichText: lambda data: from_entities(data["text"], data.get("entities", ())),
}


def encode(value: Any) -> Any:
    if type(value) in _PLAIN:
        return value
    match value:
        case Enum():
            return value.value
        case float():
            return repr(value)  # DynamoDB would take only a Decimal, which JSON would not.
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
    return _encode_fields(value) if is_dataclass(value) else value


def decode(kind: type[T], data: Mapping[str, Any]) -> T:
    """Raises KeyError, TypeError or ValueError if the data does not fit."""
    plain, inline, names = _layout(kind)  # type: ignore[arg-type]
    values = {name: read(data[name]) for name, read in plain if name in data}
    values |= {name: decode(part, data) for name, part in inline}
    if issubclass(kind, Stored) and not names.issuperset(data):
        values["unknown"] = {name: value for name, value in data.items() if name not in names}
    return kind(**values)


def stored_names(kind: type) -> frozenset[str]:
    return _layout(kind)[2]


def _encode_fields(record: Any) -> dict[str, Any]:
    data = dict(record.unknown) if isinstance(record, Stored) else {}
    kind: Any = type(record)
    for name, default, is_inline in _defaults(kind):
        member = getattr(record, name)
        if is_inline:
            data |= _encode_fields(member)
        elif member or member != default:
            data[name] = encode(member)
    return data


def _own_fields(kind: Any) -> list[Field[Any]]:
    return [field for field in fields(kind) if field.name != "unknown" and field.metadata != NOT_STORED]


@cache
def _defaults(kind: Any) -> list[tuple[str, object, bool]]:
    """Each stored field's name and default, and whether it is inline."""
    return [(field.name, field.default, "inline" in field.metadata) for field in _own_fields(kind)]


@cache
def _layout(kind: Any) -> tuple[list[tuple[str, Reader]], list[tuple[str, Any]], frozenset[str]]:
    """A dataclass's ordinary fields with their readers, its inline parts, and all its stored names."""
    inline: list[tuple[str, Any]] = [
        (field.name, field.type) for field in _own_fields(kind) if "inline" in field.metadata
    ]
    plain = [(field.name, _reader(field.type)) for field in _own_fields(kind) if not field.metadata]
    return plain, inline, frozenset(dict(plain)).union(*(_layout(part)[2] for _, part in inline))


def _reader(kind: Any) -> Reader:
    if isinstance(kind, UnionType):
        return _reader(next(member for member in get_args(kind) if member is not NoneType))
    if get_origin(kind) is tuple:
        read = _reader(get_args(kind)[0])
        return lambda members: tuple(map(read, members))
    if kind in _READERS:
        return _READERS[kind]
    return (lambda data: decode(kind, data)) if is_dataclass(kind) else kind  # type: ignore[arg-type]
