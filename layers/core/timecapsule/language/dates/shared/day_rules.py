"""A `date` is named by its place in the calendar, and a `day` may also be counted from another."""

from timecapsule.language.dates.calendar import SATURDAY
from timecapsule.language.dates.language import Rule, alias, constant, rule
from timecapsule.language.dates.question import Reason
from timecapsule.language.dates.reading import Reading
from timecapsule.language.dates.values import dates, day_first, days


def _away(name: str, noun: str) -> tuple[Rule, ...]:
    """How many weeks, months or years from this one."""
    return (
        constant(name, 0, f"THIS {noun}"),
        constant(name, 1, f"THE? NEXT {noun}", f"THE? {noun} NEXT_BEHIND"),
        constant(name, 2, f"THE? AFTER_NEXT {noun}"),
        constant(name, -1, f"THE? LAST {noun}", f"THE? {noun} LAST_BEHIND"),
    )


_DATES = (
    # Years and months
    *_away("weeks_away", "WEEK"),
    *_away("months_away", "MONTH"),
    *_away("years_from_now", "YEAR"),
    rule("year_number", dates.year_in_digits, "<digits>"),
    rule("year_number", dates.year_after_apostrophe, "<short_year>"),
    rule("year_number", dates.year_as_a_number, "<large:number>"),
    alias("full_year", "<year_number> AFTER_YEAR?", "THE? YEAR <year_number>"),
    alias("year", "<full_year>"),
    rule("year", dates.year_from_this_one, "<years_from_now:away>"),
    rule("two_digit_year", dates.two_digit_year, "<digits> AFTER_YEAR?"),
    alias("of_year", "OF|DURING? <year>", "-|/ <year>"),
    rule("a_month", dates.named_month, "<month> <of_year>?", "THE? MONTH OF? <month> <of_year>?"),
    rule("near_month", dates.month_from_this_one, "<months_away:away>"),
    alias("a_month", "<near_month>"),
    # A day and a month
    alias("day_number", "<nth> DAY|AFTER_DAY_NUMBER?"),
    rule("day_number", dates.day_in_digits, "<digits> AFTER_DAY_NUMBER?"),
    rule("day_number", dates.day_in_words, "<spelled>"),
    alias("of_month", "OF? <month>", "-|/ <month>", "OF THE? MONTH OF? <month>"),
    rule(
        "date_with_year",
        dates.day_and_month,
        "<day_number> <of_month:month> <of_year>",
        "<day_number> <of_month:month> -|/? <two_digit_year:of_year>",
        "<day_number> <of_month:month> OF <two_digit_year:of_year>",
        "<month> -|/? <day_number> <of_year>",
        "<year:of_year> -|/? <month> -|/? <day_number>",
        "DURING? <year:of_year> ON? THE? <day_number> <of_month:month>",
    ),
    alias("date", "<date_with_year>"),
    rule("date", dates.day_and_month, "<day_number> <of_month:month>", "<month> <day_number>"),
    rule(
        "date",
        dates.day_of_month,
        "<day_number> OF|DURING? <near_month:month>",
        "DURING? <near_month:month> ON? THE? <day_number>",
    ),
    rule("day_alone", dates.day_alone, "BEFORE_DAY_NUMBER <day_number:nth>", "<nth> AFTER_DAY_NUMBER"),
    rule("day_alone", dates.day_alone, "<whole:nth> AFTER_DAY_NUMBER"),
    rule("day_alone", dates.day_alone_in_digits, "<ordinal>"),
    # Digits alone
    rule(
        "date_with_year", day_first.three_numbers, "<digits:first> -|/? <digits:second> -|/? <digits:third>"
    ),
    rule("date_with_year", day_first.three_joined_numbers, "<triple> AFTER_YEAR?"),
    rule("date", dates.eight_digits, "<digits>"),
    rule("date", day_first.two_joined_numbers, "<pair> <of_year>?"),
    # Places in a month or a year
    alias("place", "<nth>"),
    constant("place", -1, "FINAL"),
    constant("start", True, "START OF?"),
    constant("end", True, "END OF?", "FINAL DAY OF|DURING?"),
    rule("start", dates.is_first, "<nth> DAY OF|DURING?"),
    rule(
        "date",
        dates.weekday_of_month,
        "<place> <weekday> OF|DURING? <a_month>",
        "<place> <weekday> OF|DURING? THE? MONTH",
    ),
    rule("date", dates.start_of_month, "<start> <a_month>", "<start> THE? MONTH"),
    rule("date", dates.end_of_month, "<end> <a_month>"),
    rule("date", dates.end_of_this_month, "<end> THE? MONTH"),
    rule("date", dates.start_of_year, "<start> <year>", "<start> THE? YEAR"),
    rule("date", dates.end_of_year, "<end> <year>", "<end> THE? YEAR"),
    # Holidays, and a yearly day after "this" or "next"
    rule("date", dates.holiday, "<holiday> <of_year>?", "DURING? <year:of_year> ON|FOR? <holiday>"),
    alias("yearly", "<holiday>"),
    rule("yearly", dates.yearly_day, "<day_number> <of_month:month>"),
    rule("date", dates.next_yearly, "NEXT <yearly>", "<yearly> NEXT_BEHIND"),
    rule("date", dates.this_yearly, "THIS <yearly>"),
    # Too wide to be a date, though the first day can be offered
    rule("too_wide", dates.too_wide, "DURING|FOR|THIS|NEXT? <a_month>", "DURING|FOR? <full_year>"),
    rule("too_wide", dates.month_in_digits, "DURING? <digits> -|/? <full_year>"),
)

