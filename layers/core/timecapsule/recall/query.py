"""What a question asks for, read from its words alone."""

import re
from collections.abc import Mapping
from datetime import date

from timecapsule.frozen import frozen
from timecapsule.language.dates.periods import find_periods
from timecapsule.language.dates.values.past import Period
from timecapsule.language.diary_questions import Asked, read_diary_question
from timecapsule.recall.batch import LONGEST_WORD
from timecapsule.recall.folding import WORD, fold
from timecapsule.recall.recollection import Order
from timecapsule.recall.vocabulary import Vocabulary

_WITH_SIGNS = re.compile(r"(?<![\w#+&])[A-Za-z]+(?:\+\+|#|&[A-Za-z]+)(?![\w#+])")  # C++, F#, R&D
_CAPITALISED_INSIDE_A_SENTENCE = re.compile(r"(?<=[\w,] )[^\W\d_]+")


@frozen
class Query:
    words: tuple[str, ...]  # Folded, in the order asked, without stop words and dates.
    rest: str  # The same as one text, for scripts that have no spaces.
    as_written: tuple[str, ...]  # Words that folding would lose: "IT", "C++".
    capitalised: frozenset[str]
    periods: tuple[Period, ...]
    order: Order | None
    order_phrase: str  # Such as "first steps", which may be the subject itself.
    subject: str  # What is compared by meaning.
    is_yes_or_no: bool
    as_typed: Mapping[str, str]  # Each word, by its folded form.


def read_query(question: str, vocabulary: Vocabulary, *, today: date, is_southern: bool = False) -> Query:
    question = " ".join(question.split())
    signed = _WITH_SIGNS.findall(question)
    asked = vocabulary.openers.sub(" ", fold(_WITH_SIGNS.sub(" ", question)))
    periods, rest = find_periods(
        vocabulary.contractions.sub(" ", asked),
        today=today,
        language=vocabulary.code,
        is_southern=is_southern,
    )
    whole = read_diary_question(question, today, vocabulary.code, is_southern=is_southern)
    if whole and whole.asked is Asked.DAYS and whole.period:
        periods, rest = [whole.period], ""
    capitalised = _capitalised(question)
    ignored = vocabulary.stop_words - (vocabulary.stop_words_as_names & capitalised)
    every_word = WORD.findall(rest)
    words = [
        word
        for word in dict.fromkeys(every_word)
        if word not in ignored and len(word) <= LONGEST_WORD and (len(word) > 1 or word.isdigit())
    ]
    order, order_phrase = _order(every_word, vocabulary)
    return Query(
        # "What did I write last March?" asks for nothing but the date.
        words=() if periods and vocabulary.faint_words.issuperset(words) else tuple(words),
        rest=" ".join(word for word in rest.split() if word.rstrip("?!.,") not in ignored),
        as_written=tuple(dict.fromkeys((*signed, *_acronyms(question, ignored)))),
        capitalised=capitalised,
        periods=tuple(periods),
        order=order,
        order_phrase=order_phrase,
        subject=" ".join(vocabulary.openers.sub(" ", fold(question)).split()),
        is_yes_or_no=bool(vocabulary.yes_or_no_openers.match(fold(question).lstrip("¿\"'“* "))),
        as_typed={fold(word): word for word in WORD.findall(question)},
    )


def is_within(day: date, period: Period) -> bool:
    return any(first <= day <= last for first, last in period.ranges_in(range(day.year, day.year + 1)))


def _capitalised(question: str) -> frozenset[str]:
    """The first word counts only if it is the whole question."""
    words = _CAPITALISED_INSIDE_A_SENTENCE.findall(question) or WORD.findall(question)[:1]
    return frozenset(fold(word) for word in words if word.istitle())


def _acronyms(question: str, stop_words: frozenset[str]) -> list[str]:
    """Stop words in capitals, such as "US", unless the whole of a longer question is in capitals."""
    words = WORD.findall(question)
    if question.isupper() and len(words) > 1:
        return []
    return [word for word in words if len(word) > 1 and word.isupper() and fold(word) in stop_words]


def _order(words: list[str], vocabulary: Vocabulary) -> tuple[Order | None, str]:
    """With the order word and the word after it, if that is one which names a subject."""
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word in vocabulary.first_words or word in vocabulary.last_words:
            is_subject = following and following not in vocabulary.stop_words | vocabulary.faint_words
            order = Order.FIRST if word in vocabulary.first_words else Order.LAST
            return order, f"{word} {following}" if is_subject else ""
    return None, ""
