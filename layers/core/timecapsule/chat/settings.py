"""Zone, hour, quiet hours and absence. A change applies to capsules already sealed."""

from dataclasses import replace
from datetime import time

from timecapsule.chat.turn import Turn
from timecapsule.domain.commands import after_until, plain_words
from timecapsule.domain.due import Day, local_day, write_due
from timecapsule.domain.person import Person
from timecapsule.domain.reply import Keyboard, command_button, rows
from timecapsule.domain.schedule import USUAL_HOUR, quiet_until
from timecapsule.domain.when import Question, read_hours, read_time
from timecapsule.render.dates import weekday_text
from timecapsule.render.letters import why_asking

_OFF = ("off", "none", "no", "stop")


def timezone(turn: Turn, place: str) -> None:
    from timecapsule.domain.places import find_zones, is_offset  # Large, and seldom needed.

    if turn.message and turn.message.location:
        zones = _zones_at(turn.message.location)
    else:
        zones = find_zones(place) if place else ()
    if len(zones) == 1:
        _change(turn, replace(turn.person, zone=zones[0], zone_chosen=True))
        text = f"Your time zone is now {zones[0]}, where it's {_clock(turn)}. Your capsules follow you."
        if is_offset(zones[0]):
            text += " An offset knows no daylight saving, so if your clocks change, name a city instead."
        turn.say(text, keyboard=Keyboard.REMOVE)
        return
    turn.expect("timezone")
    if zones:
        buttons = rows(*(command_button(zone, "timezone", zone) for zone in zones), width=1)
        turn.say("That could be more than one time zone. Which is yours? Tap it, or name a city.", buttons)
        return
    lead = "I don't know that place." if place else f"I have you in {turn.person.zone}."
    turn.say(
        f"{lead} Name a big city near you, or share your location; I keep only its time zone.",
        keyboard=Keyboard.ASK_LOCATION,
    )


def offer_zone(turn: Turn, location: tuple[float, float]) -> None:
    """A location that nobody asked for may be a café rather than a home."""
    buttons = rows(*(command_button(f"Use {zone}", "timezone", zone) for zone in _zones_at(location)))
    turn.say("I can't keep a location, but I can take your time zone from one.", buttons)


def now(turn: Turn) -> None:
    quiet = (
        "It's quiet hours, so I'll only answer."
        if quiet_until(turn.person, turn.now)
        else "It's not quiet hours."
    )
    turn.say(f"It's {_clock(turn)} in {turn.person.zone}. {quiet}")


def hour(turn: Turn, phrase: str) -> None:
    chosen = read_time(phrase)
    if chosen is None and plain_words(phrase) not in (*_OFF, "default"):
        turn.expect("hour")
        lead = "I couldn't read that as a time." if phrase else f"Capsules come at {hour_text(turn.person)}."
        buttons = rows(*(command_button(at, "hour", at) for at in ("08:00", "12:00", "20:00")))
        turn.say(f"{lead} When would you like them? Tap below, or type a time like 7:30.", buttons)
        return
    _change(turn, replace(turn.person, hour=chosen))
    turn.say(f"Your capsules will come at {hour_text(turn.person)}, except those with a time of their own.")


def quiet(turn: Turn, phrase: str) -> None:
    words = plain_words(phrase)
    hours = (time(), time()) if words in _OFF else (None, None) if words == "default" else read_hours(phrase)
    if hours is None:
        turn.expect("quiet")
        lead = "I couldn't read those as hours." if phrase else _quiet_text(turn.person)
        choices = {"23:00-07:00": "23:00-07:00", "The usual": "default", "Off": "off"}
        buttons = rows(*(command_button(label, "quiet", value) for label, value in choices.items()))
        turn.say(f"{lead} Tap below, or type your own like 23:30-08:00.", buttons)
        return
    _change(turn, replace(turn.person, quiet_from=hours[0], quiet_to=hours[1]))
    turn.say(f"{_quiet_text(turn.person)} I always answer when you write.")


def away(turn: Turn, phrase: str) -> None:
    words = plain_words(phrase)
    if words in _OFF:
        _change(turn, replace(turn.person, away_until=None))
        turn.say("Welcome back. Anything I was holding is on its way, quiet hours allowing.")
        return
    when = turn.read_when(after_until(words.removeprefix("for "))) if words else None
    if when is None or isinstance(when, Question):
        _ask_until(turn, when)
        return
    day = local_day(when, turn.person.tz)
    if day <= turn.today:
        turn.expect("away")
        turn.say("I hold deliveries by the day, so name tomorrow or later.")
        return
    _change(turn, replace(turn.person, away_until=day))
    turn.say(
        f"I'll hold everything until {weekday_text(day)} at {hour_text(turn.person)}. /away off ends it."
    )


def hour_text(person: Person) -> str:
    return f"{USUAL_HOUR if person.hour is None else person.hour:%H:%M}"


def _ask_until(turn: Turn, question: Question | None) -> None:
    until = turn.person.away_until
    choices = (
        {weekday_text(due.day): write_due(Day(due.day)) for due in question.candidates} if question else {}
    )
    choices = choices or {span: f"in {span}" for span in ("1 week", "2 weeks", "1 month")}
    lead = f"{why_asking(question)} " if question else ""
    if until and until >= turn.today:
        lead = lead or f"You're away until {weekday_text(until)}. "
        choices["I'm back"] = "off"
    turn.expect("away")
    buttons = rows(*(command_button(label, "away", value) for label, value in choices.items()), width=1)
    turn.say(f"{lead}Until when shall I hold your deliveries? Tap below, or type a date.", buttons)


def _change(turn: Turn, person: Person) -> None:
    # The next run works out what it means for each capsule, so this is one write however many wait.
    turn.person = replace(person, wake_at=turn.now)


def _zones_at(location: tuple[float, float]) -> tuple[str, ...]:
    from timecapsule.domain.places import zone_at

    zone = zone_at(*location)
    return (zone,) if zone else ()


def _clock(turn: Turn) -> str:
    local = turn.now.astimezone(turn.person.tz)
    return f"{local:%H:%M} on {weekday_text(local.date())}"


def _quiet_text(person: Person) -> str:
    if person.quiet_from is None:
        return "Your quiet hours are 22:00 to 06:00, and to 08:00 on Saturday and Sunday mornings."
    if person.quiet_from == person.quiet_to:
        return "Your quiet hours are off."
    return f"Your quiet hours are {person.quiet_from:%H:%M} to {person.quiet_to:%H:%M}, every day."
