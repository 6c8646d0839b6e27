"""A question, as the terms it asks for and where the diary has each."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import islice

from timecapsule.frozen import frozen
from timecapsule.language.dates.values.past import Period
from timecapsule.recall.diary import Diary, Sightings, find_letters
from timecapsule.recall.folding import exact_pattern
from timecapsule.recall.forms import find_forms
from timecapsule.recall.query import Query
from timecapsule.recall.recollection import Memory
from timecapsule.recall.stems import stem
from timecapsule.recall.unspaced import unspaced_terms
from timecapsule.recall.vocabulary import Vocabulary

# Each term is a pass over the diary, so a pasted page is not searched in full.
_MOST_TERMS = 16
_MOST_PERIODS = 4
_FAINT = 0.3
# Things are often written down some days after they happen.
_AFTERWARDS = timedelta(days=7)
_SOON_AFTER = 0.45
_NAMED = 0.5  # The entry says "June" or "2019", but was written at another time.
_ENTRIES_READ_FOR_CAPITALS = 8


@frozen
class Term:
    sightings: Sightings
    share: float = 1.0  # Of a whole word's importance.
    is_faint: bool = False
    is_name: bool = False
    is_date: bool = False
    only_near: frozenset[int] = frozenset()  # The memories written just after the date.
    tagged: frozenset[int] = frozenset()  # The memories that have it as a #tag.


def read_terms(
    query: Query, memories: Sequence[Memory], diary: Diary, vocabulary: Vocabulary, *, today: date
) -> list[Term]:
    """Words, then dates. Empty if the question names nothing."""
    terms = list(islice(_word_terms(query, memories, diary, vocabulary), _MOST_TERMS))
    if query.periods:
        terms.append(_date_term(query.periods[:_MOST_PERIODS], memories, diary, vocabulary, today))
    return terms


def _word_terms(
    query: Query, memories: Sequence[Memory], diary: Diary, vocabulary: Vocabulary
) -> Iterator[Term]:
    for word in query.as_written:
        yield Term(_find_as_written(word, memories))
    seen = set()
    for word in query.words:
        if (root := stem(word, vocabulary.language)) in seen:
            continue
        seen.add(root)
        sightings = find_forms(diary, word, vocabulary)
        if word in vocabulary.faint_words:
            yield Term(sightings, _FAINT, is_faint=True)
        else:
            is_name = not vocabulary.language.capitalises_nouns and (
                word in query.capitalised or _is_written_as_a_name(word, sightings, memories)
            )
            yield Term(sightings, is_name=is_name, tagged=_tagged(word, diary))
    for letters, share in unspaced_terms(query.rest, diary):
        if letters not in seen:
            seen.add(letters)
            sightings = Sightings(whole_words=False)
            sightings.add(diary, find_letters(diary, letters))
            yield Term(sightings, share)


def _find_as_written(word: str, memories: Sequence[Memory]) -> Sightings:
    sightings, pattern = Sightings(as_written=True), exact_pattern(word)
    for place, memory in enumerate(memories):
        offsets = [found.start() for found in pattern.finditer(memory.text)]
        # In an entry that is all capitals, "IT" is the ordinary word.
        if offsets and not (word.isalpha() and memory.text.isupper() and " " in memory.text):
            sightings.forms.add(word)
            sightings.likeness[place], sightings.times[place] = 1.0, len(offsets)
            if offsets[0] == 0:
                sightings.openers.add(place)
    return sightings


def _is_written_as_a_name(word: str, sightings: Sightings, memories: Sequence[Memory]) -> bool:
    """Questions are often typed without capitals, so this goes by how the diary writes the word."""
    sample = "\n".join(memories[at].text for at in islice(sightings.times, _ENTRIES_READ_FOR_CAPITALS))
    inside_a_sentence = re.search(rf"[\w,] {re.escape(word.capitalize())}\b", sample)
    return bool(inside_a_sentence) and word.islower() and not exact_pattern(word).search(sample)


def _tagged(word: str, diary: Diary) -> frozenset[int]:
    tags = re.finditer(rf"#{re.escape(word)}(?!\w)", diary.text) if "#" in diary.text else ()
    return frozenset(diary.place_of(tag.start()) for tag in tags)


def _date_term(
    periods: Sequence[Period], memories: Sequence[Memory], diary: Diary, vocabulary: Vocabulary, today: date
) -> Term:
    """Several dates are one term, since an entry is written on only one of them."""
    sightings = Sightings()
    for word in {period.word for period in periods if period.word}:
        named = find_forms(diary, word, vocabulary)
        sightings.forms |= named.forms
        sightings.likeness |= {place: _NAMED * likeness for place, likeness in named.likeness.items()}
    years = range(memories[0].written_on.year - 1, today.year + 1)
    ranges = [days for period in periods for days in period.ranges_in(years)]
    days = {memory.written_on for memory in memories}
    likeness = {day: _SOON_AFTER for _, last in ranges for day in _days_after(last) if day in days}
    for first, last in ranges:
        likeness |= {day: 1.0 for day in days if first <= day <= last}
    only_near = set()
    for place, memory in enumerate(memories):
        if likeness.get(memory.written_on, 0) > sightings.likeness.get(place, 0):
            sightings.likeness[place] = likeness[memory.written_on]
            if likeness[memory.written_on] < 1:
                only_near.add(place)
    return Term(sightings, is_date=True, only_near=frozenset(only_near))


def _days_after(day: date) -> list[date]:
    return [day + timedelta(days=n + 1) for n in range(min(_AFTERWARDS, date.max - day).days)]
