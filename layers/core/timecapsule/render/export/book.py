"""book.html: a cover, contents, a chapter for each year, the interviews, and what is still sealed."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from hashlib import sha256
from html import escape
from itertools import groupby

from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.interview import QUESTIONS
from timecapsule.domain.memories import Entry, Opened
from timecapsule.render.dates import count, day_text, span_text, weekday_text
from timecapsule.render.export.archive import Archive
from timecapsule.render.export.markup import words_html
from timecapsule.render.export.pieces import pieces_html
from timecapsule.render.export.style import STYLE

Writing = Entry | Opened

# Escaping is the defence. This is the second one: no script, and nothing from beyond the folder.
_POLICY = (
    "default-src 'none'; img-src 'self' file:; media-src 'self' file:; base-uri 'none'; form-action 'none'; "
    f"style-src 'sha256-{b64encode(sha256(STYLE.encode()).digest()).decode()}'"
)
_HEAD = f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Time Capsule</title>
<style>{STYLE}</style>
</head>
<body>
"""
_SKIPPED = '<p class="note">Not answered</p>'
_HOURGLASS = (
    '<svg class="emblem" viewBox="0 0 64 64" aria-hidden="true"><circle cx="32" cy="32" r="30"/>'
    '<path d="M21 17h22M21 47h22M24 17c0 10 8 11 8 15s-8 5-8 15M40 17c0 10-8 11-8 15s8 5 8 15"/>'
    '<path class="sand" d="M27 45q5-9 10 0z"/></svg>'
)


def book_chunks(archive: Archive) -> Iterator[str]:
    """One page that needs nothing but the media folder beside it."""
    opened = archive.opened_in_order()
    everything: list[Writing] = [*opened, *archive.entries_in_order()]
    everything.sort(key=_day)
    years = {year: list(writings) for year, writings in groupby(everything, key=lambda one: _day(one).year)}
    interviews = [one for one in opened if one.capsule.kind is Kind.INTERVIEW]
    capsules = {one.capsule.id: one.capsule for one in opened}

    yield _HEAD
    yield _cover(everything, archive)
    yield from _contents(years, interviews, archive)
    yield "<main>\n"
    for year, writings in years.items():
        yield from _year(year, writings, capsules, archive)
    if interviews:
        yield from _side_by_side(interviews, archive)
    if archive.sealed:
        yield from _still_sealed(archive)
    yield "</main>\n</body>\n</html>\n"


def _day(writing: Writing) -> date:
    return writing.written_on if isinstance(writing, Entry) else writing.capsule.written_on


def _time(day: date, text: str | None = None) -> str:
    return f'<time datetime="{day}">{text or day_text(day)}</time>'


def _anchor(capsule: Capsule) -> str:
    return f"capsule-{escape(capsule.id)}"


def _tally(writings: Sequence[Writing]) -> str:
    kinds = Counter("entry" if isinstance(one, Entry) else one.capsule.kind for one in writings)
    parts = (
        (kinds[Kind.LETTER], "letter", "letters"),
        (kinds[Kind.INTERVIEW], "interview", "interviews"),
        (kinds["entry"], "diary entry", "diary entries"),
    )
    return " · ".join(f"<span>{count(*part)}</span>" for part in parts if part[0])


def _cover(everything: Sequence[Writing], archive: Archive) -> str:
    years = dict.fromkeys(str(_day(one).year) for one in (*everything[:1], *everything[-1:]))
    tally = _tally(everything) or "Nothing to read yet. Diary entries and opened capsules will be here."
    return (
        f'<header class="cover">{_HOURGLASS}<h1>Time Capsule</h1>'
        f'<p class="years">{" – ".join(years)}</p><p class="tally">{tally}</p>'
        f'<p class="label">Gathered on {_time(archive.made_on)}</p></header>\n'
    )


def _contents(
    years: Mapping[int, Sequence[Writing]], interviews: Sequence[Opened], archive: Archive
) -> Iterator[str]:
    if not years:
        return
    yield '<nav id="contents"><h2>Contents</h2><ol>\n'
    for year, writings in years.items():
        months = dict.fromkeys(_day(one).replace(day=1) for one in writings)
        links = " ".join(f'<a href="#month-{month:%Y-%m}">{month:%b}</a>' for month in months)
        yield _contents_line(f"year-{year}", str(year), _tally(writings), f'<p class="months">{links}</p>')
    if interviews:
        yield _contents_line("interviews", "Interviews", "ten questions, year by year")
    if archive.sealed:
        yield _contents_line("sealed", "Still sealed", count(len(archive.sealed), "capsule"))
    yield "</ol></nav>\n"


