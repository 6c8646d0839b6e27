"""The vocabulary that comes in classes. A word that only one rule needs is written in that rule."""

from timecapsule.language.dates.language import WordClass
from timecapsule.language.dates.values import durations, times
from timecapsule.language.en.dates.holidays import HOLIDAYS, UNSURE_HOLIDAYS
from timecapsule.language.languages import month_words

_SHORT_MONTHS = ("jan", "feb", "mar", "apr", "", "jun", "jul", "aug", "sep, sept", "oct", "nov", "dec")
MONTHS = ", ".join(forms.replace(",", "") for forms in month_words("en", _SHORT_MONTHS))
WEEKDAYS = (
    "monday mon, tuesday tue tues, wednesday wed weds, thursday thu thur thurs, friday fri, "
    "saturday sat, sunday sun"
)
SMALL_NUMBERS = (
    "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, "
    "fourteen, fifteen, sixteen, seventeen, eighteen, nineteen"
)
TENS = "twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety"
SMALL_ORDINALS = (
    "first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, "
    "thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth"
)
TENS_ORDINALS = "thirtieth, fortieth, fiftieth, sixtieth, seventieth, eightieth, ninetieth, hundredth"
UNITS = {
    "millennium millennia": durations.MILLENNIUM,
    "century centuries": durations.CENTURY,
    "decade decades": durations.DECADE,
    "year years yr yrs y": durations.YEAR,
    "quarter quarters qtr qtrs": durations.QUARTER,
    "month months mo mos mth mths mnth mnths": durations.MONTH,
    "fortnight fortnights": durations.FORTNIGHT,
    "week weeks wk wks w": durations.WEEK,
    "day days dy dys d": durations.DAY,
    "hour hours hr hrs h": durations.HOUR,
    "minute minutes min mins": durations.MINUTE,
    "second seconds sec secs": durations.SECOND,
}
PARTS_OF_DAY = {
    "morning morn": times.MORNING,
    "afternoon arvo": times.AFTERNOON,
    "evening": times.EVENING,
    "night nite": times.NIGHT,
}
# The first month of each, in a northern year.
SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}

SHORT_FORMS = {
    "tomorrow": "tmrw tmr tmw tmro tmrow tomo tomoz 2moro 2morrow",
    "today": "tdy 2day",
    "tonight": "tonite 2nite",
    "next": "nxt",
    "weekend": "wknd",
    "noon": "midday",
    "and": "&",
    "at": "@",
    "+": "plus",
    "utc": "gmt",
    "christmas": "xmas",
    "st": "saint",
    "birthday": "bday",
}
# A typo of one of these is as likely another abbreviation: "mnts" may be minutes or months.
ABBREVIATIONS = "yrs qtr qtrs mos mth mths mnth mnths wks dys hrs min mins sec secs"
# Nor are these words of the birthday rules, which are one typo from too many others.
OF_OTHER_PEOPLE = "her his their your our she shes hes they theyre you youre are turns reaches wedding"

# The words of the rules that are date words or connectives wherever they stand. Others, such as "back"
# or "future", are everyday words unless a rule reads them.
PLAIN_WORDS = (
    "a an the of in on at from after before this next last now ago later end start beginning half couple "
    "hundred thousand million dozen today tonight tomorrow yesterday noon midnight weekend am pm oclock "
    "utc m + : eod eow eom eoq eoy q1 q2 q3 q4 hence birthday each yearly annually hourly daily "
    "weekly fortnightly monthly quarterly"
)
# Without its hedge, a phrase may still name a day to offer.
HEDGES = (
    "maybe, perhaps, probably, possibly, hopefully, likely, ideally, preferably, about, around, roughly, "
    "approximately, approx, circa, ish, ~, or so, or thereabouts, or later, or earlier, or sooner, "
    "or more, or less, more or less, give or take, i think, i guess, i suppose, not sure, almost, nearly, "
    "at least, at most, at the latest, at the earliest, up to, more than, less than, no later than, "
    "not before, sometime, some time, anytime, any time, either, between, within, by, until, till, for, "
    "early, late, mid, middle, during"
)
VAGUE_WORDS = (
    "someday, some day, soon, eventually, whenever, a while, awhile, ages, a bit, few, several, some, many, "
    "spring, summer, autumn, fall, winter, season, solstice, equinox, dawn, dusk, sunrise, sunset, "
    "lunchtime, weekday, weekdays, weekends, business day, business days, working day, working days, every"
)
# Such names mean different offsets in different countries, and are used loosely across daylight saving.
ZONE_NAMES = "est edt cst cdt mst mdt pst pdt et ct pt cet cest eet eest bst ist msk jst aest aedt"


def classes() -> dict[str, list[WordClass]]:
    """Each word or run of words, with the classes it belongs to and its value in each."""
    table: dict[str, list[WordClass]] = {}
    for kind, groups, first, interval in (
        ("month", MONTHS, 1, 1),
        ("weekday", WEEKDAYS, 0, 1),
        ("small", SMALL_NUMBERS, 0, 1),
        ("tens", TENS, 20, 10),
        ("ordinal_word", SMALL_ORDINALS, 1, 1),
        ("ordinal_word", TENS_ORDINALS, 30, 10),
    ):
        for index, group in enumerate(groups.split(", ")):
            for word in group.split():
                table.setdefault(word, []).append((kind, first + index * interval))
    for index, group in enumerate(WEEKDAYS.split(", ")):
        table[group.split()[0] + "s"] = [("weekdays", index)]
    for kind, values in (("unit", UNITS), ("part_of_day", PARTS_OF_DAY)):
        for group, value in values.items():
            for word in group.split():
                table.setdefault(word, []).append((kind, value))
    for kind, names in (("hedge", HEDGES), ("vague", VAGUE_WORDS), ("vague", UNSURE_HOLIDAYS)):
        table.update({name: [(kind, name)] for name in names.split(", ")})
    table.update({name: [("zone_name", name)] for name in ZONE_NAMES.split()})
    for names, holiday in HOLIDAYS.items():
        table.update({name: [("holiday", holiday)] for name in names.split(", ")})
    for number, group in enumerate(MONTHS.split(", "), 1):
        for word in group.split():
            part = (number, 1, None if word == "may" else word)
            table[word].append(("part_of_year", part))
            if len(word) > 3:
                table[word].append(("unmistakable_month", part))
    for word, first_month in SEASONS.items():
        table[word].append(("part_of_year", (first_month, 3, word)))
    return table
