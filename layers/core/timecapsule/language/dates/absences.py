"""Reads a time away: "until 2 January", "for 2 weeks", "3-10 January"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo
from functools import cache
from typing import NamedTuple

from timecapsule.domain.due import Birthday, Day, Due, Instant, local_day
from timecapsule.language.accents import without_accents
from timecapsule.language.dates import combined
from timecapsule.language.dates.calendar import add
from timecapsule.language.dates.language import AbsenceWords, DateTables
from timecapsule.language.dates.question import MAX_PHRASE, NEEDS_BIRTHDAY, Absence, Question, Reason
from timecapsule.language.dates.reading import on
from timecapsule.language.dates.resolve import Answer, is_unread, resolve
from timecapsule.language.dates.tokens import as_words

# A start with no year that was this recent has begun, and is not next year's.
RECENT = timedelta(31)
ALMOST_A_YEAR = timedelta(365) - RECENT
MAX_SPLITS = 4
DASH = "[-‐‑‒–—−]"


class _Context(NamedTuple):
    languages: tuple[DateTables, ...]  # Those in which its dates are read.
    tables: DateTables  # That of `words`.
    words: AbsenceWords
    now: datetime  # Local.
    zone: tzinfo
    birthday: Birthday | None

    def read(self, phrase: str, at: datetime | None = None) -> Answer:
        return combined.read_when(
            self.languages, phrase, now=at or self.now, zone=self.zone, birthday=self.birthday
        )

    def plain(self, phrase: str) -> str:
        return as_words(self.tables, phrase)

    def entries(self, listed: str) -> tuple[str, ...]:
        return _entries(self.tables, listed)

    def moment(self, due: Due) -> datetime:
        if isinstance(due, Instant):
            return due.at.astimezone(self.zone)
        return datetime.combine(due.day, due.hour or time(), self.zone)


@cache
def _entries(tables: DateTables, listed: str) -> tuple[str, ...]:
    return tuple(as_words(tables, each) for each in listed.split(", "))


def read_absence(
    languages: tuple[DateTables, ...],
    absence_words: tuple[AbsenceWords, ...],
    phrase: str,
    *,
    now: datetime,
    zone: tzinfo,
    birthday: Birthday | None,
) -> Absence | Question:
    if len(phrase) > MAX_PHRASE:
        return Question(Reason.TOO_LONG)
    plain, local = without_accents(" ".join(phrase.split())), now.astimezone(zone)
    answers = (
        _read(_Context(languages, tables, _without_accents(words), local, zone, birthday), plain)
        for tables, words in zip(languages, absence_words, strict=False)
    )
    answer = max(answers, key=_how_well_read)
    if isinstance(answer, Absence):
        repeats = any(isinstance(due, Day) and due.yearly for due in (answer.start, answer.end))
        return Question(Reason.UNREADABLE) if repeats else answer
    if answer.reason is Reason.NOT_YEARLY:
        return Question(Reason.UNREADABLE)
    return replace(answer, phrase=phrase.strip()) if answer.reason in NEEDS_BIRTHDAY else answer


def _without_accents(words: AbsenceWords) -> AbsenceWords:
    return words._replace(
        before_start=without_accents(words.before_start),
        before_end=without_accents(words.before_end),
        before_length=without_accents(words.before_length),
        before_day=without_accents(words.before_day),
    )


def _how_well_read(answer: Absence | Question) -> tuple[bool, ...]:
    if isinstance(answer, Absence):
        return True, True, True
    return False, answer.reason not in (Reason.UNREADABLE, Reason.VAGUE), not is_unread(answer)


def _after(pattern: str, phrase: str) -> str:
    """The phrase without those opening words, if it has them."""
    return re.sub(rf"(?i)^(?:{pattern})\b\s*", "", phrase)


def _read(context: _Context, phrase: str) -> Absence | Question:
    words = context.words
    length = context.plain(_after(words.before_length, phrase))
    if period := next(
        (period for period, names in words.periods.items() if length in context.entries(names)), None
    ):
        start, end = period(context.now.date())
        return Absence(Day(start) if start > context.now.date() else None, Day(end))
    if _has_no_end(context, phrase):
        return Absence(None, None)
    if found := re.fullmatch(rf"(?i)(?:{words.before_length}) (.+) (?:{words.before_start}) (.+)", phrase):
        return _between(context, found[2], found[1])
    from_start = _after(words.before_start, phrase)
    # A candidate stands for the end alone, so none is offered where a start was given.
    whole: Answer = Question(Reason.VAGUE)
    if from_start == phrase:
        whole = context.read(_after(f"{words.before_end}|{words.before_length}", phrase))
    if not isinstance(whole, Question):
        return Absence(None, whole)
    if from_start == phrase and _is_a_length(context, phrase):
        return whole  # "2 weeks to 3 weeks" is an unsure length.
    answers = [_between(context, left, right) for left, right in _splits(context, from_start)]
    answers.sort(key=lambda each: isinstance(each, Question))
    return next((each for each in answers if isinstance(each, Absence) or not is_unread(each)), whole)


def _is_a_length(context: _Context, phrase: str) -> bool:
    """Whether it has a unit before anything that could part a start from an end."""
    return any(_has_a(context, "unit", left) for left, _ in _splits(context, phrase))


def _has_no_end(context: _Context, phrase: str) -> bool:
    return context.plain(_after(context.words.before_end, phrase)) in context.entries(context.words.no_end)


def _splits(context: _Context, phrase: str) -> Iterator[tuple[str, str]]:
    """The ways to cut it into a start and an end. A dash counts only if no word does."""
    words = context.words
    for pattern in (
        rf"(?i) (?:{words.before_end}|{words.before_length}) ",
        rf"(?i) (?=(?:{'|'.join(context.entries(words.no_end))})\W*$)",
        f" {DASH} ",
        # Not inside "03-04-2030" or "3-10", which are dates.
        rf"{DASH}(?=.*[^\W\d]|.*[/.:]\d)|(?<=[^\W\d] \d){DASH}|(?<=[^\W\d] \d\d){DASH}",
    ):
        if cuts := list(re.finditer(pattern, phrase))[:MAX_SPLITS]:
            yield from ((phrase[: cut.start()], phrase[cut.end() :]) for cut in cuts)
            return


def _between(context: _Context, left: str, right: str) -> Absence | Question:
    written = left, right
    left, right = _completed(context, left, right)
    start = _start(context, left)
    if isinstance(start, Question):
        return Question(start.reason)
    begins = context.moment(start)
    has_begun = begins <= context.now
    if _has_no_end(context, right):
        return Absence(None if has_begun else start, None)
    counts_from_today = not set(context.entries(context.words.from_today)).isdisjoint(
        context.plain(right).split()
    )
    end = context.read(right, None if counts_from_today else begins)
    if isinstance(end, Question) and end.reason is Reason.PAST and len(end.candidates) == 1:
        end = end.candidates[0]  # "From 10pm to 7am" ends the next morning.
    if isinstance(end, Question):
        return end if begins == context.now else Question(end.reason)
    if context.moment(end) <= max(begins, context.now):
        return Question(Reason.PAST)
    from_today = resolve([on(local_day(end, context.zone))], context.now)
    if isinstance(from_today, Question) and from_today.reason is Reason.TOO_FAR:
        return from_today
    shares_a_month = (left, right) != written
    if shares_a_month and context.moment(end) - begins > ALMOST_A_YEAR and not re.search(r"\d{4}", right):
        return Question(Reason.AMBIGUOUS)  # "10-3 May" runs backwards.
    if not has_begun:
        start = _nearest_start(context, left, start, end)
    return Absence(None if has_begun else start, end)


def _completed(context: _Context, left: str, right: str) -> tuple[str, str]:
    """An end that is only a day's number takes its month from the other: "3-10 January", "January 3-10"."""
    day = rf"(?<![\d:./-])\d\d?(?i:{context.tables.ordinal_ending})?(?![\d:./-])"
    alone = rf"(?i)(?:(?:{context.words.before_day}) )?({day})"
    if (first := re.fullmatch(alone, left.rstrip("."))) and _has_a(context, "month", right):
        return re.sub(day, first[1], right, count=1), right
    if (last := re.match(rf"{alone}(,? \d{{4}})?\W*$", right.rstrip("."))) and _has_a(context, "month", left):
        return left, re.sub(day, last[1], left, count=1) + (last[2] or "")
    return left, right


def _has_a(context: _Context, word_class: str, phrase: str) -> bool:
    classes = (context.tables.words.get(word, []) for word in context.plain(phrase).split())
    return any(name == word_class for each in classes for name, _ in each)


def _start(context: _Context, phrase: str) -> Answer:
    start = context.read(phrase)
    if isinstance(start, Question):
        return Instant(context.now) if start.reason is Reason.TODAY else start
    if context.moment(start) - context.now >= ALMOST_A_YEAR - timedelta(1):
        earlier = context.read(phrase, context.now - RECENT)
        if isinstance(earlier, Day) and earlier.day <= context.now.date():
            return earlier
    return start


def _nearest_start(context: _Context, phrase: str, start: Due, end: Due) -> Due:
    """In "3 Jan to 10 Jan 2030" the year is the start's too."""
    year_before: date = add(local_day(end, context.zone), months=-12)
    if not isinstance(start, Day) or start.day > year_before or not _has_a(context, "month", phrase):
        return start
    later = context.read(phrase, context.moment(Day(year_before)))
    return later if isinstance(later, Day) and context.moment(later) < context.moment(end) else start
