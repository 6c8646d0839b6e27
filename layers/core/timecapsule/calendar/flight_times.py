"""A ticket gives each time by the clock at its airport, often with no zone."""

from datetime import datetime
from itertools import product
from typing import Any

from timecapsule.calendar.flight_titles import own_flight, zones_at_each_end
from timecapsule.calendar.times import DefaultZones, is_floating, with_zone
from timecapsule.calendar.titles import place_of, title_of
from timecapsule.domain.events import Event
from timecapsule.domain.zones import load_zone


def add_airport_zones(event: Any, zones: DefaultZones) -> None:
    """Changes `event` if it is a flight. Of namesake cities, it takes the likeliest that makes it one."""
    start, end = event["DTSTART"], event.get("DTEND")
    if not isinstance(start.dt, datetime) or not (is_floating(start) or (end and is_floating(end))):
        return
    title, place = title_of(event), place_of(str(event.get("LOCATION", "")))
    origins, destinations = zones_at_each_end(title, place)
    if not (origins or destinations):
        return
    default = zones.calendar or zones.person
    for origin, destination in product(origins or [""], destinations or [""]):
        leaves = with_zone(start, (origin and load_zone(origin)) or default)
        if end and isinstance(end.dt, datetime):
            lands = with_zone(end, (destination and load_zone(destination)) or leaves.tzinfo or default)
        elif "DURATION" in event:
            lands = leaves + event["DURATION"].dt
        else:
            return
        if own_flight(Event("", leaves, lands, title, place)):
            start.dt = leaves
            if end:
                end.dt = lands
            return
