"""The person's time zone, and the clock in it. A change applies to capsules already sealed."""

from dataclasses import replace
from datetime import UTC, timedelta

from timecapsule.chat.managing.zone_choices import city_of, zones_by_clock
from timecapsule.chat.refusal import Stale
from timecapsule.chat.turn import Turn
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Keyboard, Tap
from timecapsule.domain.richtext import RichText
from timecapsule.messages import managing as says
from timecapsule.messages.dates import time_text, weekday_text
from timecapsule.messages.wording import Text, sentences
from timecapsule.render.replies import NOTHING, Rows, button, command_button, rows


def check_question(turn: Turn) -> Text:
    """Asks whether the zone is right. `check_buttons` has the answers."""
    return with_clock(turn, says.IS_ZONE_RIGHT)


def check_buttons() -> Rows:
    right = command_button(says.THATS_RIGHT, "timezone", NOTHING)
    return rows(right, command_button(says.CHANGE_ZONE, "timezone"))


def timezone(turn: Turn, place: str) -> None:
    if place == NOTHING:
        _choose(turn, turn.settings.zone)
        turn.say(with_clock(turn, says.ZONE_KEPT))
        return
    from timecapsule.language.places import find_zones, is_offset  # Large, and seldom needed.

    if turn.message and turn.message.location:
        zones = _zones_at(*turn.message.location)
    else:
        zones = find_zones(place) if place else ()
    if len(zones) == 1:
        _choose(turn, zones[0])
        warning = says.OFFSET_WARNING if is_offset(zones[0]) else None
        turn.say(sentences(with_clock(turn, says.ZONE_SET), warning), keyboard=Keyboard.REMOVE)
        return
    turn.expect(Awaited.TIMEZONE)
    if zones:
        turn.say(says.WHICH_ZONE, rows(*(command_button(RichText(z), "timezone", z) for z in zones), width=1))
    else:
        lead = says.UNKNOWN_PLACE if place else says.CURRENT_ZONE(zone=turn.settings.zone)
        locate = button(says.SHARE_LOCATION, Tap.ASK_LOCATION)
        turn.say(sentences(lead, says.WHAT_TIME_IS_IT), _clock_buttons(turn) + rows(locate))


def press_clock(turn: Turn, minutes_ahead: str) -> None:
    zones = zones_by_clock(turn.now).get(int(minutes_ahead)) if minutes_ahead.isdecimal() else None
    if not zones:
        raise Stale
    cities = (command_button(RichText(city_of(zone)), "timezone", zone) for zone in zones)
    turn.expect(Awaited.TIMEZONE)
    turn.say(says.WHICH_CITY, rows(*cities) + rows(button(says.SHARE_LOCATION, Tap.ASK_LOCATION)))


def press_location(turn: Turn) -> None:
    """Only the keyboard under the chat can ask for a location, and no message has both kinds of button."""
    turn.expect(Awaited.TIMEZONE)
    turn.say(says.NAME_A_CITY, keyboard=Keyboard.ASK_LOCATION)


def _choose(turn: Turn, zone: str) -> None:
    turn.change_settings(replace(turn.settings, zone=zone, zone_chosen=True, zone_set_at=turn.now))


def _clock_buttons(turn: Turn) -> Rows:
    utc = turn.now.astimezone(UTC)
    clocks = {time_text((utc + timedelta(minutes=ahead)).time()): ahead for ahead in zones_by_clock(turn.now)}
    return rows(*(button(RichText(at), Tap.ZONES_AT, ahead) for at, ahead in sorted(clocks.items())), width=5)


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
