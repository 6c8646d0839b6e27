"""Turns a message into a sealed piece of a capsule."""

from dataclasses import replace
from datetime import timedelta

from timecapsule.chat.turn import Refusal, Turn
from timecapsule.domain import limits
from timecapsule.domain.capsule import Capsule, Piece, SealedPiece, Status
from timecapsule.domain.commands import read_command
from timecapsule.domain.content import Content
from timecapsule.domain.ids import piece_id
from timecapsule.domain.person import Person, Trail, Went
from timecapsule.domain.richtext import utf16_length
from timecapsule.storage.bucket import name_of
from timecapsule.storage.seal import seal_bytes, seal_content
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.errors import Cause, Refused
from timecapsule.telegram.updates import Message

PASTE_LENGTH = 2000
PASTE_GAP = timedelta(seconds=2)
_ALBUMS_REMEMBERED = 5
_LEFT = "I've left it here in the chat."
_TOO_BIG = (
    f"That file is over my limit of 20 MB, which is all Telegram lets me fetch. {_LEFT} Try a smaller one."
)


def keep(
    turn: Turn,
    capsule: Capsule,
    message: Message,
    content: Content,
    question: int | None = None,
    *,
    begun_by: str | None = None,
) -> Capsule:
    """The capsule with this message in it, in place of any earlier version. The caller saves it.

    A finished capsule's or an interview's message leaves the chat at once; a draft's stays for editing.
    """
    check_keepable(message)
    earlier = [piece for piece in capsule.pieces if piece.message == message.key]
    stays = question is None and capsule.status is not Status.SEALED
    piece = Piece(
        piece_id(message.key, turn.update.id),
        length=0 if content.text.is_blank else len(content.text),
        has_file=message.media is not None,
        album=message.album,
        question=question,
        in_chat=stays,
        begun_by=begun_by,
    )
    capsule = capsule.without(earlier).with_pieces([piece])
    check_size(capsule, question)
    key = turn.services.secrets.get(Secret.PUBLIC_KEY)
    if message.media:
        # Before the commit, and so before the message is deleted: Telegram's own copy may not last.
        sealed = seal_bytes(_download(turn, message.media.file_id), key)
        turn.services.bucket.put(name_of(turn.person, piece.id), sealed)
    turn.save(SealedPiece(piece.id, seal_content(replace(content, media=message.media), key)))
    turn.purge(old for old in earlier if old.id != piece.id)
    turn.remove_from_chat([] if stays else [piece])
    leave_trail(turn, message, Trail(message.sent_at, Went.CAPSULE, capsule.id, question))
    is_latest = piece is capsule.pieces[-1] and not earlier and capsule.status is not Status.SEALED
    return replace(
        capsule,
        written_on=turn.person.day_at(message.sent_at) if is_latest else capsule.written_on,
        sealed_to=tuple(sorted({*capsule.sealed_to, key})),
        nudged=False,
    )


def move(
    turn: Turn, pieces: tuple[Piece, ...], source: Capsule, target: Capsule, question: int | None = None
) -> Capsule:
    """The target with these pieces in it. They need no opening: a capsule only lists them."""
    rest = source.without(pieces)
    if rest.status is Status.LOOSE and not rest.pieces:
        turn.drop(rest)
    else:
        turn.save(rest)
    target = target.with_pieces(replace(piece, question=question, begun_by=None) for piece in pieces)
    if question:
        turn.remove_from_chat(pieces)
        target = target.out_of_chat(pieces)
    keys = tuple(sorted({*target.sealed_to, *source.sealed_to}))
    return replace(target, written_on=turn.person.day_at(target.written_at), sealed_to=keys)


def check_keepable(message: Message) -> None:
    if message.unkeepable:
        raise Refusal(f"I can't keep {message.unkeepable}. {_LEFT} Words, photos, voice and files all work.")
    if message.media and message.media.size > limits.FILE_BYTES:
        raise Refusal(_TOO_BIG)


def check_size(capsule: Capsule, question: int | None = None) -> None:
    length = sum(piece.length for piece in capsule.pieces if piece.question == question)
    if question and length > limits.ANSWER_CHARACTERS:
        limit = f"{limits.ANSWER_CHARACTERS:,} characters for an answer"
    elif length > limits.LETTER_CHARACTERS:
        limit = f"{limits.LETTER_CHARACTERS:,} characters for a letter"
    elif sum(piece.has_file for piece in capsule.pieces) > limits.FILES:
        limit = f"{limits.FILES} files for a capsule"
    elif len(capsule.pieces) > limits.PIECES:
        limit = f"{limits.PIECES:,} messages for a capsule"
    else:
        return
    raise Refusal(
        f"That would pass my limit of {limit}. {_LEFT} The rest is safe; this could go in a new letter."
    )


def may_go_on(message: Message) -> bool:
    """Whether Telegram may have cut this from a longer paste."""
    return message.media is None and utf16_length(message.text.text) >= PASTE_LENGTH


def trail_for(person: Person, message: Message) -> Trail | None:
    """Where the paste or album that this message continues has gone."""
    if album := next((trail for trail in person.albums if trail.album == message.album), None):
        return album
    return person.paste if person.paste and abs(message.sent_at - person.paste.at) <= PASTE_GAP else None


def leave_trail(turn: Turn, message: Message, trail: Trail) -> None:
    if message.album:
        others = (known for known in turn.person.albums if known.album != message.album)
        albums = (replace(trail, album=message.album), *others)[:_ALBUMS_REMEMBERED]
        turn.person = replace(turn.person, albums=albums)
    elif may_go_on(message) and not message.edited_at:
        turn.person = replace(turn.person, paste=trail)


def note_refusal(turn: Turn) -> None:
    """The rest of a refused paste is refused too, or a letter would be sealed with a hole in it."""
    if (message := turn.message) and not message.edited_at:
        refused = Trail(message.sent_at, Went.REFUSED) if may_go_on(message) else None
        turn.person = replace(turn.person, paste=refused, prompt=None)
        if message.album and read_command(message.text):  # Without its caption the album has nowhere to go.
            leave_trail(turn, message, Trail(message.sent_at, Went.REFUSED))


def _download(turn: Turn, file_id: str) -> bytes:
    try:
        return turn.services.telegram.download(file_id)
    except Refused as refusal:
        unavailable = f"Telegram wouldn't give me that file. {_LEFT} Please send it again."
        raise Refusal(_TOO_BIG if refusal.cause is Cause.TOO_BIG else unavailable) from None
