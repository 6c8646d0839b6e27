"""One pass over the memories, and all that it learns about a question."""

from array import array
from collections.abc import Iterable
from datetime import date
from itertools import compress, count, repeat
from operator import attrgetter

from timecapsule.domain.interview import PREDICTIONS
from timecapsule.recall.contents import Contents, Reread
from timecapsule.recall.coverage import Coverage, measure
from timecapsule.recall.query import Query
from timecapsule.recall.recollection import Clue, Memory, Occurrences
from timecapsule.recall.scoring import weigh
from timecapsule.recall.similarity import UNKNOWN, Compare
from timecapsule.recall.terms import Search
from timecapsule.recall.vocabulary import Vocabulary

# With this many that have every key term, an answer is full, and the model is not loaded.
ENOUGH_BY_WORDS = 3
_SHORT_ANSWERS_SEEM_CLOSER_BY = 0.08


class Findings:
    """It holds a batch of the memories at a time, so it takes little room however many there are."""

    def __init__(
        self,
        query: Query,
        vocabulary: Vocabulary,
        memories: Iterable[Memory],
        reread: Reread | None = None,
        compare: Compare | None = None,
    ) -> None:
        self.query, self.contents, self.search = query, Contents(reread), Search(query, vocabulary)
        self.cosines = array("f")
        self.coverage: list[Coverage] = []
        self.terms, self.weights = self.search.terms(), list[float]()
        complete, batch = 0, None
        for batch in self.contents.batches(memories):
            if not self.terms:
                break
            self.search.read(batch)
            self._measure(batch.first)
            complete += sum(map(attrgetter("complete"), self.coverage))
            if compare and complete < ENOUGH_BY_WORDS and not self.is_by_date_alone:
                self.cosines.extend(compare(query.subject, batch.memories))
            else:
                self.cosines.extend(repeat(UNKNOWN, len(batch.memories)))
        if batch and batch.first:  # How rare each term is, is known only now.
            self._measure(0)

    def put_events_first(self) -> None:
        """An interview tells of hopes and habits, where a question is mostly after what happened."""
        answers = self.contents.answers
        predictions = {place for place, number in answers.items() if number in PREDICTIONS}
        if predictions and not predictions.issuperset(self.places("good")):
            for place in predictions:
                self.coverage[place] = self.coverage[place]._replace(good=False, complete=False)
        for place in answers:
            if self.cosines[place] != UNKNOWN:
                self.cosines[place] -= _SHORT_ANSWERS_SEEM_CLOSER_BY

    @property
    def is_by_date_alone(self) -> bool:
        return all(term.is_date for term in self.terms)

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(
            Clue(frozenset(seen.forms), weight, seen.whole_words, seen.as_written)
            for seen, weight in zip((term.sightings for term in self.terms), self.weights, strict=True)
            if seen.forms
        )

    def places(self, quality: str) -> "array[int]":
        """Of the memories whose `Coverage` has it."""
        return array("I", compress(count(), map(attrgetter(quality), self.coverage)))

    def occurrences(self, places: "array[int]") -> Occurrences:
        def days(some: Iterable[int]) -> tuple[date, ...]:
            return tuple(map(date.fromordinal, sorted(set(map(self.contents.days.__getitem__, some)))))

        all_days = days(places)
        others = self.contents.from_others
        return Occurrences(
            len(places), all_days, days(at for at in places if at not in others) if others else all_days
        )

    def _measure(self, first: int) -> None:
        self.terms = self.search.terms()
        self.weights = list(map(weigh, self.terms))
        asks_first_or_last = self.query.order is not None
        self.coverage = measure(self.terms, self.weights, asks_first_or_last=asks_first_or_last, first=first)
