"""The rules for birthdays and other days that come once a year."""

from timecapsule.language.dates.language import alias, constant, rule
from timecapsule.language.dates.values import phrases, yearly

YEARLY = (
    # Whose birthday
    rule("whose", yearly.writers, "my <born>"),
    rule("whose", yearly.theirs, "her|his|their|your <addressee>"),
    rule("a_birthday", yearly.readers, "birthday <born> <addressee>"),
    alias("birthday_of", "<whose> birthday"),
    rule(
        "turning",
        yearly.writers,
        "when im turning? <born>",
        "when i am|turn|reach|hit <born>",
        "the day i turn <born>",
        "i turn <born>",
    ),
    constant("WHEN_YOU_TURN", True, "when youre", "when you are|turn|reach"),
    rule(
        "turning",
        yearly.theirs,
        "when shes|hes|theyre <addressee>",
        "when she|he is|reaches <addressee>",
        "when they are|turn|reach <addressee>",
        "the day she|he turns <addressee>",
        "when? she|he turns <addressee>",
        "WHEN_YOU_TURN <addressee>",
    ),
    rule("turning", yearly.readers, "at the? age of? <born> <addressee>"),
    rule("years_old", yearly.readers, "years|yrs old <born> <addressee>"),
    # Birthdays
    rule(
        "date",
        yearly.birthday,
        "<whose:birth> next|coming|upcoming? birthday <of_year>?",
        "next <a_birthday:birth>",
        "<year:of_year> on <birthday_of:birth>",
    ),
    alias("age", "<whole>", "<whole> years|yrs old?"),
    rule(
        "date",
        yearly.at_age,
        "<whose:birth> <nth:age> birthday",
        "the? <nth:age> <a_birthday:birth>",
        "<turning:birth> <age>",
        "at <whole:age> <years_old:birth>",
    ),
    rule("date", yearly.at_bare_age, "<whose:birth> <nth:age>"),
    rule(
        "when", yearly.possible_age, "at <whole:age> <born> <addressee>", "for <nth:age> <born> <addressee>"
    ),
    constant(
        "date",
        yearly.ANNIVERSARY,
        "our|my|their|your|the <nth>? wedding? anniversary",
        "<nth> wedding? anniversary",
        "our <ordinal>",
        "our <whole> year|years anniversary?",
    ),
    # Some years on
    alias("any_yearly", "<yearly>"),
    rule("any_yearly", yearly.day_first, "<pair>"),
    rule("any_yearly", yearly.month_first, "<pair>"),
    rule("years_away", yearly.whole_years, "in <duration> time?", "in? <duration> from now"),
    rule(
        "date", yearly.years_on, "<any_yearly:yearly> <years_away>", "<years_away> on|at <any_yearly:yearly>"
    ),
    rule(
        "date",
        yearly.birthday_years_on,
        "<birthday_of:birth> <years_away>",
        "<years_away> on <birthday_of:birth>",
    ),
    rule("day", yearly.time_before_years, "on|at? <yearly> <time> <years_away>"),
    # Every year
    constant("every_year", True, "every|each year|yr", "yearly|annually", "once a|every year"),
    rule("every_year", yearly.is_a_year, "every <duration>"),
    alias("repeatable", "<any_yearly>"),
    rule("repeatable", yearly.each_birthday, "<birthday_of:birth>"),
    rule("repeatable", yearly.same_day, "this day|date", "the? same day|date", "<days_away>"),
    rule("repeatable", yearly.first_of, "<start> <month>", "<start> the year"),
    rule("repeatable", yearly.last_of, "<end> <month>", "<end> the year"),
    rule(
        "repeatable", yearly.moved, "<duration> <direction> <repeatable>", "the? day <direction> <repeatable>"
    ),
    rule("each_birthday", yearly.each_birthday, "on? every|each <a_birthday:birth>"),
    rule(
        "repeated",
        yearly.repeated,
        "<every_year> from now on?",
        "<every_year> on|at|from|starting? <repeatable> <first_year:year>?",
        "<every_year> starting on|from <repeatable> <first_year:year>?",
        "<every_year>",
        "on|at? <repeatable> of? <every_year> <first_year:year>?",
        "on? every|each <any_yearly:repeatable> <first_year:year>?",
        "<each_birthday:repeatable> <first_year:year>?",
    ),
    alias("first_year", "from|starting? in? <year>"),
    alias("when", "<repeated>"),
    rule("when", phrases.day_and_time, "<repeated:day> -? <time>", "<time> <repeated:day>"),
    rule(
        "when",
        yearly.repeated_at,
        "<every_year> <time> on <repeatable>",
        "on? <repeatable> <time> <every_year>",
    ),
    # Any other period, and a yearly day that moves
    rule("period", yearly.is_another_unit, "every|each <unit>"),
    rule("period", yearly.is_another_length, "every <duration>"),
    constant(
        "period",
        True,
        "hourly|daily|weekly|fortnightly|monthly|quarterly",
        "every other <unit>",
        "every|each other? <day_name>",
        "every|each <part_of_day>",
        "every|each <place> <weekday> of|in <month>",
        "every|each <place> <weekday> of|in the month",
    ),
    constant(
        "not_yearly",
        yearly.NOT_YEARLY,
        "on? <period> starting? <when>?",
        "<when> of? <period>",
        "<every_year> <anchor> <time>?",
        "<every_year> on|at <anchor> <time>?",
        "on|at? <anchor> <time>? of? <every_year> <time:hour>?",
    ),
)
