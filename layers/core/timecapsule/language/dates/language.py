"""The tables in which a language is written down. Nothing else in the reader knows a word of any.

    rule("date", dates.day_and_month, "the? <day_number> of? <month>", "<month> the? <day_number>")

In a pattern, `a|b` is either word, a final `?` makes an element optional, and `<name>` is a token shape,
a class of words or another rule. Its value is passed to the rule's function under that name, or as `other`
for `<name:other>`. The function gets the local time first. It returns a hashable value, or None to refuse.
A word in capitals names a rule whose value is not wanted. Two elements take no word: `<born>` is the
writer's birthday, and `<addressee>` whom the letter is for. Either may be None.

Rules have no order and no priority. If two read the same words differently, the writer is asked.
"""

from collections.abc import Callable, Hashable, Mapping
from datetime import date
from typing import NamedTuple

Build = Callable[..., Hashable]
Rule = tuple[str, Build, tuple[str, ...]]  # Its name, its function and its patterns.
WordClass = tuple[str, object]  # Its name, such as "month", and a word's value in it.


class OrderWords(NamedTuple):
    """Regular expressions, matched in any case and with or without accents."""

    verb: str  # "deliver"
    noun: str  # "delivery"
    everyday: str  # "open", "don't open until"
    in_prose: str  # Forms that may stand before a date at the end of a sentence: "delivered".
    # Not expressions: the words that may stand before a date that Telegram marked, without accents.
    before_date: frozenset[str]


class AbsenceWords(NamedTuple):
    # Regular expressions, matched in any case and with or without accents.
    before_start: str
    before_end: str
    before_length: str
    before_day: str
    # Lists, with a comma and a space between their entries.
    no_end: str
    from_today: str  # An end with one of these words is counted from today, and not from the start.
    periods: Mapping[Callable[[date], tuple[date, date]], str]  # By a function of `values.rest_of`.


class RecipientWords(NamedTuple):
    # Single words in lower case.
    before_name: frozenset[str]
    before_date: frozenset[str]  # Those of them that may stand before a date too.
    greetings: frozenset[str]  # A letter may open with one of these and a name.
    after_name: frozenset[str]  # A name ends before any of these.
    opens_a_name: frozenset[str]  # With one of these, a name needs no capital.
    not_names: frozenset[str]  # No name opens with one of these.
    possessives: frozenset[str]  # None of these is a name by itself.
    # Regular expressions, matched in any case and with or without accents.
    sending: str  # Found in the orders that take a name.
    writer: str  # A whole name that means the writer.
    any_reader: str  # A whole name that means whoever the letter is already for: "you", "the future".
    courtesy: str
    writer_in_order: str = ""  # Found in the orders that hold their own "to me": "envíamela".
    unmarked_writer: str = ""  # Words that say "to me" with none of `before_name`: "себе".
    # Those of `before_name` that stand before a place too. After a date, they need an order to send.
    before_place: frozenset[str] = frozenset()
    # Single words that may stand before a name and are no part of it: "para a Lena".
    articles: frozenset[str] = frozenset()
    # A regular expression, matched in its own case, for a word whose ending stands for "to". Such a name
    # counts only before a date, and only after a verb of sending unless it is in `opens_a_name`.
    unmarked_name: str = ""
    # A regular expression for what only stresses a pair of names, and is left out: the "both" of
    # "both Mia and Leo", or the second "to".
    both: str = ""


class DateTables(NamedTuple):
    """The reader itself asks for the classes `unit`, `hedge`, `vague` and `zone_name`."""

    # For a due date and a time of day. The others are loaded when a grammar is built for one of them.
    rules: tuple[Rule, ...]
    load_other_rules: Callable[[], tuple[Rule, ...]]
    # Each word or run of words, with the classes that it belongs to.
    words: Mapping[str, list[WordClass]]

    # Regular expressions, matched in lower case.
    word_pattern: str
    ordinal_ending: str
    thousands_mark: str
    decimal_mark: str
    # If the phrase holds the first string, the pattern that follows is replaced by the third.
    rewrites: tuple[tuple[str, str, str], ...]
    short_forms: Mapping[str, str]
    # Words that make no difference.
    courtesies: frozenset[str]

    # Between the two ends of "14 or 15 June", the likeliest first.
    range_words: tuple[str, ...]
    # Before and between the two ends of "from 11pm to 7am".
    before_hours: tuple[str, ...]
    between_hours: tuple[str, ...]
    # Words in no class that are date words wherever they stand, and those that are at the end, after a unit.
    plain_words: frozenset[str]
    after_unit: tuple[str, ...]

    # Words that are one typo from a date word but are not typos, each with a space on either side.
    real_words: str
    # Changes to the words that a typo may stand for.
    never_corrected_to: tuple[str, ...]
    also_corrected_to: tuple[str, ...]

    orders: OrderWords
    # Regular expressions for "London time", with `<place>` for the name, and names for the writer's own.
    place_patterns: tuple[str, ...] = ()
    own_place: tuple[str, ...] = ()
    # Regular expressions for a whole phrase such as "when Mia turns 18", in lower case and without accents.
    # Each follows a string that the phrase must hold.
    named_birthdays: tuple[tuple[str, str], ...] = ()

    # Turns text in lower case into the letters that `words` and the rules are written in.
    spell: Callable[[str], str] | None = None
    # Hours are on the 24-hour clock, and those from 1 to 6 are asked about.
    has_24_hour_clock: bool = False
    # If `real_words` is not a full list: the only classes of words that a typo may stand for.
    corrected_classes: tuple[str, ...] = ()

    def __hash__(self) -> int:
        """By identity, so that what is built from a language can be cached."""
        return id(self)


def rule(name: str, build: Build, *patterns: str) -> Rule:
    return name, build, patterns


def alias(name: str, *patterns: str) -> Rule:
    """Patterns whose value is that of their one `<value>`."""
    return rule(name, lambda now, **only: only.popitem()[1], *patterns)


def constant(name: str, value: Hashable, *patterns: str) -> Rule:
    return rule(name, lambda now, **ignored: value, *patterns)
