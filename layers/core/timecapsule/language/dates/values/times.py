"""A time of day."""

from datetime import datetime, time

from timecapsule.language.dates.question import Reason
from timecapsule.language.dates.reading import Clock, PartOfDay
from timecapsule.language.dates.values.durations import MINUTE, Duration
from timecapsule.language.dates.values.numbers import parts

MINUTES_A_DAY = 24 * 60
MORNING: PartOfDay = (9, range(12))
MIDDAY: PartOfDay = (12, range(11, 16))
AFTERNOON: PartOfDay = (15, range(12, 20))
LATE_AFTERNOON: PartOfDay = (17, range(15, 20))
EVENING: PartOfDay = (19, range(15, 25))
NIGHT: PartOfDay = (21, range(18, 30))
IMPOSSIBLE = Clock(0, settled=True, doubt=Reason.IMPOSSIBLE)


def minutes_into_day(clock: Clock) -> int | None:
    """Settles am or pm. None if the hour contradicts the part of the day; 1440 or more after midnight."""
    usual_hour, hours = clock.part or EVENING
    if clock.hour is None:
        return usual_hour * 60
    if clock.part:
        cycle = 24 if clock.settled else 12
        hour = next((hour for hour in hours if (hour - clock.hour) % cycle == 0), None)
        if hour == 0 and clock.hour == 12 and clock.minute < 0:
            hour = 12  # Quarter to twelve in the morning is just before noon.
    else:
        hour = clock.hour if clock.settled or clock.hour >= 7 else clock.hour + 12
    if hour is None:
        return None
    minutes = hour * 60 + clock.minute
    return minutes + MINUTES_A_DAY if minutes < 0 else minutes


def on_24_hour_clock(clock: Clock) -> tuple[Clock, ...]:
    """What it can mean where that clock is usual. People still say "at 5" for the afternoon."""
    if clock.hour is None or clock.settled or clock.part:
        return (clock,)
    as_written = clock._replace(settled=True)
    is_early = clock.hour * 60 + clock.minute < 7 * 60
    return (as_written._replace(hour=clock.hour + 12), as_written) if is_early else (as_written,)


def as_time(minutes: int) -> time:
    return time(*divmod(minutes % MINUTES_A_DAY, 60))


def written(hour: str, minute: str = "0", *, settled: bool = False) -> Clock:
    if int(minute) > 59 or (int(hour), int(minute)) > (24, 0):
        return IMPOSSIBLE
    return Clock(int(hour), int(minute), settled or hour[0] == "0" or int(hour) > 12)


def merged(first: Clock | None, second: Clock | None) -> Clock | None:
    """One clock from "evening" and "at 7". None if both give an hour, or both a part of the day."""
    if first is None or second is None:
        return first or second
    if first.hour is None:
        first, second = second, first
    return None if first.part or second.hour is not None else first._replace(part=second.part)


def hour_in_digits(now: datetime, digits: str) -> Clock | None:
    return written(digits) if len(digits) <= 2 and int(digits) <= 24 else None


def hour_in_words(now: datetime, spelled: int) -> Clock | None:
    return Clock(spelled) if 1 <= spelled <= 12 else None


def with_colon(now: datetime, clock: str) -> Clock:
    return written(*clock.split(":")[:2])


def with_dot(now: datetime, pair: str) -> Clock | None:
    hour, separator, minute = parts(pair)
    clock = written(hour, minute) if separator == "." and hour and len(minute) == 2 else IMPOSSIBLE
    return None if clock.doubt else clock


def with_h(now: datetime, hour: str, minute: str = "00") -> Clock | None:
    return written(hour, minute, settled=True) if len(hour) <= 2 and len(minute) == 2 else None


def run_together(now: datetime, digits: str) -> Clock | None:
    return written(digits[:-2], digits[-2:]) if len(digits) in (3, 4) and int(digits) < 1300 else None


def military(now: datetime, digits: str) -> Clock | None:
    could_be_a_year = digits.startswith(("20", "21"))
    return written(digits[:2], digits[2:]) if len(digits) == 4 and not could_be_a_year else None


def with_leading_zero(now: datetime, digits: str) -> Clock | None:
    return four_digits(now, digits) if digits[0] == "0" else None


def four_digits_with_unit(now: datetime, digits: str) -> Clock | None:
    """Alone, "1430 hrs" is also a count of hours, so it is asked about. "1999 hrs" is only that."""
    clock = four_digits(now, digits)
    return None if clock is None or (clock.doubt and digits[0] != "0") else clock


def unlike_a_count(now: datetime, text: str) -> Clock | None:
    """A rival to the count of hours in "09 hrs", "930 hrs" and "18.30h", which look more like times."""
    if len(text) == 2 and text.isdigit() and text[0] == "0":
        return written(text)
    if len(text) == 3 and text[1:] in ("15", "30", "45"):
        return run_together(now, text) if text.isdigit() else None
    clock = with_dot(now, text) if "." in text else None
    return (
        clock if clock and (clock.settled or clock.minute % 10 == 0) and not text.startswith("0.") else None
    )


