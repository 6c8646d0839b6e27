"""Reads a time on the clocks of another place: "14 Jan 9am London time"."""

import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, tzinfo

from timecapsule.domain.due import Day, Instant
from timecapsule.language.dates.language import DateTables
from timecapsule.language.dates.question import NEEDS_BIRTHDAY, Question, Reason
from timecapsule.language.dates.resolve import (
    Answer,
    as_day,
    ask,
    is_unread,
    judge_instant,
    offered,
    repeating,
)

MAX_PLACE_WORDS = 4
Read = Callable[[str, datetime], Answer]  # Reads a phrase at a local time.


def read_with_place(tables: DateTables, phrase: str, read: Read, now: datetime) -> Answer | None:
    """None unless the phrase is a date and a known place."""
    for name, rest in _places_in(tables, phrase):
        at_home = read(rest, now)
        if is_unread(at_home):
            continue
        if name.casefold() in tables.own_place:
            return at_home
        if zones := _zones(name):
            if isinstance(at_home, Question) and at_home.reason in NEEDS_BIRTHDAY:
                return at_home
            return _agreed([each for zone in zones for each in _in_zone(read, rest, at_home, zone, now)], now)
    return None


def _places_in(tables: DateTables, phrase: str) -> Iterator[tuple[str, str]]:
    """Each run of words that stands where a place would, with the rest of the phrase."""
    for pattern in tables.place_patterns:
        for count in range(MAX_PLACE_WORDS):
            name = rf"(?<![^\s(\[,])(?P<place>[^\W\d][^\s\d()]*(?: +[^\W\d][^\s\d()]*){{{count}}})"
            if found := re.search(pattern.replace("<place>", name), phrase, re.IGNORECASE):
                yield found["place"], f"{phrase[: found.start()]} {phrase[found.end() :]}"
            else:
                break


def _zones(name: str) -> list[tzinfo]:
    from timecapsule.domain.zones import load_zone
    from timecapsule.language.places import find_zones  # Few dates name a place.

    return [zone for zone in map(load_zone, find_zones(name)) if zone]


def _in_zone(read: Read, phrase: str, at_home: Answer, zone: tzinfo, now: datetime) -> list[Answer]:
    there = now.astimezone(zone)
    answers = [read(phrase, there)]
    if there.date() != now.date() and isinstance(at_home, Day):
        answers.append(at_home)  # "Tomorrow" could be either place's.
    return [_on_own_clock(answer, zone, now) for answer in answers]


def _on_own_clock(answer: Answer, zone: tzinfo, now: datetime) -> Answer:
    if isinstance(answer, Instant):
        return answer
    if isinstance(answer, Question):
        return ask(
            answer.reason, offered((_on_own_clock(day, zone, now) for day in answer.candidates), now), now
        )
    if answer.hour is None:
        return ask(Reason.AMBIGUOUS, [answer], now)
    instant = datetime.combine(answer.day, answer.hour, zone).astimezone(UTC)
    if answer.yearly:  # It can only repeat on the writer's own clock.
        return ask(Reason.AMBIGUOUS, [repeating(as_day(instant, now))], now)
    return judge_instant(instant, None, now)


def _agreed(answers: list[Answer], now: datetime) -> Answer:
    return answers[0] if len(set(answers)) == 1 else ask(Reason.AMBIGUOUS, offered(answers, now), now)
