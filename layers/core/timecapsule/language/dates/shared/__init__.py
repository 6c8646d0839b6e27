"""Builds a language's date tables from its words, with the rules that languages have in common.

Digits are day first, a comma is decimal, and hours are on the 24-hour clock.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from itertools import product

from timecapsule.language.accents import folded_alike, with_endings, without_accents
from timecapsule.language.dates.language import DateTables, OrderWords, Rule, WordClass, constant
from timecapsule.language.dates.reading import Clock
from timecapsule.language.dates.shared import clock_rules, day_rules, length_rules, yearly_rules
from timecapsule.language.dates.shared.tables import Links, Spelling, Words
from timecapsule.language.dates.values import day_first
from timecapsule.language.dates.values.durations import DAY, MONTH, WEEK, YEAR

Spell = Callable[[str], str]

_RULES = length_rules.RULES + day_rules.RULES + clock_rules.RULES + yearly_rules.RULES
_NAMED_UNITS = {"DAY": DAY, "WEEK": WEEK, "MONTH": MONTH, "YEAR": YEAR}
# The words of other links are everyday words, unless a rule reads them.
_NOT_ALWAYS_DATE_WORDS = (
    *("my", "your", "their", "our", "anniversary", "after_age", "born", "everyday", "same_time"),
    *("when_i_turn", "when_you_turn", "when_they_turn", "when_one_turns", "at_age_of"),
)


def build_tables(
    words: Words,
    links: Links,
    spelling: Spelling,
    orders: OrderWords,
    *,
    idioms: Mapping[str, tuple[int, ...]],
    named_birthdays: tuple[tuple[str, str], ...],
    rules: tuple[Rule, ...] = (),
    other_rules: tuple[Rule, ...] = (),
) -> DateTables:
    """`idioms` are offsets that are asked about, with the numbers of days that each can mean.

    `rules` are the language's own for a due date, and `other_rules` those for the past and for births.
    """
    spell = partial(_spell, spelling.same_letters)
    linking = {name.rstrip("_"): _entries(spell, listed) for name, listed in links._asdict().items()}
    own = [constant(name.upper(), True, *entries) for name, entries in linking.items()]
    own += [
        constant(name, True, *_entries(spell, words.units[unit][0])) for name, unit in _NAMED_UNITS.items()
    ]
    own += [
        constant("ahead", length, *_entries(spell, listed))
        for listed, days in idioms.items()
        for length in day_first.idiom(days)
    ]
    courtesies = list(_forms(spell, words.courtesies))
    plain = (entries for name, entries in linking.items() if name not in _NOT_ALWAYS_DATE_WORDS)
    return DateTables(
        rules=(*_RULES, *own, *_spelled(spell, rules)),
        load_other_rules=lambda: (*_other_rules(), *_spelled(spell, other_rules)),
        words=_classes(spell, words),
        word_pattern=r"(?u:[^\W\d_]+)",
        ordinal_ending=without_accents(spelling.ordinal_ending),
        thousands_mark=r"\.",
        decimal_mark=",",
        rewrites=(
            (".", r"(?<![a-z])([ap])\. ?m\b", r"\1m"),
            *(
                (each.split()[-1], r"\b" + each.replace(" ", r"\W+") + r"\b", " ")
                for each in courtesies
                if " " in each
            ),
            *((spell(sign), without_accents(pattern), new) for sign, pattern, new in spelling.rewrites),
        ),
        short_forms={"gmt": "utc", **spelling.short_forms},
        courtesies=frozenset(courtesies),
        range_words=(*_single_words(linking["or"]), "-", "/", *_single_words(linking["and"])),
        before_hours=_single_words(linking["from_hour"]),
        between_hours=("-", *_single_words(linking["to_hour"])),
        plain_words=frozenset({"h", "+", ":", *_single_words(each for entries in plain for each in entries)}),
        after_unit=(),
        real_words=f" {' '.join(_forms(spell, words.real_words))} ",
        never_corrected_to=(),
        also_corrected_to=(),
        orders=orders,
        named_birthdays=tuple(
            (without_accents(sign), without_accents(each)) for sign, each in named_birthdays
        ),
        spell=spell,
        has_24_hour_clock=True,
        corrected_classes=("unit", "month", "weekday"),
    )


def _other_rules() -> tuple[Rule, ...]:
    from timecapsule.language.dates.shared import other_rules  # Most cold starts never need them.

    return other_rules.RULES


def _spell(same_letters: tuple[tuple[str, str], ...], text: str) -> str:
    text = folded_alike(text, same_letters)
    # Only a dash between letters is surely a hyphen. Any other may be a minus or a range.
    return re.sub(r"(?<=[^\W\d])[-'](?=[^\W\d])", " ", text) if "-" in text or "'" in text else text


def _entries(spell: Spell, listed: str) -> list[str]:
    """A list's entries, as patterns."""
    return [" ".join(entry.split()) for entry in spell(with_endings(listed, "|")).split(",") if entry.strip()]


