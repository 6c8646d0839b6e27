"""Finds the zone that a person means by a name, a city, a country, an offset or a location."""

import unicodedata

from timecapsule.domain.zones import load_zone
from timecapsule.language.places.city_in_area import find_city_in_area
from timecapsule.language.places.index import Zones, key_of, zones_of_place
from timecapsule.language.places.offsets import is_offset, read_offset, storable

__all__ = ["find_zones", "is_offset", "zone_at"]

MAX_CHOICES = 6
MAX_TEXT = 100
DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))


def find_zones(text: str) -> Zones:
    """Storable zone names: one if the text is clear, several if it must be asked about, none if unknown."""
    if len(text) > MAX_TEXT:
        return ()
    text = unicodedata.normalize("NFKC", text).translate(DASHES).strip()
    found = read_offset(text)
    if found is None:
        found = zones_of_place(key_of(text)) or find_city_in_area(text)
    return tuple(name for name in found if load_zone(name))[:MAX_CHOICES]


def zone_at(latitude: float, longitude: float) -> str | None:
    if not (-90 <= latitude <= 90 and -180 <= longitude <= 180):
        return None
    from tzfpy import get_tz  # Its map of the world is large, and few people share a location.

    name = get_tz(longitude, latitude)
    return storable(name) if name and load_zone(name) else None