# A `named` day may have "on" or "the" before it. An `anchor` is one that others can be counted from.
_DAYS = (
    alias("named", "<date>", "<day_alone>"),
    alias("anchor", "THE? <named>", "<near>"),
    alias(
        "day", "FOR? <anchor>", "ON THE? <named>", "<offset>", "FOR <in_duration>", "ON|DURING|FOR? <one_on>"
    ),
    rule("near", days.near, "<days_away>"),
    rule("today_part", days.part_of_today, "THIS <part_of_day>"),
    alias("anchor", "<today_part>"),
    constant("day", Reading(doubt=Reason.TODAY), "NOW"),
    # Weekdays
    alias("day_name", "<weekday>"),
    constant("day_name", SATURDAY, "<weekend>"),
    alias("any_weekday", "<weekday>", "<short_weekday>"),
    alias("any_day_name", "<day_name>", "<short_weekday>"),
    rule("named", days.coming_weekday, "<day_name>", "THIS <any_day_name:day_name>"),
    rule("day", days.coming_weekday, "ON <short_weekday:day_name>"),
    rule("named", days.next_weekday, "NEXT <any_day_name:day_name>", "<any_day_name:day_name> NEXT_BEHIND"),
    rule("named", days.weekday_after_next, "AFTER_NEXT <day_name>"),
    rule("named", days.last_weekday, "LAST <day_name>", "<day_name> LAST_BEHIND"),
    rule(
        "named",
        days.weekday_of_week,
        "<any_day_name:day_name> OF|ON|DURING? <weeks_away>",
        "DURING? <weeks_away> ON? THE? <any_day_name:day_name>",
    ),
    rule("named", days.start_of_week, "<start> <weeks_away>", "<start> THE? WEEK"),
    rule("named", days.end_of_week, "<end> <weeks_away>", "<end> THE? WEEK"),
    # A weekday as a check
    rule(
        "named",
        days.checked,
        "THIS|NEXT? <any_weekday:weekday> -? ON? THE? <date>",
        "<date> -? <any_weekday:weekday>",
        "<any_weekday:weekday> <day_alone:date>",
    ),
    rule("named", days.checked_by_number, "THIS|NEXT? <weekday> <day_number>"),
    rule("anchor", days.checked, "<near:date> <weekday>"),
    rule("day", days.checked, "ON? THE? <weekday> <in_duration:date>", "<in_duration:date> ON|THE <weekday>"),
    rule("anchor", days.said_twice, "<near> THE? <date>", "<near> <day_alone:date>"),
    # From another day
    constant("direction", 1, "AFTER"),
    constant("direction", -1, "BEFORE"),
    rule("anchor", days.from_another_day, "<duration> <direction> <anchor>"),
    rule("day", days.from_another_day, "<ahead:duration> <direction> <anchor>"),
    rule("named", days.neighbouring_day, "DAY <direction> <anchor>"),
    rule("named", days.weekday_from, "<day_name> <direction> THE? <date:anchor>"),
    rule("day", day_first.counted_from, "<near:anchor> <ahead>"),
    rule("too_wide", days.open_ended, "AFTER|BEFORE <anchor:day>"),
    constant(
        "too_wide", Reading(doubt=Reason.VAGUE), "ON|DURING? THIS <unit>", "IN|DURING? THE? NEXT <duration>"
    ),
)

RULES = _DATES + _DAYS
