"""A capsule as it comes back."""

from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from itertools import groupby

from timecapsule.domain.capsule import Capsule, Kind
from timecapsule.domain.due import local_day
from timecapsule.domain.interview import QUESTIONS, a_year_after
from timecapsule.domain.memories import Opened, OpenedPiece
from timecapsule.domain.parts import CAPTION_LIMIT, Part
from timecapsule.domain.richtext import RichText, join
from timecapsule.render.dates import ago, day_text, short_span_text
from timecapsule.render.split import fits, sendable, split

_CLOSING = '\n\nHow much of this is still true?\nReady for this year\'s interview? Say "interview me".'

# Text, or a file with its caption.
_Block = RichText | Part


def heading(capsule: Capsule, now: datetime, zone: tzinfo) -> str:
    today, written = now.astimezone(zone).date(), capsule.written_on
    if capsule.kind is Kind.INTERVIEW:
        is_on_time = today == a_year_after(written)
        return "🪞 One year ago today, this was you:" if is_on_time else heading_again(capsule)
    age = ago(written, today) if written < today else f"{short_span_text(capsule.written_at, now)} ago"
    due = local_day(capsule.due, zone) if capsule.due else today
    asked = "today" if due >= today else f"on {day_text(due)}"
    return (
        "📬 A letter from your past self\n"
        f"Written on {day_text(written)}, {age}. You asked me to give you this {asked}:"
    )


def heading_again(capsule: Capsule) -> str:
    if capsule.kind is Kind.INTERVIEW:
        return f"🪞 On {day_text(capsule.written_on)}, this was you:"
    return f"📖 Your letter of {day_text(capsule.written_on)}, once more:"


def parts(opened: Opened, title: str, position: int = 0) -> Iterator[Part]:
    """The messages still to be sent from `position` on.

    The heading counts 1, as does each file, and each character of the rest. Headings differ from day
    to day and so move the cuts, but never what a position means.
    """
    lead = "" if position else f"{title}\n\n"
    start = 1
    for block in _merged([RichText(), *_body(opened)]):
        end = start + (1 if isinstance(block, Part) else len(block))
        if isinstance(block, Part):
            if position < end:
                yield block._replace(position=end)
        elif position < end:
            at = max(start, position) - len(lead)
            for text in split(join([lead, block.cut(max(0, position - start))])):
                at += len(text)
                if not text.is_blank:
                    yield Part(text, max(at, 0))
        start, lead = end, ""


def quoted(pieces: Sequence[OpenedPiece]) -> RichText:
    """Their words in one text, with a mention in place of each file."""
    return join((_in_words(piece) for piece in pieces), "\n\n")


def _in_words(piece: OpenedPiece) -> RichText:
    text, media = piece.content.text, piece.content.media
    return join([f"[{media.kind.replace('_', ' ')}]", " " if text else "", text]) if media else text


def _body(opened: Opened) -> Iterator[_Block]:
    if opened.capsule.kind is Kind.LETTER:
        yield from _said(opened.pieces)
        yield RichText(f"\n\n— You, {day_text(opened.capsule.written_on)}")
        return
    for number, question in enumerate(QUESTIONS, 1):
        answer = opened.answer(number)
        yield RichText(("\n" if number > 1 else "") + f"{number}. {question}\n   ")
        yield RichText("You said: " if answer else "You skipped this one.")
        yield from _said(answer)
    yield RichText(_CLOSING)


def _said(pieces: Sequence[OpenedPiece]) -> Iterator[_Block]:
    shown = (piece for piece in pieces if piece.content.text or piece.content.media)
    gap = ""
    for is_text, run in groupby(shown, key=lambda piece: piece.content.media is None):
        if is_text:
            yield join([gap, '"', join((piece.content.text for piece in run), "\n\n"), '"'])
            continue
        for piece in run:
            caption = piece.content.text
            follows = not fits(caption, CAPTION_LIMIT)
            yield Part(RichText() if follows else sendable(caption), 0, piece.content.media, piece.id)
            gap = "\n\n" if follows else ""
            if follows:
                yield caption


def _merged(blocks: Sequence[_Block]) -> Iterator[_Block]:
    for is_text, run in groupby(blocks, key=lambda block: isinstance(block, RichText)):
        if is_text:
            yield join(block for block in run if isinstance(block, RichText))
        else:
            yield from run
