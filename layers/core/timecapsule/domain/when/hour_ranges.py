"""What a range of hours such as "11-7" can mean, when am or pm is left out."""

from datetime import time
from itertools import product

from timecapsule.domain.when.reading import Clock
from timecapsule.domain.when.times import MINUTES_A_DAY, as_time, minutes_into_day

NOON = 12 * 60
EARLIEST_EVENING = 17 * 60
MIDDLE_OF_THE_NIGHT = 3 * 60


def ranges_between(start: Clock, end: Clock, *, in_digits: bool) -> tuple[tuple[time, time], ...]:
    """Each start and end worth offering, the likeliest first.

    A range written in digits alone may always be meant on the 24-hour clock. If one end shows that it
    is, as in "23-7", that settles the other, unless the result is as odd as "11:00-07:00".
    """
    possible = list(product(_meanings(start), _meanings(end)))
    as_written = possible[0]
    if in_digits and (start.settled or end.settled) and _is_usual(*as_written):
        return (_as_times(*as_written),)
    usual = sorted((each for each in possible if _is_usual(*each)), key=lambda each: _rank(*each))
    offered = [*usual, as_written] if in_digits or not usual else usual
    return tuple(_as_times(*each) for each in dict.fromkeys(offered))


def _meanings(clock: Clock) -> list[int]:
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
