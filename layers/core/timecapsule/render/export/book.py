"""book.html: a cover, contents, a chapter for each year, the interviews, and what is still sealed."""

from base64 import b64encode
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from hashlib import sha256
from heapq import merge
from html import escape
from itertools import groupby

from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.content import Content
from timecapsule.domain.memories import Entry, Opened, OpenedPiece
from timecapsule.messages import book as messages
from timecapsule.messages.dates import between_days, day_text, month_name, weekday_text
from timecapsule.messages.language import Language
from timecapsule.messages.wording import Text
from timecapsule.render.emblem import HOURGLASS
from timecapsule.render.entries import detail_lines
from timecapsule.render.export.archive import Archive
from timecapsule.render.export.markup import words_html
from timecapsule.render.export.page_breaks import unbroken_class
from timecapsule.render.export.pieces import pieces_html
from timecapsule.render.export.style import STYLE
from timecapsule.render.export.wording import date_element, element, wording_html
from timecapsule.render.questions import line_up

Writing = Entry | Opened
Counts = Counter[Kind | None]  # None counts diary entries.

_STYLE_HASH = b64encode(sha256(STYLE.encode()).digest()).decode()


@dataclass
class _Year:
    """What the contents say of it."""

    counts: Counts = field(default_factory=Counter)
    months: set[int] = field(default_factory=set)


def book_chunks(archive: Archive) -> Iterator[str]:
    """One page that needs nothing but its files. Of the words, it holds only the interviews in memory."""
    years, capsules, interviews = defaultdict[int, _Year](_Year), dict[str, Capsule](), list[Opened]()
    for one in _in_order(archive):
        year = years[_day(one).year]
        year.counts[None if isinstance(one, Entry) else one.capsule.kind] += 1
        year.months.add(_day(one).month)
        if isinstance(one, Opened):
            capsules[one.capsule.id] = one.capsule
            interviews += [one] if one.capsule.kind is Kind.INTERVIEW else []

    yield _head(years, archive)
    yield _cover(years, archive)
    yield from _contents(years, interviews, archive)
    yield "<main>\n"
    for number, writings in groupby(_in_order(archive), key=lambda one: _day(one).year):
        yield from _year(number, years[number].counts, writings, capsules, archive)
    if interviews:
        yield from _side_by_side(interviews, archive)
    if archive.sealed:
        yield from _still_sealed(archive)
    yield "</main>\n</body>\n</html>\n"


def _in_order(archive: Archive) -> Iterable[Writing]:
    both: list[Iterable[Writing]] = [archive.opened, archive.entries]
    return merge(*both, key=_day)


def _head(years: Mapping[int, _Year], archive: Archive) -> str:
    language, sources = archive.language, "data:" if archive.is_one_file else "'self' file:"
    # Escaping is the defence. This is the second one: no script, and nothing from beyond the book's files.
    policy = (
        f"default-src 'none'; img-src {sources}; media-src {sources}; base-uri 'none'; form-action 'none'; "
        f"style-src 'sha256-{_STYLE_HASH}'"
    )
    title = wording_html(messages.TITLE, language)
    if archive.name:
        title = " · ".join(filter(None, [escape(archive.name), _span_of(years), title]))
    return f"""<!doctype html>
<html lang="{escape(language.code.replace("_", "-"))}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{STYLE}</style>
</head>
<body>
"""


def _day(writing: Writing) -> date:
    return writing.written_on if isinstance(writing, Entry) else writing.capsule.written_on


def _date_heading(day: date, number: int, rest: Text, language: Language) -> str:
    return f'<time datetime="{day}"><b>{number}</b> {wording_html(rest, language)}</time>'


def _anchor(capsule: Capsule) -> str:
    return f"capsule-{capsule.id}"


def _note(message: Text, language: Language) -> str:
    return f'<p class="note">{wording_html(message, language)}</p>'


def _tally(kinds: Counts, language: Language) -> str:
    counts = (
        (messages.LETTER_COUNT, kinds[Kind.LETTER]),
        (messages.INTERVIEW_COUNT, kinds[Kind.INTERVIEW]),
        (messages.ENTRY_COUNT, kinds[None]),
    )
    return " · ".join(
        f"<span>{wording_html(message(count=count), language)}</span>" for message, count in counts if count
    )


def _span_of(years: Mapping[int, _Year]) -> str:
    return " – ".join(map(str, sorted({min(years), max(years)}))) if years else ""


