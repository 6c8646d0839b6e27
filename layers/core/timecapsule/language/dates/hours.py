"""Reads a time of day on its own, and a range of hours such as "11-7", which may leave out am and pm."""

from datetime import time
from itertools import product

from timecapsule.language.dates.grammar import parse
from timecapsule.language.dates.language import DateTables
from timecapsule.language.dates.question import MAX_PHRASE
from timecapsule.language.dates.reader import ANY_DAY, grammar_of, spellings_of
from timecapsule.language.dates.reading import Clock
from timecapsule.language.dates.tokens import Token, split, split_ranges
from timecapsule.language.dates.typos import has_real_word
from timecapsule.language.dates.values.times import (
    MINUTES_A_DAY,
    as_time,
    minutes_into_day,
    on_24_hour_clock,
)

NOON = 12 * 60
EARLIEST_EVENING = 17 * 60
MIDDLE_OF_THE_NIGHT = 3 * 60


def read_times(tables: DateTables, phrase: str) -> tuple[time, ...]:
    """Each time that it can mean. There are two for an early hour where the 24-hour clock is usual."""
    clocks = [clock for tokens in _spellings(tables, phrase) for clock in _clocks(tables, tokens)]
    if (only := _only_time(clocks)) is None:
        return ()
    if not tables.has_24_hour_clock:
        return (only,)
    return tuple(as_time(minutes_into_day(clock) or 0) for clock in on_24_hour_clock(clocks[0]))


def read_evening_time(tables: DateTables, phrase: str) -> time | None:
    """With no am or pm it is after noon. A part of the day alone is no time."""
    clocks = [clock for tokens in _spellings(tables, phrase) for clock in _clocks(tables, tokens)]
    if _only_time(clocks) is None or clocks[0].hour is None:
        return None
    return as_time(max(_possible_minutes(clocks[0])))


def read_quiet_hours(tables: DateTables, phrase: str) -> tuple[tuple[time, time], ...]:
    for spelling in _spellings(tables, phrase):
        tokens = [token for token in split_ranges(spelling) if token.text not in tables.before_hours]
        for index, token in enumerate(tokens):
            if token.text in tables.between_hours:
                left, right = tokens[:index], tokens[index + 1 :]
                starts, ends = _clocks(tables, left), _clocks(tables, right)
                if _only_time(starts) is not None and _only_time(ends) is not None:
                    in_digits = all(each.shape != "word" for each in left + right)
                    if tables.has_24_hour_clock and (plain := _as_written(starts[0], ends[0])):
                        return (plain,)
                    return _ranges_between(starts[0], ends[0], in_digits=in_digits)
    return ()


def _spellings(tables: DateTables, phrase: str) -> list[list[Token]]:
    tokens = split(tables, phrase) if len(phrase) <= MAX_PHRASE else []
    return [] if has_real_word(tables, tokens) else spellings_of(grammar_of(tables), tokens, sure_only=True)


def _clocks(tables: DateTables, tokens: list[Token]) -> list[Clock]:
    try:
        values = parse(grammar_of(tables), tokens, ANY_DAY).get("setting", [])
    except (OverflowError, ValueError):
        return []
    return [value for value in values if isinstance(value, Clock)]


def _only_time(clocks: list[Clock]) -> time | None:
    minutes = {
        None if clock.doubt or clock.utc_offset is not None else minutes_into_day(clock) for clock in clocks
    }
    only = minutes.pop() if len(minutes) == 1 else None
    return None if only is None else as_time(only)


def _as_written(start: Clock, end: Clock) -> tuple[time, time] | None:
    """The range on the 24-hour clock, if both ends are sure there and it is a usual one."""
    first, last = (_possible_minutes(clock)[0] for clock in (start, end))
    are_sure = len(on_24_hour_clock(start)) == len(on_24_hour_clock(end)) == 1
    return _as_times(first, last) if are_sure and _is_usual(first, last) else None


def _ranges_between(start: Clock, end: Clock, *, in_digits: bool) -> tuple[tuple[time, time], ...]:
    """Each start and end worth offering, the likeliest first.

    A range written in digits alone may always be meant on the 24-hour clock. If one end shows that it
    is, as in "23-7", that settles the other, unless the result is as odd as "11:00-07:00".
    """
    possible = list(product(_possible_minutes(start), _possible_minutes(end)))
    as_written = possible[0]
    if in_digits and (start.settled or end.settled) and _is_usual(*as_written):
        return (_as_times(*as_written),)
    usual = sorted((each for each in possible if _is_usual(*each)), key=lambda each: _rank(*each))
    offered = [*usual, as_written] if in_digits or not usual else usual
    return tuple(_as_times(*each) for each in dict.fromkeys(offered))


def _possible_minutes(clock: Clock) -> list[int]:
    """Minutes after midnight: on the 24-hour clock, then half a day on if am or pm is left open."""
    if clock.settled or clock.part:
        return [(minutes_into_day(clock) or 0) % MINUTES_A_DAY]
    minutes = (clock.hour or 0) * 60 + clock.minute
    return [minutes, (minutes + NOON) % MINUTES_A_DAY]


def _length(start: int, end: int) -> int:
    return (end - start) % MINUTES_A_DAY


def _is_usual(start: int, end: int) -> bool:
    """Half a day at most, or else from an evening to the next morning."""
    return 0 < _length(start, end) <= NOON or (start >= EARLIEST_EVENING and end <= NOON)


def _rank(start: int, end: int) -> tuple[bool, int]:
    misses_the_night = _length(start, MIDDLE_OF_THE_NIGHT) >= _length(start, end)
    return misses_the_night, _length(start, end)


def _as_times(start: int, end: int) -> tuple[time, time]:
    return as_time(start), as_time(end)