def _forms(spell: Spell, listed: str) -> Iterator[str]:
    """Every word or run of words that a list stands for."""
    for entry in _entries(spell, listed):
        yield from map(" ".join, product(*(word.split("|") for word in entry.split())))


def _single_words(entries: Iterable[str]) -> tuple[str, ...]:
    return tuple(" ".join(entries).replace("|", " ").replace("?", "").split())


def _spelled(spell: Spell, rules: tuple[Rule, ...]) -> Iterator[Rule]:
    def element(text: str) -> str:
        return text if text[0] == "<" or text.isupper() else spell(with_endings(text, "|"))

    for name, build, patterns in rules:
        yield name, build, tuple(" ".join(map(element, pattern.split())) for pattern in patterns)


def _classes(spell: Spell, words: Words) -> dict[str, list[WordClass]]:
    table: dict[str, list[WordClass]] = {}
    for listed, word_class in _classed_lists(words):
        for form in _forms(spell, listed):
            table.setdefault(form, []).append(word_class)
    for first_month, length, listed in (
        *((number, 1, listed) for number, listed in enumerate(words.months, 1)),
        *((number, 3, listed) for number, listed in words.seasons.items()),
    ):
        part = (first_month, length, with_endings(listed.casefold(), ",").partition(",")[0])
        for form in _forms(spell, listed):
            table[form].append(("part_of_year", part))
            table[form] += [("unmistakable_month", part)] if length == 1 and len(form) > 3 else []
    return table


def _classed_lists(words: Words) -> Iterator[tuple[str, WordClass]]:
    """Each list, with the class and value of its entries."""
    for unit, (singular, others) in words.units.items():
        yield f"{singular}, {others}", ("unit", unit)
        yield singular, ("one_unit", unit)
    for number, listed in words.numbers.items():
        kind = "round_hundred" if number >= 100 else "tens" if number >= 20 and number % 10 == 0 else "small"
        yield listed, (kind, number)
    for name, lists in (
        ("month", enumerate(words.months, 1)),
        ("weekday", enumerate(words.weekdays)),
        ("short_weekday", enumerate(words.short_weekdays)),
        ("lone_weekday", enumerate(words.lone_weekdays)),
        ("ordinal_word", words.ordinals.items()),
        ("fraction", words.fractions.items()),
        ("days_away", words.days_away.items()),
        ("part_of_day", words.parts_of_day.items()),
        ("in_part_of_day", words.in_parts_of_day.items()),
        ("named_hour", ((Clock(12, settled=True), words.noon), (Clock(24, settled=True), words.midnight))),
        ("weekend", ((True, words.weekend),)),
        ("hedge", ((True, words.hedges + ", ~"),)),
        ("vague", ((True, ",".join((words.vague, *words.seasons.values()))),)),
        ("zone_name", ((True, words.zone_names),)),
    ):
        yield from ((listed, (name, value)) for value, listed in lists)
    for listed, days in words.holidays.items():
        yield from ((listed, ("holiday", each)) for each in (days if isinstance(days, tuple) else (days,)))
