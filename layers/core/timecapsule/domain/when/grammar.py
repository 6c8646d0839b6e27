"""Builds a grammar from a language's rules, and finds every way in which it can read a run of tokens."""

from collections.abc import Iterable
from datetime import datetime
from functools import cache
from typing import NamedTuple

from timecapsule.domain.when.language import Build, Language, Rule
from timecapsule.domain.when.tokens import Token, meanings_of

# One part of a pattern: the symbols that fit it, the argument that takes its value, and if it is optional.
Element = tuple[tuple[str, ...], str, bool]
# A rule, seen from an element that it can open with: its symbol and function, that element's argument,
# the elements after it, and the symbols of which one must come next.
Opening = tuple[str, Build, str, tuple[Element, ...], tuple[str, ...]]
# What starts at one position: for each symbol, its (end, value) pairs as an ordered set.
Column = dict[str, dict[tuple[int, object], None]]
# The values that each rule gives for a whole phrase, by the rule's name.
Parse = dict[str, list[object]]


class Grammar(NamedTuple):
    language: Language
    openings: dict[str, list[Opening]]
    rule_words: frozenset[str]  # Those that its patterns spell out.
    vocabulary: frozenset[str]  # Every word that it knows.


@cache
def build_grammar(language: Language, *goals: str) -> Grammar:
    """A grammar that has the rules with those names, indexed by what each can open with."""
    rules = language.rules
    if not {name for name, _, _ in rules}.issuperset(goals):
        rules = _rules_needed(rules + language.load_other_rules(), goals)
    openings: dict[str, list[Opening]] = {}
    for name, build, patterns in rules:
        own_symbol = f"<{name}>"
        for pattern in patterns:
            rest = tuple(map(_element, pattern.split()))
            while rest:
                (symbols, argument, optional), rest = rest[0], rest[1:]
                opening = (own_symbol, build, argument, rest, _needed_first(rest))
                for symbol in symbols:
                    openings.setdefault(symbol, []).append(opening)
                if not optional:
                    break
    rule_words = frozenset(
        word for words, argument, _ in _elements_in(rules) if not argument for word in words
    )
    vocabulary = rule_words.union(language.range_words, " ".join(language.words).split())
    return Grammar(language, openings, rule_words, vocabulary)


def _rules_needed(rules: tuple[Rule, ...], goals: tuple[str, ...]) -> tuple[Rule, ...]:
    """The rules with those names, and all that their patterns refer to."""
    needed, waiting = set(goals), list(goals)
    while waiting:
        wanted = waiting.pop()
        elements = _elements_in(each for each in rules if each[0] == wanted)
        names = {symbols[0][1:-1] for symbols, argument, _ in elements if argument} - needed
        needed |= names
        waiting += names
    return tuple(each for each in rules if each[0] in needed)


def _elements_in(rules: Iterable[Rule]) -> Iterable[Element]:
    return map(_element, set(" ".join(" ".join(patterns) for _, _, patterns in rules).split()))


@cache
def _element(text: str) -> Element:
    body = text.removesuffix("?")
    if not body.startswith("<"):
        return tuple(body.split("|")), "", body != text
    name, _, argument = body[1:-1].partition(":")
    return (f"<{name}>",), argument or name, body != text


def _needed_first(elements: tuple[Element, ...]) -> tuple[str, ...]:
    """The symbols of which one must come next; empty if every element is optional."""
    needed: tuple[str, ...] = ()
    for symbols, _, optional in elements:
        needed += symbols
        if not optional:
            return needed
    return ()


def parse(grammar: Grammar, tokens: list[Token], now: datetime) -> Parse:
    """The values of every rule that accounts for all of the tokens."""
    first = chart(grammar, tokens, now)[0]
    whole = {name: [value for end, value in ends if end == len(tokens)] for name, ends in first.items()}
    return {name[1:-1]: values for name, values in whole.items() if values and name[0] == "<"}


def chart(grammar: Grammar, tokens: list[Token], now: datetime) -> list[Column]:
    """Every match of every rule, by the position at which it starts.

    Works from the last token to the first, so whatever could follow a match is already known.
    """
    columns: list[Column] = [{} for _ in range(len(tokens) + 1)]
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
            (symbol, start + 1, value) for symbol, value in meanings_of(grammar.language, tokens[start])
        )
        while found:
            symbol, end, value = found.pop()
            known = columns[start].setdefault(symbol, {})
            if (end, value) in known:
                continue
            known[end, value] = None
            following = columns[end].keys()
            for name, build, argument, rest, needs_next in grammar.openings.get(symbol, ()):
                if not needs_next or not following.isdisjoint(needs_next):
                    finish(name, build, rest, end, {argument: value} if argument else {})
    return columns