def _cover(years: Mapping[int, _Year], archive: Archive) -> str:
    language, title = archive.language, wording_html(messages.TITLE, archive.language)
    counts = sum((year.counts for year in years.values()), Counts())
    tally = _tally(counts, language) or wording_html(messages.NOTHING_TO_READ, language)
    gathered = messages.GATHERED_ON(date=date_element(archive.made_on, language))
    heading = (
        f'<p class="series">{title}</p><h1 dir="auto">{escape(archive.name)}</h1>'
        if archive.name
        else f"<h1>{title}</h1>"
    )
    return (
        f'<header class="cover">{HOURGLASS}{heading}'
        f'<p class="years">{_span_of(years)}</p><p class="tally">{tally}</p>'
        f'<p class="label">{wording_html(gathered, language)}</p></header>\n'
    )


def _contents(years: Mapping[int, _Year], interviews: Sequence[Opened], archive: Archive) -> Iterator[str]:
    if not years:
        return
    language = archive.language
    yield f'<nav id="contents"><h2>{wording_html(messages.CONTENTS, language)}</h2><ol>\n'
    for number, year in years.items():
        links = " ".join(
            f'<a href="#month-{month:%Y-%m}">{wording_html(messages.short_month(month), language)}</a>'
            for month in (date(number, month, 1) for month in sorted(year.months))
        )
        months = f'<p class="months">{links}</p>'
        yield _contents_line(f"year-{number}", str(number), _tally(year.counts, language), months)
    if interviews:
        title = wording_html(messages.INTERVIEWS, language)
        yield _contents_line("interviews", title, wording_html(messages.INTERVIEWS_IN_CONTENTS, language))
    if archive.sealed:
        tally = wording_html(messages.CAPSULE_COUNT(count=len(archive.sealed)), language)
        yield _contents_line("sealed", wording_html(messages.STILL_SEALED, language), tally)
    yield "</ol></nav>\n"


def _contents_line(anchor: str, title: str, tally: str, below: str = "") -> str:
    link = f'<a class="title" href="#{anchor}">{title}</a>'
    return f'<li>{link}<div><p class="tally">{tally}</p>{below}</div></li>\n'


def _chapter(anchor: str, title: str, subtitle: str, language: Language, *, short: bool = False) -> str:
    return (
        f'<section class="chapter{" short" if short else ""}" id="{anchor}">'
        f'<header><h2>{title}</h2><p class="tally">{subtitle}</p>'
        f'<a class="back label" href="#contents">{wording_html(messages.CONTENTS, language)}</a></header>\n'
    )


def _year(
    year: int, counts: Counts, writings: Iterable[Writing], capsules: Mapping[str, Capsule], archive: Archive
) -> Iterator[str]:
    language = archive.language
    # In print, a year with a line or two in it does not get a page to itself.
    yield _chapter(f"year-{year}", str(year), _tally(counts, language), language, short=counts.total() <= 3)
    for month, in_month in groupby(writings, key=lambda one: _day(one).replace(day=1)):
        yield f'<h3 class="month" id="month-{month:%Y-%m}">{wording_html(month_name(month), language)}</h3>\n'
        previous = None
        for one in in_month:
            if isinstance(one, Entry):
                yield _entry(one, capsules, archive, dated=one.written_on != previous)
                previous = one.written_on
            elif one.capsule.kind is Kind.LETTER:
                yield _letter(one, archive)
            else:
                yield _interview_note(one.capsule, language)
    yield "</section>\n"


def _entry(entry: Entry, capsules: Mapping[str, Capsule], archive: Archive, *, dated: bool) -> str:
    day, language, files = entry.written_on, archive.language, entry.file_pieces
    heading = _date_heading(day, day.day, messages.short_weekday(day), language) if dated else ""
    answers = ""
    if capsule := capsules.get(entry.about or ""):
        link = element("a", language.plain(day_text(capsule.written_on)), href=f"#{_anchor(capsule)}")
        note = messages.IN_ANSWER_TO_ANOTHER if capsule.signed else messages.IN_ANSWER_TO[capsule.kind]
        answers = _note(note(date=link, signature=element("bdi", capsule.signed)), language)
    details = "".join(_note(line, language) for line in detail_lines(entry))
    return (
        f'<article class="entry{unbroken_class([Content(entry.text), *(file.content for file in files)])}">'
        f"{heading}<div>{answers}{words_html(entry.text)}{pieces_html(files, entry.id, archive)}"
        f"{details}</div></article>\n"
    )


