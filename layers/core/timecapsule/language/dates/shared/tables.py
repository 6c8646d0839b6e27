"""The words that a language gives to the shared rules. A field that is left out reads nothing.

Every text is a list of entries with a comma between them. An entry is one word or several, in which `a|b`
is either word and `год[|а|у]` is a word with any of those endings. In `Links`, `?` also makes a word
optional. Write accents, hyphens and apostrophes as they should be: a person may leave the accents out.
A hyphen parts two words, so a word that has one stands alone between spaces, with no `|`, `?` or `[`.
"""

from collections.abc import Mapping
from typing import NamedTuple

from timecapsule.language.dates.reading import PartOfDay
from timecapsule.language.dates.values.dates import Holiday
from timecapsule.language.dates.values.durations import Unit


class Words(NamedTuple):
    """Words with a value of their own. An entry of several words is always taken as a whole."""

    # Up to 99, as far as each has a word of its own, and the hundreds. The words for "a" are under 1.
    numbers: Mapping[int, str]
    ordinals: Mapping[int, str]
    fractions: Mapping[float, str]  # Before a unit: "medio", "anderthalb".
    # A unit's singular forms, which may follow "next", and then all its others.
    units: Mapping[Unit, tuple[str, str]]
    months: tuple[str, ...]  # With their short forms.
    weekdays: tuple[str, ...]  # From Monday.
    short_weekdays: tuple[str, ...]  # These need a date or a word such as "on" beside them.
    weekend: str
    days_away: Mapping[int, str]  # 0 is today.
    parts_of_day: Mapping[PartOfDay, str]  # Nouns, which need a day or `Links.in_part` before them.
    in_parts_of_day: Mapping[PartOfDay, str]  # Words that need nothing more: "abends", "утром".
    noon: str
    midnight: str
    holidays: Mapping[str, Holiday | tuple[Holiday, ...]]  # One with several days is asked about.
    seasons: Mapping[int, str]  # By their first month in the north.
    hedges: str  # Without one of these, a phrase may name a day to offer: "maybe", "until".
    vague: str  # "Soon", "some", and the holidays that differ by country.
    lone_weekdays: tuple[str, ...] = ()  # The short forms that mean nothing else, and so may stand alone.
    zone_names: str = ""
    courtesies: str = ""  # These make no difference: "please", "exactly".
    real_words: str = ""  # Single words one typo from a month, weekday or unit that are no typos.


class Links(NamedTuple):
    """Words that join others. In a rule, each field is known by its name in capitals: `IN`, `AND`."""

    the: str = ""  # Before a day or a unit: "el", "den", "dia".
    on: str = ""  # Before a date or a weekday.
    for_: str = ""  # Before any day, "tomorrow" too: "para", "на".
    of: str = ""  # Between a day, its month and its year.
    during: str = ""  # Before a month, a year or "next week": "im", "en".
    before_day_number: str = ""  # These make a day of a number alone: "el" 5, "am" 5.
    after_day_number: str = ""  # "числа"
    after_year: str = ""  # "года", "г"
    and_: str = ""
    or_: str = ""  # Single words between the ends of a range, the likeliest first: "oder", "bis".

    in_: str = ""  # Before a length of time: "dentro de".
    in_one: str = ""  # Before a unit that needs no "one": "через" год.
    later: str = ""  # After a length of time: "später", "a partir de ahora".
    ago_before: str = ""  # "hace"
    ago_after: str = ""  # "назад"
    and_a_half: str = ""  # After a number or its unit: "y medio", "с половиной".
    hundred: str = ""  # Where it is counted: "zwei hundert".
    thousand: str = ""
    couple: str = ""  # A rough two: "un par de".
    after: str = ""  # Between a length of time and a day: "después de", "ab".
    before: str = ""
    now: str = ""

    this: str = ""
    next: str = ""
    next_behind: str = ""  # Behind its noun: "prochain", "que viene".
    after_next: str = ""  # "übernächste"
    last: str = ""  # The one that has passed.
    last_behind: str = ""
    final: str = ""  # The last in a month.
    start: str = ""  # "Anfang", "a principios de"
    end: str = ""

    at: str = ""  # Before an hour.
    oclock: str = ""  # After an hour. "h" is understood in every language.
    in_part: str = ""  # Before a part of the day: "por la", "du".
    am: str = ""
    pm: str = ""
    half_to: str = ""  # Before the hour that is half an hour away: "halb", "в половине".
    quarter: str = ""
    past: str = ""  # Minutes, this, and the hour: "nach".
    to: str = ""  # "vor"
    plus: str = ""  # The hour, this, and minutes: "y".
    minus: str = ""  # "menos"
    same_time: str = ""  # "um diese Zeit"
    from_hour: str = ""  # Single words before the two ends of quiet hours: "von".
    to_hour: str = ""  # Single words between them: "bis".

    my: str = ""
    your: str = ""
    their: str = ""  # Also "his" and "her".
    our: str = ""
    birthday: str = ""
    anniversary: str = ""  # Also what makes one of a count of years: "de mariage".
    when_i_turn: str = ""  # Before an age, and plainly of the writer: "cuando yo cumpla".
    when_you_turn: str = ""
    when_they_turn: str = ""
    when_one_turns: str = ""  # These do not say who: "cuando cumpla".
    at_age_of: str = ""  # Nor do these, which stand before an age with its unit: "à", "aos".
    after_age: str = ""  # "werde"
    born: str = ""  # Before a date of birth: "ich bin geboren", "nací".
    every: str = ""
    yearly: str = ""  # "jährlich"
    other_periods: str = ""  # "täglich", "monatlich"
    everyday: str = ""  # Whole lines that read as a date, but are seldom meant as one.


class Spelling(NamedTuple):
    ordinal_ending: str  # A regular expression for what follows the digits in "1er".
    # Pairs of a spelling and the one that it is taken for, once accents are gone: ("ae", "a"). An
    # apostrophe parts two words unless it is left out here.
    same_letters: tuple[tuple[str, str], ...] = ()
    # If the phrase holds the first string, the regular expression that follows is replaced by the third.
    # They see the phrase in lower case, without accents and with `same_letters` applied.
    rewrites: tuple[tuple[str, str, str], ...] = ()
    # Texting shorthand, each for one word, written as rewrites see it: {"ds": "dans"}.
    short_forms: Mapping[str, str] = {}
