"""A capsule's words and files as HTML."""

from collections.abc import Iterable, Iterator, Mapping
from html import escape
from itertools import groupby

from timecapsule.domain.content import Media, MediaKind
from timecapsule.domain.memories import OpenedPiece
from timecapsule.render.export.files import PICTURES, SOUNDS, VIDEOS
from timecapsule.render.export.markup import words_html

_NAMES = {
    MediaKind.PHOTO: "Photo",
    MediaKind.VIDEO: "Video",
    MediaKind.ANIMATION: "Animation",
    MediaKind.VOICE: "Voice note",
    MediaKind.VIDEO_NOTE: "Video note",
    MediaKind.AUDIO: "Audio",
    MediaKind.STICKER: "Sticker",
    MediaKind.DOCUMENT: "File",
}


def pieces_html(pieces: Iterable[OpenedPiece], capsule_id: str, files: Mapping[str, str]) -> str:
    """Pictures that follow one another are set together, as an album is."""
    runs = groupby(_blocks(pieces, capsule_id, files), key=lambda block: block[0])
    return "".join(
        ('<div class="album">{}</div>' if pictures else "{}").format("".join(html for _, html in run))
        for pictures, run in runs
    )


def _blocks(
    pieces: Iterable[OpenedPiece], capsule_id: str, files: Mapping[str, str]
) -> Iterator[tuple[bool, str]]:
    """Each block, and whether it is a picture. A caption comes first, so that it does not split its album."""
    for piece in pieces:
        if piece.content.text.text:
            yield False, words_html(piece.content.text)
        if media := piece.content.media:
            path = files.get(piece.id)
            if path is None:
                yield False, _left_out(media, capsule_id)
            elif path.rpartition(".")[2] in PICTURES:
                yield media.kind is not MediaKind.STICKER, _picture(media, escape(path))
            else:
                yield False, _attachment(media, escape(path))


def _label(media: Media) -> str:
    return _NAMES[media.kind] + (f": <bdi>{escape(media.file_name)}</bdi>" if media.file_name else "")


def _picture(media: Media, path: str) -> str:
    veil = ' veiled" tabindex="0' if media.spoiler else ""
    image = f'<img src="{path}" alt="{escape(media.file_name or _NAMES[media.kind])}">'
    return f'<figure class="{media.kind}{veil}">{image}</figure>'


def _attachment(media: Media, path: str) -> str:
    extension = path.rpartition(".")[2]
    player = ""
    if extension in VIDEOS:
        preload = "none" if media.spoiler else "metadata"
        player = f'<video src="{path}" controls playsinline preload="{preload}"></video>'
    elif extension in SOUNDS:
        player = f'<audio src="{path}" controls preload="none"></audio>'
    caption = f'{_label(media)} · <a href="{path}" download>{path}</a>'
    return f'<figure class="attachment">{player}<figcaption>{caption}</figcaption></figure>'


def _left_out(media: Media, capsule_id: str) -> str:
    size = f" ({media.size / 1_000_000:.1f} MB)" if media.size >= 100_000 else ""
    return (
        f'<p class="left-out">{_label(media)}{size} was left out, as it did not fit in the export. '
        f"To get it, send the bot <code>/open {escape(capsule_id)}</code></p>"
    )
