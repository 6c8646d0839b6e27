"""Distances over the Earth."""

from math import asin, cos, radians, sin, sqrt

from timecapsule.domain.events import Point

_EARTH_RADIUS_KM = 6371


def kilometres(one: Point, other: Point) -> float:
    north, east = radians(other.latitude - one.latitude), radians(other.longitude - one.longitude)
    half_chord = (
        sin(north / 2) ** 2 + cos(radians(one.latitude)) * cos(radians(other.latitude)) * sin(east / 2) ** 2
    )
    return 2 * _EARTH_RADIUS_KM * asin(min(1, sqrt(half_chord)))
