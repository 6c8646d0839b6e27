"""Reads a phrase in the person's language and in English, and asks if the two differ."""

import re
from datetime import datetime, tzinfo

from timecapsule.domain.due import Birthday
from timecapsule.language.dates import reader
from timecapsule.language.dates.language import DateTables
from timecapsule.language.dates.orders import order_at
from timecapsule.language.dates.question import MAX_PHRASE, Addressee, Question, Reason
from timecapsule.language.dates.resolve import Answer, ask, is_unread, offered


def read_when(
    languages: tuple[DateTables, ...],
    phrase: str,
    *,
    now: datetime,
    zone: tzinfo,
    birthday: Birthday | None,
    to: Addressee | None = None,
) -> Answer:
    first, *others = fitting(languages, phrase)
    own = reader.read_when(first, phrase, now=now, zone=zone, birthday=birthday, to=to)
    # Digits are read by the habits of the person's own language.
    if not others or not (is_unread(own) or _has_a_word(phrase)):
        return own
    english = reader.read_when(others[0], phrase, now=now, zone=zone, birthday=birthday, to=to)
    local = now.astimezone(zone)
    # What looks like a typo in English may be a real word of their own language.
    if not isinstance(english, Question) and reader.has_typos(others[0], phrase):
        english = ask(Reason.UNREADABLE, offered([english], local), local)
    if is_unread(own):
        return own if english == Question(Reason.UNREADABLE) else english
    if own == english or isinstance(english, Question):
        return own
    return ask(Reason.AMBIGUOUS, offered([own, english], local), local)


def fitting(languages: tuple[DateTables, ...], phrase: str) -> tuple[DateTables, ...]:
    """A word that is spelled right in one language is no typo in the other."""
    if len(languages) == 1 or len(phrase) > MAX_PHRASE:
        return languages
    return tuple(each for each in languages if reader.knows_every_word(each, phrase)) or languages


def is_plainly_a_date(languages: tuple[DateTables, ...], phrase: str) -> bool:
    if len(phrase) > MAX_PHRASE:
        return False
    order = next(filter(None, (order_at(tables, phrase) for tables in languages)), None)
    # "Deliver" and "do not open before" leave no doubt, but "open 24/7" does.
    is_ordered = order is not None and (not order.is_everyday or len(order.words.split()) > 1)
    phrase = phrase[order.end :] if order else phrase
    return any(
        reader.is_plainly_a_date(tables, phrase, is_ordered=is_ordered)
        for tables in fitting(languages, phrase)
    )


def _has_a_word(phrase: str) -> bool:
    return re.search(r"[^\W\d]{2}", phrase) is not None
