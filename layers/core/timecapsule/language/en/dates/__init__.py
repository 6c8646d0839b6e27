"""Dates in English. It has a grammar of its own, since it alone puts months first and uses am and pm."""

from timecapsule.language.dates.language import DateTables, Rule
from timecapsule.language.en.dates import rules, words
from timecapsule.language.en.dates.orders import ORDERS
from timecapsule.language.en.dates.real_words import REAL_WORDS
from timecapsule.language.en.dates.yearly import YEARLY


def _other_rules() -> tuple[Rule, ...]:
    from timecapsule.language.en.dates import (  # Most cold starts never need them.
        births,
        everyday,
        past,
    )

    return past.PAST + everyday.EVERYDAY + births.BIRTHS


DATES = DateTables(
    rules=rules.DURATIONS + rules.NUMBERS + rules.DATES + rules.DAYS + rules.TIMES + rules.PHRASES + YEARLY,
    load_other_rules=_other_rules,
    words=words.classes(),
    word_pattern=r"2(?:moro|morrow|nite)\b|q[1-4]\b|[a-z]+",
    ordinal_ending=r"(?:st|nd|rd|th)(?![a-z])",
    thousands_mark=",",
    decimal_mark=r"\.",
    rewrites=(
        (".", r"(?<![a-z])([ap])\. ?m\b", r"\1m"),
        ("'", r"(?<=[a-z])'(?=[a-z])", ""),
        ("-", r"\b(to|mid|week)-(?=morrow|day|night|end)", r"\1"),
        ("thank you", r"\bthank you\b", " "),
        # Only a dash between letters is surely a hyphen. Any other may be a minus or a range.
        ("-", r"(?<=[a-z])-(?=[a-z])", " "),
    ),
    short_forms={form: word for word, forms in words.SHORT_FORMS.items() for form in forms.split()},
    courtesies=frozenset({"please", "pls", "plz", "thanks", "thx", "exactly", "precisely", "sharp"}),
    range_words=("or", "to", "through", "thru", "-", "/", "and"),
    before_hours=("from", "between"),
    between_hours=("-", "to", "until", "till", "and"),
    plain_words=frozenset(words.PLAIN_WORDS.split()),
    after_unit=("time",),
    real_words=REAL_WORDS,
    never_corrected_to=(*words.ABBREVIATIONS.split(), *words.OF_OTHER_PEOPLE.split()),
    also_corrected_to=("please",),
    orders=ORDERS,
    place_patterns=(r"(?:\bin )?<place> time\b",),
    own_place=("my", "local", "my local"),
    named_birthdays=(
        (
            "'s ",
            r"(?:(?:on|for|at) )?(?:my |our )?(?!(?:it|that|s?he)')\w+'s "
            r"(?:(?:\w+ )?(?:birthday|bday)|\d+(?:st|nd|rd|th))",
        ),
        ("when ", r"when (?:my |our )?(?!it )\w+ (?:turns|is) \d+(?: years old)?"),
    ),
)
