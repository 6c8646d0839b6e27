"""Reads a date of birth."""

import re
from datetime import date

from timecapsule.domain.due import Birthday
from timecapsule.language.accents import without_accents
from timecapsule.language.dates.calendar import day_in
from timecapsule.language.dates.grammar import Parse, build_grammar, parse
from timecapsule.language.dates.language import DateTables
from timecapsule.language.dates.question import MAX_PHRASE, Reason
from timecapsule.language.dates.reader import ANY_DAY, spellings_of
from timecapsule.language.dates.tokens import has_remark, split, without_remarks
from timecapsule.language.dates.typos import has_real_word
from timecapsule.language.family_words import family_words

MAX_AGE = 125
LEAP_YEAR = 2000


def read_birthday(tables: DateTables, phrase: str, *, today: date) -> tuple[Birthday, ...] | Reason:
    parses = _parses(tables, phrase)
    births = [birth for found in parses for birth in found.get("birth", ()) if isinstance(birth, tuple)]
    checked = [_checked(month, day, year, today) for birth in births for month, day, year in birth]
    if birthdays := tuple(dict.fromkeys(each for each in checked if isinstance(each, Birthday))):
        return birthdays
    if Reason.TOO_FAR in checked:
        return Reason.TOO_FAR
    if any("birth_without_day" in found for found in parses):
        return Reason.VAGUE
    return Reason.IMPOSSIBLE if checked else Reason.UNREADABLE


def with_year_in_digits(phrase: str, today: date, language: str | None) -> str:
    """For "20 October last year"."""
    last_year = without_accents("|".join(words.last_year for words in family_words(language)))
    found = re.search(rf"(?i),? (?:{last_year})\W*$", without_accents(phrase[:MAX_PHRASE]))
    return f"{phrase[: found.start()]} {today.year - 1}" if found and len(phrase) <= MAX_PHRASE else phrase


def read_birth_year(tables: DateTables, phrase: str, *, today: date) -> int | None:
    written = [str(year) for found in _parses(tables, phrase) for year in found.get("year_of_birth", ())]
    # Two digits alone could as well be an age, and are too early a year.
    return next((year for year in map(int, written) if 0 <= today.year - year <= MAX_AGE), None)


def _parses(tables: DateTables, phrase: str) -> list[Parse]:
    if len(phrase) > MAX_PHRASE:
        return []
    grammar = build_grammar(tables, "birth", "birth_without_day", "year_of_birth")
    tokens = split(tables, phrase)
    spellings = [] if has_real_word(tables, tokens) else spellings_of(grammar, tokens, sure_only=True)
    parses = [found for each in spellings if (found := parse(grammar, each, ANY_DAY))]
    return _parses(tables, without_remarks(phrase)) if not parses and has_remark(phrase) else parses


def _checked(month: int, day: int, digits: str, today: date) -> Birthday | Reason:
    year = int(digits) if digits else None
    if year is not None and len(digits) == 2:
        year += today.year // 100 * 100
        year -= 100 if (year, month, day) > (today.year, today.month, today.day) else 0
    if not day_in(LEAP_YEAR if year is None else year, month, day):
        return Reason.IMPOSSIBLE
    if year is not None and not (
        (today.year - MAX_AGE, today.month, today.day)
        <= (year, month, day)
        <= (today.year, today.month, today.day)
    ):
        return Reason.TOO_FAR
    return Birthday(month, day, year)
