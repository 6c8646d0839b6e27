"""Cuts a laid-out capsule into messages, each with the position that has been reached once it is sent."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from timecapsule.domain.capsule import Position
from timecapsule.domain.content import Media
from timecapsule.domain.parts import CAPTION_LIMIT, Part
from timecapsule.domain.richtext import RichText, join
from timecapsule.render.capsule import Layout
from timecapsule.render.split import fits, sendable, split


class _Segment(NamedTuple):
    """Text or a file, with the piece's offset at its end."""

    piece: str
    end: int
    text: RichText
    is_own: bool = False  # The person's words, where each character is a step. Anything else is one step.
    media: Media | None = None

    def position(self, characters_left: int = 0) -> Position:
        return Position(self.piece, self.end - (characters_left if self.is_own else bool(characters_left)))


def parts(layout: Layout, sent_up_to: Position | None = None) -> list[Part]:
    """The messages still to be sent. The last is always text, and has the buttons."""
    segments = list(_segments(layout))
    if sent_up_to:
        segments = _after(sent_up_to, segments)
    groups = groupby(_with_captions(segments), key=lambda segment: segment.media is not None)
    made = [
        part for is_file, group in groups for part in (_file_parts if is_file else _text_parts)(list(group))
    ]
    return [*made[:-1], *(last._replace(buttons=layout.buttons) for last in made[-1:])]


def _segments(layout: Layout) -> Iterator[_Segment]:
    yield _Segment(layout.pieces[0].piece.id, 0, RichText(layout.heading))
    following = [*(framed.before for framed in layout.pieces[1:]), layout.ending]
    for (before, piece, after), next_words in zip(layout.pieces, following, strict=True):
        text, media = piece.content.text, piece.content.media
        end = 1 + bool(media) + len(text)
        yield _Segment(piece.id, 1, RichText(before.lstrip("\n")))
        if media:
            yield _Segment(piece.id, 2, RichText(), media=media)
        yield _Segment(piece.id, end, text, is_own=True)
        # Line breaks go with what they follow, which is where a message is best cut.
        breaks = next_words[: len(next_words) - len(next_words.lstrip("\n"))]
        yield _Segment(piece.id, end + 1, RichText(after + breaks))
    yield _Segment(piece.id, end + 2, RichText(layout.ending.lstrip("\n")))


def _after(position: Position, segments: list[_Segment]) -> list[_Segment]:
    start = next(at for at, segment in enumerate(segments) if segment.piece == position.piece)
    rest = [s for s in segments[start:] if s.piece != position.piece or s.end > position.offset]
    if rest and rest[0].piece == position.piece and rest[0].is_own:
        text = rest[0].text
        rest[0] = rest[0]._replace(text=text.cut(len(text) - (rest[0].end - position.offset)))
    return rest


def _with_captions(segments: Sequence[_Segment]) -> list[_Segment]:
    """Each file takes its words as a caption if they fit; otherwise they follow as text."""
    kept: list[_Segment] = []
    for segment in segments:
        file = kept[-1] if kept and kept[-1].media else None
        if file and file.piece == segment.piece and segment.is_own and fits(segment.text, CAPTION_LIMIT):
            kept[-1] = file._replace(end=segment.end, text=sendable(segment.text))
        elif (
            segment.media
            or segment.is_own
            or segment.text.text.strip()
            or (segment.text and kept and not file)
        ):
            kept.append(segment)
    return kept


def _file_parts(files: Sequence[_Segment]) -> Iterator[Part]:
    return with_live_photos(Part(file.text, file.position(), file.media, file.piece) for file in files)


def with_live_photos(files: Iterable[Part]) -> Iterator[Part]:
    """A still and its motion become one message."""
    made: list[Part] = []
    for part in files:
        if made and part.media and part.media.is_motion:
            made[-1] = made[-1]._replace(position=part.position, halves=(made[-1], part))
        else:
            made.append(part)
    return iter(made)


def _text_parts(segments: Sequence[_Segment]) -> Iterator[Part]:
    ends = list(accumulate(len(segment.text) for segment in segments))
    at = 0
    for text in split(join(s.text for s in segments), keep_whole=list(_bots_words(segments, ends))):
        at += len(text)
        if not text.is_blank:
            last = bisect_left(ends, at)
            yield Part(text, segments[last].position(ends[last] - at))


def _bots_words(segments: Sequence[_Segment], ends: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The ranges that no cut may fall in, since no position could name the place."""
    for segment, end in zip(segments, ends, strict=True):
        if not segment.is_own and segment.text:
            yield end - len(segment.text), end
