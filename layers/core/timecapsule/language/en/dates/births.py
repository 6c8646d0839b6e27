"""Rules for a date of `birth`, and for its year alone."""

from timecapsule.language.dates.language import alias, constant, rule
from timecapsule.language.dates.values import births

BIRTHS = (
    rule("birth_year", births.year, "of|in|-|/? <digits>", "<short_year:digits>"),
    rule(
        "birth_date",
        births.with_named_month,
        "<day_number> of|-|/? <month> <birth_year>?",
        "<month> -|/? <day_number> <birth_year>?",
        "<four_digit_year:birth_year> -|/? <month> -|/? <day_number>",
    ),
    rule("four_digit_year", lambda now, digits: digits if len(digits) == 4 else None, "<digits>"),
    rule("birth_date", births.in_joined_numbers, "<triple:text>", "<pair:text> <birth_year>?"),
    rule("birth_date", births.in_numbers, "<digits:first> -|/? <digits:second> -|/? <digits:third>"),
    alias(
        "birth",
        "its|born? on? <birth_date>",
        "i was born on? <birth_date>",
        "my birthday is on? <birth_date>",
    ),
    alias("year_of_birth", "born? <birth_year>", "i was born <birth_year>"),
    constant("birth_without_day", True, "in? <month> <birth_year>?", "in? <four_digit_year>"),
)
