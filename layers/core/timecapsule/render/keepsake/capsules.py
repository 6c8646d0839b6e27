"""One capsule as a keepsake holds it: in the book's markup, as plain text, and as a row of a list."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, date, datetime
from html import escape
from typing import NamedTuple

from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.memories import Opened, OpenedPiece
from timecapsule.messages import book
from timecapsule.messages.contents import FORWARDED_FROM, POSTSCRIPT_OF
from timecapsule.messages.dates import day_text, weekday_text
from timecapsule.messages.keepsake import NOT_INCLUDED
from timecapsule.messages.language import Language
from timecapsule.messages.wording import Text, details
from timecapsule.render.export.archive import Archive
from timecapsule.render.export.files import media_type
from timecapsule.render.export.page_breaks import unbroken_class
from timecapsule.render.export.pieces import file_label, pieces_html
from timecapsule.render.export.wording import date_element, element, wording_html
from timecapsule.render.questions import line_up

# The book's note sends its reader to the bot, which a keepsake's reader no longer has.
_BOOKS_LEFT_OUT_NOTE = re.compile(r'(?<=<p class="left-out">).*?(?=</p>)', re.DOTALL)


class Kept(NamedTuple):
    opened: Opened
    opens_at: datetime  # When it may be shown.
    day: date  # The day to list it under.


class KeptFile(NamedTuple):
    name: str
    part: str


def capsule_json(
    kept: Kept, files: Mapping[str, KeptFile], signature: str | None, language: Language
) -> bytes:
    """`files` is by piece id. `signature` is None unless the keepsake is for one recipient."""
    capsule = kept.opened.capsule
    title = _title(capsule, signature)
    label = capsule.label if signature is None else ""  # A label is the writer's own note.
    note = f'<p class="note"><bdi>{escape(label)}</bdi></p>' if label else ""
    paths = {piece_id: file.name for piece_id, file in files.items()}
    archive = Archive(kept.day, UTC, "UTC", (), (), (), paths, language)

    html = [
        f'<article class="letter{unbroken_class(piece.content for piece in kept.opened.pieces)}"><header>'
        f'<p class="label">{wording_html(title, language)}</p>'
        f"<h4>{wording_html(weekday_text(capsule.written_on), language)}</h4>{note}</header>"
    ]
    text = [language.plain(details(title, weekday_text(capsule.written_on))), label]
    for question, pieces in _sections(kept.opened, language):
        body = _pieces_html(pieces, capsule.id, archive)
        if question:
            body = f'<section class="question"><h3>{escape(question)}</h3>{body}</section>'
        html.append(body)
        text += [question, *_paragraphs(pieces, paths, language)]
    dates = (wording_html(date_element(day, language), language) for day in (capsule.written_on, kept.day))
    cells = (wording_html(title, language) + note, *dates)
    record = {
        "id": capsule.id,
        "opens_at": kept.opens_at.astimezone(UTC).isoformat(timespec="seconds"),
        "day": kept.day.isoformat(),
        "year": capsule.written_on.year,
        "text": "\n\n".join(filter(None, text)) + "\n",
        "html": "".join(html) + "</article>",
        "row": f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>",
        "files": [{**file._asdict(), "type": media_type(file.name)} for file in files.values()],
    }
    # Half of a surrogate pair has no UTF-8, and becomes the escape that JSON has for it.
    return json.dumps(record, ensure_ascii=False).encode(errors="backslashreplace")


def _title(capsule: Capsule, signature: str | None) -> Text:
    if capsule.kind is Kind.INTERVIEW:
        return book.INTERVIEW_HEADING
    if signed := signature or capsule.signed:
        return book.LETTER_FROM(signature=element("bdi", signed))
    return book.LETTER_TO(name=element("bdi", capsule.to_name)) if capsule.to_name else book.LETTER_HEADING


def _sections(opened: Opened, language: Language) -> Iterator[tuple[str, Sequence[OpenedPiece]]]:
    """Each answered question with its pieces, then the pieces that answer none, as all of a letter's do."""
    rest = {piece.id: piece for piece in opened.pieces}
    if opened.capsule.kind is Kind.INTERVIEW:
        for question in line_up([opened.capsule]):
            if answer := question.answer_in(opened):
                yield language.rich(question.words).text, [rest.pop(piece.id) for piece in answer]
    yield "", list(rest.values())


def _pieces_html(pieces: Sequence[OpenedPiece], capsule_id: str, archive: Archive) -> str:
    notes = (
        wording_html(details(file_label(piece.content.media), NOT_INCLUDED), archive.language)
        for piece in pieces
        if piece.content.media and piece.id not in archive.files
    )
    return _BOOKS_LEFT_OUT_NOTE.sub(lambda _: next(notes), pieces_html(pieces, capsule_id, archive))


def _paragraphs(pieces: Sequence[OpenedPiece], paths: Mapping[str, str], language: Language) -> Iterator[str]:
    postscript_on = None
    for piece in pieces:
        content = piece.content
        if piece.postscript_on and piece.postscript_on != postscript_on:
            yield language.plain(POSTSCRIPT_OF(day=day_text(piece.postscript_on)))
        postscript_on = piece.postscript_on
        if content.forwarded_from is not None:
            yield language.plain(FORWARDED_FROM(name=content.forwarded_from))
        yield content.text.text
        yield from (f"<{span.details['url']}>" for span in content.text.spans if "url" in span.details)
        if content.media:
            where = paths.get(piece.id) or language.plain(NOT_INCLUDED)
            yield f"[{language.plain(file_label(content.media))} · {where}]"
