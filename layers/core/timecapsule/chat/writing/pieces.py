"""Turns a message into sealed pieces of a capsule."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date

from timecapsule.chat.destinations import RelatedPieces
from timecapsule.chat.reading import is_typed, may_go_on
from timecapsule.chat.refusal import Refusal
from timecapsule.chat.sharing import seats
from timecapsule.chat.turn import Turn
from timecapsule.domain import limits
from timecapsule.domain.capsule import Capsule, Piece, SealedPiece, Status
from timecapsule.domain.content import Content
from timecapsule.domain.conversation import Continuation, Outcome
from timecapsule.domain.ids import piece_id
from timecapsule.domain.parts import CAPTION_LIMIT
from timecapsule.domain.richtext import RichText
from timecapsule.language.clause import Letter
from timecapsule.messages import writing as says
from timecapsule.messages.wording import sentences
from timecapsule.render.split import fits
from timecapsule.storage.seal import seal_content
from timecapsule.storage.secrets import Secret
from timecapsule.telegram.updates import Message


def keep(
    turn: Turn,
    capsule: Capsule,
    message: Message,
    letter: Letter,
    *,
    question: int | None = None,
    continues_paste: bool = False,
    postscript_on: date | None = None,
) -> Capsule:
    """The capsule with this message in it, in place of any earlier version. The caller saves it.

    A sealed capsule's or an interview's message leaves the chat at once; a draft's stays for editing.
    """
    check_keepable(message)
    stays = question is None and capsule.status is not Status.SEALED
    key, earlier, added = turn.services.secrets.get(Secret.PUBLIC_KEY), capsule.pieces_of(message.key), []
    for number, content in enumerate(_contents(message, letter, continues_paste and not message.files)):
        name, sealed = piece_id(message.key, turn.update.id, number), seal_content(content, key)
        if len(sealed) > limits.MESSAGE_BYTES:
            raise Refusal(says.TOO_MUCH_FORMATTING(kilobytes=limits.MESSAGE_BYTES // 1000))
        turn.records.save(SealedPiece(name, sealed))
        piece = Piece(
            name,
            length=len(content.text),
            has_file=content.media is not None,
            album=message.album,
            question=question,
            in_chat=stays,
            postscript_on=postscript_on,
            blank=bool(content.text) and content.text.is_blank,
            size=len(sealed) + (turn.keep_file(name, content.media) if content.media else 0),
        )
        added.append(piece)
    capsule = capsule.without(earlier).with_pieces(added).also_sealed_to([key])
    check_size(capsule, question)
    turn.purge(old for old in earlier if old.id not in {piece.id for piece in added})
    turn.remove_from_chat([] if stays else added[:1])
    note_outcome(turn, message, Outcome.CAPSULE, capsule.id, question, postscript=bool(postscript_on))
    is_latest = added[-1] is capsule.pieces[-1] and not earlier and capsule.status is not Status.SEALED
    written_on = turn.settings.day_at(message.sent_at) if is_latest else capsule.written_on
    turn.conversation = turn.conversation.heard_letter_words(turn.at)
    if letter.recipient and not letter.recipient.problem:
        capsule = addressed(turn, capsule, letter.recipient.name)
    return replace(capsule, written_on=written_on, nudged=False)


def addressed(turn: Turn, capsule: Capsule, to_name: str) -> Capsule:
    """The capsule for that name, or with none for its writer. The caller saves it."""
    turn.conversation = turn.conversation.reader_settled(capsule.id)
    if capsule.to_name and not to_name:
        turn.conversation = turn.conversation.taken_back(turn.at)
    if to_name == capsule.to_name:
        return capsule
    return replace(capsule, to_name=to_name, invitation=_invitation_for(turn, capsule, to_name))


def _invitation_for(turn: Turn, capsule: Capsule, to_name: str) -> str:
    """It stays under its invitation only for that reader. A guest may simply name them."""
    if not (to_name and (capsule.invitation or turn.is_guest)):
        return ""
    match, *others = turn.known.matches(to_name, capsule.meant)
    if others or match.recipient is None:
        return ""
    seat = seats.seat_of(turn, capsule) or seats.latest(turn, match.recipient.id)
    return seat.id if seat and seat.recipient in match.recipient.ids else ""


def move(turn: Turn, related: RelatedPieces, target: Capsule, question: int | None = None) -> Capsule:
    """The target with these pieces in it. They need no opening: a capsule only lists them."""
    take_out(turn, related)
    target = target.with_pieces(replace(piece, question=question) for piece in related.pieces)
    if question:
        turn.remove_from_chat(related.pieces)
        target = target.out_of_chat(related.pieces)
    target = target.also_sealed_to(related.holder.sealed_to)
    return replace(target, written_on=turn.settings.day_at(target.written_at))


def take_out(turn: Turn, related: RelatedPieces) -> None:
    rest = related.holder.without(related.pieces)
    if rest.status is Status.LOOSE and not rest.pieces:
        turn.drop(rest)
    else:
        turn.save(rest)


def check_keepable(message: Message) -> None:
    if message.unkeepable:
        raise Refusal(sentences(says.UNKEEPABLE[message.unkeepable], says.LEFT_HERE, says.WHAT_WORKS))
    if any(file.size > limits.FILE_BYTES for file in message.files):
        raise Refusal(says.FILE_TOO_BIG)
    if len(message.files) > limits.FILES:
        raise Refusal(sentences(says.TOO_MANY_FILES(limit=limits.FILES), says.LEFT_HERE))


def check_size(capsule: Capsule, question: int | None = None) -> None:
    length = sum(piece.length for piece in capsule.pieces if piece.question == question)
    if question and length > limits.ANSWER_CHARACTERS:
        reason = says.ANSWER_TOO_LONG(limit=limits.ANSWER_CHARACTERS)
    elif length > limits.LETTER_CHARACTERS:
        reason = says.LETTER_TOO_LONG(limit=limits.LETTER_CHARACTERS)
    elif sum(piece.has_file for piece in capsule.pieces) > limits.FILES:
        reason = says.TOO_MANY_FILES(limit=limits.FILES)
    elif len(capsule.pieces) > limits.PIECES:
        reason = says.TOO_MANY_MESSAGES(limit=limits.PIECES)
    else:
        return
    raise Refusal(sentences(reason, says.LEFT_HERE, says.REST_IS_SAFE))


def note_outcome(
    turn: Turn,
    message: Message,
    went: Outcome,
    capsule_id: str | None = None,
    question: int | None = None,
    *,
    postscript: bool = False,
    entry: str | None = None,
) -> None:
    """Lets the rest of the message's album or paste follow it."""
    if message.album or (may_go_on(message) and not message.edited_at):
        forwarded = not is_typed(message)
        continuation = Continuation(
            message.sent_at,
            went,
            capsule_id,
            question,
            message.album,
            forwarded=forwarded,
            postscript=postscript,
            entry=entry,
        )
        turn.conversation = turn.conversation.continued_by(continuation)


def _contents(message: Message, letter: Letter, continues_paste: bool) -> Iterator[Content]:
    """One for each file. The words are the first file's caption, unless there are several to choose from."""
    files = list(message.files)
    is_live_photo = len(files) == 2 and files[1].is_motion
    # A caption that has to follow as text would part a live photo's still from its motion.
    is_caption = len(files) == 1 or (is_live_photo and fits(letter.text, CAPTION_LIMIT))
    author = message.forwarded_from
    yield Content(letter.text, files.pop(0) if is_caption else None, letter.clause, continues_paste, author)
    yield from (Content(RichText(), file, forwarded_from=author) for file in files)
