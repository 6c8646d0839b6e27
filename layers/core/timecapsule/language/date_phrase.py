"""Reads formatted text as a date, which Telegram may have marked as a moment."""

from collections.abc import Callable
from datetime import datetime, tzinfo
from typing import NamedTuple

from timecapsule.domain.due import Birthday, Day, Due
from timecapsule.domain.richtext import RichText
from timecapsule.language.dates import (
    MAX_PHRASE,
    OCCASIONS,
    Addressee,
    Question,
    Reason,
    only_date_words,
    only_leads_to_a_date,
    read_unix_time,
    read_when,
    word_classes,
)

_ABOUT_A_YEAR = 360  # Days.


class Writer(NamedTuple):
    """What a date is read against."""

    now: datetime
    zone: tzinfo
    birthday: Birthday | None = None
    language: str | None = None
    to_name: str = ""  # Whom the letter is for, if someone else.
    birthday_of: Callable[[str], Birthday | None] = lambda name: None  # A recipient's, by name.


def last_bar(text: str) -> int:
    """Where the bar before a date would be, in either width. -1 if there is none."""
    return max(text.rfind("|"), text.rfind("｜"))


def read_phrase(phrase: RichText, writer: Writer) -> Due | Question:
    if (seconds := marked_time(phrase, writer.language)) is not None:
        return read_unix_time(seconds, now=writer.now, zone=writer.zone)
    to = Addressee(writer.birthday_of(writer.to_name)) if writer.to_name else None
    return read_when(
        phrase.text,
        now=writer.now,
        zone=writer.zone,
        birthday=writer.birthday,
        language=writer.language,
        to=to,
    )


def read_unless_an_age(phrase: RichText, writer: Writer) -> Due | Question:
    """For what follows a name or "until", where a bare "18 years" is as likely an age as an offset."""
    when = read_phrase(phrase, writer)
    is_years_off = isinstance(when, Day) and (when.day - writer.now.date()).days >= _ABOUT_A_YEAR
    if isinstance(when, Day) and is_years_off and is_a_count(phrase.text, writer.language):
        return Question(Reason.MAY_BE_AN_AGE, (when,))
    return when


def is_a_count(phrase: str, language: str | None) -> bool:
    """Whether it is a number and a unit, and nothing else."""
    match phrase.split():
        case [number, unit] if "unit" in word_classes(unit, language):
            return number.isdecimal() or not word_classes(number, language).isdisjoint({"small", "tens"})
    return False


def marked_time(phrase: RichText, language: str | None) -> int | None:
    """The Unix time with which Telegram marked the phrase, if it marked all of it."""
    span = next((span for span in phrase.spans if span.kind == "date_time"), None)
    seconds = span.details.get("unix_time") if span else None
    if span is None or len(phrase) > MAX_PHRASE or not isinstance(seconds, int):
        return None
    around = f"{phrase.text[: span.start]} {phrase.text[span.end :]}"
    return seconds if only_leads_to_a_date(around, language) else None


def is_all_date(phrase: RichText, language: str | None) -> bool:
    return len(phrase) <= MAX_PHRASE and (
        marked_time(phrase, language) is not None or only_date_words(phrase.text, language)
    )


def is_read(when: Due | Question | None) -> bool:
    """Whether it is a date, if perhaps with a choice to make or a birthday to ask for."""
    if isinstance(when, Question):
        return when.reason is Reason.AMBIGUOUS or when.reason in OCCASIONS
    return when is not None


def possible_dates(when: Due | Question | None) -> tuple[Due, ...]:
    """The date that was read, or those that a question offers."""
    if isinstance(when, Question):
        return when.candidates
    return (when,) if when else ()
