"""The rules for birthdays and other days that come once a year. `<born>` is the writer's birthday."""

from timecapsule.language.dates.language import alias, constant, rule
from timecapsule.language.dates.meanings import phrases, yearly

YEARLY = (
    # Birthdays
    rule(
        "date",
        yearly.birthday,
        "my next|coming|upcoming? birthday <born> <of_year>?",
        "<year:of_year> on my birthday <born>",
    ),
    alias("age", "<whole>", "<whole> years|yrs old?"),
    rule(
        "date",
        yearly.at_age,
        "my <nth:age> birthday <born>",
        "when im turning? <age> <born>",
        "when i am|turn|reach|hit <age> <born>",
        "the day i turn <age> <born>",
        "i turn <age> <born>",
        "at the? age of? <whole:age> <born>",
    ),
    rule("date", yearly.at_bare_age, "my <nth:age> <born>"),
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
        "my birthday <born> <years_away>",
        "<years_away> on my birthday <born>",
    ),
    # Every year
    constant("every_year", True, "every|each year|yr", "yearly|annually", "once a|every year"),
    rule("every_year", yearly.is_a_year, "every <duration>"),
    alias("repeatable", "<any_yearly>"),
    rule("repeatable", yearly.own_birthday, "my birthday <born>"),
    rule("repeatable", yearly.same_day, "this day|date", "the? same day|date", "<days_away>"),
    rule("repeatable", yearly.first_of, "<start> <month>", "<start> the year"),
    rule("repeatable", yearly.last_of, "<end> <month>", "<end> the year"),
    rule(
        "repeatable", yearly.moved, "<duration> <direction> <repeatable>", "the? day <direction> <repeatable>"
    ),
    rule("each_birthday", yearly.own_birthday, "on? every|each birthday <born>"),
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
