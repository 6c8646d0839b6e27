"""Rules for a time of day.

A `bare` number is a time only beside "at", am or pm, or a part of the day. A `face` is one on its own.
"""

from datetime import datetime, time

from timecapsule.domain.when.grammar import alias, constant, rule
from timecapsule.domain.when.numbers import parts
from timecapsule.domain.when.question import Reason
from timecapsule.domain.when.reading import Clock

MINUTES_A_DAY = 24 * 60
USUAL_HOUR = {"morning": 9, "afternoon": 15, "evening": 19, "night": 21}
# What each part of the day can mean on the 24-hour clock. Hours past 23 are after midnight.
HOURS_OF = {
    "morning": range(12),
    "afternoon": range(12, 20),
    "evening": range(15, 25),
    "night": range(18, 30),
}
IMPOSSIBLE = Clock(0, settled=True, doubt=Reason.IMPOSSIBLE)


def minutes_into_day(clock: Clock) -> int | None:
    """Settles am or pm. None if the hour contradicts the part of the day; 1440 or more after midnight."""
    if clock.hour is None:
        return USUAL_HOUR[clock.part or "evening"] * 60
    if clock.part:
        step = 24 if clock.settled else 12
        hour = next((hour for hour in HOURS_OF[clock.part] if (hour - clock.hour) % step == 0), None)
    else:
        hour = clock.hour if clock.settled or clock.hour >= 7 else clock.hour + 12
    if hour is None:
        return None
    minutes = hour * 60 + clock.minute
    return minutes + MINUTES_A_DAY if minutes < 0 else minutes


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


alias("bare", "<hour_number>", "<dotted>")
alias("face", "<hour_number> oclock", "<hour_number> o clock", "<with_half_day>")
alias("hour", "at? <face>", "at <bare>", "at? <zoned>")
alias("time", "<hour>", "<part>")
alias("setting", "<time>", "<bare>")
constant("named_hour", Clock(12, settled=True), "noon")
constant("named_hour", Clock(24, settled=True), "midnight")
alias("face", "<named_hour>")
constant("face", Clock(17, settled=True), "eod|cob", "the? end of the? day", "close of business")


@rule("hour_number", "<digits>")
def hour_in_digits(now: datetime, digits: str) -> Clock | None:
    return written(digits) if len(digits) <= 2 and int(digits) <= 24 else None


@rule("hour_number", "<spelled>")
def hour_in_words(now: datetime, spelled: int) -> Clock | None:
    return Clock(spelled) if 1 <= spelled <= 12 else None


@rule("face", "<clock> oclock|h|hrs?")
def with_colon(now: datetime, clock: str) -> Clock:
    return written(*clock.split(":")[:2])


@rule("dotted", "<pair>")
def with_dot(now: datetime, pair: str) -> Clock | None:
    hour, separator, minute = parts(pair)
    clock = written(hour, minute) if separator == "." and hour and len(minute) == 2 else IMPOSSIBLE
    return None if clock.doubt else clock


@rule("face", "<digits:hour> h <digits:minute>")
@rule("hour", "at <digits:hour> h")
@rule("setting", "<digits:hour> h")
def with_h(now: datetime, hour: str, minute: str = "00") -> Clock | None:
    return written(hour, minute, settled=True) if len(hour) <= 2 and len(minute) == 2 else None


@rule("bare", "<digits>")
def run_together(now: datetime, digits: str) -> Clock | None:
    return written(digits[:-2], digits[-2:]) if len(digits) in (3, 4) and int(digits) < 1300 else None


@rule("hour", "at <digits> hours|hrs?")
def military(now: datetime, digits: str) -> Clock | None:
    could_be_a_year = digits.startswith(("20", "21"))
    return written(digits[:2], digits[2:]) if len(digits) == 4 and not could_be_a_year else None


@rule("face", "<digits>")
def with_leading_zero(now: datetime, digits: str) -> Clock | None:
    return four_digits(now, digits) if digits[0] == "0" else None


@rule("face", "<digits> h|hr|hrs|hour|hours")
def four_digits_with_unit(now: datetime, digits: str) -> Clock | None:
    """Alone, "1430 hrs" is also a count of hours, so it is asked about. "1999 hrs" is only that."""
    clock = four_digits(now, digits)
    return None if clock is None or (clock.doubt and digits[0] != "0") else clock


@rule("face", "<digits:text> h|hr|hrs|hour|hours", "<pair:text> h|hr|hrs|hour|hours")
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


@rule("setting", "<digits>")
def four_digits(now: datetime, digits: str) -> Clock | None:
    return written(digits[:2], digits[2:]) if len(digits) == 4 else None


@rule("bare", "<hour_number> <spelled>")
def hour_then_minutes(now: datetime, hour_number: Clock, spelled: int) -> Clock | None:
    return hour_number._replace(minute=spelled) if 10 <= spelled <= 59 else None


