"""The vocabulary that comes in classes. A word that only one rule needs is written in that rule."""

from functools import cache

from timecapsule.domain.when.holidays import HOLIDAYS, UNSURE_HOLIDAYS

MONTHS = (
    "january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, "
    "september sep sept, october oct, november nov, december dec"
)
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
# The first of each group is the name that the rules see.
UNITS = (
    "millennium millennia, century centuries, decade decades, year years yr yrs y, "
    "quarter quarters qtr qtrs, month months mo mos mth mths mnth mnths, fortnight fortnights, "
    "week weeks wk wks w, day days dy dys d, hour hours hr hrs h, minute minutes min mins, "
    "second seconds sec secs"
)
PARTS_OF_DAY = "morning morn, afternoon arvo, evening, night nite"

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
}
COURTESIES = frozenset({"please", "pls", "plz", "thanks", "thx", "exactly", "precisely", "sharp"})

RANGE_WORDS = ("or", "to", "through", "thru", "-", "/", "and")
# The words of the rules that are date words or connectives wherever they stand. Others, such as "back"
# or "future", are everyday words unless a rule reads them.
PLAIN_WORDS = (
    "a an the of in on at from after before this next last now ago later end start beginning half couple "
    "hundred thousand million dozen today tonight tomorrow yesterday noon midnight weekend am pm oclock "
    "utc m + : eod eow eom eoq eoy q1 q2 q3 q4 hence"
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
VAGUE_TIMES = ("a while", "awhile", "ages", "a bit")
# Such names mean different offsets in different countries, and are used loosely across daylight saving.
ZONE_NAMES = "est edt cst cdt mst mdt pst pdt et ct pt cet cest eet eest bst ist msk jst aest aedt"

Meaning = tuple[str, object]


@cache
def meanings() -> dict[str, list[Meaning]]:
    """Each word or run of words, with the classes it belongs to and its value in each."""
    table: dict[str, list[Meaning]] = {"thirtieth": [("ordinal_word", 30)]}
    for kind, groups, first, step in (
        ("month", MONTHS, 1, 1),
        ("weekday", WEEKDAYS, 0, 1),
        ("small", SMALL_NUMBERS, 0, 1),
        ("tens", TENS, 20, 10),
        ("ordinal_word", SMALL_ORDINALS, 1, 1),
    ):
        for index, group in enumerate(groups.split(", ")):
            for word in group.split():
                table.setdefault(word, []).append((kind, first + index * step))
    for index, group in enumerate(WEEKDAYS.split(", ")):
        table[group.split()[0] + "s"] = [("weekdays", index)]
    for kind, groups in (("unit", UNITS), ("part_of_day", PARTS_OF_DAY)):
        for group in groups.split(", "):
            for word in group.split():
                table.setdefault(word, []).append((kind, group.split()[0]))
    for kind, names in (("hedge", HEDGES), ("vague", VAGUE_WORDS), ("vague", UNSURE_HOLIDAYS)):
        table.update({name: [(kind, name)] for name in names.split(", ")})
    table.update({name: [("zone_name", name)] for name in ZONE_NAMES.split()})
    for names, holiday in HOLIDAYS.items():
        table.update({name: [("holiday", holiday)] for name in names.split(", ")})
    return table


@cache
def short_forms() -> dict[str, str]:
    return {form: word for word, forms in SHORT_FORMS.items() for form in forms.split()}


@cache
def longest_runs() -> dict[str, int]:
    """For a word that can open a run such as "good friday", the most words such a run has."""
    runs = sorted((name.split() for name in meanings() if " " in name), key=len)
    return {run[0]: len(run) for run in runs}
