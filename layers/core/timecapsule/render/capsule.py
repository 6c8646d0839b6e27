"""A capsule as it comes back: its heading, and the bot's words around each piece."""

from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from typing import NamedTuple

from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.content import Content
from timecapsule.domain.due import local_day
from timecapsule.domain.interview import a_year_after
from timecapsule.domain.memories import Opened, OpenedPiece
from timecapsule.messages import delivery as says
from timecapsule.messages.contents import FORWARDED_FROM, QUESTIONS, SKIPPED
from timecapsule.messages.dates import ago, between_moments, day_text
from timecapsule.messages.language import Language
from timecapsule.messages.wording import Wording, lines


class Framed(NamedTuple):
    """A piece with the bot's words on either side of it."""

    before: str
    piece: OpenedPiece
    after: str


class Layout(NamedTuple):
    heading: str
    pieces: Sequence[Framed]
    ending: str


def heading(capsule: Capsule, now: datetime, zone: tzinfo) -> Wording:
    today, written = now.astimezone(zone).date(), capsule.written_on
    if capsule.kind is Kind.INTERVIEW:
        return says.INTERVIEW_ON_TIME if today == a_year_after(written) else heading_again(capsule)
    age = ago(written, today) if written < today else between_moments(capsule.written_at, now).ago
    due = local_day(capsule.due, zone) if capsule.due else today
    line = says.LEFT_IDLE if capsule.left_idle else says.ON_TIME if due >= today else says.LATE
    return lines(says.LETTER_TITLE, line(written=day_text(written), age=age, due=day_text(due)))


def heading_again(capsule: Capsule) -> Wording:
    title = says.INTERVIEW_OF if capsule.kind is Kind.INTERVIEW else says.LETTER_AGAIN
    return title(written=day_text(capsule.written_on))


def lay_out(opened: Opened, title: Wording, language: Language) -> Layout:
    if opened.capsule.kind is Kind.LETTER:
        pieces = list(_quoted(opened.pieces, language))
        ending = "\n\n" + language.plain(says.SIGNATURE(written=day_text(opened.capsule.written_on)))
    else:
        pieces, unanswered = _answers(opened, language)
        ending = f"{unanswered}\n\n{language.plain(says.INTERVIEW_CLOSING)}"
    return Layout(f"{language.plain(title)}\n\n", pieces, ending)


def shown(pieces: Sequence[OpenedPiece]) -> list[OpenedPiece]:
    """Without those that held nothing but a prefix or a date."""
    return [piece for piece in pieces if piece.content.text or piece.content.media]


def _answers(opened: Opened, language: Language) -> tuple[list[Framed], str]:
    """The answers under their questions, and the skipped questions that follow the last answer."""
    framed, pending = list[Framed](), ""
    for number, question in enumerate(QUESTIONS, 1):
        asked = language.plain(says.NUMBERED_QUESTION(number=number, question=question))
        pending += ("\n" if number > 1 else "") + f"{asked}\n   "
        if answer := list(_quoted(opened.answer(number), language)):
            lead = f"{pending}{language.plain(says.YOU_SAID)} "
            framed += [answer[0]._replace(before=lead + answer[0].before), *answer[1:]]
            pending = ""
        else:
            pending += language.plain(SKIPPED)
    return framed, pending


def _quoted(pieces: Sequence[OpenedPiece], language: Language) -> Iterator[Framed]:
    """Texts that follow one another share a pair of quotation marks, unless their authors differ."""
    pieces = shown(pieces)
    for number, piece in enumerate(pieces):
        content = piece.content
        previous = pieces[number - 1].content if number else None
        following = pieces[number + 1].content if number + 1 < len(pieces) else None
        before = "\n\n" if previous else ""
        if not _share_quotes(previous, content):
            if content.forwarded_from is not None and not (content.media and content.media.is_motion):
                before += f"{language.plain(FORWARDED_FROM(name=content.forwarded_from))}\n"
            before += "" if content.media else language.plain(says.OPENING_QUOTE)
        is_closed = not content.media and not _share_quotes(content, following)
        yield Framed(before, piece, language.plain(says.CLOSING_QUOTE) if is_closed else "")


def _share_quotes(first: Content | None, second: Content | None) -> bool:
    if first is None or second is None or first.media or second.media:
        return False
    return first.forwarded_from == second.forwarded_from
