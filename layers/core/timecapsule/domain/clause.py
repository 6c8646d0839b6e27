"""Finds the date clause at the end of a letter, and never cuts a word of the letter with it."""

import re
from datetime import datetime, tzinfo
from typing import NamedTuple

from timecapsule.domain.commands import SPACE
from timecapsule.domain.due import Due
from timecapsule.domain.richtext import RichText
from timecapsule.domain.when import MAX_PHRASE, Question, Reason, only_date_words, read_when

_DELIVER = re.compile(SPACE + r"delivery?(?![^\W\d])[\s:]*", re.IGNORECASE)
_CLOSING = re.compile(r"\bdeliver(?:y|ed)?\b[\s:]*", re.IGNORECASE)
_DATE_LIKE_WORDS = 6


class Letter(NamedTuple):
    text: RichText
    when: Due | Question | None = None
    clause: RichText | None = None  # What was cut, if anything.

    @property
    def due(self) -> Due | None:
        """The date to seal it for. One found among the letter's own words is only offered."""
        return None if self.clause is None or isinstance(self.when, Question) else self.when


def split_clause(message: RichText, *, now: datetime, zone: tzinfo) -> Letter:
    text = message.text.rstrip()
    bar, line = max(text.rfind("|"), text.rfind("｜")), text.rfind("\n") + 1
    readings = []
    if bar >= 0:
        readings.append((bar, _after_bar(text[bar + 1 :], now, zone)))
    if line > bar and (deliver := _DELIVER.match(text, line)):
        readings.append((line, _last_line(deliver[0], text[deliver.end() :], now, zone)))
    for start, (when, is_clause) in readings:
        if is_clause:
            end = len(text[:start].rstrip())
            return Letter(message.cut(0, end), when, message.cut(end))
    unclear = next((when for _, (when, _) in readings if when), None)
    return Letter(message, _closing_date(text, now, zone) or unclear)


def _after_bar(tail: str, now: datetime, zone: tzinfo) -> tuple[Due | Question | None, bool]:
    if deliver := _DELIVER.match(tail):
        return _after_deliver(tail[deliver.end() :], now, zone)
    when = read_when(tail, now=now, zone=zone)
    if not isinstance(when, Question):
        return when, True
    if when.reason is Reason.AMBIGUOUS:
        return when, only_date_words(tail)
    # With no "deliver" before it, a bare number or a past date may well be part of the letter.
    is_prose = when.reason is Reason.TOO_LONG or (
        when.reason is Reason.UNREADABLE and not _is_date_like(tail)
    )
    return (None if is_prose else when), False


def _is_date_like(tail: str) -> bool:
    words = tail.split()
    is_short = 0 < len(words) <= _DATE_LIKE_WORDS and "\n" not in tail.strip()
    return is_short and (any(map(str.isdigit, tail)) or 2 * sum(map(only_date_words, words)) >= len(words))


def _last_line(word: str, phrase: str, now: datetime, zone: tzinfo) -> tuple[Due | Question | None, bool]:
    """With no bar before it, "Deliver!" or "Delivery day" is a way to end a letter."""
    when, is_clause = _after_deliver(phrase, now, zone)
    if isinstance(when, Question) and when.reason in (Reason.UNREADABLE, Reason.VAGUE):
        is_an_order = when.reason is Reason.VAGUE and "delivery" not in word.lower()
        is_clause &= is_an_order or any(map(str.isdigit, phrase))
    return when, is_clause


def _after_deliver(phrase: str, now: datetime, zone: tzinfo) -> tuple[Due | Question, bool]:
    when = read_when(phrase, now=now, zone=zone)
    return when, not isinstance(when, Question) or (len(phrase) <= MAX_PHRASE and only_date_words(phrase))


def _closing_date(text: str, now: datetime, zone: tzinfo) -> Due | None:
    found = list(_CLOSING.finditer(text, max(0, len(text) - MAX_PHRASE)))
    when = read_when(text[found[-1].end() :], now=now, zone=zone) if found else None
    return None if isinstance(when, Question) else when
