"""Finds the past days that a sentence names: "last March", "in 2023", "on 3 May 2023", "two years ago"."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from functools import cache
from typing import cast

from timecapsule.language.dates import date_tables
from timecapsule.language.dates.grammar import build_grammar, chart
from timecapsule.language.dates.language import DateTables, WordClass
from timecapsule.language.dates.tokens import Token, join_runs, shapes, split, split_ranges
from timecapsule.language.dates.values.past import PartOfYear, Period

# Longer than any word or number in a date.
MAX_TOKEN_LENGTH = 20
MAX_WORD_LENGTH = 40

Located = tuple[Token, int, int]  # With its start and end in the text.


def find_periods(
    text: str, *, today: date, language: str | None = None, is_southern: bool = False
) -> tuple[list[Period], str]:
    """The periods in a lower-case text, and the text with their words blanked out."""
    found = [
        _find(_in_the_south(tables) if is_southern else tables, text, today)
        for tables in date_tables(language)
    ]
    # Where both languages read something, as in "3 may 2023", the one that reads more of it is right.
    return min(found, key=lambda each: len("".join(each[1].split())))


@cache
def _in_the_south(tables: DateTables) -> DateTables:
    """With each season half a year on."""

    def moved(word_class: WordClass) -> WordClass:
        name, value = word_class
        if name != "part_of_year":
            return word_class
        first_month, length, word = cast(PartOfYear, value)
        return word_class if length == 1 else (name, ((first_month + 5) % 12 + 1, length, word))

    return tables._replace(words={word: list(map(moved, classes)) for word, classes in tables.words.items()})


def _find(tables: DateTables, text: str, today: date) -> tuple[list[Period], str]:
    """What the rule `past` reads anywhere, or `past_alone` as the whole text.

    Of two that overlap the longer wins, and then the later, since a date's least telling words come first.
    """
    grammar = build_grammar(tables, "past", "past_alone")
    now = datetime.combine(today, time(), UTC)
    runs = list(_runs(tables, text))
    periods, rest = [], list(text)
    for run in runs:
        columns = chart(grammar, [token for token, _, _ in run], now)
        matches = [
            (start, *found) for start, column in enumerate(columns) for found in column.get("<past>", ())
        ]
        if len(runs) == 1:
            matches += [
                (0, end, value) for end, value in columns[0].get("<past_alone>", ()) if end == len(run)
            ]
        taken: set[int] = set()
        chosen = {}
        for start, end, period in sorted(matches, key=lambda match: (match[0] - match[1], -match[0])):
            first, last = run[start][1], run[end - 1][2]
            is_inside_a_word = text[first - 1 : first].isalnum() or text[last : last + 1].isalnum()
            is_inside_a_word |= end < len(run) and run[end][1] < last
            if isinstance(period, Period) and not is_inside_a_word and taken.isdisjoint(range(start, end)):
                taken.update(range(start, end))
                chosen[start] = period
                rest[first:last] = " " * (last - first)
        periods += [chosen[start] for start in sorted(chosen)]
    return periods, "".join(rest)


def _runs(tables: DateTables, text: str) -> Iterator[list[Located]]:
    """The tokens, cut wherever more than spaces and commas lies between two."""
    run: list[Located] = []
    for token, start, end in _spelled_tokens(tables, text) if tables.spell else _tokens(tables, text):
        # A full stop may mark an ordinal or a short form.
        if run and text[run[-1][2] : start].strip(" ,." if tables.spell else " ,"):
            yield run
            run = []
        run.append((token, start, end))
    if run:
        yield run


def _tokens(tables: DateTables, text: str) -> Iterator[Located]:
    for found in shapes(tables).finditer(text):
        if found.lastgroup == "pair" and "-" in found[0]:
            # "3-4 May" is a range, whose end is read.
            for part in re.compile(r"[0-9]+").finditer(text, *found.span()):
                yield Token("digits", part[0]), *part.span()
        elif len(found[0]) <= MAX_TOKEN_LENGTH:
            yield Token(found.lastgroup or "mark", found[0]), *found.span()


def _spelled_tokens(tables: DateTables, text: str) -> Iterator[Located]:
    """Respelling moves characters about, so each token has the place of the whole word that it came from."""
    located = [
        (token, *word.span())
        for word in re.finditer(r"\w+(?:[-'’.:/]\w+)*", text)
        for token in (split_ranges(split(tables, word[0])) if len(word[0]) <= MAX_WORD_LENGTH else ())
    ]
    at = 0
    for joined in join_runs(tables, [token for token, _, _ in located]):
        count = len(joined.text.split())
        yield joined, located[at][1], located[at + count - 1][2]
        at += count
