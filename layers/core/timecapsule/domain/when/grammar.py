"""Declares rules, and finds every way in which they can read a run of tokens.

    @rule("date", "the? <day_number> of? <month>", "<month> the? <day_number>")
    def day_and_month(now, day_number, month): ...

In a pattern, `a|b` is either word, a final `?` makes a step optional, and `<name>` is a token shape, a
class of words or another rule. Its value is passed under that name, or as `other` for `<name:other>`.
The function gets the local time first. It returns a hashable value, or None to refuse the match.

Rules have no order and no priority. If two read the same words differently, the writer is asked.
"""

from collections.abc import Callable, Hashable
from datetime import datetime
from functools import cache
from typing import NamedTuple, TypeVar

from timecapsule.domain.when.tokens import Token

Build = Callable[..., Hashable]
B = TypeVar("B", bound=Build)
# What starts at one position: for each symbol, its (end, value) pairs as an ordered set.
Column = dict[str, dict[tuple[int, object], None]]


class Step(NamedTuple):
    symbols: tuple[str, ...]
    argument: str
    optional: bool


class Opening(NamedTuple):
    """A rule, seen from a step that it can open with."""

    symbol: str
    build: Build
    argument: str
    rest: tuple[Step, ...]
    needs_next: frozenset[str]


_rules: list[tuple[str, str, Build]] = []


def rule(name: str, *patterns: str) -> Callable[[B], B]:
    def declare(build: B) -> B:
        _rules.extend((name, pattern, build) for pattern in patterns)
        return build

    return declare


def alias(name: str, *patterns: str) -> None:
    """Declares patterns that mean just what their one `<value>` means."""
    rule(name, *patterns)(lambda now, **only: only.popitem()[1])


def constant(name: str, value: Hashable, *patterns: str) -> None:
    rule(name, *patterns)(lambda now, **ignored: value)


@cache
def _step(text: str) -> Step:
    body = text.removesuffix("?")
    if not body.startswith("<"):
        return Step(tuple(body.split("|")), "", body != text)
    name, _, argument = body[1:-1].partition(":")
    return Step((f"<{name}>",), argument or name, body != text)


def _needed_first(steps: tuple[Step, ...]) -> frozenset[str]:
    """The symbols of which one must come next; empty if every step is optional."""
    symbols: tuple[str, ...] = ()
    for step in steps:
        symbols += step.symbols
        if not step.optional:
            return frozenset(symbols)
    return frozenset()


@cache
def _openings() -> dict[str, list[Opening]]:
    index: dict[str, list[Opening]] = {}
    for name, pattern, build in _rules:
        rest = tuple(map(_step, pattern.split()))
        while rest:
            step, rest = rest[0], rest[1:]
            opening = Opening(f"<{name}>", build, step.argument, rest, _needed_first(rest))
            for symbol in step.symbols:
                index.setdefault(symbol, []).append(opening)
            if not step.optional:
                break
    return index


@cache
def rule_words() -> frozenset[str]:
    steps = {step for _, pattern, _ in _rules for step in pattern.split() if step[0] != "<"}
    return frozenset(word for step in steps for word in _step(step).symbols)


def parse(tokens: list[Token], now: datetime) -> dict[str, list[object]]:
    """The values of every rule that accounts for all of the tokens, by rule name.

    Works from the last token to the first, so whatever could follow a match is already known.
    """
    openings = _openings()
    chart: list[Column] = [{} for _ in range(len(tokens) + 1)]
    found: list[tuple[str, int, object]] = []

    def finish(opening: Opening, steps: tuple[Step, ...], position: int, values: dict[str, object]) -> None:
        for index, (symbols, argument, optional) in enumerate(steps, 1):
            for symbol in symbols:
                for end, value in chart[position].get(symbol, ()):
                    finish(opening, steps[index:], end, {**values, argument: value} if argument else values)
            if not optional:
                return
        built = opening.build(now, **values)
        if built is not None:
            found.append((opening.symbol, position, built))

    for start in reversed(range(len(tokens))):
        found.extend((symbol, start + 1, value) for symbol, value in tokens[start].meanings())
        while found:
            symbol, end, value = found.pop()
            known = chart[start].setdefault(symbol, {})
            if (end, value) in known:
                continue
            known[end, value] = None
            following = chart[end].keys()
            for opening in openings.get(symbol, ()):
                if not opening.needs_next or not following.isdisjoint(opening.needs_next):
                    finish(opening, opening.rest, end, {opening.argument: value} if opening.argument else {})

    whole = {name: [value for end, value in ends if end == len(tokens)] for name, ends in chart[0].items()}
    return {name[1:-1]: values for name, values in whole.items() if values and name[0] == "<"}
