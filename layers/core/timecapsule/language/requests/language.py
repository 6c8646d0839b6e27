"""The tables in which a language's plain words are written down. Each language has one file of `SECTIONS`.

    "<ask>? (set|change my? zone to | i am in) {<place>} now?"

In a pattern, `|` is "or". With no spaces it joins single words, as it does in date rules: `a|b`. With spaces
it parts runs of words, as far as the nearest brackets: `(a b | c)`. `<name>` is one of the language's
phrases, or the generated `<month_name>` or `<language_name>`. `_` is any word and `#` any word with a digit.
`?`, `*` and `+` repeat what they follow. `{ }` marks the argument, and stands outside any brackets.
`письм[о|а]` is a word with either ending. Accents are optional in a message, where a hyphen parts two words.

These match a position and no word: `,` where a clause starts or ends, `.` where a sentence does, `^` and `$`
at the message's ends, `%` anywhere in a message with a question mark, `~` anywhere in one that has a capital
and a closing mark as a letter's sentences do, and `!x` where `x` does not follow.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple, TypeVar

from timecapsule.language.generated_names import names_in
from timecapsule.language.languages import forms_of
from timecapsule.language.requests.meanings import (
    BREAK_NAMES,
    LEAD_MEANINGS,
    WHOLE_MEANINGS,
    DraftWord,
    InterviewWord,
    Meaning,
)

T = TypeVar("T")
# Each meaning with its patterns. The first pattern that matches wins.
Rules = tuple[tuple[T, tuple[str, ...]], ...]

# What a language's `requests.py` defines, in this order. `TalkTables` says what each is for.
SECTIONS = (
    *("SPELLINGS", "PHRASES", "RULES", "LEAD_RULES", "BREAK_LENGTHS", "RECALL_TRIGGER"),
    *("DRAFT_RULES", "INTERVIEW_RULES", "LETTER_PHRASES", "LETTERS", "DESPAIR_PHRASES", "DESPAIR"),
)
# What each section of rules must list, in this order.
_EXPECTED: Mapping[str, Sequence[object]] = {
    "RULES": WHOLE_MEANINGS,
    "LEAD_RULES": LEAD_MEANINGS,
    "BREAK_LENGTHS": BREAK_NAMES,
    "DRAFT_RULES": tuple(DraftWord),
    "INTERVIEW_RULES": tuple(InterviewWord),
}


class BadTable(Exception):
    """A language's file has a mistake that would otherwise drop or reorder a rule without a word."""


class Spellings(NamedTuple):
    """Words are in lower case."""

    # What a short form stands for. A word that stands for nothing is passed over.
    short_forms: Mapping[str, str]
    # The words in which a typo is corrected, and the real words that look like such a typo.
    corrected: frozenset[str]
    real_words: frozenset[str]
    # A full stop after one of these does not end the sentence.
    # "#" stands for one or two digits, where a full stop makes an ordinal of them.
    abbreviations: frozenset[str]
    # Pairs of a spelling and the one that it is taken for, once accents are gone: ("ae", "a").
    same_letters: tuple[tuple[str, str], ...] = ()
    # Whether an apostrophe parts two words, as in "l'an". Otherwise it is left out of its word.
    elides: bool = False


class LetterPatterns(NamedTuple):
    """Found anywhere in a letter that says when it should come back."""

    # What comes just before the date, and what must follow the date in that case.
    around_date: tuple[tuple[str, str], ...]
    # What every date contains.
    date_core: str
    # What can follow a date and cannot be part of it.
    after_date: str


class TalkTables(NamedTuple):
    spellings: Spellings
    phrases: Mapping[str, str]

    # Matched against a whole message, which may have the phrases `opening` before and `closing` after.
    rules: Rules[Meaning]
    # Matched against how a message of any length begins. All that follows is the argument.
    lead_rules: Rules[Meaning]
    # Matched against a whole message, which may have the phrase `courtesy` before and after.
    draft_rules: Rules[DraftWord]
    interview_rules: Rules[InterviewWord]
    # Matched against the argument of a break, to give it the name that every language shares.
    break_lengths: Rules[str]

    # Found anywhere in a message of any length.
    despair: str
    recall_trigger: str
    letters: LetterPatterns

    def patterns(self) -> Iterator[str]:
        """All that are matched against a message."""
        yield from (*self.phrases.values(), self.despair, self.recall_trigger)
        yield from (self.letters.date_core, self.letters.after_date)
        yield from (source for pair in self.letters.around_date for source in pair)
        for rules in (self.rules, self.lead_rules, self.draft_rules, self.interview_rules):
            yield from (source for _, sources in rules for source in sources)


def rule(meaning: T, *patterns: str) -> tuple[T, tuple[str, ...]]:
    return meaning, patterns


def gather_tables(module: Mapping[str, Any]) -> TalkTables:
    """From the `globals()` of a language's file. Raises `BadTable` for anything missing or out of place."""
    file = module["__name__"]
    _check_order(file, [name for name in module if name.isupper() and name[0] != "_"], SECTIONS)
    for section, expected in _EXPECTED.items():
        _check_order(f"{file}.{section}", [meaning for meaning, _ in module[section]], expected)
    phrases = _generated_phrases(file.split(".")[-2])
    for section in ("PHRASES", "LETTER_PHRASES", "DESPAIR_PHRASES"):
        if twice := phrases.keys() & module[section].keys():
            raise BadTable(f"{file} has two phrases named {min(twice)}")
        phrases |= module[section]
    tables = TalkTables(
        spellings=module["SPELLINGS"],
        phrases=phrases,
        rules=module["RULES"],
        lead_rules=module["LEAD_RULES"],
        draft_rules=module["DRAFT_RULES"],
        interview_rules=module["INTERVIEW_RULES"],
        break_lengths=module["BREAK_LENGTHS"],
        despair=module["DESPAIR"],
        recall_trigger=module["RECALL_TRIGGER"],
        letters=module["LETTERS"],
    )
    if slashed := next((source for source in tables.patterns() if "/" in source), None):
        raise BadTable(f"{file} has a slash in {slashed!r}. Write a|b for either word")
    return tables


def _generated_phrases(code: str) -> dict[str, str]:
    names = names_in(code)
    months = (form for name in names.months for form in forms_of(code, name))
    languages = [form for name in names.languages.values() for form in forms_of(code, name)]
    languages += names.own_names.values()
    return {"month_name": "|".join(months), "language_name": " | ".join(languages).replace("-", " ")}


def _check_order(where: str, listed: Sequence[object], expected: Sequence[object]) -> None:
    for found, wanted in zip_longest(listed, expected):
        if found is not None and found not in expected:
            raise BadTable(f"{where} has {found}, which does not belong there")
        if found != wanted:
            raise BadTable(f"{where} has {found or 'nothing'} where {wanted or 'nothing'} should come next")


def short_forms(listed: str) -> dict[str, str]:
    """Reads a list such as "u ya = you; im = i am; pls =" for `Spellings`."""
    entries = (entry.partition("=") for entry in listed.split(";"))
    return {short: full for shorts, _, full in entries for short in shorts.split()}
