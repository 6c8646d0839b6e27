"""More rules, for languages whose nouns decline and whose word for "o'clock" is their word for "hour".

So "a month 3 days" or "a day 2 hours" must not end in a time of day, and such a language leaves
`Links.oclock` empty. It gives the words that are named in capitals here to `own_links`.
"""

from timecapsule.language.dates.language import Rule, alias, constant, rule
from timecapsule.language.dates.question import Reason
from timecapsule.language.dates.reading import Reading
from timecapsule.language.dates.values import (
    dates,
    day_first,
    days,
    declined,
    durations,
    past,
    phrases,
    times,
    yearly,
)


def own_links(**patterns: str) -> tuple[Rule, ...]:
    """As in `Links`, each is a list, and is known to rules by its name in capitals."""
    return tuple(constant(name.upper(), True, *listed.split(", ")) for name, listed in patterns.items())


_LENGTHS = (
    # The unit comes first to say "about".
    rule("ahead", durations.rough_length, "<unit> IN <amount>"),
    rule("ahead", day_first.hours_and_minutes, "IN <one_unsaid:length> <whole:minutes>"),
    rule("duration", durations.then_minutes, "<length:first> <amount> MINUTES_OR_MONTHS"),
    rule(
        "when",
        durations.bare_duration,
        "FOR? <one_unsaid:duration>",
        "FOR <duration>",
    ),
    rule("one_on", durations.next_unit, "NEXT_ONE <unit>"),
    rule("anchor", days.from_another_day, "BY? <one_unsaid:duration> <direction> <anchor>"),
    rule("anchor", days.from_another_day, "BY <duration> <direction> <anchor>"),
)

_DAYS = (
    rule("year_number", declined.year_as_an_ordinal, "<thousand> <nth>"),
    rule("full_year", declined.short_year_as_an_ordinal, "<nth> AFTER_YEAR"),
    rule("named", days.coming_weekday, "COMING <any_day_name:day_name>"),
    rule("named", days.eve, "EVE <anchor>"),
    constant("end", True, "FINAL AFTER_DAY_NUMBER"),
    alias("of_month", "<month> MONTH"),
    alias(
        "day",
        "SAME_DAY <in_duration>",
        "<in_duration> SAME_DAY",
        "SAME_DAY ON? <one_on>",
        "ON? <one_on> SAME_DAY",
    ),
    # Even in a year in which the churches agree on it.
    constant("date", Reading(doubt=Reason.AMBIGUOUS), "EASTER <of_year>?"),
    # A birthday needs no "my", and "one's own" does not say whose.
    rule("whose", yearly.readers, "OWN <born> <addressee>"),
    alias("birthday_of", "<a_birthday>"),
    rule("date", yearly.birthday, "NEXT|COMING <birthday_of:birth>", "<whose:birth> COMING BIRTHDAY"),
    rule("jubilee", yearly.readers, "JUBILEE <born> <addressee>"),
    rule("of_age", yearly.readers, "YEARS_OLD <born> <addressee>"),
    rule(
        "date",
        yearly.at_age,
        "<nth:age> <a_birthday:birth>",
        "<whose:birth> <whole:age> JUBILEE",
        "<whole:age> <jubilee:birth>",
        "DURING <whole:age> <of_age:birth>",
    ),
    rule("date", yearly.likely_age, "FOR <years_old:age> <born> <addressee>"),
    rule("one_year_old", yearly.whole_years, "<one_unsaid:duration>"),
    rule(
        "when",
        yearly.possible_age,
        "DURING <in_digits:age> <born> <addressee>",
        "FOR <one_year_old:age> <born> <addressee>",
    ),
    constant("date", yearly.ANNIVERSARY, "OUR <whole> JUBILEE", "OUR? <whole> JUBILEE ANNIVERSARY"),
    constant("day", yearly.ANNIVERSARY, "ON ANNIVERSARY"),
    rule("period", yearly.is_another_unit, "ONCE_IN <unit>"),
    rule("period", yearly.is_another_length, "ONCE_IN <duration>"),
    constant("every_year", True, "ONCE_IN YEAR"),
)

_TIMES = (
    alias("counted_hour", "<hour_number> HOURS", "<dotted> HOURS"),
    rule("counted_hour", times.past_the_hour, "<hour_number:whole_hour> HOURS AND? <minutes>"),
    alias("bare", "<counted_hour>"),
    rule("bare", declined.with_dash, "<pair>"),
    rule("face", times.with_colon, "<clock> HOURS"),
    rule("hour", times.past_the_hour, "AT <hour_number:whole_hour> <minutes>"),
    alias("hour", "TOWARDS <face>", "TOWARDS <counted_hour>"),
    alias("time", "TOWARDS <loose_time>"),
    # The hour under way is named by its ordinal.
    rule("face", declined.into_the_hour, "HALF_OF <hour_under_way:hour>", "HALF_OF <hour_number:hour>"),
    rule("hour_under_way", day_first.hour_in_words, "<nth:spelled>"),
    alias("named_by_number", "<hour_number> HOURS?"),
    rule("face", declined.short_of_the_hour, "SHORT_OF <some_minutes:minutes> <named_by_number:hour>"),
    # "Of the day" is also "days".
    rule(
        "time",
        declined.in_daytime,
        "AT <bare:hour> OF_THE_DAY",
        "AT|TOWARDS? <face:hour> OF_THE_DAY",
        "TOWARDS? <counted_hour:hour> OF_THE_DAY",
    ),
    rule("daytime", declined.in_daytime, "<bare:hour> OF_THE_DAY"),
    alias("setting", "<daytime>"),
    rule(
        "when",
        phrases.day_and_time,
        "ON|FOR? <anchor:day> <counted_hour:time>",
        "ON|FOR? <anchor:day> <daytime:time>",
    ),
    rule("when", phrases.time_alone, "<loose_time:time>"),
    rule("when", day_first.day_and_part, "<part_of_day> <named:day> <hour>?"),
)

RULES = _LENGTHS + _DAYS + _TIMES

OTHER_RULES = (
    constant("two_back", -2, "BEFORE_LAST"),
    rule("past", past.recent_week, "<two_back:away> WEEK"),
    rule("past", past.recent_month, "<two_back:away> MONTH"),
    rule("past", past.recent_year, "<two_back:away> YEAR"),
    rule("day_in_digits", dates.day_in_words, "<nth:spelled>"),
    constant("everyday", True, "FOR? <one_unit>", "ON|FOR? BIRTHDAY", "<weekend>", "EVE <holiday>"),
    # Ways to say goodbye.
    constant("everyday", True, "BEFORE <days_away>", "BEFORE <weekday>", "BEFORE <weekend>"),
)
