"""Turns a stored zone name into its rules."""

import re
import struct
from datetime import timedelta, timezone, tzinfo
from functools import lru_cache
from pathlib import Path
from zoneinfo import ZoneInfo

import tzdata  # type: ignore[import-untyped]

# The host's rules differ from machine to machine and go stale; the package's are pinned with the code.
RULES = Path(tzdata.__file__).parent / "zoneinfo"


@lru_cache(maxsize=1024)
def load_zone(name: str) -> tzinfo | None:
    """The rules for an IANA name or a stored offset ("UTC+05:30"), or None if there are none."""
    if name.startswith(("UTC+", "UTC-")):
        return _fixed_offset(name)
    if not all(part.isascii() and part[:1].isalpha() and "." not in part for part in name.split("/")):
        return None
    try:
        with (RULES / name).open("rb") as rules:
            return ZoneInfo.from_file(rules, key=name)
    except (OSError, ValueError, struct.error):
        return None


@lru_cache(maxsize=1024)
def is_southern(name: str) -> bool:
    """Whether the zone's city lies south of the equator. An offset has none, and counts as northern."""
    places = (RULES / "zone.tab").read_text(encoding="utf-8")
    if found := re.search(rf"\t([+-])[0-9+-]+\t{re.escape(name)}\s", places):
        return found[1] == "-"
    links = (RULES / "tzdata.zi").read_text(encoding="utf-8")
    renamed = re.search(rf"^L (\S+) {re.escape(name)}$", links, re.MULTILINE)
    return renamed is not None and is_southern(renamed[1])


def _fixed_offset(name: str) -> tzinfo | None:
    found = re.fullmatch(r"UTC([+-])([0-9]{2}):([0-5][0-9])", name)
    if not found:
        return None
    offset = timedelta(hours=int(found[2]), minutes=int(found[3])) * (-1 if found[1] == "-" else 1)
    return timezone(offset, name) if timedelta(hours=-12) <= offset <= timedelta(hours=14) else None
