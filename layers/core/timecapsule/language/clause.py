"""Finds the date and recipient at the end of a letter, and never cuts a word of the letter with them."""

from datetime import datetime, tzinfo
from typing import NamedTuple

from timecapsule.domain.due import Birthday, Due
from timecapsule.domain.richtext import RichText
from timecapsule.language.addressing import Address, addressed_to, is_sending, read_address
from timecapsule.language.date_phrase import Writer, is_all_date, is_read, last_bar, read_phrase
from timecapsule.language.dates import Question, Reason, after_last_order, only_date_words, order_at
from timecapsule.language.dates.question import Order
from timecapsule.language.names import Named

__all__ = ["Letter", "addressed_to", "read_date", "read_order", "split_clause"]

_DATE_LIKE_WORDS = 6


class Letter(NamedTuple):
    text: RichText
    when: Due | Question | None = None
    clause: RichText | None = None  # What was cut, if anything.
    recipient: Named | None = None  # None is the writer.

    @property
    def due(self) -> Due | None:
        """The date to seal it for. One found among the letter's own words is only offered."""
        if self.recipient and self.recipient.problem:
            return None
        return None if self.clause is None or isinstance(self.when, Question) else self.when


class _Ending(NamedTuple):
    """What the end of a letter says, and whether it is a clause to cut."""

    when: Due | Question | None
    is_clause: bool = False
    recipient: Named | None = None


def split_clause(
    message: RichText,
    *,
    now: datetime,
    zone: tzinfo,
    birthday: Birthday | None = None,
    language: str | None = None,
) -> Letter:
    writer, text = Writer(now, zone, birthday, language), message.text.rstrip()
    bar, line = last_bar(text), text.rfind("\n") + 1
    endings = []
    if bar >= 0:
        tail = message.cut(bar + 1, len(text))
        endings.append((bar, _with_address(_after_bar(tail, writer), tail, writer, has_bar=True)))
    if line > bar and order_at(text, line, language=language):
        tail = message.cut(line, len(text))
        endings.append((line, _with_address(_last_line(tail, writer), tail, writer, has_bar=False)))
    for start, ending in endings:
        if ending.is_clause:
            end = len(text[:start].rstrip())
            return Letter(message.cut(0, end), ending.when, message.cut(end), ending.recipient)
    if addressed := next((ending for _, ending in endings if ending.recipient), None):
        return Letter(message, addressed.when, recipient=addressed.recipient)
    unclear = next((ending.when for _, ending in endings if ending.when), None)
    return Letter(message, _closing_date(text, writer) or unclear)


def read_date(
    text: RichText,
    *,
    now: datetime,
    zone: tzinfo,
    birthday: Birthday | None = None,
    language: str | None = None,
) -> Due | Question:
    """A whole message as a date. It may open with "deliver" or the like."""
    order = order_at(text.text, language=language)
    writer = Writer(now, zone, birthday, language)
    when = read_phrase(text.cut(order.end) if order else text, writer)
    address = None if is_read(when) else _address_in(text, writer)
    return address.when if address and address.when and not address.recipient else when


def read_order(
    text: RichText,
    *,
    now: datetime,
    zone: tzinfo,
    birthday: Birthday | None = None,
    language: str | None = None,
) -> tuple[Named, Due | Question | None] | None:
    """A whole message that names a recipient, with a verb or a date. "To Lena" alone is a salutation."""
    address = _address_in(text, Writer(now, zone, birthday, language))
    return (
        (address.recipient, address.when) if address and address.recipient and address.is_all_read else None
    )


def _address_in(text: RichText, writer: Writer) -> Address | None:
    order = order_at(text.text, language=writer.language)
    is_sent = order is not None and is_sending(text.text[: order.end], writer.language)
    return read_address(text.cut(order.end) if order else text, writer, is_sent=is_sent)


def _with_address(ending: _Ending, tail: RichText, writer: Writer, *, has_bar: bool) -> _Ending:
    """The ending as a name and a date, unless it is simply a date."""
    address = None if ending.is_clause and is_read(ending.when) else _address_in(tail, writer)
    if address is None:
        return ending
    order = order_at(tail.text, language=writer.language)
    needs_a_date = not has_bar and order is not None and (order.is_everyday or order.is_noun)
    if needs_a_date and not is_read(address.when):
        return ending
    return _Ending(address.when, address.is_all_read, address.recipient)


def _after_bar(tail: RichText, writer: Writer) -> _Ending:
    if order := order_at(tail.text, language=writer.language):
        return _after_order(order, tail.cut(order.end), writer)
    when = read_phrase(tail, writer)
    if not isinstance(when, Question):
        return _Ending(when, is_clause=True)
    if is_read(when):
        return _Ending(when, is_all_date(tail, writer.language))
    # With no "deliver" before it, a bare number or a past date may well be part of the letter.
    return _Ending(None if _is_prose(when, tail.text, writer.language) else when)


def _is_prose(question: Question, phrase: str, language: str | None) -> bool:
    return question.reason is Reason.TOO_LONG or (
        question.reason is Reason.UNREADABLE
        and not question.candidates
        and not _is_date_like(phrase, language)
    )


def _is_date_like(tail: str, language: str | None) -> bool:
    words = tail.split()
    is_short = 0 < len(words) <= _DATE_LIKE_WORDS and "\n" not in tail.strip()
    return is_short and (
        _has_digit(tail) or 2 * sum(only_date_words(word, language) for word in words) >= len(words)
    )


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _last_line(line: RichText, writer: Writer) -> _Ending:
    """With no bar before it, "Deliver!", "Delivery day" or "Open your eyes" is a way to end a letter."""
    order = order_at(line.text, language=writer.language)
    if order is None:
        return _Ending(None)
    phrase = line.cut(order.end)
    ending = _after_order(order, phrase, writer)
    if not isinstance(ending.when, Question) or is_read(ending.when):
        return ending
    if order.is_everyday:
        return _Ending(ending.when if ending.is_clause else None)
    if ending.when.reason in (Reason.UNREADABLE, Reason.VAGUE):
        is_an_order = ending.when.reason is Reason.VAGUE and not order.is_noun
        return ending._replace(is_clause=ending.is_clause and (is_an_order or _has_digit(phrase.text)))
    return ending


def _after_order(order: Order, phrase: RichText, writer: Writer) -> _Ending:
    when = read_phrase(phrase, writer)
    if not isinstance(when, Question):
        return _Ending(when, is_clause=True)
    # "Open" and "open day" may be the letter's own words.
    if (
        order.is_everyday
        and when.reason in (Reason.UNREADABLE, Reason.TOO_LONG)
        and not _has_digit(phrase.text)
    ):
        return _Ending(None if _is_prose(when, phrase.text, writer.language) else when)
    return _Ending(when, is_all_date(phrase, writer.language))


def _closing_date(text: str, writer: Writer) -> Due | None:
    phrase = after_last_order(text, writer.language)
    when = read_phrase(RichText(phrase), writer) if phrase else None
    return None if isinstance(when, Question) else when