def _contents_line(anchor: str, title: str, tally: str, below: str = "") -> str:
    link = f'<a class="title" href="#{anchor}">{title}</a>'
    return f'<li>{link}<div><p class="tally">{tally}</p>{below}</div></li>\n'


def _chapter(anchor: str, title: str, subtitle: str, *, short: bool = False) -> str:
    return (
        f'<section class="chapter{" short" if short else ""}" id="{anchor}">'
        f'<header><h2>{title}</h2><p class="tally">{subtitle}</p>'
        '<a class="back label" href="#contents">Contents</a></header>\n'
    )


def _year(
    year: int, writings: Sequence[Writing], capsules: Mapping[str, Capsule], archive: Archive
) -> Iterator[str]:
    # In print, a year with a line or two in it does not get a page to itself.
    yield _chapter(f"year-{year}", str(year), _tally(writings), short=len(writings) <= 3)
    for month, in_month in groupby(writings, key=lambda one: _day(one).replace(day=1)):
        yield f'<h3 class="month" id="month-{month:%Y-%m}">{month:%B}</h3>\n'
        previous = None
        for one in in_month:
            if isinstance(one, Entry):
                yield _entry(one, capsules, dated=one.written_on != previous)
                previous = one.written_on
            elif one.capsule.kind is Kind.LETTER:
                yield _letter(one, archive)
            else:
                yield _interview_note(one.capsule)
    yield "</section>\n"


def _entry(entry: Entry, capsules: Mapping[str, Capsule], *, dated: bool) -> str:
    day = entry.written_on
    heading = _time(day, f"<b>{day.day}</b> {day:%a}") if dated else ""
    answers = ""
    if capsule := capsules.get(entry.about or ""):
        link = f'<a href="#{_anchor(capsule)}">the {capsule.kind} of {day_text(capsule.written_on)}</a>'
        answers = f'<p class="note">In answer to {link}</p>'
    return f'<article class="entry">{heading}<div>{answers}{words_html(entry.text)}</div></article>\n'


def _opening(capsule: Capsule) -> str:
    opened_on = capsule.delivered_on
    if opened_on is None:
        return ""
    if opened_on <= capsule.written_on:
        return "Opened the same day"
    return f"Opened {span_text(capsule.written_on, opened_on)} later, on {_time(opened_on)}"


def _letter(letter: Opened, archive: Archive) -> str:
    capsule = letter.capsule
    return (
        f'<article class="letter" id="{_anchor(capsule)}"><header><p class="label">A letter to the future</p>'
        f"<h4>{_time(capsule.written_on, weekday_text(capsule.written_on))}</h4></header>"
        f"{pieces_html(letter.pieces, capsule.id, archive.files)}"
        f'<footer class="note">{_opening(capsule)}</footer></article>\n'
    )


def _interview_note(capsule: Capsule) -> str:
    return (
        f'<article class="letter brief" id="{_anchor(capsule)}"><header><p class="label">The interview</p>'
        f"<h4>{_time(capsule.written_on, weekday_text(capsule.written_on))}</h4></header>"
        '<p class="note">Its answers are under <a href="#interviews">Interviews</a>.</p></article>\n'
    )


def _side_by_side(interviews: Sequence[Opened], archive: Archive) -> Iterator[str]:
    yield _chapter("interviews", "Interviews", "Ten questions, year by year")
    # Two or four answers would leave a hole in rows of three.
    columns = {1: "one", 2: "two", 4: "two"}.get(len(interviews), "three")
    for number, question in enumerate(QUESTIONS, start=1):
        yield (
            f'<section class="question"><h3><span>{number}</span> {escape(question)}</h3>'
            f'<div class="answers {columns}">\n'
        )
        for interview in interviews:
            capsule, day = interview.capsule, interview.capsule.written_on
            answer = pieces_html(interview.answer(number), capsule.id, archive.files)
            heading = _time(day, f"<b>{day.year}</b> {day.day} {day:%B}")
            yield f'<article class="answer">{heading}{answer or _SKIPPED}</article>\n'
        yield "</div></section>\n"
    yield "</section>\n"


def _still_sealed(archive: Archive) -> Iterator[str]:
    yield _chapter("sealed", "Still sealed", "These keep their words until their day")
    yield "<table><thead><tr><th>Capsule</th><th>Written</th><th>Opens</th></tr></thead><tbody>\n"
    for capsule in archive.sealed_in_order():
        due_on = archive.due_on(capsule)
        yield (
            f"<tr><td>{capsule.kind.title()}</td><td>{_time(capsule.written_on)}</td>"
            f"<td>{_time(due_on) if due_on else 'Not finished'}</td></tr>\n"
        )
    yield "</tbody></table></section>\n"
