"""Finds a date, a time of day or an absence among other words. What is found this way is only offered."""

import re
from collections.abc import Callable, Iterator
from datetime import date, time
from typing import TypeVar

from timecapsule.domain.due import Day
from timecapsule.domain.richtext import RichText
from timecapsule.language.clause import read_date
from timecapsule.language.date_phrase import Writer, is_read
from timecapsule.language.dates import (
    Absence,
    Question,
    Reason,
    only_date_words,
    read_absence,
    read_evening_time,
    word_classes,
)

T = TypeVar("T")
LONGEST_DATE = 7  # Words.
_LONGEST_TIME = 5


def date_among(text: str, writer: Writer) -> Question | None:
    """From the longest run of its words that is a date."""
    for _, phrase in _runs(text, LONGEST_DATE):
        when = read_date(RichText(phrase), writer)
        if not isinstance(when, Question):
            return Question(Reason.AMONG_WORDS, (when,)) if isinstance(when, Day) else None
        if when.reason in (Reason.PAST, Reason.TODAY):  # "The date is…" may head the letter.
            return None
        if is_read(when) or is_an_inexact_date(when, phrase, writer.language):
            return when
    return None


def is_an_inexact_date(question: Question, words: str, language: str | None) -> bool:
    """As "in 2040" is."""
    return (
        question.reason is not Reason.UNREADABLE and _has_a_digit(words) and only_date_words(words, language)
    )


def evening_hours_among(text: str, language: str | None) -> list[time]:
    """The times that it names, the last one first. Beside digits words are no time, and "one" never is."""
    named = _each_among(text, _LONGEST_TIME, lambda phrase: read_evening_time(phrase, language))
    in_digits = [hour for phrase, hour in named if _has_a_digit(phrase)]
    return in_digits or [hour for _, hour in named if hour != time(13)]


def absences_among(text: str, writer: Writer) -> list[Absence]:
    """Those with an end, the last one first."""

    def read(phrase: str) -> Absence | None:
        found = read_absence(
            phrase, now=writer.now, zone=writer.zone, birthday=writer.birthday, language=writer.language
        )
        return found if isinstance(found, Absence) and found.end else None

    return [absence for _, absence in _each_among(text, LONGEST_DATE, read)]


def past_among(text: str, today: date, language: str | None) -> str:
    """The words that name a past day or period, such as "yesterday" in "show me yesterdays entry"."""
    from timecapsule.language.dates.periods import find_periods

    spellings = (text.lower(), re.sub(r"(?<=\w{4})s\b", "", text.lower()))
    for words in spellings:
        periods, rest = find_periods(words, today=today, language=language)
        if periods:
            return " ".join("".join(a if a != b else " " for a, b in zip(words, rest, strict=False)).split())
    long_words = re.findall(r"\w{4,}", " ".join(spellings))  # "Sun" and "sat" are seldom days.
    return next((word for word in long_words if "weekday" in word_classes(word, language)), "")


def _each_among(text: str, longest: int, read: Callable[[str], T | None]) -> list[tuple[str, T]]:
    """The longest runs of words that can be read and do not overlap, with their readings, the last first."""
    found: dict[range, tuple[str, T]] = {}
    for places, phrase in _runs(text, longest):
        is_new = not any(place in earlier for earlier in found for place in places)
        if is_new and (reading := read(phrase)) is not None:
            found[places] = phrase, reading
    return [found[places] for places in sorted(found, key=lambda places: -places.start)]


def _runs(text: str, longest: int) -> Iterator[tuple[range, str]]:
    """Each run of its words, with their places, the longest first."""
    words = [word.strip(",?!") for word in text.split()]
    for length in range(min(len(words), longest), 0, -1):
        for start in range(len(words) - length + 1):
            yield range(start, start + length), " ".join(words[start : start + length])


def _has_a_digit(text: str) -> bool:
    return any(map(str.isdigit, text))
