"""The rules for the `past`, for a date of `birth`, and for `everyday` speech that only looks like a date."""

from timecapsule.language.dates.language import alias, constant, rule
from timecapsule.language.dates.values import births, dates, day_first, everyday, numbers, past

# These are looked for inside sentences, so they take fewer words than a due date's.
_PAST = (
    rule("past", day_first.past_in_digits, "<triple>"),
    rule("day_in_digits", dates.day_in_digits, "<digits>"),
    rule("day_in_digits", numbers.ordinal_in_digits, "<ordinal>"),
    alias("day_in_digits", "<ordinal_word>"),
    rule("past", past.day_and_month, "<day_in_digits:day> OF? <month> <of_year>?"),
    rule(
        "past",
        past.part_of_year,
        "<unmistakable_month:part>",
        "<part_of_year:part> <of_year>",
        "DURING|START|END THE? <part_of_year:part> <of_year>?",
    ),
    rule("past_alone", past.part_of_year, "<part_of_year:part>"),
    constant("back", 0, "THIS"),
    constant("back", -1, "LAST"),
    constant("back_behind", -1, "LAST_BEHIND"),
    *(
        rule("past", build, f"<back:away> {noun}", f"{noun} <back_behind:away>")
        for build, noun in (
            (past.latest_part_of_year, "<part_of_year:part>"),
            (past.recent_weekday, "<weekday>"),
            (past.recent_weekend, "WEEKEND"),
            (past.recent_week, "WEEK"),
            (past.recent_month, "MONTH"),
            (past.recent_year, "YEAR"),
        )
    ),
    constant("WEEKEND", True, "<weekend>"),
    rule("past", past.year_alone, "YEAR? <digits> AFTER_YEAR?"),
    rule("past", past.recent_day, "<days_away>"),
    rule("count", past.exact_count, "<whole>"),
    constant("count", (2, 3), "COUPLE"),
    rule("past", past.ago, "AGO_BEFORE <count> <unit>", "<count> <unit> AGO_AFTER"),
    rule("past", past.one_ago, "<one_unit:unit> AGO_AFTER"),
    rule("past", past.part_of_one_ago, "AGO_BEFORE <fraction> <unit>", "<fraction> <unit> AGO_AFTER"),
)

_BIRTHS = (
    rule("birth_year", births.year, "OF|DURING? <digits> AFTER_YEAR?", "-|/ <digits>", "<short_year:digits>"),
    rule("birth_date", births.with_named_month, "<day_number> <of_month:month> <birth_year>?"),
    rule("birth_date", day_first.birth_in_joined_numbers, "<triple:text>", "<pair:text> <birth_year>?"),
    rule("birth_date", day_first.birth_in_numbers, "<digits:first> -|/? <digits:second> -|/? <digits:third>"),
    alias("birth", "BORN? ON? THE? <birth_date>"),
    alias("year_of_birth", "BORN? <birth_year>"),
    constant("birth_without_day", True, "BORN? DURING? <month> <birth_year>?", "DURING? <year_number>"),
)

_EVERYDAY = (
    constant("everyday", True, "EVERYDAY", "NOW", "<part>", "<named_hour>", "THE? <holiday>", "THE? <vague>"),
    constant(
        "everyday", True, "<month>", "EVERY DAY", "EVERY <part_of_day>", "OTHER_PERIODS", "<lone_weekday>"
    ),
    # Said to the reader, or a heading.
    constant(
        "everyday", True, "ON|FOR? THE? YOUR COUNT? BIRTHDAY|ANNIVERSARY?", "WHEN_YOU_TURN <age> AFTER_AGE?"
    ),
    constant("everyday", True, "OUR COUNT? BIRTHDAY|ANNIVERSARY?"),
    rule("everyday", everyday.a_moment, "IN? <vague> <unit>", "IN? COUPLE <unit>"),
    rule("everyday", everyday.a_short_wait, "<length>"),
    rule("everyday", everyday.a_score_or_fraction, "<pair>"),
    rule("everyday", everyday.a_number, "<digits>"),
)

RULES = _PAST + _BIRTHS + _EVERYDAY
