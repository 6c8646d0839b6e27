"""Applies one language's asides to a message."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from timecapsule.language.requests.cues import SIGNS, WEAK_SIGNS, Cues
from timecapsule.language.requests.language import T, TalkTables
from timecapsule.language.requests.meanings import Aside
from timecapsule.language.requests.patterns import spelled_out
from timecapsule.language.requests.reader import Reader
from timecapsule.language.requests.words import each_position, last_position

_PHRASE = re.compile(r"<(\w+)>")


class AsideReader(Reader):
    def __init__(
        self, talk: TalkTables, phrases: Mapping[str, str], cues: Cues, patterns: Iterable[tuple[str, ...]]
    ) -> None:
        # As a phrase, so that none of their words is taken for a typo.
        every_word = {"aside_words": " ".join(source for sources in patterns for source in sources)}
        super().__init__(talk._replace(phrases={**talk.phrases, **phrases, **cues._asdict(), **every_word}))

    def matches(self, rules: Mapping[T, tuple[str, ...]], text: str) -> Iterator[tuple[T, str]]:
        words = self._split(text)
        for meaning, sources in rules.items():
            for source in sources:
                if found := self._match(((meaning, (source,)),), words, "<aside_lead>*", "<courtesy>*"):
                    yield found

    def by_cues(self, text: str, *, loosely: bool) -> Iterator[tuple[Aside, str]]:
        words = self._split(text)
        strangers = words.present - self._vocabulary
        for sign in SIGNS + WEAK_SIGNS if loosely else SIGNS:
            is_familiar = loosely or len(strangers) <= sign.strangers
            if is_familiar and all(self._compile(cue).is_in(words) for cue in sign.cues):
                at = words.before(strangers)
                yield (
                    sign.aside,
                    words.as_typed(next(each_position(at)), last_position(at) << 1) if at else "",
                )

    def has(self, phrase: str, text: str) -> bool:
        return self._compile(phrase).is_in(self._split(text))

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        phrases = self._tables.phrases
        names = [name for name in Cues._fields if name not in ("to_the_reader", "third_person", "in_doubt")]
        for name in names:  # The list grows by the phrases that these name.
            names += {each for each in _PHRASE.findall(phrases[name]) if each not in names}
        sources = _PHRASE.sub(" ", " ".join(phrases[name] for name in names))
        return frozenset(re.findall(r"[\w#]+", spelled_out(sources, self._tables.spellings)))
