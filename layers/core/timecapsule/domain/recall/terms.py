"""A question, as the terms it asks for and where the diary has each."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import islice

from timecapsule.domain.recall.diary import Diary, Sightings, find_letters
from timecapsule.domain.recall.folding import WORD, fold
from timecapsule.domain.recall.forms import find_forms
from timecapsule.domain.recall.recollection import Memory
from timecapsule.domain.recall.stems import stem
from timecapsule.domain.recall.unspaced import unspaced_terms
from timecapsule.domain.recall.vocabulary import FAINT_WORDS, STOP_WORDS
from timecapsule.domain.when.meanings.past import Period
from timecapsule.domain.when.periods import find_periods

# Each term is a pass over the diary, so a pasted page is not searched in full.
_MOST_TERMS = 16
_MOST_PERIODS = 4
_LONGEST_WORD = 40
_FAINT = 0.3
# Things are often written down some days after they happen.
_AFTERWARDS = timedelta(days=7)
_SOON_AFTER = 0.45
_NAMED = 0.5  # The entry says "June" or "2019", but was written at another time.

_TRIGGER = re.compile(
    r"\b(?:check (?:our |my |the )?history|that time when|have we done|when did (?:we|i)|remind me)\b"
)
# Stop words that a capital makes a name, except at the start of a sentence.
_NAME = re.compile(r"(?<=\w )(?:Will|May)\b|^Will(?=\W*$)")
_CONTRACTION = re.compile(r"\b\w+n't\b|'(?:s|d|m|ll|re|ve)\b")


@dataclass(frozen=True)
class Term:
    sightings: Sightings
    share: float = 1.0  # Of a whole word's importance.
    is_date: bool = False
    only_near: frozenset[int] = frozenset()  # The memories written just after the date.


def read_terms(question: str, memories: Sequence[Memory], diary: Diary, *, today: date) -> list[Term]:
    """Words in the order asked, then dates. Empty if the question names nothing."""
    asked = _CONTRACTION.sub(" ", _TRIGGER.sub(" ", " ".join(fold(question).split())))
    periods, rest = find_periods(asked, today=today)
    names = {name.lower() for name in _NAME.findall(question.strip())}
    # "What did I write last March?" asks for nothing but the date.
    terms = list(islice(_word_terms(rest, diary, STOP_WORDS - names, faint=not periods), _MOST_TERMS))
    if periods:
        terms.append(_date_term(periods[:_MOST_PERIODS], memories, diary, today))
    return terms


def _word_terms(question: str, diary: Diary, ignored: frozenset[str], *, faint: bool) -> Iterator[Term]:
    words = [
        word
        for word in dict.fromkeys(WORD.findall(question))
        if word not in ignored and len(word) <= _LONGEST_WORD and (len(word) > 1 or word.isdigit())
    ]
    if not faint and FAINT_WORDS.issuperset(words):
        words = []
    seen = set()
    for word in words:
        if (root := stem(word)) not in seen:
            seen.add(root)
            yield Term(find_forms(diary, word), _FAINT if word in FAINT_WORDS else 1.0)
    for letters, share in unspaced_terms(_without_stop_words(question), diary):
        if letters not in seen:
            seen.add(letters)
            sightings = Sightings(whole_words=False)
            sightings.add(diary, find_letters(diary, letters))
            yield Term(sightings, share)


def _without_stop_words(question: str) -> str:
    return " ".join(word for word in question.split() if word.rstrip("?!.,") not in STOP_WORDS)


def _date_term(periods: Sequence[Period], memories: Sequence[Memory], diary: Diary, today: date) -> Term:
    """Several dates are one term, since an entry is written on only one of them."""
    sightings = Sightings()
    for word in {period.word for period in periods if period.word}:
        named = find_forms(diary, word)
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
