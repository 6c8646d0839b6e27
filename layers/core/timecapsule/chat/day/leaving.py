"""When to leave for an event."""

import math
from dataclasses import replace
from datetime import timedelta

from timecapsule import watch
from timecapsule.chat.day.calendars import ask_for_fresh_copies, feeds_of
from timecapsule.chat.day.trip_length import LONGEST_TRIP_MINUTES, minutes_in
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.turn import Turn
from timecapsule.domain import travel
from timecapsule.domain.calendar_agenda import reminders_of
from timecapsule.domain.events import Event, Point
from timecapsule.domain.feeds import Feed, Reminder, calendar_of
from timecapsule.domain.ids import short_id
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Keyboard, Tap
from timecapsule.domain.richtext import RichText
from timecapsule.language.commands import Keyword
from timecapsule.location import Found, LocationUnavailable
from timecapsule.messages import calendar as says
from timecapsule.messages.dates import MINUTES, moment_text
from timecapsule.messages.wording import Text, Wording, lines, paragraphs, sentences
from timecapsule.render.replies import NOTHING, Choice, button, rows
from timecapsule.render.trips import title_of, when_to_leave

_MINUTES_OFFERED = (10, 20, 30, 45, 60, 90)
_MOST_WORDS = 20
_MINUTE = timedelta(minutes=1)


def leave(turn: Turn, words: str) -> None:
    if not (feeds := feeds_of(turn)):
        raise Refusal(says.NEEDS_A_CALENDAR)
    naming = _naming_words(words, turn.settings.language)
    is_flight = Keyword.FLIGHT in map(turn.keyword, naming)
    event = travel.event_meant(calendar_of(feeds), naming, turn.now, is_flight=is_flight)
    if event is None:
        missing = says.NO_SUCH_EVENT if words else says.NO_EVENT_WITH_A_PLACE
        turn.say(sentences(missing, says.READING_AGAIN if ask_for_fresh_copies(turn) else None))
    elif event.start <= turn.now:
        turn.say(_about(turn, event, says.HAS_BEGUN))
    elif event.online:
        turn.say(sentences(_about(turn, event, says.STARTS_AT), says.IS_ONLINE))
    elif not (turn.services.places and event.place):
        _without_a_map(turn, event)
    elif turn.settings.home:
        _drive(turn, event, turn.settings.home)
    else:
        press_other_start(turn, event.id)


def take_answer(turn: Turn, event_id: str, typed: str) -> None:
    """A shared location, or how long the trip takes."""
    _, event = _find(turn, event_id)
    if turn.message and turn.message.location and turn.services.places:
        _drive(turn, event, Point(*turn.message.location))
    elif minutes := minutes_in(turn, typed):
        _take_minutes(turn, event, minutes)
    else:
        _ask_length(turn, event, says.UNREADABLE_LENGTH)


def press_length(turn: Turn, event_id: str, minutes: str) -> None:
    _, event = _find(turn, event_id)
    if minutes == NOTHING:
        _ask_length(turn, event, None)
    else:
        _take_minutes(turn, event, _pressed_minutes(minutes))


def press_other_start(turn: Turn, event_id: str) -> None:
    _, event = _find(turn, event_id)
    turn.expect(Awaited.TRIP_LENGTH, event=event.id)
    turn.say(sentences(_about(turn, event, says.STARTS_AT), says.WHERE_FROM), keyboard=Keyboard.ASK_LOCATION)


def press_place(turn: Turn, event_id: str, start: str, name: str) -> None:
    if turn.services.places is None:
        raise Stale
    _drive(turn, _find(turn, event_id)[1], _pressed_point(start), name)


def press_save_home(turn: Turn, start: str) -> None:
    turn.change_settings(replace(turn.settings, home=_pressed_point(start)))
    turn.say(says.HOME_SAVED)


def press_remind(turn: Turn, event_id: str, minutes: str) -> None:
    feed, event = _find(turn, event_id)
    reminder = Reminder(event.id, _pressed_minutes(minutes), turn.now)
    if travel.time_to_leave(event, reminder.minutes) <= turn.now:
        turn.say(when_to_leave(event, reminder.minutes, turn.settings, turn.now))
        return
    turn.say(_set_reminder(turn, feed, reminder))


def _set_reminder(turn: Turn, feed: Feed, reminder: Reminder) -> Text:
    turn.records.save(feed := feed.with_reminder(reminder))
    at = next(at for at, _, each in reminders_of(feed, turn.now) if each is reminder)
    return says.WILL_REMIND(time=moment_text(at, turn.now, turn.settings.tz))


