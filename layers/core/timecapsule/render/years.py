"""The same day, or the same question, across the years."""

import calendar
from collections.abc import Iterable, Sequence
from datetime import date

from timecapsule.domain.capsule import Kind
from timecapsule.domain.interview import QUESTIONS
from timecapsule.domain.memories import Entry, Opened
from timecapsule.domain.richtext import RichText, join, styled
from timecapsule.render.capsule import quoted
from timecapsule.render.dates import ago, day_text
from timecapsule.render.split import split

# Shared among all that is shown, so that a reply stays within a few messages.
_ROOM = 12_000
_MOST = 40


def on_this_day(entries: Iterable[Entry], opened: Sequence[Opened], today: date) -> RichText:
    found = [
        (e.written_on, "your diary", e.id, e.text) for e in entries if _is_anniversary(e.written_on, today)
    ]
    found += (
        (one.capsule.written_on, f"your {one.capsule.kind}", one.capsule.id, _words_of(one))
        for one in opened
        if _is_anniversary(one.capsule.written_on, today)
    )
    if not found:
        return RichText('Nothing from this date in earlier years. Write a "diary:" entry for next year.')
    found.sort(key=lambda memory: memory[0])
    shown = found[-_MOST:]
    blocks = [
        join(
            [
                styled(day_text(day), "bold"),
                f", {ago(day, today)}, in {where}:\n",
                _within(text, len(shown), name),
            ]
        )
        for day, where, name, text in shown
    ]
    lead = (
        "On this day:"
        if shown == found
        else f"On this day, the latest {_MOST} of {len(found)} (/export has all):"
    )
    return join([lead, *blocks], "\n\n")


def side_by_side(interviews: Sequence[Opened], number: int) -> RichText:
    question = styled(f"{number}. {QUESTIONS[number - 1]}", "bold")
    if not interviews:
        return join(
            [
                question,
                'No interview has come back yet to compare. Say "interview me" to seal one.',
            ],
            "\n\n",
        )
    blocks = []
    for one in interviews:
        answer = one.answer(number)
        said = _within(quoted(answer), len(interviews), one.capsule.id) if answer else "You skipped this one."
        blocks.append(join([styled(day_text(one.capsule.written_on), "bold"), said], "\n"))
    return join([question, *blocks], "\n\n")


def _is_anniversary(day: date, today: date) -> bool:
    leap_day_falls_today = (today.month, today.day) == (2, 28) and not calendar.isleap(today.year)
    dates = [(today.month, today.day), *([(2, 29)] if leap_day_falls_today else [])]
    return day.year < today.year and (day.month, day.day) in dates


def _words_of(opened: Opened) -> RichText:
    if opened.capsule.kind is Kind.LETTER:
        return quoted(opened.pieces)
    answers = ((question, opened.answer(number)) for number, question in enumerate(QUESTIONS, 1))
    return join(
        (join([styled(question, "italic"), quoted(answer)], "\n") for question, answer in answers if answer),
        "\n",
    )


def _within(text: RichText, among: int, name: str) -> RichText:
    words, *rest = split(RichText(text.text), max(_ROOM // among, 200)) or [text]
    first = text.cut(0, len(words))
    return join(['"', first.strip(), f'…" (/open {name} for the rest)']) if rest else join(['"', first, '"'])
