"""What the shared rules need beyond English's: digits with the day first, the 24-hour clock, and idioms."""

import re
from datetime import datetime

from timecapsule.language.dates.question import Reason
from timecapsule.language.dates.reading import Clock, PartOfDay, Reading, doubted
from timecapsule.language.dates.values import births, dates, days, durations, past, phrases, times
from timecapsule.language.dates.values.durations import DAY, HOUR, Duration, Unit
from timecapsule.language.dates.values.numbers import parts

# Dates in digits


def _day_and_month(now: datetime, first: str, second: str, year: int | None, separator: str) -> Reading:
    if int(second) <= 12 or not 1 <= int(first) <= 12:
        return dates.day_and_month(now, int(first), int(second), year)
    # It can only be month first, which nobody writes with full stops.
    reading = dates.day_and_month(now, int(second), int(first), year)
    return reading if separator in "/-" else doubted(reading, Reason.IMPOSSIBLE)


def three_numbers(now: datetime, first: str, second: str, third: str, separator: str = ".") -> Reading | None:
    if len(first) <= 2 and len(second) <= 2 and len(third) in (4, 5):
        return _day_and_month(now, first, second, int(third), separator)
    return dates.three_numbers(now, first, second, third)


def three_joined_numbers(now: datetime, triple: str) -> Reading | None:
    first, separator, second, _, third = re.split(r"(\D)", triple)
    year = "20" + third if len(first) <= 2 and len(third) == 2 else third
    return three_numbers(now, first, second, year, separator)


def two_joined_numbers(now: datetime, pair: str, of_year: int | None = None) -> Reading | None:
    first, separator, second = parts(pair)
    is_sure = bool(of_year) or separator == "/"
    if separator == "," or len(first) not in (1, 2) or not (is_sure or 1 <= int(second) <= 12):
        return None
    reading = _day_and_month(now, first, second, of_year, separator)
    range_or_decimal = int(first) < int(second) if separator == "-" else len(second) == 1
    return doubted(reading, Reason.AMBIGUOUS) if range_or_decimal and not is_sure else reading


def birth_in_numbers(now: datetime, first: str, second: str, third: str = "") -> births.Birth | None:
    orders = births.in_numbers(now, first, second, third)
    return orders and (orders[:1] if int(second) <= 12 else orders)


def birth_in_joined_numbers(now: datetime, text: str, birth_year: str = "") -> births.Birth | None:
    return birth_in_numbers(now, *re.split(r"\D", text), *filter(None, [birth_year]))


def past_in_digits(now: datetime, triple: str) -> past.Period | None:
    period = past.in_digits(now, triple)
    return period and period._replace(ranges=period.ranges[:1])


# Lengths of time


def round_hundred_and(now: datetime, round_hundred: int, rest: int = 0) -> int:
    return round_hundred + rest


def ordinal_after_tens(now: datetime, tens: int, small: int) -> int | None:
    """Where both words are ordinals: "vigésimo primeiro"."""
    return tens + small if tens >= 20 and tens % 10 == 0 and small <= 9 else None


def and_a_half(now: datetime, whole: int) -> float:
    return whole + 0.5


def one_and_a_half(now: datetime, unit: Unit) -> Duration:
    return durations.length(now, unit, 1.5)


def hours(now: datetime, amount: float) -> Duration:
    return durations.length(now, HOUR, amount)


def hours_and_minutes(now: datetime, length: Duration, minutes: int) -> Duration | None:
    is_whole_hours = length.units == (HOUR,) and length.seconds % HOUR.seconds == 0
    return (
        durations.hours_and_minutes(now, length.seconds // HOUR.seconds, minutes) if is_whole_hours else None
    )


def counted_from(now: datetime, anchor: Reading, ahead: Duration) -> Reading | None:
    return durations.shifted(anchor, ahead)


def idiom(days_meant: tuple[int, ...]) -> list[Duration]:
    """Rivals to what its words say, so that it is asked about even if it has no candidates of its own."""
    doubt = Reason.AMBIGUOUS if days_meant else Reason.VAGUE
    return [Duration(0, count, 0, (DAY,), doubt) for count in days_meant or (0,)]


# Times of day


def hour_in_words(now: datetime, spelled: int) -> Clock | None:
    return times.written(str(spelled)) if spelled <= 24 else None


def minutes_in_digits(now: datetime, digits: str) -> int | None:
    return int(digits) if len(digits) == 2 else None


def half_to(now: datetime, hour: Clock) -> Clock | None:
    return hour._replace(minute=-30) if hour.hour and hour.hour <= 12 else None


def timestamp(now: datetime, date: Reading, clock: str, weekday: int | None = None) -> Reading | None:
    """A date with its year beside "3:45" is copied from a machine, which means the small hours by it."""
    day = date if weekday is None else days.checked(now, weekday, date)
    return phrases.day_and_time(now, day, times.with_colon(now, clock)._replace(settled=True))


def day_and_part(
    now: datetime, day: Reading, part_of_day: PartOfDay, hour: Clock | None = None
) -> Reading | None:
    return phrases.day_between_times(now, day, Clock(part=part_of_day), hour)