def _drive(turn: Turn, event: Event, start: Point, chosen: str | None = None) -> None:
    """What the map says may not be stored, nor may the start, so both travel only in quotes and buttons."""
    places = turn.services.places
    assert places
    try:
        found = places.find(event.place, start)
        found = tuple(each for each in found if _name_of(each) == chosen) or found
        drive = (
            places.drive(start, found[0].point, event.start - travel.TO_PARK_AND_WALK_IN)
            if len(found) == 1
            else None
        )
    except LocationUnavailable as error:
        watch.note("map unavailable", person=turn.person.id, code=str(error))
        _without_a_map(turn, event, says.MAP_UNAVAILABLE)
        return
    if len(found) > 1:
        choices = (
            button(RichText(f.title), Tap.PLACE, event.id, _written(start), _name_of(f)) for f in found
        )
        turn.quote(turn.language.rich(says.WHICH_PLACE), rows(*choices, _length_button(event), width=1))
    elif drive is None or drive > LONGEST_TRIP_MINUTES * _MINUTE:
        _without_a_map(turn, event, says.NO_ROUTE if found else says.NO_SUCH_PLACE)
    else:
        is_home = turn.settings.home is not None and _written(start) == _written(turn.settings.home)
        extra = (
            button(says.FROM_ELSEWHERE, Tap.OTHER_START, event.id)
            if is_home
            else button(says.SAVE_AS_HOME, Tap.SAVE_HOME, _written(start))
        )
        _answer(turn, event, max(1, math.ceil(drive / _MINUTE)), says.DRIVING_TO(place=found[0].title), extra)


def _without_a_map(turn: Turn, event: Event, why: Text | None = None) -> None:
    if minutes := travel.remembered_minutes(turn.settings, event):
        _answer(turn, event, minutes, why)
    else:
        _ask_length(turn, event, why)


def _ask_length(turn: Turn, event: Event, lead: Text | None) -> None:
    turn.expect(Awaited.TRIP_LENGTH, event=event.id)
    about = lines(
        _about(turn, event, says.STARTS_AT), says.PLACE_LINE(place=event.place) if event.place else None
    )
    lengths = (button(MINUTES.of(count).bare, Tap.TRIP_LENGTH, event.id, count) for count in _MINUTES_OFFERED)
    turn.say(paragraphs(about, sentences(lead, says.HOW_LONG)), rows(*lengths))


def _take_minutes(turn: Turn, event: Event, minutes: int) -> None:
    turn.person = turn.person.with_parts(settings=travel.remembering(turn.settings, event, minutes))
    feed, _ = _find(turn, event.id)
    note = None
    if any(reminder.event == event.id for reminder in feed.reminders):
        if travel.time_to_leave(event, minutes) > turn.now:
            note = _set_reminder(turn, feed, Reminder(event.id, minutes, turn.now))
        else:
            turn.records.save(feed.without_reminder(event.id))
    _answer(turn, event, minutes, note)


def _answer(turn: Turn, event: Event, minutes: int, note: Text | None = None, *extra: Choice) -> None:
    is_ahead = travel.time_to_leave(event, minutes) > turn.now
    remind = [button(says.REMIND_ME, Tap.REMIND_TO_LEAVE, event.id, minutes)] if is_ahead else []
    text = lines(when_to_leave(event, minutes, turn.settings, turn.now), note)
    turn.quote(turn.language.rich(text), rows(*remind, _length_button(event), *extra, width=2))


def _naming_words(typed: str, language: str | None) -> list[str]:
    if not (words := typed.strip(" ?!.").casefold().split()[:_MOST_WORDS]):
        return []
    from timecapsule.recall.vocabulary import vocabulary_of  # Large, and seldom needed.

    return [word for word in words if word not in vocabulary_of(language).stop_words] or words


def _find(turn: Turn, event_id: str) -> tuple[Feed, Event]:
    for feed in feeds_of(turn):
        if (event := feed.event(event_id)) and event.start > turn.now:
            return feed, event
    raise Refusal(says.EVENT_GONE)


def _about(turn: Turn, event: Event, text: Text) -> Wording:
    return text(title=title_of(event), time=moment_text(event.start, turn.now, turn.settings.tz))


def _length_button(event: Event) -> Choice:
    return button(says.ANOTHER_LENGTH, Tap.TRIP_LENGTH, event.id, NOTHING)


def _name_of(found: Found) -> str:
    return short_id(found.title)


def _written(point: Point) -> str:
    return f"{point.latitude:.5f},{point.longitude:.5f}"


def _pressed_point(data: str) -> Point:
    try:
        latitude, longitude = map(float, data.split(","))
    except ValueError:
        raise Stale from None
    if not (abs(latitude) <= 90 and abs(longitude) <= 180):
        raise Stale
    return Point(latitude, longitude)


def _pressed_minutes(data: str) -> int:
    if not (data.isascii() and data.isdigit() and 0 < int(data) <= LONGEST_TRIP_MINUTES):
        raise Stale
    return int(data)
