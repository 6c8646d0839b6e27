"""Zones that are a fixed distance from UTC."""

import re

# Russia's zones are named by their distance from Moscow, whose clocks never change: "МСК+2".
_MINUTES_EAST = {"msk": 180, "мск": 180}


def is_offset(name: str) -> bool:
    """Whether a stored zone is a fixed distance from UTC, and so knows no daylight saving."""
    return name.startswith(("UTC+", "UTC-", "Etc/GMT+", "Etc/GMT-"))


def read_offset(text: str) -> tuple[str, ...] | None:
    """None if the text is not written as an offset; no zones if it is one that no place has."""
    compact = re.sub(r"(?i)\s*(utc|gmt|msk|мск|[+-])\s*", r"\1", text).lower().rstrip(".!")
    found = re.fullmatch(
        r"(utc|gmt|msk|мск)?([+-])([0-9]{1,2}?)(?:(:|\.|,|)([0-5][0-9])|[.,](5|75))?h?", compact
    )
    if not found:
        return None
    base, sign, hours, separator, minutes, decimal = found.groups()
    if separator in (".", ",") and minutes == "50":
        decimal = "5"
    minutes = {"5": "30", "75": "45"}.get(decimal, minutes or "00")
    east = int(f"{sign}1") * (int(hours) * 60 + int(minutes)) + _MINUTES_EAST.get(base, 0)
    if east == 0:
        return ("UTC",)
    name = f"UTC{'+' if east > 0 else '-'}{abs(east) // 60:02}:{abs(east) % 60:02}"
    return (name,) if east % 15 == 0 else ()


def storable(name: str) -> str:
    """IANA's "Etc/GMT+3" is three hours west, which reads as a mistake. It is stored as "UTC-03:00"."""
    found = re.fullmatch(r"Etc/GMT([+-][1-9][0-9]?)", name)
    if found:
        return f"UTC{-int(found[1]):+03}:00"
    return "UTC" if name.startswith("Etc/") else name
