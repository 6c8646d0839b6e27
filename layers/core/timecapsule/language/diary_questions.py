"""Reads the questions that are no search for words: "how was my 2027?", "what happened yesterday"."""

import re
from datetime import date
from enum import Enum
from functools import cache
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

from timecapsule.language.accents import without_accents
from timecapsule.language.languages import in_use, table_of
from timecapsule.language.recall_words import DiaryQuestions

if TYPE_CHECKING:
    from timecapsule.language.dates.values.past import Period

_LONGEST = 200
_ANY_DAY = date(2030, 7, 1)  # Whether words name a period does not depend on when they are said.


class Asked(Enum):
    """Tried in this order. Each value is a field of `DiaryQuestions`."""

    THIS_DAY = "this_day"
    RANDOM_ENTRY = "random_entry"
    COUNT_MENTIONS = "count_mentions"
    COUNT_ENTRIES = "count_entries"
    YEAR = "year"
    INTERVIEW = "interview"
    CHANGE = "change"
    ANSWER = "answer"
    DAYS = "days"
    ANY_ANSWER = "any_answer"


class DiaryQuestion(NamedTuple):
    asked: Asked
    subject: str = ""  # As it was typed.
    period: "Period | None" = None
    year: int | None = None
    topic: int | None = None  # The number of an interview's question.


def is_diary_question(text: str, language: str | None) -> bool:
    return read_diary_question(text, _ANY_DAY, language) is not None


def read_diary_question(
    text: str, today: date, language: str | None, *, is_southern: bool = False
) -> DiaryQuestion | None:
    if len(text) > _LONGEST:
        return None
    plain = _plain(text)
    for code in in_use(language):
        for asked in Asked:
            if found := _pattern(code, asked).fullmatch(plain):
                if asked is Asked.ANY_ANSWER and not _is_about_an_interview(text, _tables(code)):
                    continue
                parts = {name: _typed(text, found, name) for name in ("SUBJECT", "WHEN", "YEAR")}
                if question := _with_parts(asked, parts, today, code, is_southern=is_southern):
                    return question
    return None


def words_that_begin(beginnings: str, text: str) -> list[str]:
    """The whole words of each phrase in `text` that begins as one of a table's `beginnings` does."""
    found = re.finditer(rf"\b(?:{_spelled(beginnings)})\w*", _plain(text))
    return [word for phrase in found for word in text[phrase.start() : phrase.end()].split()]


def _is_about_an_interview(text: str, tables: DiaryQuestions) -> bool:
    has_a_topic = any(words_that_begin(words, text) for words in tables.topics.values())
    return bool(words_that_begin(tables.the_interview, text)) or (has_a_topic and text.rstrip().endswith("?"))


def _with_parts(
    asked: Asked, parts: dict[str, str], today: date, code: str, *, is_southern: bool
) -> DiaryQuestion | None:
    """None if a part is not what its place in the pattern calls for."""
    from timecapsule.language.past_days import around_this_day, read_period, read_year, same_day_in

    question = DiaryQuestion(asked, parts["SUBJECT"])
    if asked in (Asked.CHANGE, Asked.ANSWER):
        topics = _tables(code).topics.items()
        numbers = (number for number, words in topics if words_that_begin(words, question.subject))
        question = question._replace(topic=next(numbers, None))
        if question.topic is None:
            return None
    if parts["YEAR"]:
        year = read_year(parts["YEAR"], today, code)
        if year and asked is Asked.THIS_DAY:
            return DiaryQuestion(Asked.DAYS, period=same_day_in(year, today))
        return question._replace(year=year) if year else None
    if parts["WHEN"]:
        period = read_period(parts["WHEN"], today, code, is_southern=is_southern)
        if period and asked is Asked.DAYS:
            period = around_this_day(period, today)
        return question._replace(period=period) if period else None
    return question


def _plain(text: str) -> str:
    """Each character keeps its place."""
    return re.sub(r"[\W_]", " ", "".join(char.lower()[0] for char in without_accents(text)))


def _typed(text: str, found: re.Match[str], name: str) -> str:
    """With the signs that belong to it, as in "#garden" and "C++"."""
    spans = (found.span(group) for group, words in found.groupdict().items() if words and name in group)
    return " ".join(
        text[len(text[:start].rstrip("#")) : len(text) - len(text[end:].lstrip("+#"))] for start, end in spans
    )


def _tables(code: str) -> DiaryQuestions:
    tables: DiaryQuestions = table_of(code, "RECALL").questions
    return tables


@cache
def _pattern(code: str, asked: Asked) -> re.Pattern[str]:
    tables, numbers = _tables(code), count()

    def group(found: re.Match[str]) -> str:
        words = rf"{_spelled(tables.a_year)}|\d{{4}}" if found[0] == "YEAR" else r"\w(?:.*?\w)??"
        return f"(?P<{found[0]}{next(numbers)}>{words})"

    source = getattr(tables, asked.value).strip()
    if asked is Asked.THIS_DAY:
        source = f"({source})( (({'|'.join(tables.leads.split())}) )?YEAR)?"
    body = re.sub("SUBJECT|WHEN|YEAR", group, _spelled(source))
    courtesy = _spelled(tables.courtesy)
    return re.compile(rf" *(?:(?:{courtesy}) ++){{0,4}}(?:{body})(?: ++(?:{courtesy})){{0,4}} *")


def _spelled(source: str) -> str:
    """As `re` takes it."""
    source = without_accents(" ".join(source.split())).replace(" | ", "|")
    return re.sub(r" (?!\?)", " ++", source)
