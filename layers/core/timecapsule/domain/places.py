"""Finds the zone that a person means by a name, a city, a country, an offset or a location."""

import re
import unicodedata
from functools import cache

from timecapsule.domain.place_names import (
    ABBREVIATIONS,
    CITIES,
    COUNTRY_NAMES,
    COUNTRY_ZONES,
    REGIONS,
    US_STATES,
)
from timecapsule.domain.zones import RULES, load_zone

MAX_CHOICES = 6
MAX_TEXT = 100
# Letters that Unicode does not split into a base and an accent.
PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "ı": "i", "đ": "d", "æ": "ae", "&": " and "})
DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))

Zones = tuple[str, ...]


def find_zones(text: str) -> Zones:
    """Storable zone names: one if the text is clear, several if it must be asked about, none if unknown."""
    if len(text) > MAX_TEXT:
        return ()
    text = unicodedata.normalize("NFKC", text).translate(DASHES).strip()
    found = _offset(text)
    if found is None:
        key = _key(text)
        found = _named(key) or _named(re.sub(r" (time ?zone|time|city)$", "", key)) or _qualified(key)
    return tuple(name for name in found if load_zone(name))[:MAX_CHOICES]


def is_offset(name: str) -> bool:
    """Whether a stored zone is a fixed distance from UTC, and so knows no daylight saving."""
    return name.startswith(("UTC+", "UTC-", "Etc/GMT+", "Etc/GMT-"))


def zone_at(latitude: float, longitude: float) -> str | None:
    if not (-90 <= latitude <= 90 and -180 <= longitude <= 180):
        return None
    from tzfpy import get_tz  # Its map of the world is large, and few people share a location.

    name = get_tz(longitude, latitude)
    return _storable(name) if name and load_zone(name) else None


def _offset(text: str) -> Zones | None:
    """None if the text is not written as an offset; no zones if it is one that no place has."""
    compact = re.sub(r"(?i)\s*(utc|gmt|[+-])\s*", r"\1", text).lower().rstrip(".!")
    found = re.fullmatch(r"(?:utc|gmt)?([+-])([0-9]{1,2}?)(?:(:|\.|,|)([0-5][0-9])|[.,](5|75))?h?", compact)
    if not found:
        return None
    sign, hours, separator, minutes, decimal = found.groups()
    if separator in (".", ",") and minutes == "50":
        decimal = "5"
    minutes = {"5": "30", "75": "45"}.get(decimal, minutes or "00")
    name = f"UTC{sign}{int(hours):02}:{minutes}"
    if name[4:] == "00:00":
        return ("UTC",)
    return (name,) if int(minutes) % 15 == 0 else ()


def _storable(name: str) -> str:
    """IANA's "Etc/GMT+3" is three hours west, which reads as a mistake. It is stored as "UTC-03:00"."""
    found = re.fullmatch(r"Etc/GMT([+-][1-9][0-9]?)", name)
    if found:
        return f"UTC{-int(found[1]):+03}:00"
    return "UTC" if name.startswith("Etc/") else name


def _key(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().translate(PLAIN_LETTERS))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = re.findall(r"[^\W_]+|[+-](?=\d)", re.sub(r"['’ʻ.]", "", re.sub(r"\bst\.", "st ", plain)))
    return " ".join("st" if word == "saint" else word for word in words).removeprefix("the ")


def _named(key: str) -> Zones:
    return _names().get(key, ())


def _qualified(key: str) -> Zones:
    """A place and its country or state, as in "Paris, France". The two must agree."""
    words = key.split()
    for count in range(len(words) - 1, 0, -1):
        place, area = _named(" ".join(words[:count])), _areas().get(" ".join(words[count:]), ())
        if agreed := tuple(name for name in place if name in area):
            return agreed
    return ()


def _rows(file_name: str) -> list[list[str]]:
    lines = (RULES / file_name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def _listed(table: dict[str, str]) -> dict[str, Zones]:
    """Turns a table of names by zone round. A name under several zones is ambiguous."""
    zones: dict[str, Zones] = {}
    for zone, names in table.items():
        for key in map(_key, names.split(",")):
            zones[key] = (*zones.get(key, ()), zone)
    return zones


@cache
def _countries() -> dict[str, Zones]:
    """All zones of each country, by its code."""
    zones: dict[str, Zones] = {}
    for code, _, zone, *_ in _rows("zone.tab"):
        zones[code] = (*zones.get(code, ()), zone)
    return zones


@cache
def _country_codes() -> dict[str, str]:
    codes = {_key(name): code for code, name in _rows("iso3166.tab")}
    return codes | {key: code for key, (code,) in _listed(COUNTRY_NAMES).items()}


@cache
def _areas() -> dict[str, Zones]:
    areas = {code.lower(): zones for code, zones in _countries().items()}
    areas |= {key: _countries().get(code, ()) for key, code in _country_codes().items()}
    for key, zones in (*_listed(REGIONS).items(), *_listed(US_STATES).items()):
        areas[key] = areas.get(key, ()) + zones
    return areas


@cache
def _names() -> dict[str, Zones]:
    """Every name that stands alone. Later sources override earlier ones."""
    current = {zone for zones in _countries().values() for zone in zones}
    names: dict[str, Zones] = {}
    for name, zone in _iana_names(current).items():
        names[_key(name)] = (_storable(zone),)
        city = _key(name.rpartition("/")[2])
        # The last word of "Brazil/East" or "Australia/North" names no place.
        if city not in ("north", "south", "east", "west", "general", "continental") and "Etc/" not in name:
            names[city] = tuple(dict.fromkeys((*names.get(city, ()), _storable(zone))))
    for key, code in _country_codes().items():
        main_zones = COUNTRY_ZONES.get(code, "").split()
        names[key] = tuple(main_zones) or _countries().get(code, ())
    states = {key: zones for key, zones in _listed(US_STATES).items() if len(key) > 2}
    return names | states | _listed(REGIONS) | _listed(CITIES) | _listed(ABBREVIATIONS)


def _iana_names(current: set[str]) -> dict[str, str]:
    """Each IANA name, with the name to store for it: an old name gives way to the one that replaced it."""
    names = {}
    for line in (RULES / "tzdata.zi").read_text(encoding="utf-8").splitlines():
        if line.startswith("Z ") and line.split()[1] != "Factory":
            names[line.split()[1]] = line.split()[1]
        elif line.startswith("L "):
            _, target, name = line.split()
            names[name] = name if name in current else target
    return names
