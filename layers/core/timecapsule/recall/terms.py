"""A question, as the terms it asks for and where the diary has each."""

import re
from collections.abc import Sequence
from datetime import date, timedelta
from itertools import islice

from timecapsule.frozen import frozen
from timecapsule.language.dates.values.past import Period
from timecapsule.recall.batch import Batch, find_letters
from timecapsule.recall.folding import exact_pattern
from timecapsule.recall.forms import Forms
from timecapsule.recall.query import Query
from timecapsule.recall.sightings import SAME, Sightings
from timecapsule.recall.stems import stem
from timecapsule.recall.unspaced import possible_pieces, unspaced_terms
from timecapsule.recall.vocabulary import Vocabulary

# Each term is a pass over the diary, so a pasted page is not searched in full.
_MOST_TERMS = 16
_MOST_PIECES = 64
_MOST_PERIODS = 4
_FAINT = 0.3
# Things are often written down some days after they happen.
_AFTERWARDS = timedelta(days=7)
SOON_AFTER = 45  # The likeness of such a day. One that only says "June" or "2019" has half that word's.
_ENTRIES_READ_FOR_CAPITALS = 8


@frozen
class Term:
    word: str  # Empty for a date.
    sightings: Sightings
    share: float = 1.0  # Of a whole word's importance.
    is_faint: bool = False
    is_name: bool = False

    @property
    def is_date(self) -> bool:
        return not self.word

    @property
    def is_subject(self) -> bool:
        return not (self.is_date or self.is_faint or self.is_name)


class Search:
    """Looks for all of a question in one batch after another."""

    def __init__(self, query: Query, vocabulary: Vocabulary) -> None:
        self._query, self._vocabulary = query, vocabulary
        self._as_written = {word: Sightings(as_written=True) for word in query.as_written[:_MOST_TERMS]}
        by_stem: dict[str, str] = {}
        for word in query.words[: 2 * _MOST_TERMS]:
            by_stem.setdefault(stem(word, vocabulary.language), word)
        self._words = [Forms(word, vocabulary) for word in islice(by_stem.values(), _MOST_TERMS)]
        pieces = islice(dict.fromkeys(possible_pieces(query.rest)), _MOST_PIECES)
        self._pieces = {letters: Sightings(whole_words=False) for letters in pieces}
        self._dates = _Dates(query.periods[:_MOST_PERIODS], vocabulary) if query.periods else None
        self._is_written_as_a_name: dict[str, bool] = {}
        self.tagged = bytearray()  # By place: 1 if the memory has one of the words as a #tag.
        self.has_order_phrase = False

    def read(self, batch: Batch) -> None:
        self.tagged.extend(bytes(len(batch.memories)))
        for word, sightings in self._as_written.items():
            sightings.make_room(batch)
            _find_as_written(batch, word, sightings)
        for forms in self._words:
            forms.sightings.make_room(batch)
            forms.find(batch)
            if forms.word not in self._vocabulary.faint_words:
                self._note_tags(batch, forms.word)
                self._note_capitals(batch, forms)
        for letters, sightings in self._pieces.items():
            sightings.make_room(batch)
            sightings.add(batch, find_letters(batch, letters))
        if self._dates:
            self._dates.find(batch)
        if self._query.order_phrase and self._query.order_phrase in batch.text:
            self.has_order_phrase = True

    def terms(self) -> list[Term]:
        """Words, then dates, by what has been read so far. Empty if the question names nothing."""
        terms = [Term(word, sightings) for word, sightings in self._as_written.items()]
        terms += map(self._word_term, self._words)
        found = {letters for letters, sightings in self._pieces.items() if sightings.forms}
        nowhere = Sightings(likeness=bytearray(len(self.tagged)))
        for letters, share in dict(unspaced_terms(self._query.rest, found)).items():
            terms.append(Term(letters, self._pieces.get(letters, nowhere), share))
        return terms[:_MOST_TERMS] + ([Term("", self._dates.sightings)] if self._dates else [])

    def _word_term(self, forms: Forms) -> Term:
        word = forms.word
        if word in self._vocabulary.faint_words:
            return Term(word, forms.sightings, _FAINT, is_faint=True)
        has_a_capital = word in self._query.capitalised or self._is_written_as_a_name.get(word, False)
        return Term(
            word, forms.sightings, is_name=has_a_capital and not self._vocabulary.language.capitalises_nouns
        )

    def _note_tags(self, batch: Batch, word: str) -> None:
        for tag in re.finditer(rf"#{re.escape(word)}(?!\w)", batch.text) if "#" in batch.text else ():
            self.tagged[batch.place_of(tag.start())] = 1

    def _note_capitals(self, batch: Batch, forms: Forms) -> None:
        """Questions are often typed without capitals, so a name is known by how the diary writes it."""
        word = forms.word
        if word in self._is_written_as_a_name or word in self._query.capitalised or not word.islower():
            return
        places = islice(forms.sightings.places(batch.first), _ENTRIES_READ_FOR_CAPITALS)
        if sample := "\n".join(batch.memories[at - batch.first].text for at in places):
            capital = re.escape(word.capitalize())
            inside_a_sentence = word.capitalize() in sample and re.search(
                rf"{capital}(?<=[\w,] {capital})\b", sample
            )
            self._is_written_as_a_name[word] = bool(
                inside_a_sentence and not exact_pattern(word).search(sample)
            )


def _find_as_written(batch: Batch, word: str, sightings: Sightings) -> None:
    pattern = exact_pattern(word)
    for place, memory in enumerate(batch.memories, batch.first):
        offsets = [found.start() for found in pattern.finditer(memory.text)]
        # In an entry that is all capitals, "IT" is the ordinary word.
        if offsets and not (word.isalpha() and memory.text.isupper() and " " in memory.text):
            sightings.add_whole(place, word, len(offsets), opens=offsets[0] == 0)


class _Dates:
    """Several dates are one term, since an entry is written on only one of them."""

    def __init__(self, periods: Sequence[Period], vocabulary: Vocabulary) -> None:
        self._periods = periods
        self._names = [Forms(word, vocabulary) for word in {period.word for period in periods} if word]
        self.sightings = Sightings()

    def find(self, batch: Batch) -> None:
        days = [memory.written_on for memory in batch.memories]
        by_day, likeness = self._likeness_of(set(days)), self.sightings.likeness
        likeness.extend(by_day.get(day, 0) for day in days)
        for name in self._names:
            name.sightings.make_room(batch)
            name.find(batch)
            self.sightings.forms |= name.sightings.forms
            for place in name.sightings.places(batch.first):
                likeness[place] = max(likeness[place], name.sightings.likeness[place] // 2)

    def _likeness_of(self, days: set[date]) -> dict[date, int]:
        by_year: dict[int, list[date]] = {}
        for day in days:
            by_year.setdefault(day.year, []).append(day)
        likeness: dict[date, int] = {}
        for year, its_days in by_year.items():
            years = range(max(2, year - 1), year + 1)
            for first, last in (each for period in self._periods for each in period.ranges_in(years)):
                for day in its_days if first.year <= year <= last.year + 1 else ():
                    if first <= day <= last:
                        likeness[day] = SAME
                    elif first <= day and day - last <= _AFTERWARDS:
                        likeness.setdefault(day, SOON_AFTER)
        return likeness
