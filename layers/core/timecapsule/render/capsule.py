"""A capsule as it comes back: its heading, and the bot's words around each piece."""

from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from itertools import groupby
from typing import NamedTuple

from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.content import Content
from timecapsule.domain.due import local_day
from timecapsule.domain.interview import a_year_after
from timecapsule.domain.memories import Opened, OpenedPiece
from timecapsule.domain.reply import Buttons, Tap
from timecapsule.messages import delivery as says
from timecapsule.messages import others
from timecapsule.messages.contents import FORWARDED_FROM, POSTSCRIPT, SKIPPED
from timecapsule.messages.dates import ago, between_moments, day_text
from timecapsule.messages.language import Language
from timecapsule.messages.wording import Wording, lines
from timecapsule.render.questions import asked_in
from timecapsule.render.replies import Rows, button, buttons_in, command_button, rows


class Framed(NamedTuple):
    """A piece with the bot's words on either side of it."""

    before: str
    piece: OpenedPiece
    after: str


class Layout(NamedTuple):
    heading: str
    pieces: Sequence[Framed]
    ending: str
    buttons: Buttons


def heading(capsule: Capsule, now: datetime, zone: tzinfo) -> Wording:
    today, written = now.astimezone(zone).date(), capsule.written_on
    if capsule.kind is Kind.INTERVIEW:
        return says.INTERVIEW_ON_TIME if today == a_year_after(written) else heading_again(capsule)
    age = ago(written, today) if written < today else between_moments(capsule.written_at, now).ago
    due = local_day(capsule.due, zone) if capsule.due else today
    values = {"written": day_text(written), "age": age, "due": day_text(due)}
    if capsule.signed:
        line = others.ON_TIME if due >= today else others.LATE
        return lines(others.TITLE(signature=capsule.signed), line(signature=capsule.signed, **values))
    line = says.LEFT_IDLE if capsule.left_idle else says.ON_TIME if due >= today else says.LATE
    return lines(says.LETTER_TITLE, line(**values))


def heading_again(capsule: Capsule) -> Wording:
    letter = others.AGAIN if capsule.signed else says.LETTER_AGAIN
    title = says.INTERVIEW_OF if capsule.kind is Kind.INTERVIEW else letter
    return title(written=day_text(capsule.written_on), signature=capsule.signed)


def choices(
    capsule: Capsule, *, is_yearly: bool = False, is_guest: bool = False, is_first: bool = False
) -> Rows:
    """The buttons under the last message of a delivered capsule. `is_first` from its writer, that is."""
    if capsule.kind is Kind.INTERVIEW:
        return rows(command_button(says.START_INTERVIEW, "interview"))
    offers = (
        (not is_guest, says.WRITE_BACK, Tap.WRITE_BACK),
        (True, says.SEND_AGAIN, Tap.SEND_AGAIN),
        (is_yearly, says.STOP_REPEATING, Tap.STOP_REPEATING),
        (is_first, others.STOP, Tap.STOP_LETTERS),
    )
    return rows(*(button(label, tap, capsule.id) for applies, label, tap in offers if applies), width=2)


def lay_out(opened: Opened, title: Wording, language: Language, buttons: Rows = ()) -> Layout:
    pieces, ending = (_letter if opened.capsule.kind is Kind.LETTER else _answers)(opened, language)
    return Layout(f"{language.plain(title)}\n\n", pieces, ending, buttons_in(language, buttons))


def shown(pieces: Sequence[OpenedPiece]) -> list[OpenedPiece]:
    """Without those that held nothing but a prefix or a date."""
    return [piece for piece in pieces if piece.content.text or piece.content.media]


def _letter(opened: Opened, language: Language) -> tuple[list[Framed], str]:
    """The letter and each day's postscript, with a signature after each."""
    framed, signature = list[Framed](), ""
    for day, pieces in groupby(shown(opened.pieces), key=lambda piece: piece.postscript_on):
        first, *rest = _quoted(list(pieces), language)
        lead = f"{signature}\n\n{language.plain(POSTSCRIPT)}\n" if day else ""
        framed += [first._replace(before=lead + first.before), *rest]
        signed, written = opened.capsule.signed, day_text(day or opened.capsule.written_on)
        line = (others.SIGNATURE if signed else says.SIGNATURE)(signature=signed, written=written)
        signature = f"\n\n{language.plain(line)}"
    return framed, signature


def _answers(opened: Opened, language: Language) -> tuple[list[Framed], str]:
    """The answers under their questions. Skipped questions after the last answer are part of the ending."""
    framed, pending = list[Framed](), ""
    for number, question in enumerate(asked_in(opened.capsule), 1):
        asked = language.plain(says.NUMBERED_QUESTION(number=number, question=question))
        pending += ("\n" if number > 1 else "") + f"{asked}\n   "
        if answer := list(_quoted(opened.answer(number), language)):
            lead = f"{pending}{language.plain(says.YOU_SAID)} "
            framed += [answer[0]._replace(before=lead + answer[0].before), *answer[1:]]
            pending = ""
        else:
            pending += language.plain(SKIPPED)
    return framed, f"{pending}\n\n{language.plain(says.INTERVIEW_CLOSING)}"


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
