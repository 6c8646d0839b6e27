"""Birthdays and other days that come once a year."""

from timecapsule.language.dates.language import alias, constant, rule
from timecapsule.language.dates.values import numbers, phrases, yearly

RULES = (
    # Whose birthday
    rule("whose", yearly.writers, "MY <born>"),
    rule("whose", yearly.theirs, "THEIR|YOUR <addressee>"),
    rule("a_birthday", yearly.readers, "BIRTHDAY <born> <addressee>"),
    alias("birthday_of", "<whose> BIRTHDAY"),
    rule("turning", yearly.writers, "WHEN_I_TURN <born>"),
    rule("turning", yearly.theirs, "WHEN_THEY_TURN|WHEN_YOU_TURN <addressee>"),
    rule("turning", yearly.readers, "WHEN_ONE_TURNS <born> <addressee>"),
    rule("aged", yearly.readers, "AT_AGE_OF <born> <addressee>"),
    # Birthdays
    rule(
        "date",
        yearly.birthday,
        "<birthday_of:birth> <of_year>?",
        "<whose:birth> NEXT BIRTHDAY",
        "DURING? <year:of_year> ON|FOR? <birthday_of:birth>",
    ),
    rule("years_old", yearly.whole_years, "<length:duration>"),
    rule("in_digits", numbers.in_digits, "<digits>"),
    alias("age", "<whole>", "<years_old>"),
    rule(
        "date",
        yearly.at_age,
        "<whose:birth> <nth:age> BIRTHDAY",
        "<whose:birth> <whole:age> BIRTHDAY",
        "<whose:birth> BIRTHDAY OF <age>",
        "<whose:birth> <years_old:age>",
        "<aged:birth> <years_old:age>",
        "<turning:birth> <age> AFTER_AGE?",
    ),
    # Anniversaries
    constant("COUNT", True, "<nth>", "<age>"),
    constant(
        "date",
        yearly.ANNIVERSARY,
        "OUR|MY|THEIR|YOUR COUNT? ANNIVERSARY",
        "AT_AGE_OF? COUNT ANNIVERSARY",
        "OUR COUNT? BIRTHDAY",
        "OUR <years_old>",
        "OUR <in_digits>",
        "OUR <ordinal>",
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
        "<birthday_of:birth> <years_away>",
        "<years_away> ON|FOR? <birthday_of:birth>",
    ),
    # Every year
    constant("every_year", True, "EVERY YEAR", "YEARLY"),
    alias("repeatable", "<any_yearly>"),
    rule("repeatable", yearly.each_birthday, "<birthday_of:birth>"),
    rule("repeatable", yearly.same_day, "THIS DAY", "<days_away>"),
    rule(
        "each_birthday",
        yearly.each_birthday,
        "ON|FOR? EVERY <birthday_of:birth>",
        "ON|FOR? EVERY <a_birthday:birth>",
    ),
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
