"""The person's time zone, and the clock in it. A change applies to capsules already sealed."""

from dataclasses import replace

from timecapsule.chat.turn import Turn
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Keyboard
from timecapsule.domain.richtext import RichText
from timecapsule.messages import managing as says
from timecapsule.messages.dates import time_text, weekday_text
from timecapsule.messages.wording import Text, sentences
from timecapsule.render.replies import command_button, rows


def timezone(turn: Turn, place: str) -> None:
    from timecapsule.language.places import find_zones, is_offset  # Large, and seldom needed.

    if turn.message and turn.message.location:
        zones = _zones_at(*turn.message.location)
    else:
        zones = find_zones(place) if place else ()
    if len(zones) == 1:
        turn.change_settings(replace(turn.settings, zone=zones[0], zone_chosen=True, zone_set_at=turn.now))
        warning = says.OFFSET_WARNING if is_offset(zones[0]) else None
        turn.say(sentences(with_clock(turn, says.ZONE_SET), warning), keyboard=Keyboard.REMOVE)
        return
    turn.expect(Awaited.TIMEZONE)
    if zones:
        turn.say(says.WHICH_ZONE, rows(*(command_button(RichText(z), "timezone", z) for z in zones), width=1))
    else:
        lead = says.UNKNOWN_PLACE if place else says.CURRENT_ZONE(zone=turn.settings.zone)
        turn.say(sentences(lead, says.NAME_A_CITY), keyboard=Keyboard.ASK_LOCATION)


def offer_zone(turn: Turn, latitude: float, longitude: float) -> None:
    """A location that nobody asked for may be a café rather than a home."""
    buttons = (command_button(says.USE_ZONE(zone=z), "timezone", z) for z in _zones_at(latitude, longitude))
    turn.say(says.ZONE_FROM_LOCATION, rows(*buttons))


def _zones_at(latitude: float, longitude: float) -> tuple[str, ...]:
    from timecapsule.language.places import zone_at

    zone = zone_at(latitude, longitude)
    return (zone,) if zone else ()


def with_clock(turn: Turn, text: Text) -> Text:
    local = turn.now.astimezone(turn.settings.tz)
    return text(zone=turn.settings.zone, time=time_text(local.time()), day=weekday_text(local.date()))
