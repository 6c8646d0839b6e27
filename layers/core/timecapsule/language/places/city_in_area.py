"""A city with where it is: "Toronto, Ontario, Canada", "Paris France" or "Asia/Mumbai".

One zone is given only if the parts agree. If they disagree, the zones of each are offered.
"""

from collections.abc import Iterator

from timecapsule.language.places.index import (
    Zones,
    continent_prefixes,
    is_within,
    key_of,
    main_zones,
    zones_of_area,
    zones_of_place,
)

MAX_AREAS = 3


def find_city_in_area(text: str) -> Zones:
    if "/" in text:
        return _find_path([key_of(part) for part in text.split("/")])
    written = [part.strip() for part in text.split(",") if key_of(part)]
    keys = [key_of(part) for part in written]
    if len(keys) > 1 and zones_of_place(keys[0]) and zones_of_area(keys[-1]):
        return _find(keys[0], keys[1:])
    if len(keys) > 1 and zones_of_area(keys[0]) and zones_of_place(keys[-1]):
        return _find(keys[-1], keys[-2::-1])
    if (zones := _find_run_together(text)) or len(keys) < 2 or not zones_of_area(keys[-1]):
        return zones
    # The town is unknown, so its area decides. But in "thanks, ok" there is no Oklahoma.
    is_a_word = len(keys[-1]) == 2 and not written[-1].isupper() and not zones_of_place(keys[-1])
    return () if is_a_word else _find(keys[0], keys[1:])


def _find_path(keys: list[str]) -> Zones:
    """The widest part comes first, and the city must be a known one."""
    city, areas = keys[-1], keys[-2::-1]
    prefixes = continent_prefixes(areas[-1])
    if prefixes:
        areas.pop()
    if not zones_of_place(city) or (areas and not zones_of_area(areas[-1])):
        return ()
    zones = _find(city, areas) if areas else zones_of_place(city)
    on_it = tuple(zone for zone in zones if zone.startswith(prefixes or ""))
    # A continent can choose between a city's zones, but not between parts that disagree.
    return on_it if set(zones) <= set(zones_of_place(city)) or on_it == zones else ()


def _find_run_together(text: str) -> Zones:
    """With no commas to go by, every part must be known. The longest name for the city is tried first."""
    words = key_of(text).split()
    for count in range(len(words) - 1, 0, -1):
        city = " ".join(words[:count])
        if zones_of_place(city) and (areas := next(_as_areas(words[count:], MAX_AREAS), None)):
            return _find(city, areas)
    return ()


def _as_areas(words: list[str], most: int) -> Iterator[list[str]]:
    if not words:
        yield []
    for count in range(len(words) if most else 0, 0, -1):
        if zones_of_area(first := " ".join(words[:count])):
            yield from ([first, *rest] for rest in _as_areas(words[count:], most - 1))


def _find(city: str, areas: list[str]) -> Zones:
    """`areas` end with the widest, which is known. The city and the others may be unknown."""
    widest = zones_of_area(areas[-1])
    # Codes are shared between countries: in "Curitiba, PR, Brazil" there is no Puerto Rico.
    inner = [
        key
        for key in areas[:-1]
        if zones_of_area(key) and (len(key) > 2 or _agreeing(zones_of_area(key), [areas[-1]]))
    ]
    known = [*inner, areas[-1]]
    if agreed := _agreeing(zones_of_place(city), known):
        return agreed
    narrowest = _agreeing(main_zones(known[0]), known[1:])
    # "London, Ontario, Canada" names its place twice over, and the London that we know is in neither.
    is_a_namesake = bool(inner) and not any(is_within(zone, widest) for zone in zones_of_place(city))
    if narrowest and (not zones_of_place(city) or is_a_namesake):
        return narrowest
    offered = [
        narrowest or main_zones(known[0]),
        zones_of_place(city),
        () if narrowest else main_zones(areas[-1]),
    ]
    # The first of each part comes before the second of any, since only a few fit on buttons.
    ranked = sorted(
        (rank, part, zone) for part, zones in enumerate(offered) for rank, zone in enumerate(zones)
    )
    return tuple(dict.fromkeys(zone for _, _, zone in ranked))


def _agreeing(zones: Zones, areas: list[str]) -> Zones:
    return tuple(zone for zone in zones if all(is_within(zone, zones_of_area(key)) for key in areas))
