"""Applies one language's rules to a message."""

import re
from collections.abc import Iterator
from functools import cached_property

from timecapsule.language.requests.language import Rules, T, TalkTables
from timecapsule.language.requests.letters import date_phrases
from timecapsule.language.requests.meanings import DraftWord, Intent, InterviewWord, Meaning, Shape
from timecapsule.language.requests.patterns import Compiler, spelled_out
from timecapsule.language.requests.spelling import Speller
from timecapsule.language.requests.words import LONGEST_REQUEST, START, Words, each_position, last_position

# A longer message in a draft or interview is the person's own words.
LONGEST_INTERRUPTION = 60


class Reader:
    def __init__(self, tables: TalkTables) -> None:
        self._tables = tables
        self._compiler = Compiler(tables.phrases, tables.spellings)
        self._compile = self._compiler.compile

    def is_despair(self, text: str) -> bool:
        return self._compile(self._tables.despair).is_in(self._split(text))

    def understand(self, text: str) -> Intent | None:
        words = self._split(text)
        if request := self._request(words):
            return request
        if self._compile(self._tables.recall_trigger).is_in(words):
            return Intent(Meaning.RECALL, text.strip())
        return None

    def dated_letter(self, text: str) -> tuple[str, ...]:
        words = self._split(text)
        phrases = date_phrases(words, self._tables.letters, self._compiler)
        return () if not phrases or self._request(words) else phrases

    def shape_of(self, text: str) -> Shape:
        words = self._split(text)
        if len(text) > LONGEST_REQUEST or not self._compile("<asking>").is_in(words):
            return Shape.STATEMENT
        if self._compile("<to_oneself>").is_in(words):
            return Shape.STATEMENT
        return Shape.ASKING_THE_BOT if self._compile("<about_the_bot>").is_in(words) else Shape.ASKING

    def in_draft(self, text: str) -> DraftWord | None:
        return self._interruption(self._tables.draft_rules, text)

    def in_interview(self, text: str) -> InterviewWord | None:
        return self._interruption(self._tables.interview_rules, text)

    def matching(self, text: str) -> Iterator[tuple[Meaning, str]]:
        """Every pattern that a message matches, in the order in which they are tried. For `make explain`."""
        words, tables = self._split(text), self._tables
        if self.is_despair(text):
            yield Meaning.DESPAIR, tables.despair
        for meaning, sources in tables.lead_rules:
            yield from ((meaning, each) for each in sources if self._compile(each).ends(words, START))
        for meaning, sources in tables.rules if len(text) <= LONGEST_REQUEST else ():
            for source in sources:
                if self._match(((meaning, (source,)),), words, "<opening>*", "<closing>*"):
                    yield meaning, source
        if self._compile(tables.recall_trigger).is_in(words):
            yield Meaning.RECALL, tables.recall_trigger

    def _request(self, words: Words) -> Intent | None:
        for meaning, sources in self._tables.lead_rules:
            for source in sources:
                if ends := self._compile(source).ends(words, START):
                    return Intent(meaning, words.typed_after(last_position(ends)))
        if len(words.text) > LONGEST_REQUEST:
            return None
        found = self._match(self._tables.rules, words, "<opening>*", "<closing>*")
        if not found:
            return None
        meaning, argument = found
        if meaning is Meaning.RECALL and not argument:
            return Intent(meaning, words.text.strip())
        if meaning is Meaning.BREAK and (
            length := self._match(self._tables.break_lengths, self._split(argument))
        ):
            return Intent(meaning, length[0])
        return Intent(meaning, argument)

    def _interruption(self, rules: Rules[T], text: str) -> T | None:
        if len(text) > LONGEST_INTERRUPTION:
            return None
        found = self._match(rules, self._split(text), "<courtesy>*", "<courtesy>*")
        return found[0] if found else None

    def _match(
        self, rules: Rules[T], words: Words, opening: str = "", closing: str = ""
    ) -> tuple[T, str] | None:
        """The meaning and the argument of the first pattern that matches the whole message."""
        starts = self._compile(opening).ends(words, START)
        ends = self._compile(closing).starts(words, words.end)
        for meaning, sources in rules:
            for source in sources:
                if "{" not in source:
                    if self._compile(source).ends(words, starts) & ends:
                        return meaning, ""
                elif (argument := self._argument(source, words, starts, ends)) is not None:
                    return meaning, argument
        return None

    def _argument(self, source: str, words: Words, starts: int, ends: int) -> str | None:
        """The fewest words that will do, so that "now" in "I'm in Rome now" is left out."""
        before, _, rest = source.partition("{")
        if not (starts := self._compile(before).ends(words, starts)):
            return None
        argument, _, after = rest.partition("}")
        ends = self._compile(after).starts(words, ends)
        for start in reversed(list(each_position(starts))):
            for end in each_position(self._compile(argument).ends(words, start) & ends):
                return words.as_typed(start, end)
        return None

    def _split(self, text: str) -> Words:
        return Words(text, self._speller, self._tables.spellings)

    @cached_property
    def _speller(self) -> Speller:
        """No word that a pattern uses is taken for a typo."""
        tables = self._tables
        vocabulary = re.findall(r"\w+", spelled_out(" ".join(tables.patterns()), tables.spellings))
        return Speller(tables.spellings, frozenset(vocabulary))
