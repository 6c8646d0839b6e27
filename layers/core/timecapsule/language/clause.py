"""Finds the date and recipient at the end of a letter, and never cuts a word of the letter with them."""

from typing import NamedTuple

from timecapsule.domain.due import Due
from timecapsule.domain.richtext import RichText
from timecapsule.language.accents import folded
from timecapsule.language.addressing import (
    Address,
    addressed_to,
    for_the_writer,
    holds_to_me,
    is_a_persons_name,
    is_sending,
    read_address,
)
from timecapsule.language.date_phrase import (
    Writer,
    is_all_date,
    is_read,
    last_bar,
    read_phrase,
    read_unless_an_age,
)
from timecapsule.language.dates import Question, Reason, after_last_order, only_date_words, order_at
from timecapsule.language.dates.question import Order
from timecapsule.language.names import WRITER, Named, recipient_words

__all__ = [
    "Letter",
    "addressed_to",
    "may_be_a_person",
    "opens_as_prose_may",
    "read_date",
    "read_order",
    "split_clause",
]

_DATE_LIKE_WORDS = 6


class Letter(NamedTuple):
    text: RichText
    when: Due | Question | None = None
    clause: RichText | None = None  # What was cut, if anything.
    recipient: Named | None = None  # None if it names nobody.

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


def split_clause(message: RichText, writer: Writer) -> Letter:
    text = message.text.rstrip()
    bar, line = last_bar(text), text.rfind("\n") + 1
    endings = []
    if bar >= 0:
        tail = message.cut(bar + 1, len(text))
        endings.append((bar, _with_address(_after_bar(tail, writer), tail, writer, has_bar=True)))
    if line > bar and order_at(text, line, language=writer.language):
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


def read_date(text: RichText, writer: Writer) -> Due | Question:
    """A whole message as a date. It may open with "deliver" or the like.

    One that takes the letter back from someone else is no date, since it must never go to them on that day.
    """
    order = order_at(text.text, language=writer.language)
    when = _read_after(order, text.cut(order.end), writer) if order else read_phrase(text, writer)
    address = _address_in(text, writer, is_a_date=is_read(when))
    if address is None or address.recipient not in (None, WRITER):
        return when
    return Question(Reason.UNREADABLE) if address.recipient and writer.to_name else address.when or when


def read_order(text: RichText, writer: Writer) -> tuple[Named, Due | Question | None] | None:
    """A whole message that names a recipient, with a verb or a date. "To Lena" alone is a salutation."""
    address = _address_in(text, writer)
    return (
        (address.recipient, address.when) if address and address.recipient and address.is_all_read else None
    )


def _address_in(text: RichText, writer: Writer, *, is_a_date: bool = False) -> Address | None:
    """A text that reads as a date names nobody else, but may still say "to me"."""
    order = order_at(text.text, language=writer.language)
    phrase, address = text.cut(order.end) if order else text, None
    if writer.to_name or not is_a_date:
        is_sent = order is not None and is_sending(order.words, writer.language)
        address = read_address(phrase, writer, is_sent=is_sent)
    if address and address.recipient and (address.recipient == WRITER or not is_a_date):
        return address
    if order and holds_to_me(order.words, writer.language):
        own = for_the_writer(phrase, writer)
        return own if own.is_all_read else None
    return None if is_a_date else address


def _with_address(ending: _Ending, tail: RichText, writer: Writer, *, has_bar: bool) -> _Ending:
    """The ending as a name and a date, unless it is simply a date."""
    address = _address_in(tail, writer, is_a_date=ending.is_clause and is_read(ending.when))
    if address is None:
        return ending
    if not has_bar and opens_as_prose_may(tail.text, writer.language):
        named = address.recipient
        if not is_read(address.when) or (named and not may_be_a_person(named, writer.language)):
            return ending
    return _Ending(address.when, address.is_all_read, address.recipient)


def opens_as_prose_may(text: str, language: str | None) -> bool:
    """Whether its order is a word such as "send", which may be said to the reader too."""
    order = order_at(text, language=language)
    return order is not None and (order.is_everyday or order.is_noun)


def may_be_a_person(named: Named, language: str | None) -> bool:
    """As "the editor" in "Send it to the editor on Friday" is not. "My future wife" may."""
    words = named.name.split()
    if named == WRITER or not named.name[:1].islower() or is_a_persons_name(named.name, language):
        return True
    return folded(words[0]) in recipient_words(language).opens_a_name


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


def _read_after(order: Order, phrase: RichText, writer: Writer) -> Due | Question:
    may_end_in_until = order.is_everyday and len(order.words.split()) > 1
    return read_unless_an_age(phrase, writer) if may_end_in_until else read_phrase(phrase, writer)


def _after_order(order: Order, phrase: RichText, writer: Writer) -> _Ending:
    when = _read_after(order, phrase, writer)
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
