"""Reads formatted text as a date, which Telegram may have marked as a moment."""

from collections.abc import Callable
from datetime import date, datetime, tzinfo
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
from timecapsule.language.relations import called, says_last_time, without_name

_ABOUT_A_YEAR = 360  # Days.


class Writer(NamedTuple):
    """What a date is read against."""

    now: datetime
    zone: tzinfo
    birthday: Birthday | None = None
    language: str | None = None
    to_name: str = ""  # Whom the letter is for, if someone else.
    birthday_of: Callable[[str], Birthday | None] = lambda name: None  # A recipient's, by name.
    last_day_of: Callable[[str], date | None] = lambda name: (
        None
    )  # That of the latest letter sealed for them.
    year_may_be_first: bool = False  # For someone whose habits with digits are not known.


def last_bar(text: str) -> int:
    """Where the bar before a date would be, in either width. -1 if there is none."""
    return max(text.rfind("|"), text.rfind("｜"))


def read_phrase(phrase: RichText, writer: Writer) -> Due | Question:
    if (seconds := marked_time(phrase, writer.language)) is not None:
        return read_unix_time(seconds, now=writer.now, zone=writer.zone)
    if writer.to_name and says_last_time(phrase.text, writer.language):
        day = writer.last_day_of(writer.to_name)
        return _read_words(day.isoformat(), writer) if day else Question(Reason.VAGUE)
    when = _read_words(phrase.text, writer)
    if when == Question(Reason.THEIR_BIRTHDAY) and isinstance(when, Question) and not when.their_phrase:
        return _read_named_birthday(phrase.text, writer)
    return when


def is_about_the_reader(phrase: str, writer: Writer) -> bool:
    """Whether it is a date such as "when Mia turns 18", in which not every word is a date's."""
    if not writer.to_name or len(phrase) > MAX_PHRASE:
        return False
    unknown = writer._replace(birthday_of=lambda name: None)
    return says_last_time(phrase, writer.language) or _read_words(phrase, unknown) == Question(
        Reason.THEIR_BIRTHDAY
    )


def _read_named_birthday(phrase: str, writer: Writer) -> Due | Question:
    """The name may be anyone's, so the reader's birthday is used only if it is theirs."""
    unnamed = without_name(phrase, writer.to_name, writer.language) if writer.to_name else None
    if unnamed is None:
        is_named = any(map(str.isalpha, called(writer.to_name, writer.language).name))
        return Question(Reason.THEIR_BIRTHDAY, their_phrase="" if is_named else phrase.strip())
    when = _read_words(unnamed, writer)
    return Question(Reason.THEIR_BIRTHDAY) if when == Question(Reason.UNREADABLE) else when


def _read_words(phrase: str, writer: Writer) -> Due | Question:
    to = Addressee(writer.birthday_of(writer.to_name)) if writer.to_name else None
    return read_when(
        phrase,
        now=writer.now,
        zone=writer.zone,
        birthday=writer.birthday,
        language=writer.language,
        to=to,
        year_may_be_first=writer.year_may_be_first,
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
        marked_time(phrase, language) is not None
        or only_date_words(phrase.text, language)
        or says_last_time(phrase.text, language)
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
