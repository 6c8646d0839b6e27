"""Marks the flights among a calendar's events, merges duplicates, and settles where each one lands."""

from dataclasses import replace
from datetime import timedelta

from timecapsule.calendar import airports
from timecapsule.calendar.flight_titles import could_be_flown, flight_number, own_flight
from timecapsule.domain.events import Event, Flight

_SAME_DEPARTURE = timedelta(hours=18)  # A flight's number comes round again after a day.


def with_flights(events: list[Event]) -> list[Event]:
    """Takes the most recently changed event first, which wins among duplicates that are equally good."""
    found = [(event, own_flight(event)) for event in events]
    flights = _merged([(event, flight) for event, flight in found if flight])
    marked = []
    for index, (event, flight) in enumerate(flights):
        # The next flight leaves from where this one lands, or this one returns to where the last one left.
        neighbours = flights[index + 1 : index + 2] + flights[max(0, index - 1) : index]
        origins = [other.origin for _, other in neighbours]
        marked.append(replace(event, flight=_with_destination_settled(flight, origins)))
    return [event for event, flight in found if not flight] + marked


def _merged(flights: list[tuple[Event, Flight]]) -> list[tuple[Event, Flight]]:
    kept: dict[int, list[tuple[Event, Flight]]] = {}  # By the day of departure.
    for event, flight in sorted(flights, key=lambda pair: _quality(*pair), reverse=True):
        day = event.start.toordinal()
        nearby = (other for near in range(day - 1, day + 2) for other in kept.get(near, ()))
        if not any(_is_duplicate(event, flight, *other) for other in nearby):
            kept.setdefault(day, []).append((event, flight))
    return sorted((pair for pairs in kept.values() for pair in pairs), key=lambda pair: pair[0].start)


def _quality(event: Event, flight: Flight) -> tuple[bool, bool, bool]:
    has_both_codes = bool(flight.origin and flight.destination and flight.destination.isupper())
    length = event.end - event.start
    is_plausible = has_both_codes and could_be_flown(flight.origin or "", flight.destination or "", length)
    return is_plausible, flight.certain, flight_number(event.title) is not None


def _is_duplicate(event: Event, flight: Flight, other_event: Event, other: Flight) -> bool:
    if flight.origin and other.origin and flight.origin != other.origin:
        return False  # The legs of one journey can share a number.
    if flight.zones and other.zones and not set(flight.zones) & set(other.zones):
        return False
    if event.start < other_event.end and other_event.start < event.end:
        return True
    number = flight_number(event.title)
    has_same_number = number is not None and number == flight_number(other_event.title)
    return has_same_number and abs(event.start - other_event.start) < _SAME_DEPARTURE


def _with_destination_settled(flight: Flight, codes: list[str | None]) -> Flight:
    """A flight to "London" is certain once a neighbouring one leaves from LHR."""
    if not flight.certain and flight.destination:
        for code in filter(None, codes):
            if airports.serves(code, flight.destination):
                return replace(airports.flight_to_code(flight.origin, code), destination=flight.destination)
    return flight
