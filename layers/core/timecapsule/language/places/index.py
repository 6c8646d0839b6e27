"""Looks up zones by name, in our tables and in the zone database's own."""

import re
from functools import cache

from timecapsule.domain.zones import RULES
from timecapsule.language.accents import folded, with_endings
from timecapsule.language.generated_names import names_in
from timecapsule.language.languages import NAMES
from timecapsule.language.places.areas import (
    CONTINENTS,
    COUNTRY_NAMES,
    COUNTRY_ZONES,
    OTHER_REGIONS,
    REGIONS,
    US_STATES,
)
from timecapsule.language.places.cyrillic import CITIES_IN_CYRILLIC
from timecapsule.language.places.names import ABBREVIATIONS, CITIES, NAMESAKES
from timecapsule.language.places.offsets import storable
from timecapsule.language.places.other_names import OTHER_NAMES

Zones = tuple[str, ...]


def key_of(text: str) -> str:
    """A name without case, accents or punctuation."""
    plain = folded(text).replace("&", " and ")
    words = re.findall(r"[^\W_]+|[+-](?=\d)", re.sub(r"['’ʻ.]", "", re.sub(r"\bst\.", "st ", plain)))
    return " ".join("st" if word == "saint" else word for word in words).removeprefix("the ")


def zones_of_place(key: str) -> Zones:
    """The zones of anything that can be named alone: a zone, a city, a region or a country."""
    keys = key, re.sub(r" (time ?zone|time|city)$", "", key)
    zones = _names().get(key) or _names().get(keys[1], ())
    if not zones and not key.isascii():
        zones = _cyrillic_names().get(key, ())
    return zones or next((_offered_for(code) for code in map(_translated_countries().get, keys) if code), ())


def zones_of_area(key: str) -> Zones:
    """The zones of a country, state or province, the likeliest first."""
    return tuple(dict.fromkeys(_regions().get(key, ()) + _zones_of_country(key)))


def main_zones(key: str) -> Zones:
    """Those of an area that are worth offering."""
    main = COUNTRY_ZONES.get(_country_code(key), "").split()
    return tuple(dict.fromkeys((*_regions().get(key, ()), *(main or _zones_of_country(key)))))


def continent_prefixes(key: str) -> tuple[str, ...]:
    """How the names of its zones begin."""
    return tuple(CONTINENTS.get(key.title(), "").split())


def is_within(zone: str, zones: Zones) -> bool:
    """Whether it is one of them, or keeps the same time as one in its own country, as Louisville does."""
    same_country = next((each for each in _countries().values() if zone in each), ())
    return zone in zones or any(_rule(other) == _rule(zone) for other in zones if other in same_country)


@cache
def _rule(zone: str) -> bytes:
    """A zone's file ends with the rule that its clocks follow from here on."""
    return (RULES / zone).read_bytes().splitlines()[-1]


def _country_code(key: str) -> str:
    return _country_codes().get(key) or _translated_countries().get(key) or key.upper()


def _offered_for(country_code: str) -> Zones:
    return tuple(COUNTRY_ZONES.get(country_code, "").split()) or _countries().get(country_code, ())


def _zones_of_country(key: str) -> Zones:
    return _countries().get(_country_code(key), ())


def _rows(file_name: str) -> list[list[str]]:
    lines = (RULES / file_name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]


def _by_name(table: dict[str, str]) -> dict[str, Zones]:
    """Inverts a table of names by zone. A name under several zones is ambiguous."""
    zones: dict[str, Zones] = {}
    for zone, names in table.items():
        for key in map(key_of, names.split(",")):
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
    codes = {key_of(name): code for code, name in _rows("iso3166.tab")}
    return codes | {key: code for key, (code,) in _by_name(COUNTRY_NAMES).items()}


@cache
def _translated_countries() -> dict[str, str]:
    """Codes by name, in every language. Granada stays a city, and a name for two countries is left out."""
    codes: dict[str, set[str]] = {}
    for language in NAMES:
        for code, name in names_in(language).countries.items():
            if code in _countries():
                codes.setdefault(key_of(name), set()).add(code)
    taken = _names().keys() | _regions().keys()
    return {key: each.pop() for key, each in codes.items() if len(each) == 1 and key not in taken}


@cache
def _regions() -> dict[str, Zones]:
    regions: dict[str, Zones] = {}
    for table in (REGIONS, US_STATES, OTHER_REGIONS):
        for key, zones in _by_name(table).items():
            regions[key] = regions.get(key, ()) + zones
    return regions


@cache
def _names() -> dict[str, Zones]:
    """Every name that stands alone. Later sources override earlier ones."""
    current = {zone for zones in _countries().values() for zone in zones}
    names: dict[str, Zones] = {}
    for name, zone in _iana_names(current).items():
        names[key_of(name)] = (storable(zone),)
        city = key_of(name.rpartition("/")[2])
        # The last word of "Brazil/East" or "Australia/North" names no place.
        if city not in ("north", "south", "east", "west", "general", "continental") and "Etc/" not in name:
            names[city] = tuple(dict.fromkeys((*names.get(city, ()), storable(zone))))
    for key, code in _country_codes().items():
        names[key] = _offered_for(code)
    names |= {key: _regions()[key] for key in _by_name(US_STATES) | _by_name(REGIONS) if len(key) > 2}
    namesakes = {key_of(name): tuple(zones.split()) for name, zones in NAMESAKES.items()}
    return _by_name(OTHER_NAMES) | names | namesakes | _by_name(CITIES) | _by_name(ABBREVIATIONS)


@cache
def _cyrillic_names() -> dict[str, Zones]:
    return _by_name({zone: with_endings(names, ",") for zone, names in CITIES_IN_CYRILLIC.items()})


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
