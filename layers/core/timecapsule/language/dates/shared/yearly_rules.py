"""Birthdays and other days that come once a year. `<born>` is the writer's birthday."""

from timecapsule.language.dates.language import alias, constant, rule
from timecapsule.language.dates.meanings import phrases, yearly

RULES = (
    # Birthdays
    constant("MY_BIRTHDAY", True, "MY BIRTHDAY"),
    rule(
        "date",
        yearly.birthday,
        "MY_BIRTHDAY <born> <of_year>?",
        "MY NEXT BIRTHDAY <born>",
        "DURING? <year:of_year> ON|FOR? MY_BIRTHDAY <born>",
    ),
    alias("age", "<whole>"),
    rule("age", yearly.whole_years, "<length:duration>"),
    rule(
        "date",
        yearly.at_age,
        "MY <nth:age> BIRTHDAY <born>",
        "MY <whole:age> BIRTHDAY <born>",
        "MY BIRTHDAY OF <age> <born>",
        "WHEN_I_TURN <age> AFTER_AGE? <born>",
    ),
    # Some years on
    alias("any_yearly", "<yearly>"),
    rule("any_yearly", yearly.day_first, "<pair>"),
    rule("years_away", yearly.whole_years, "<ahead:duration>"),
    rule(
        "date",
        yearly.years_on,
        "<any_yearly:yearly> <years_away>",
        "<years_away> ON|FOR? THE? <any_yearly:yearly>",
    ),
    rule(
        "date",
        yearly.birthday_years_on,
        "MY_BIRTHDAY <born> <years_away>",
        "<years_away> ON|FOR? MY_BIRTHDAY <born>",
    ),
    # Every year
    constant("every_year", True, "EVERY YEAR", "YEARLY"),
    alias("repeatable", "<any_yearly>"),
    rule("repeatable", yearly.own_birthday, "MY_BIRTHDAY <born>"),
    rule("repeatable", yearly.same_day, "THIS DAY", "<days_away>"),
    rule("each_birthday", yearly.own_birthday, "ON|FOR? EVERY MY? BIRTHDAY <born>"),
    rule(
        "repeated",
        yearly.repeated,
        "<every_year>",
        "<every_year> ON|FOR? THE? <repeatable>",
        "ON|FOR? THE? <repeatable> OF? <every_year>",
        "ON|FOR? EVERY <any_yearly:repeatable>",
        "<each_birthday:repeatable>",
    ),
    alias("when", "<repeated>"),
    rule("when", phrases.day_and_time, "<repeated:day> -? <time>", "<time> <repeated:day>"),
    # Any other period
    rule("period", yearly.is_another_unit, "EVERY <unit>"),
    rule("period", yearly.is_another_length, "EVERY <duration>"),
    constant("period", True, "OTHER_PERIODS", "EVERY <day_name>", "EVERY <part_of_day>"),
    constant(
        "not_yearly", yearly.NOT_YEARLY, "<period> <when>?", "<when> OF? <period>", "<every_year> <day>"
    ),
)
