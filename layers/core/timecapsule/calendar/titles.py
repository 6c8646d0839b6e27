"""An event's title and place, each as one short line."""

import re
import unicodedata
from typing import Any

from timecapsule.calendar import limits

_INVISIBLE = re.compile(r"[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_SPACE = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")


def title_of(event: Any) -> str:
    return _one_line(event.get("SUMMARY", ""), limits.TITLE_CHARACTERS)


def place_of(text: str) -> str:
    return _one_line(text, limits.PLACE_CHARACTERS)


def _one_line(text: str, limit: int) -> str:
    line = _SPACE.sub(" ", _INVISIBLE.sub("", text)).strip()[: 2 * limit]
    return unicodedata.normalize("NFC", line)[:limit].rstrip()
