"""The words and files of a capsule or entry as HTML. `owner_id` is the id of that capsule or entry."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

from timecapsule.domain.content import Media, MediaKind
from timecapsule.domain.memories import OpenedPiece
from timecapsule.messages import book as messages
from timecapsule.messages.contents import FORWARDED_FROM, POSTSCRIPT_OF
from timecapsule.messages.delivery import FILE_LOST
from timecapsule.messages.language import Language
from timecapsule.messages.wording import Text, sentences
from timecapsule.render.export.archive import Archive
from timecapsule.render.export.files import PICTURES, SOUNDS, VIDEOS
from timecapsule.render.export.markup import words_html
from timecapsule.render.export.wording import date_element, element, wording_html

_SMALLEST_SIZE_SHOWN = 100_000


class _Block(NamedTuple):
    html: str
    in_album: bool = False


def pieces_html(pieces: Iterable[OpenedPiece], owner_id: str, archive: Archive) -> str:
    """Each postscript stands under its own date."""
    passages = []
    for day, group in groupby(pieces, key=lambda piece: piece.postscript_on):
        if day:
            note = wording_html(POSTSCRIPT_OF(day=date_element(day, archive.language)), archive.language)
            passages.append(f'<p class="note postscript">{note}</p>')
        passages.append(_by_author(group, owner_id, archive))
    return "".join(passages)


def _by_author(pieces: Iterable[OpenedPiece], owner_id: str, archive: Archive) -> str:
    """What was forwarded is set apart, under the name of whoever wrote it."""
    passages = []
    for name, group in groupby(pieces, key=lambda piece: piece.content.forwarded_from):
        html = _in_albums(_blocks(list(group), owner_id, archive))
        if name is not None:
            note = wording_html(FORWARDED_FROM(name=element("bdi", name)), archive.language)
            html = f'<div class="forwarded"><p class="note">{note}</p>{html}</div>'
        passages.append(html)
    return "".join(passages)


def _in_albums(blocks: Iterable[_Block]) -> str:
    """Pictures that follow one another are set together."""
    return "".join(
        ('<div class="album">{}</div>' if in_album else "{}").format("".join(block.html for block in group))
        for in_album, group in groupby(blocks, key=lambda block: block.in_album)
    )


def _blocks(pieces: Sequence[OpenedPiece], owner_id: str, archive: Archive) -> Iterator[_Block]:
    """A caption comes before its file, so that it does not split its album."""
    language = archive.language
    motions = [_motion(piece, owner_id, archive) for piece in pieces]
    has_still = False
    for piece, motion, next_motion in zip(pieces, motions, [*motions[1:], ""], strict=True):
        media, path = piece.content.media, archive.files.get(piece.id)
        is_picture = path is not None and path.rpartition(".")[2] in PICTURES
        if words := words_html(piece.content.text):
            yield _Block(f'<div class="caption">{words}</div>' if media else words)
        if motion:
            if not has_still:
                yield _Block(motion)
        elif media and path and is_picture:
            yield _Block(_picture(media, path, next_motion, language), media.kind is not MediaKind.STICKER)
        elif media:
            yield _Block(
                _attachment(media, path, archive) if path else _left_out(piece.id, media, owner_id, archive)
            )
        has_still = is_picture and not motion


def _picture(media: Media, path: str, motion: str, language: Language) -> str:
    veil = ' veiled" tabindex="0' if media.spoiler else ""
    description = media.file_name or language.plain(messages.FILES[media.kind].label)
    image = f'<img src="{escape(path)}" alt="{escape(description)}">'
    return f'<figure class="{media.kind}{veil}">{image}{motion}</figure>'


def _motion(piece: OpenedPiece, owner_id: str, archive: Archive) -> str:
    """The moving part of a live photo, folded away under its still. Empty for any other piece."""
    media, path = piece.content.media, archive.files.get(piece.id)
    if media is None or not media.is_motion:
        return ""
    if path is None:
        return f'<div class="motion">{_left_out(piece.id, media, owner_id, archive)}</div>'
    summary = wording_html(messages.MOTION, archive.language)
    video = _attachment(media, path, archive)
    return f'<details class="motion"><summary>{summary}</summary>{video}</details>'


def _attachment(media: Media, path: str, archive: Archive) -> str:
    extension, path = path.rpartition(".")[2], escape(path)
    player = ""
    if extension in VIDEOS:
        preload = "none" if media.spoiler else "metadata"
        player = f'<video src="{path}" controls playsinline preload="{preload}"></video>'
    elif extension in SOUNDS:
        player = f'<audio src="{path}" controls preload="none"></audio>'
    caption = wording_html(file_label(media), archive.language)
    if not archive.is_one_file:
        caption += f' · <a href="{path}" download>{path}</a>'
    return f'<figure class="attachment">{player}<figcaption>{caption}</figcaption></figure>'


def file_label(media: Media) -> Text:
    wording = messages.FILES[media.kind]
    return wording.label_with_name(name=element("bdi", media.file_name)) if media.file_name else wording.label


def _left_out(piece_id: str, media: Media, owner_id: str, archive: Archive) -> str:
    how = messages.HOW_TO_GET_IT(command=element("code", f"/open {owner_id}"))
    if piece_id in archive.lost:
        note = wording_html(FILE_LOST, archive.language)
    elif archive.is_one_file:
        label = messages.MOTION if media.is_motion else file_label(media)
        lines = (label, sentences(messages.NOT_IN_THIS_BOOK, how))
        note = "<br>".join(wording_html(line, archive.language) for line in lines)
    else:
        note = wording_html(sentences(_what_was_left_out(media), how), archive.language)
    return f'<p class="left-out">{note}</p>'


def _what_was_left_out(media: Media) -> Text:
    if media.is_motion:
        return messages.MOTION_LEFT_OUT
    wording, shows_size = messages.FILES[media.kind], media.size >= _SMALLEST_SIZE_SHOWN
    size = messages.MEGABYTES(number=round(media.size / 1_000_000, 1))
    if not media.file_name:
        return wording.left_out_with_size(size=size) if shows_size else wording.left_out
    message = wording.left_out_with_name_and_size if shows_size else wording.left_out_with_name
    return message(name=element("bdi", media.file_name), size=size)
