"""Compiles the patterns that `language` describes."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from timecapsule.language.accents import with_endings
from timecapsule.language.requests.language import Spellings
from timecapsule.language.requests.spelling import plain
from timecapsule.language.requests.words import Words

# The most times that `*` and `+` repeat, which keeps the work linear in a message's length.
MOST_REPEATS = 20
_TOKEN = re.compile(r"<\w+>|[\w#]+(?:\|[\w#]+)*|\S")

# From the positions where a match may start to those where it ends, or the other way if backward is true.
Step = Callable[[Words, int, bool], int]


class Pattern(NamedTuple):
    step: Step
    # A match contains a word from each of these sets, so most messages are turned away without a step.
    needs: tuple[frozenset[str], ...] = ()

    def may_match(self, words: Words) -> bool:
        return not any(map(words.present.isdisjoint, self.needs))

    def ends(self, words: Words, starts: int) -> int:
        return self.step(words, starts, False) if self.may_match(words) else 0

    def starts(self, words: Words, ends: int) -> int:
        return self.step(words, ends, True) if self.may_match(words) else 0

    def is_in(self, words: Words) -> bool:
        return self.ends(words, words.everywhere) != 0


class Compiler:
    """Compiles each pattern and phrase once, when it is first needed."""

    def __init__(self, phrases: Mapping[str, str], spellings: Spellings) -> None:
        self._phrases = {plain(name, spellings): source for name, source in phrases.items()}
        self._spellings = spellings
        self._compiled: dict[str, Pattern] = {}

    def compile(self, source: str) -> Pattern:
        if source not in self._compiled:
            tokens = [")", *reversed(_TOKEN.findall(spelled_out(source, self._spellings)))]
            pattern = self._read_choices(tokens)
            if tokens:
                raise ValueError(f"Unbalanced brackets in {source!r}")
            self._compiled[source] = pattern
        return self._compiled[source]

    def _read_choices(self, tokens: list[str]) -> Pattern:
        """Takes tokens from the end of the list, up to and with the closing bracket."""
        choices: list[list[Pattern]] = [[]]
        while (token := tokens.pop()) != ")":
            if token == "|":
                choices.append([])
            elif token in ("?", "*", "+"):
                choices[-1].append(_repeated(choices[-1].pop(), token))
            else:
                choices[-1].append(self._read_element(token, tokens))
        return _either([_in_order(parts) for parts in choices])

    def _read_element(self, token: str, tokens: list[str]) -> Pattern:
        if token == "(":
            return self._read_choices(tokens)
        if token == "!":
            return _not_before(self._read_element(tokens.pop(), tokens))
        if token == "_":
            return Pattern(_any_word)
        if token in "^$,.%~":
            return Pattern(lambda words, at, backward: at & words.marks[token])
        if token[0] == "<":
            return _remembered(token, self.compile(self._phrases[token[1:-1]]))
        return _one_of(frozenset(token.split("|")))


def spelled_out(source: str, spellings: Spellings) -> str:
    """With every ending written out, and in the letters to which a message's words are turned."""
    return plain(with_endings(source, "|"), spellings).replace("'", "")


def _any_word(words: Words, at: int, backward: bool) -> int:
    return at >> 1 if backward else at << 1 & words.everywhere


def _one_of(choices: frozenset[str]) -> Pattern:
    def step(words: Words, at: int, backward: bool) -> int:
        if choices.isdisjoint(words.present):
            return 0
        return at >> 1 & words.before(choices) if backward else (at & words.before(choices)) << 1

    return Pattern(step, (choices,))


def _in_order(parts: list[Pattern]) -> Pattern:
    steps = [part.step for part in parts]

    def step(words: Words, at: int, backward: bool) -> int:
        for part in reversed(steps) if backward else steps:
            if not (at := part(words, at, backward)):
                break
        return at

    if len(parts) == 1:
        return parts[0]
    return Pattern(step, tuple(need for part in parts for need in part.needs))


def _either(choices: list[Pattern]) -> Pattern:
    def step(words: Words, at: int, backward: bool) -> int:
        reached = 0
        for choice in choices:
            if choice.may_match(words):
                reached |= choice.step(words, at, backward)
        return reached

    if len(choices) == 1:
        return choices[0]
    if not all(choice.needs for choice in choices):
        return Pattern(step)
    return Pattern(step, (frozenset[str]().union(*(choice.needs[-1] for choice in choices)),))


def _repeated(part: Pattern, sign: str) -> Pattern:
    def step(words: Words, at: int, backward: bool) -> int:
        reached = 0 if sign == "+" else at
        for _ in range(1 if sign == "?" else MOST_REPEATS):
            if not (at := part.step(words, at, backward) & ~reached):
                break
            reached |= at
        return reached

    return Pattern(step, part.needs if sign == "+" else ())


def _not_before(part: Pattern) -> Pattern:
    return Pattern(lambda words, at, backward: at & ~part.starts(words, words.everywhere))


def _remembered(name: str, phrase: Pattern) -> Pattern:
    def step(words: Words, at: int, backward: bool) -> int:
        key = (name, at, backward)
        if key not in words.tried:
            words.tried[key] = phrase.step(words, at, backward) if phrase.may_match(words) else 0
        return words.tried[key]

    return Pattern(step, phrase.needs)
