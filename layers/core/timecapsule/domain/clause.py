"""Finds the date clause at the end of a letter, and never cuts a word of the letter with it."""

from datetime import datetime, tzinfo
from typing import NamedTuple

from timecapsule.domain.due import Birthday, Due
from timecapsule.domain.richtext import RichText
from timecapsule.domain.when import (
    MAX_PHRASE,
    NEEDS_BIRTHDAY,
    Question,
    Reason,
    after_last_order,
    only_date_words,
    only_leads_to_a_date,
    order_at,
    read_unix_time,
    read_when,
)
from timecapsule.domain.when.question import Order

_DATE_LIKE_WORDS = 6
# A date was read, and only something about it has to be asked.
_NEARLY_READ = (Reason.AMBIGUOUS, *NEEDS_BIRTHDAY)


class Letter(NamedTuple):
    text: RichText
    when: Due | Question | None = None
    clause: RichText | None = None  # What was cut, if anything.

    @property
    def due(self) -> Due | None:
        """The date to seal it for. One found among the letter's own words is only offered."""
        return None if self.clause is None or isinstance(self.when, Question) else self.when


class _Writer(NamedTuple):
    """What a date is read against."""

    now: datetime
    zone: tzinfo
    birthday: Birthday | None


class _Ending(NamedTuple):
    """What the end of a letter says, and whether it is a clause to cut."""

    when: Due | Question | None
    is_clause: bool = False


def split_clause(
    message: RichText, *, now: datetime, zone: tzinfo, birthday: Birthday | None = None
) -> Letter:
    writer, text = _Writer(now, zone, birthday), message.text.rstrip()
    bar, line = max(text.rfind("|"), text.rfind("｜")), text.rfind("\n") + 1
    endings = []
    if bar >= 0:
        endings.append((bar, _after_bar(message.cut(bar + 1, len(text)), writer)))
    if line > bar and order_at(text, line):
        endings.append((line, _last_line(message.cut(line, len(text)), writer)))
    for start, ending in endings:
        if ending.is_clause:
            end = len(text[:start].rstrip())
            return Letter(message.cut(0, end), ending.when, message.cut(end))
    unclear = next((ending.when for _, ending in endings if ending.when), None)
    return Letter(message, _closing_date(text, writer) or unclear)


def read_date(
    text: RichText, *, now: datetime, zone: tzinfo, birthday: Birthday | None = None
) -> Due | Question:
    """A whole message as a date. It may open with "deliver" or the like."""
    order = order_at(text.text)
    return _read(text.cut(order.end) if order else text, _Writer(now, zone, birthday))


def _read(phrase: RichText, writer: _Writer) -> Due | Question:
    if (seconds := _marked_time(phrase)) is not None:
        return read_unix_time(seconds, now=writer.now, zone=writer.zone)
    return read_when(phrase.text, now=writer.now, zone=writer.zone, birthday=writer.birthday)


def _marked_time(phrase: RichText) -> int | None:
    """The Unix time with which Telegram marked the phrase, if it marked all of it."""
    span = next((span for span in phrase.spans if span.kind == "date_time"), None)
    if (
        span is None
        or len(phrase) > MAX_PHRASE
        or not isinstance(seconds := span.details.get("unix_time"), int)
    ):
        return None
    return seconds if only_leads_to_a_date(f"{phrase.text[: span.start]} {phrase.text[span.end :]}") else None


def _is_all_date(phrase: RichText) -> bool:
    return len(phrase) <= MAX_PHRASE and (_marked_time(phrase) is not None or only_date_words(phrase.text))


def _after_bar(tail: RichText, writer: _Writer) -> _Ending:
    if order := order_at(tail.text):
        return _after_order(order, tail.cut(order.end), writer)
    when = _read(tail, writer)
    if not isinstance(when, Question):
        return _Ending(when, is_clause=True)
    if when.reason in _NEARLY_READ:
        return _Ending(when, _is_all_date(tail))
    # With no "deliver" before it, a bare number or a past date may well be part of the letter.
    return _Ending(None if _is_prose(when, tail.text) else when)


def _is_prose(question: Question, phrase: str) -> bool:
    return question.reason is Reason.TOO_LONG or (
        question.reason is Reason.UNREADABLE and not _is_date_like(phrase)
    )


def _is_date_like(tail: str) -> bool:
    words = tail.split()
    is_short = 0 < len(words) <= _DATE_LIKE_WORDS and "\n" not in tail.strip()
    return is_short and (_has_digit(tail) or 2 * sum(map(only_date_words, words)) >= len(words))


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _last_line(line: RichText, writer: _Writer) -> _Ending:
    """With no bar before it, "Deliver!", "Delivery day" or "Open your eyes" is a way to end a letter."""
    order = order_at(line.text)
    if order is None:
        return _Ending(None)
    phrase = line.cut(order.end)
    ending = _after_order(order, phrase, writer)
    if not isinstance(ending.when, Question) or ending.when.reason in _NEARLY_READ:
        return ending
    if order.is_everyday:
        return _Ending(ending.when if ending.is_clause else None)
    if ending.when.reason in (Reason.UNREADABLE, Reason.VAGUE):
        is_an_order = ending.when.reason is Reason.VAGUE and not order.is_noun
        return ending._replace(is_clause=ending.is_clause and (is_an_order or _has_digit(phrase.text)))
    return ending


def _after_order(order: Order, phrase: RichText, writer: _Writer) -> _Ending:
    when = _read(phrase, writer)
    if not isinstance(when, Question):
        return _Ending(when, is_clause=True)
    # "Open" and "open day" may be the letter's own words.
    if (
        order.is_everyday
        and when.reason in (Reason.UNREADABLE, Reason.TOO_LONG)
        and not _has_digit(phrase.text)
    ):
        return _Ending(None if _is_prose(when, phrase.text) else when)
    return _Ending(when, _is_all_date(phrase))


def _closing_date(text: str, writer: _Writer) -> Due | None:
    phrase = after_last_order(text)
    when = _read(RichText(phrase), writer) if phrase else None
    return None if isinstance(when, Question) else when
