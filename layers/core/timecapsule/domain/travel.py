"""The zone that follows a flight, and the time to leave for an event."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from timecapsule.domain.availability import Calendar
from timecapsule.domain.events import Event
from timecapsule.domain.ids import short_id
from timecapsule.domain.person import Landing, Person
from timecapsule.domain.settings import Settings, Trip

TO_PARK_AND_WALK_IN = timedelta(minutes=15)
_SAME_JOURNEY = timedelta(hours=18)  # A flight that leaves this soon after a landing is on the same day.
_TRIPS_REMEMBERED = 50


def flights_to_land(person: Person, calendar: Calendar) -> list[Event]:
    """In order. Where two calendars show one flight, the one that knows the airport comes first."""
    last = person.delivery.landing
    flights = (flight for flight in calendar.flights if last is None or flight.end > last.at)
    return sorted(flights, key=lambda event: (event.end, not (event.flight and event.flight.certain)))


def land(person: Person, event: Event, now: datetime) -> Person:
    """The person once this flight is over. What they have not yet been told of an earlier one joins it."""
    assert event.flight
    settings, flight, earlier = person.settings, event.flight, person.delivery.landing
    before = (earlier and earlier.zone_before) or settings.zone
    if settings.zone_set_at and settings.zone_set_at > event.start:
        landing = Landing(event.end)
    elif flight.certain or flight.zones == (settings.zone,):
        settings = replace(settings, zone=flight.zones[0], zone_chosen=True)
        landing = Landing(event.end, before if before != settings.zone else None)
    elif earlier and event.start < earlier.at:
        # The same flight again: another calendar shows it, or its arrival time has been corrected.
        landing = replace(earlier, at=event.end)
    else:
        landing = Landing(event.end, before, is_uncertain=True, zones=flight.zones)
    return person.with_parts(settings=settings, delivery=person.delivery.rescheduled(now).landed(landing))


def journey_ends(landing: Landing, calendar: Calendar) -> datetime:
    end = landing.at
    for flight in calendar.flights:
        if flight.start < end + _SAME_JOURNEY:
            end = max(end, flight.end)
    return end


def time_to_leave(event: Event, minutes: int) -> datetime:
    return event.start - timedelta(minutes=minutes) - TO_PARK_AND_WALK_IN


def event_meant(calendar: Calendar, words: Sequence[str], now: datetime, *, is_flight: bool) -> Event | None:
    """The one that the words name best, or with no words the next that has a place. The sooner wins a tie."""
    if not words:
        ahead = [event for event in calendar.events if event.start > now and (event.place or event.online)]
        return min(ahead, key=lambda event: event.online, default=None)

    def score(event: Event) -> int:
        found = (2 * _begins_a_word(word, event.title) or _begins_a_word(word, event.place) for word in words)
        return sum(found) + 2 * (is_flight and event.flight is not None)

    named = (event for event in calendar.events if event.end > now and score(event))
    return max(named, key=lambda event: (score(event), event.start > now), default=None)


def remembered_minutes(settings: Settings, event: Event) -> int | None:
    return next((trip.minutes for trip in settings.trips if trip.place == _place_key(event)), None)


def remembering(settings: Settings, event: Event, minutes: int) -> Settings:
    others = (trip for trip in settings.trips if trip.place != _place_key(event))
    return replace(settings, trips=(Trip(_place_key(event), minutes), *others)[:_TRIPS_REMEMBERED])


def _begins_a_word(word: str, text: str) -> bool:
    """So "art" does not name a party. In a script without spaces, it may stand anywhere."""
    return re.search(f"(?<![a-z]){re.escape(word)}", text.casefold()) is not None


def _place_key(event: Event) -> str:
    """A hash, since the places themselves are kept for only two weeks."""
    return short_id(" ".join((event.place or event.title).casefold().split()), 10)
