"""Resumes a capsule that the first release left half sent.

That release counted 1 for the heading and for each file, and every other character, its own words
included. So the lengths of its words are recorded here, and must never change.
"""

from collections.abc import Iterator

from timecapsule.domain.capsule import Kind, Position
from timecapsule.domain.memories import Opened, OpenedPiece
from timecapsule.domain.parts import CAPTION_LIMIT
from timecapsule.render.capsule import shown
from timecapsule.render.split import fits

# From the line break before a question's number to the indentation after it.
_QUESTIONS = (42, 36, 62, 56, 57, 41, 67, 66, 55, 63)
_YOU_SAID, _SKIPPED, _QUOTE, _BLANK_LINE = 10, 21, 1, 2


def converted(position: Position | None, opened: Opened) -> Position | None:
    if position is None or not position.counted:
        return position
    for piece, start, length in _counted_pieces(opened):
        if position.counted < start + length:
            return Position(piece.id, max(0, 1 + position.counted - start))
    return Position(piece.id, 2 + _steps(piece))


def _counted_pieces(opened: Opened) -> Iterator[tuple[OpenedPiece, int, int]]:
    """Each piece, the count at which its content began, and how much its content counted."""
    if opened.capsule.kind is Kind.LETTER:
        groups = [(0, opened.pieces)]
    else:
        answers = ((length, opened.answer(number)) for number, length in enumerate(_QUESTIONS, 1))
        groups = [(length + (_YOU_SAID if answer else _SKIPPED), answer) for length, answer in answers]
    at = 1
    for lead, pieces in groups:
        at += lead
        in_quotes, gap = False, 0
        for piece in shown(pieces):
            text = piece.content.text
            if piece.content.media:
                at += _QUOTE * in_quotes
                caption_follows = not fits(text, CAPTION_LIMIT)
                length = 1 + len(text) * caption_follows
                in_quotes, gap = False, _BLANK_LINE * caption_follows
            else:
                at += _BLANK_LINE if in_quotes else gap + _QUOTE
                length, in_quotes = len(text), True
            yield piece, at, length
            at += length
        at += _QUOTE * in_quotes


def _steps(piece: OpenedPiece) -> int:
    return bool(piece.content.media) + len(piece.content.text)