@rule("bare", "<hour_number> oh|o <small>")
def hour_oh_minutes(now: datetime, hour_number: Clock, small: int) -> Clock | None:
    return hour_number._replace(minute=small) if small <= 9 else None


@rule("bare", "<digits:hour> <digits:minute>")
def hour_space_minutes(now: datetime, hour: str, minute: str) -> Clock | None:
    return written(hour, minute) if int(hour) <= 12 and len(minute) == 2 and int(minute) < 60 else None


constant("minutes", 15, "a? quarter")
alias("minutes", "<whole> minute|minutes|min|mins")
alias("whole_hour", "<hour_number> oclock?", "<named_hour>")


@rule("minutes", "<spelled>")
def minutes_in_words(now: datetime, spelled: int) -> int | None:
    return spelled if spelled in (5, 10, 20, 25) else None


@rule("face", "<minutes> past <whole_hour>", "<whole:minutes> past <whole_hour>", "half past? <whole_hour>")
def past_the_hour(now: datetime, whole_hour: Clock, minutes: int = 30) -> Clock | None:
    return whole_hour._replace(minute=minutes) if minutes < 60 else None


# Plain digits are left out, since "5 to 7" is more often a range.
@rule("face", "<minutes> to <whole_hour>")
def to_the_hour(now: datetime, minutes: int, whole_hour: Clock) -> Clock | None:
    return whole_hour._replace(minute=-minutes) if minutes < 60 else None


@rule("face", "<bare:clock> <named_hour>", "<face:clock> <named_hour>")
def twelve_noon(now: datetime, clock: Clock, named_hour: Clock) -> Clock | None:
    return named_hour if clock == Clock(12) else None


constant("half_day", 0, "am")
constant("half_day", 12, "pm|p")


@rule("with_half_day", "<bare:clock> <half_day>", "<face:clock> <half_day>")
def with_half_day(now: datetime, clock: Clock, half_day: int) -> Clock:
    hour = clock.hour or 0
    if clock.doubt or hour == 24 or (hour > 12 and not half_day) or (hour == 0 and half_day):
        return IMPOSSIBLE
    return Clock(hour % 12 + half_day, clock.minute, settled=True)


@rule("part", "in|at? the? <part_of_day>")
def part_of_day(now: datetime, part_of_day: str) -> Clock:
    return Clock(part=part_of_day)


@rule("time", "<hour> <part>", "<part> <hour>", "<bare:hour> <part>", "<part> <bare:hour>")
def hour_in_part_of_day(now: datetime, hour: Clock, part: Clock) -> Clock | None:
    return merged(hour, part)


@rule("same_time", "at? this time", "at? the? same time")
def this_time(now: datetime) -> Clock:
    return Clock(now.hour, now.minute, settled=True)


alias("time", "t <stamp>")


@rule("stamp", "<clock:text>", "<digits:text>")
@rule("stamp", "<clock:text> <utc_offset>", "<digits:text> <utc_offset>")
@rule("stamp", "<clock:text> <signed:utc_offset>", "<digits:text> <signed:utc_offset>")
def iso_time(now: datetime, text: str, utc_offset: int | None = None) -> Clock | None:
    hour, minute = text.split(":")[:2] if ":" in text else (text[:2], text[2:4] or "0")
    if text.isdigit() and len(text) not in (2, 4, 6):
        return None
    return written(hour, minute, settled=True)._replace(utc_offset=utc_offset)


constant("sign", 1, "+")
constant("sign", -1, "-")
constant("utc_offset", 0, "utc|z")
alias("utc_offset", "utc <signed>")


@rule("signed", "<sign> <clock:text>", "<sign> <digits:text>")
def signed_offset(now: datetime, sign: int, text: str) -> int | None:
    digits = text.replace(":", "")
    hours, minutes = divmod(int(digits), 100) if digits.isdigit() else (99, 0)
    if len(digits) <= 2:
        hours, minutes = minutes, 0
    return sign * (hours * 60 + minutes) if hours <= 14 and minutes < 60 else None


@rule("zoned", "<face> <utc_offset>")
def in_utc(now: datetime, face: Clock, utc_offset: int) -> Clock:
    return face._replace(utc_offset=utc_offset)


@rule("zoned", "<clock> <signed>")
def with_offset(now: datetime, clock: str, signed: int) -> Clock | None:
    # Without seconds, "10:00-11:00" is a range.
    return iso_time(now, clock, signed) if signed >= 0 or clock.count(":") == 2 else None


@rule("zoned", "<face> <zone_name>")
def in_named_zone(now: datetime, face: Clock, zone_name: str) -> Clock:
    return face._replace(doubt=face.doubt or Reason.AMBIGUOUS)
