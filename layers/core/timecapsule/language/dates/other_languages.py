"""Finds the days that a phrase names in a language that the person does not use, to offer them.

A language's tables are loaded only for a short phrase with one of its `DATE_HINTS`: words of which nearly
every date has one, and English prose none. They have no accents, and "*" stands for any ending.
"""

import re
from datetime import datetime, tzinfo

from timecapsule.domain.due import Birthday, Day
from timecapsule.language.accents import folded
from timecapsule.language.dates import reader
from timecapsule.language.dates.question import MAX_PHRASE, Addressee
from timecapsule.language.dates.resolve import is_unread, offered
from timecapsule.language.languages import DEFAULT, NAMES, in_use, table_of

MAX_WORDS = 10


def days_named(
    phrase: str,
    language: str | None,
    *,
    now: datetime,
    zone: tzinfo,
    birthday: Birthday | None,
    to: Addressee | None,
) -> list[Day]:
    tables = (table_of(code, "DATES") for code in hinted_at(phrase) if code not in in_use(language))
    answers = [
        reader.read_when(each, phrase, now=now, zone=zone, birthday=birthday, to=to)
        for each in tables
        if reader.knows_every_word(each, phrase)
    ]
    return offered((answer for answer in answers if not is_unread(answer)), now.astimezone(zone))


def hinted_at(phrase: str) -> list[str]:
    """The codes of the languages in which it may be a date."""
    if len(phrase) > MAX_PHRASE or len(phrase.split()) > MAX_WORDS:
        return []
    text = folded(phrase)
    words = re.findall(r"[^\W\d]+", text + " " + text.replace("'", ""))
    forms = {*words, *(word[:length] + "*" for word in words for length in range(3, len(word) + 1))}
    others = (code for code in NAMES if code != DEFAULT)
    return [code for code in others if not forms.isdisjoint(table_of(code, "DATE_HINTS").split())]
