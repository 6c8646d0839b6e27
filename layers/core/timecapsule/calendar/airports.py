"""Airports by code and by city, and the zones that a flight to one may land in."""

import re
from functools import cache

import airportsdata
from airportsdata import Airport

from timecapsule.domain.events import Flight
from timecapsule.domain.zones import load_zone
from timecapsule.language.accents import folded
from timecapsule.language.places import MAX_CHOICES, find_zones


def with_code(code: str) -> list[Airport]:
    """One airport, or those of a city that has a code of its own, such as LON."""
    if code in _airports():
        return [_airports()[code]]
    return list(_cities_with_codes()[code]["airports"].values()) if code in _cities_with_codes() else []


def in_city(words: str) -> list[Airport]:
    """Takes more after the name too, as in "TOULOUSE FR", "Portland, Maine" and "London Heathrow"."""
    names = _plain(words).split()
    for count in range(len(names), 0, -1):
        airports, more = _by_city().get(" ".join(names[:count]), []), " ".join(names[count:])
        if airports and more:
            zones = find_zones(words)
            airports = [airport for airport in airports if airport["tz"] in zones or _fits(airport, more)]
        if airports:
            return airports
    return []


def _fits(airport: Airport, words: str) -> bool:
    """Whether the words are the airport's country or state, or are in its name."""
    is_area = words in (airport["country"].lower(), _plain(airport["subd"]))
    return is_area or f" {words} " in f" {_plain(airport['name'])} "


def flight_to_code(origin: str | None, code: str) -> Flight:
    zones = _zones(with_code(code))
    return Flight(origin, code, zones, certain=len(zones) == 1)


def flight_to_city(origin: str | None, city: str) -> Flight:
    """Certain only if every airport of that name is in one zone, and the city is not an obscure one.

    The list of airports gives some cities only their local names, so an obscure match may be a namesake.
    """
    airports, well_known = in_city(city), find_zones(city)
    zones = tuple(dict.fromkeys((*well_known, *_zones(airports))))
    is_narrowed = bool(airports) and _plain(city) not in _by_city()
    is_known = bool(well_known) or is_narrowed or any("International" in a["name"] for a in airports)
    return Flight(origin, city, zones[:MAX_CHOICES], certain=len(zones) == 1 and is_known)


def zones_of_city(city: str) -> tuple[str, ...]:
    """Takes the Russian form after "from" too, as in "из Москвы" and "из Омска"."""
    names = (city, re.sub(r"(?<=[а-я])[ыи]$", "а", city), re.sub(r"(?<=[а-я])а$", "", city))
    return next(filter(None, (flight_to_city(None, name).zones for name in names if name)), ())


def is_a_city(name: str) -> bool:
    """With nothing after the name."""
    return has_an_airport(name) or bool(find_zones(name))


def has_an_airport(city: str) -> bool:
    return _plain(city) in _by_city()


def serves(code: str, city: str) -> bool:
    return any(airport in in_city(city) or _fits(airport, _plain(city)) for airport in with_code(code))


def _zones(airports: list[Airport]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(airport["tz"] for airport in airports if load_zone(airport["tz"])))


def _plain(name: str) -> str:
    return " ".join(re.findall(r"\w+", folded(name))).replace("saint ", "st ")


@cache
def _airports() -> dict[str, Airport]:
    return airportsdata.load("IATA")


@cache
def _cities_with_codes() -> dict[str, airportsdata.IATAMAC]:
    return airportsdata.load_iata_macs()


@cache
def _by_city() -> dict[str, list[Airport]]:
    cities: dict[str, list[Airport]] = {}
    for airport in _airports().values():
        cities.setdefault(_plain(airport["city"]), []).append(airport)
    return cities
