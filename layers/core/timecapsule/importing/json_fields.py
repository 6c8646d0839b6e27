"""Reads the fields of a JSON object, whatever types an export has given them."""

import re
from typing import Any


def text_in(fields: dict[str, Any], name: str) -> str:
    """A JSON field as text. A tool that saved the file again may have made a number of it."""
    value = fields.get(name)
    return str(value) if isinstance(value, str | int | float) and not isinstance(value, bool) else ""


def whole_number(fields: dict[str, Any], name: str) -> int:
    """0 if it is not one."""
    found = re.fullmatch(r"([0-9]{1,19})(?:\.0)?", text_in(fields, name))
    return int(found[1]) if found else 0


def texts_in(fields: dict[str, Any], name: str) -> list[str]:
    """A list of texts, or one text that stands for such a list."""
    value = fields.get(name)
    return [text_in({name: each}, name) for each in (value if isinstance(value, list) else [value])]


def object_in(fields: dict[str, Any], name: str) -> dict[str, Any]:
    """With its keys in lower case."""
    value = fields.get(name)
    return {key.lower(): value[key] for key in value} if isinstance(value, dict) else {}


def objects_in(fields: dict[str, Any], name: str) -> list[dict[str, Any]]:
    value = fields.get(name)
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
