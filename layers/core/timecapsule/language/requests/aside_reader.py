"""Applies one language's asides to a message."""

from collections.abc import Iterable, Iterator, Mapping

from timecapsule.language.requests.language import T, TalkTables
from timecapsule.language.requests.reader import Reader


class AsideReader(Reader):
    def __init__(
        self, talk: TalkTables, phrases: Mapping[str, str], patterns: Iterable[tuple[str, ...]]
    ) -> None:
        # As a phrase, so that none of their words is taken for a typo.
        every_word = {"aside_words": " ".join(source for sources in patterns for source in sources)}
        super().__init__(talk._replace(phrases={**talk.phrases, **phrases, **every_word}))

    def matches(self, rules: Mapping[T, tuple[str, ...]], text: str) -> Iterator[tuple[T, str]]:
        words = self._split(text)
        for meaning, sources in rules.items():
            for source in sources:
                if found := self._match(((meaning, (source,)),), words, "<aside_lead>*", "<courtesy>*"):
                    yield found