def _when_opened(capsule: Capsule, language: Language) -> str:
    opened_on = capsule.delivered_on
    if opened_on is None:
        return ""
    if opened_on <= capsule.written_on:
        return _note(messages.OPENED_THE_SAME_DAY, language)
    duration = between_days(capsule.written_on, opened_on).bare
    return _note(messages.OPENED_LATER(duration=duration, date=date_element(opened_on, language)), language)


def _label_note(capsule: Capsule) -> str:
    return f'<p class="note"><bdi>{escape(capsule.label)}</bdi></p>' if capsule.label else ""


def _capsule_header(label: Text, day: date, note: str, language: Language) -> str:
    return (
        f'<header><p class="label">{wording_html(label, language)}</p>'
        f'<h4><time datetime="{day}">{wording_html(weekday_text(day), language)}</time></h4>{note}</header>'
    )


def _letter(letter: Opened, archive: Archive) -> str:
    capsule, language = letter.capsule, archive.language
    # The note is at the top because a last line can be left alone on the next printed page.
    note = _label_note(capsule) + _when_opened(capsule, language)
    unbroken = unbroken_class(piece.content for piece in letter.pieces)
    title = (
        messages.LETTER_FROM(signature=element("bdi", capsule.signed))
        if capsule.signed
        else messages.LETTER_HEADING
    )
    return (
        f'<article class="letter{unbroken}" id="{escape(_anchor(capsule))}">'
        f"{_capsule_header(title, capsule.written_on, note, language)}"
        f"{pieces_html(letter.pieces, capsule.id, archive)}</article>\n"
    )


def _interview_note(capsule: Capsule, language: Language) -> str:
    link = f'<a href="#interviews">{wording_html(messages.WHERE_THE_ANSWERS_ARE, language)}</a>'
    note = f'<p class="note">{link}</p>'
    return (
        f'<article class="letter brief unbroken" id="{escape(_anchor(capsule))}">'
        f"{_capsule_header(messages.INTERVIEW_HEADING, capsule.written_on, note, language)}</article>\n"
    )


def _side_by_side(interviews: Sequence[Opened], archive: Archive) -> Iterator[str]:
    language = archive.language
    title = wording_html(messages.INTERVIEWS, language)
    yield _chapter("interviews", title, wording_html(messages.INTERVIEWS_SUBTITLE, language), language)
    for question in line_up(interview.capsule for interview in interviews):
        answers = [(one, answer) for one in interviews if (answer := question.answer_in(one)) is not None]
        # Two or four answers would leave a hole in rows of three.
        columns = {1: 1, 2: 2, 4: 2}.get(len(answers), 3)
        words = escape(language.rich(question.words).text)
        yield (
            f'<section class="question"><h3><span>{question.number}</span> {words}</h3>'
            f'<div class="answers across-{columns}">\n'
        )
        for interview, answer in answers:
            yield _answer(interview.capsule, answer, columns, archive)
        yield "</div></section>\n"
    yield "</section>\n"


def _answer(interview: Capsule, pieces: Sequence[OpenedPiece], columns: int, archive: Archive) -> str:
    day, language = interview.written_on, archive.language
    heading = _date_heading(day, day.year, messages.day_and_month(day), language)
    answer = pieces_html(pieces, interview.id, archive) or _note(messages.NOT_ANSWERED, language)
    unbroken = unbroken_class((piece.content for piece in pieces), columns)
    return f'<article class="answer{unbroken}">{heading}{answer}</article>\n'


def _still_sealed(archive: Archive) -> Iterator[str]:
    language = archive.language
    title = wording_html(messages.STILL_SEALED, language)
    yield _chapter("sealed", title, wording_html(messages.STILL_SEALED_SUBTITLE, language), language)
    headings = "".join(f"<th>{wording_html(column, language)}</th>" for column in messages.SEALED_COLUMNS)
    yield f"<table><thead><tr>{headings}</tr></thead><tbody>\n"
    for capsule in archive.sealed_in_order():
        due_on = archive.due_on(capsule)
        cells = (
            messages.LETTER_TO(name=element("bdi", capsule.to_name))
            if capsule.to_name
            else messages.KIND_NAMES[capsule.kind],
            date_element(capsule.written_on, language),
            date_element(due_on, language) if due_on else messages.NOT_FINISHED,
        )
        kind, *dates = (wording_html(cell, language) for cell in cells)
        yield f"<tr>{''.join(f'<td>{cell}</td>' for cell in (kind + _label_note(capsule), *dates))}</tr>\n"
    yield "</tbody></table></section>\n"
