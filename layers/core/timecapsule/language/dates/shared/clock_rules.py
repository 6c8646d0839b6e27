"""A time of day, and the whole phrase: a `when` is a day, a time, or both."""

from functools import partial

from timecapsule.language.dates.language import alias, constant, rule
from timecapsule.language.dates.values import day_first, days, phrases, times

# A `bare` number is a time only beside "at" or a part of the day. A `face` is one on its own.
_TIMES = (
    rule("hour_number", times.hour_in_digits, "<digits>"),
    rule("hour_number", day_first.hour_in_words, "<spelled>"),
    rule("dotted", times.with_dot, "<pair>"),
    alias("bare", "<hour_number>", "<dotted>"),
    constant("HOUR_MARK", True, "OCLOCK", "h"),
    alias("full_hour", "<hour_number> HOUR_MARK", "<named_hour>"),
    alias("face", "<full_hour>", "<dotted> HOUR_MARK", "<with_half_day>"),
    rule("face", times.with_colon, "<clock> HOUR_MARK?"),
    alias("whole_hour", "<hour_number>", "<full_hour>"),
    constant("minutes", 15, "QUARTER"),
    alias("minutes", "<spelled>"),
    rule("minutes", day_first.minutes_in_digits, "<digits>"),
    rule("counted_minutes", times.counted_minutes, "<length>"),
    alias("minutes", "<counted_minutes>"),
    alias("some_minutes", "<minutes>", "<whole>"),
    rule(
        "face",
        times.past_the_hour,
        "<full_hour:whole_hour> <minutes>",
        "<full_hour:whole_hour> PLUS <some_minutes:minutes>",
        "<full_hour:whole_hour> AND_A_HALF",
        "<some_minutes:minutes> PAST <whole_hour>",
    ),
    rule(
        "bare",
        times.past_the_hour,
        "<hour_number:whole_hour> PLUS <some_minutes:minutes>",
        "<hour_number:whole_hour> AND_A_HALF",
    ),
    rule("bare", times.hour_then_minutes_in_words, "<spelled:hour> <spelled:minutes>"),
    rule(
        "face",
        times.to_the_hour,
        "<some_minutes:minutes> TO <whole_hour>",
        "<whole_hour> MINUS <some_minutes:minutes>",
    ),
    rule("nth_hour", day_first.hour_in_words, "<ordinal_word:spelled>"),
    rule("face", day_first.half_to, "HALF_TO <whole_hour:hour>", "HALF_TO <nth_hour:hour>"),
    rule(
        "face", times.twelve_noon, "<bare:clock> IN_PART? <named_hour>", "<face:clock> IN_PART? <named_hour>"
    ),
    constant("half_day", 0, "AM"),
    constant("half_day", 12, "PM"),
    rule("with_half_day", times.with_half_day, "<bare:clock> <half_day>", "<face:clock> <half_day>"),
    constant("sign", 1, "+"),
    constant("sign", -1, "-"),
    rule("signed", times.signed_offset, "<sign> <clock:text>", "<sign> <digits:text>"),
    constant("utc_offset", 0, "utc"),
    alias("utc_offset", "utc <signed>"),
    rule("zoned", times.with_offset, "<clock> <signed>"),
    rule("zoned", times.in_utc, "<face> <utc_offset>"),
    rule("zoned", times.in_named_zone, "<face> <zone_name>"),
    alias("hour", "AT? <face>", "AT <bare>", "AT? <zoned>"),
    rule("hour", times.past_the_hour, "AT <full_hour:whole_hour> AND <counted_minutes:minutes>"),
    rule("part", times.part_of_day, "IN_PART <part_of_day>", "<in_part_of_day:part_of_day>"),
    alias("time", "<hour>", "<part>"),
    rule("time", times.hour_in_part_of_day, "<hour> <part>", "<part> <hour>"),
    # Alone it is no time, since "3 дня" is more often three days.
    rule("loose_time", times.hour_in_part_of_day, "<bare:hour> <part>"),
    alias("setting", "<time>", "<bare>", "<loose_time>"),
    rule("joined_hours", times.joined_hours, "AT|FROM_HOUR? <pair> HOUR_MARK?"),
    alias("end_of_hours", "<bare>", "<hour>"),
    rule("hour_range", times.hour_range, "FROM_HOUR? <end_of_hours:start> -|TO_HOUR|OR <end_of_hours:end>"),
    rule("same_time", times.this_time, "SAME_TIME"),
)

_PHRASES = (
    alias("when", "<day>"),
    rule("when", days.coming_weekday, "<lone_weekday:day_name>"),
    alias("time_beside_day", "<time>", "<loose_time>", "<same_time>"),
    rule(
        "when",
        phrases.day_and_time,
        "<day> -|:? <time_beside_day:time>",
        "<time_beside_day:time> -? <day>",
        "<time_beside_day:time> OF <day>",
        "<day> -? <dotted:time>",
        "<today_part:day> <bare:time>",
    ),
    rule("when", phrases.day_between_times, "<part> <day> <hour>", "<hour> <day> <part>"),
    rule(
        "when",
        day_first.day_and_part,
        "<day> <part_of_day> <hour>?",
        "<day> <part_of_day> <bare:hour>",
        "<hour> <day> <part_of_day>",
    ),
    rule("when", phrases.time_alone, "<time>"),
    rule("when", phrases.dotted_time_alone, "<dotted>"),
    rule("when", phrases.time_after_weekday, "ON? THE? <any_weekday:weekday> <time> ON? THE? <date>"),
    rule("when", phrases.time_before_week, "ON? THE? <weekday> <time> OF|ON|DURING? <weeks_away>"),
    rule("when", phrases.time_on_weekday, "<short_weekday:weekday> <hour:time>"),
    rule("day", phrases.time_inside_date, "ON|FOR? THE? <yearly> <time> <of_year>"),
    rule("day", phrases.part_inside_date, "ON|FOR? THE? <yearly> <part_of_day> <of_year>"),
    # "9 y 10" is a time, so a range in words counts only if nothing else reads it.
    *(
        rule(
            name,
            partial(phrases.end_of_hours, which=which),
            f"<day> <part>? <{hours}:hours>",
            f"<day> <{hours}:hours> <part>",
        )
        for name, hours in (("when", "joined_hours"), ("too_wide", "hour_range"))
        for which in (1, 0)
    ),
    rule("when_in_digits", phrases.day_and_four_digits, "<day> AT <digits>"),
    rule(
        "timestamp",
        day_first.timestamp,
        "<any_weekday:weekday>? <date_with_year:date> -? <clock>",
        "<clock> <date_with_year:date>",
    ),
)

RULES = _TIMES + _PHRASES
