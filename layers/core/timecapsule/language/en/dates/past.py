"""Rules for the `past`, which is looked for inside sentences. So they take fewer words than a due date's."""

from timecapsule.language.dates.language import constant, rule
from timecapsule.language.dates.values import dates, numbers, past

PAST = (
    rule("past", past.in_digits, "<triple>"),
    # Not in words: "one may" and "my first march" are no dates.
    rule("day_in_digits", dates.day_in_digits, "<digits>"),
    rule("day_in_digits", numbers.ordinal_in_digits, "<ordinal>"),
    rule(
        "past",
        past.day_and_month,
        "<day_in_digits:day> of? <month> <of_year>?",
        "<month> the? <day_in_digits:day> <of_year>?",
    ),
    # Alone, "may" is a verb, "Jan" a person and "fall" an accident.
    rule(
        "past",
        past.part_of_year,
        "<unmistakable_month:part>",
        "last|this? <part_of_year:part> <of_year>",
        "in|during|of|since|early|late|mid -? the? <part_of_year:part> <of_year>?",
    ),
    rule("past_alone", lambda now: past.part_of_year(now, (5, 1, None)), "may"),
    rule("past", past.latest_part_of_year, "<away> -? <part_of_year:part>"),
    rule("past", past.year_alone, "<digits>"),
    rule("past", past.recent_day, "<days_away>"),
    rule("past", past.day_before_yesterday, "day before yesterday"),
    rule("past", past.recent_night, "<away> night"),
    rule("past", past.recent_weekday, "<away> <weekday>"),
    rule("past", past.recent_week, "<away> week"),
    rule("past", past.recent_weekend, "<away> weekend"),
    rule("past", past.recent_month, "<away> month"),
    rule("past", past.recent_year, "<away> year"),
    rule("past", past.this_time_of_year, "this time|week <away> year"),
    constant("years_away", -1, "a year ago"),
    rule("years_away", lambda now, whole: -whole, "<whole> years ago"),
    rule("past", past.this_time_of_year, "this time|week <years_away:away>"),
    rule("count", past.exact_count, "<whole>"),
    constant("count", (1, 1), "a"),
    constant("count", (2, 3), "a? couple of?"),
    constant("count", (2, 5), "a? few"),
    constant("to_the_day", True, "today"),
    rule("past", past.ago, "<count> <unit> ago <to_the_day>?"),
)
