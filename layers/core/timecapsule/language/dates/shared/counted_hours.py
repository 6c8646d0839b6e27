"""Rules for a language in which one word is both "hours" and "o'clock". It names that word `HOURS`.

"2 horas" is a length of time, unless "at", a day or a part of the day stands beside it.
"""

from datetime import datetime

from timecapsule.language.dates.language import alias, rule
from timecapsule.language.dates.reading import Clock, Reading
from timecapsule.language.dates.values import phrases, times

# A smaller count is seldom meant as a time of day.
EARLIEST_LIKELY_HOUR = 7


def _as_a_time(now: datetime, counted_hour: Clock) -> Reading | None:
    """A rival to the length of time, so that "18 horas" is asked about."""
    is_likely = EARLIEST_LIKELY_HOUR <= (counted_hour.hour or 0) < 24
    return Reading((now.date(),), clock=counted_hour) if is_likely else None


RULES = (
    rule("face", times.with_colon, "<clock> HOURS"),
    alias("face", "<dotted> HOURS"),
    alias("counted_hour", "<hour_number> HOURS"),
    rule(
        "counted_hour",
        times.past_the_hour,
        "<hour_number:whole_hour> HOURS PLUS? <minutes>",
        "<hour_number:whole_hour> HOURS AND_A_HALF",
    ),
    rule("counted_hour", times.to_the_hour, "<hour_number:whole_hour> HOURS MINUS <some_minutes:minutes>"),
    rule("face", times.to_the_hour, "<some_minutes:minutes> TO <hour_number:whole_hour> HOURS"),
    rule("with_half_day", times.with_half_day, "<counted_hour:clock> <half_day>"),
    alias("hour", "AT <counted_hour>"),
    alias("setting", "<counted_hour>"),
    rule("time", times.hour_in_part_of_day, "<counted_hour:hour> <part>", "<part> <counted_hour:hour>"),
    rule("when", _as_a_time, "<counted_hour>"),
    # After an offset, as in "2 días, 3 horas", they are more of the offset.
    alias("calendar_day", "FOR? <anchor>", "ON THE? <named>"),
    rule(
        "when",
        phrases.day_and_time,
        "<calendar_day:day> -? <counted_hour:time>",
        "<counted_hour:time> OF? <calendar_day:day>",
    ),
)