def four_digits(now: datetime, digits: str) -> Clock | None:
    return written(digits[:2], digits[2:]) if len(digits) == 4 else None


def hour_then_minutes(now: datetime, hour_number: Clock, spelled: int) -> Clock | None:
    return hour_number._replace(minute=spelled) if 10 <= spelled <= 59 else None


def hour_oh_minutes(now: datetime, hour_number: Clock, small: int) -> Clock | None:
    return hour_number._replace(minute=small) if small <= 9 else None


def hour_space_minutes(now: datetime, hour: str, minute: str) -> Clock | None:
    return written(hour, minute) if int(hour) <= 12 and len(minute) == 2 and int(minute) < 60 else None


def minutes_in_words(now: datetime, spelled: int) -> int | None:
    return spelled if spelled in (5, 10, 20, 25) else None


def counted_minutes(now: datetime, length: Duration) -> int | None:
    return length.seconds // 60 if length.units == (MINUTE,) else None


def hour_then_minutes_in_words(now: datetime, hour: int, minutes: int) -> Clock | None:
    return written(str(hour), str(minutes)) if hour <= 23 and 10 <= minutes <= 59 else None


def past_the_hour(now: datetime, whole_hour: Clock, minutes: int = 30) -> Clock | None:
    return whole_hour._replace(minute=minutes) if minutes < 60 else None


def to_the_hour(now: datetime, minutes: int, whole_hour: Clock) -> Clock | None:
    return whole_hour._replace(minute=-minutes) if minutes < 60 else None


def moved(now: datetime, minutes: int, direction: int, clock: Clock) -> Clock | None:
    """Some minutes before or after a half hour."""
    return clock._replace(minute=clock.minute + direction * minutes) if minutes < 30 else None


def twelve_noon(now: datetime, clock: Clock, named_hour: Clock) -> Clock | None:
    return named_hour if clock == Clock(12) else None


def with_half_day(now: datetime, clock: Clock, half_day: int) -> Clock:
    hour = clock.hour or 0
    if clock.doubt or hour == 24 or (hour > 12 and not half_day) or (hour == 0 and half_day):
        return IMPOSSIBLE
    return Clock(hour % 12 + half_day, clock.minute, settled=True)


def hour_range(now: datetime, start: Clock, end: Clock) -> tuple[Clock, Clock] | None:
    """In "7 to 8pm" the start takes its half of the day from the end."""
    last = minutes_into_day(end) or 0
    if end.settled and not start.settled and start.hour and (start.hour + 12) * 60 < last:
        start = start._replace(hour=start.hour + 12, settled=True)
    return (start, end) if not (start.doubt or end.doubt) and (minutes_into_day(start) or 0) < last else None


def joined_hours(now: datetime, pair: str, half_day: int | None = None) -> tuple[Clock, Clock] | None:
    """Such as "9-10". "9-05" is a date or a time."""
    first, separator, second = parts(pair)
    if separator != "-" or second[0] == "0":
        return None
    end = written(second) if half_day is None else with_half_day(now, written(second), half_day)
    return hour_range(now, written(first), end)


def part_of_day(now: datetime, part_of_day: PartOfDay) -> Clock:
    return Clock(part=part_of_day)


def hour_in_part_of_day(now: datetime, hour: Clock, part: Clock) -> Clock | None:
    return merged(hour, part)


def this_time(now: datetime) -> Clock:
    return Clock(now.hour, now.minute, settled=True)


def iso_time(now: datetime, text: str, utc_offset: int | None = None) -> Clock | None:
    hour, minute = text.split(":")[:2] if ":" in text else (text[:2], text[2:4] or "0")
    if text.isdigit() and len(text) not in (2, 4, 6):
        return None
    return written(hour, minute, settled=True)._replace(utc_offset=utc_offset)


def signed_offset(now: datetime, sign: int, text: str) -> int | None:
    digits = text.replace(":", "")
    hours, minutes = divmod(int(digits), 100) if digits.isdigit() else (99, 0)
    if len(digits) <= 2:
        hours, minutes = minutes, 0
    return sign * (hours * 60 + minutes) if hours <= 14 and minutes < 60 else None


def in_utc(now: datetime, face: Clock, utc_offset: int) -> Clock:
    return face._replace(utc_offset=utc_offset)


def with_offset(now: datetime, clock: str, signed: int) -> Clock | None:
    # Without seconds, "10:00-11:00" is a range.
    return iso_time(now, clock, signed) if signed >= 0 or clock.count(":") == 2 else None


def in_named_zone(now: datetime, face: Clock, zone_name: str) -> Clock:
    return face._replace(doubt=face.doubt or Reason.AMBIGUOUS)
