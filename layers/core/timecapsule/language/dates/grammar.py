"""Builds a grammar from a language's rules, and finds every way in which it can read a run of tokens."""

from collections.abc import Iterable
from datetime import datetime
from functools import cache
from typing import NamedTuple

from timecapsule.domain.due import Birthday
from timecapsule.language.dates.language import Build, DateTables, Rule
from timecapsule.language.dates.question import Addressee
from timecapsule.language.dates.tokens import Token, symbols_of

# One part of a pattern: the symbols that fit it, the argument that takes its value, and if it is optional.
Element = tuple[tuple[str, ...], str, bool]
# A rule, seen from an element that it can open with: its symbol and function, that element's argument,
# and the rest of the pattern, which is compiled when a phrase first gets that far.
Opening = tuple[str, Build, str, str]
# What starts at one position: for each symbol, its (end, value) pairs as an ordered set.
Column = dict[str, dict[tuple[int, object], None]]
# The values that each rule gives for a whole phrase, by the rule's name.
Parse = dict[str, list[object]]


class Grammar(NamedTuple):
    tables: DateTables
    openings: dict[str, list[Opening]]
    rule_words: frozenset[str]  # Those that its patterns spell out.
    vocabulary: frozenset[str]  # Every word that it knows.
    birthday: Birthday | None = None  # The value of `<born>`.
    addressee: Addressee | None = None  # The value of `<addressee>`.


@cache
def build_grammar(tables: DateTables, *goals: str) -> Grammar:
    """A grammar that has the rules with those names, indexed by what each can open with."""
    rules = tables.rules
    if not {name for name, _, _ in rules}.issuperset(goals):
        rules = _rules_needed(rules + tables.load_other_rules(), goals)
    openings: dict[str, list[Opening]] = {}
    for name, build, patterns in rules:
        own_symbol = f"<{name}>"
        for rest in patterns:
            while rest:
                first, _, rest = rest.partition(" ")
                symbols, argument, optional = _element(first)
                opening = (own_symbol, build, argument, rest)
                for symbol in symbols:
                    openings.setdefault(symbol, []).append(opening)
                if not optional:
                    break
    spelled_out = (
        text.removesuffix("?") for text in _element_texts(rules) if text[0] != "<" and not text.isupper()
    )
    rule_words = frozenset("|".join(spelled_out).split("|"))
    vocabulary = rule_words.union(tables.range_words, " ".join(tables.words).split())
    return Grammar(tables, openings, rule_words, vocabulary)


def _rules_needed(rules: tuple[Rule, ...], goals: tuple[str, ...]) -> tuple[Rule, ...]:
    """The rules with those names, and all that their patterns refer to."""
    needed, waiting = set(goals), list(goals)
    while waiting:
        wanted = waiting.pop()
        elements = map(_element, _element_texts(each for each in rules if each[0] == wanted))
        names = {each[1:-1] for symbols, _, _ in elements for each in symbols if each[0] == "<"} - needed
        needed |= names
        waiting += names
    return tuple(each for each in rules if each[0] in needed)


def _element_texts(rules: Iterable[Rule]) -> set[str]:
    return set(" ".join(" ".join(patterns) for _, _, patterns in rules).split())


@cache
def _element(text: str) -> Element:
    body = text.removesuffix("?")
    if not body.startswith("<"):
        return tuple(f"<{word}>" if word.isupper() else word for word in body.split("|")), "", body != text
    name, _, argument = body[1:-1].partition(":")
    return (f"<{name}>",), argument or name, body != text


@cache
def _compiled(pattern: str) -> tuple[tuple[Element, ...], tuple[str, ...]]:
    """Its elements, and the symbols of which one must come first: none if every element is optional."""
    elements = tuple(map(_element, pattern.split()))
    needed: tuple[str, ...] = ()
    for symbols, _, optional in elements:
        needed += symbols
        if not optional:
            return elements, needed
    return elements, ()


def parse(grammar: Grammar, tokens: list[Token], now: datetime) -> Parse:
    """The values of every rule that accounts for all of the tokens."""
    first = chart(grammar, tokens, now)[0]
    whole = {name: [value for end, value in ends if end == len(tokens)] for name, ends in first.items()}
    return {name[1:-1]: values for name, values in whole.items() if values and name[0] == "<"}


def chart(grammar: Grammar, tokens: list[Token], now: datetime) -> list[Column]:
    """Every match of every rule, by the position at which it starts.

    Works from the last token to the first, so whatever could follow a match is already known.
    """
    columns: list[Column] = [
        {"<born>": {(at, grammar.birthday): None}, "<addressee>": {(at, grammar.addressee): None}}
        for at in range(len(tokens) + 1)
    ]
    found: list[tuple[str, int, object]] = []

    def finish(
        name: str, build: Build, rest: tuple[Element, ...], at: int, values: dict[str, object]
    ) -> None:
        for index, (symbols, argument, optional) in enumerate(rest, 1):
            for symbol in symbols:
                for end, value in columns[at].get(symbol, ()):
                    finish(
                        name, build, rest[index:], end, {**values, argument: value} if argument else values
                    )
            if not optional:
                return
        built = build(now, **values)
        if built is not None:
            found.append((name, at, built))

    for start in reversed(range(len(tokens))):
        found.extend(
            (symbol, start + 1, value) for symbol, value in symbols_of(grammar.tables, tokens[start])
        )
        while found:
            symbol, end, value = found.pop()
            known = columns[start].setdefault(symbol, {})
            if (end, value) in known:
                continue
            known[end, value] = None
            following = columns[end].keys()
            for name, build, argument, pattern in grammar.openings.get(symbol, ()):
                rest, needs_next = _compiled(pattern)
                if not needs_next or not following.isdisjoint(needs_next):
                    finish(name, build, rest, end, {argument: value} if argument else {})
    return columns
