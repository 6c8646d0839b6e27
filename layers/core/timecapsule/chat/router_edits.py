"""Where an edited message belongs. Telegram also sends edits with no visible change, so none may do harm."""

from timecapsule.chat.destinations import (
    Answer,
    Arrival,
    Destination,
    DiaryEntry,
    DraftDate,
    DraftLine,
    DraftOrder,
    LateLine,
    Loose,
    NewLetter,
    Refuse,
    RelatedPieces,
    Remark,
    Undecided,
    own_part,
)
from timecapsule.chat.reading import after_prefix, command_in, entry_in, letter_in, may_go_on, taking_back_in
from timecapsule.chat.router_drafts import as_a_line, plain_date
from timecapsule.chat.situation import Situation
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.language.names import WRITER
from timecapsule.messages import general, writing
from timecapsule.telegram.updates import Message


def route_edit(situation: Situation, message: Message) -> Destination:
    holder = situation.holder
    if holder and holder.status is Status.LOOSE:
        return _of_loose(situation, message, holder)
    if holder:
        return _of_piece(situation, message, holder)
    # A later message that has been taken out of its entry stays out.
    if situation.entry and (
        message.key == situation.entry.message or situation.entry.has_content_of(message.key)
    ):
        if _is_a_letter(message):
            # The first release kept each part of a paste as an entry of its own.
            may_be_partial = may_go_on(message) and not situation.entry.parts
            return NewLetter(
                letter_in(message, situation.settings, known=situation.known),
                None,
                may_be_partial,
                situation.entry,
            )
        return DiaryEntry(entry_in(message, situation.settings), entry=situation.entry)
    return _of_anything_else(situation, message)


def _of_loose(situation: Situation, message: Message, loose: Capsule) -> Destination:
    related = own_part(message, loose)
    if _is_a_letter(message):
        return NewLetter(letter_in(message, situation.settings, known=situation.known), related)
    words = after_prefix(message, "diary")
    return Loose(loose) if words is None else DiaryEntry(words, related=related)


def _of_piece(situation: Situation, message: Message, holder: Capsule) -> Destination:
    assert message.edited_at
    question = holder.pieces_of(message.key)[0].question
    if holder.status is Status.UNFINISHED:
        return (
            Answer(holder, question, Arrival.BY_EDIT) if question else _of_draft(situation, message, holder)
        )
    overtaken = situation.conversation.overtaken_at(message.edited_at)
    if holder.is_waiting and overtaken and overtaken.capsule == holder.id and not question:
        settings, to_name = situation.settings, holder.to_name
        letter = taking_back_in(message, settings, to_name) or letter_in(
            message, settings, to_name, situation.known
        )
        return LateLine(holder, letter, Arrival.OVERTAKEN)
    return Remark(writing.ALREADY_SEALED)


def _of_draft(situation: Situation, message: Message, draft: Capsule) -> Destination:
    own = draft.album(message.album) or draft.pieces_of(message.key)
    before = draft.without(piece for piece in draft.pieces if piece.id >= own[0].id)
    if _is_a_letter(message) and not before.is_empty:
        # A `capsule:` begins a letter of its own, so its date never seals what came before it.
        return NewLetter(
            letter_in(message, situation.settings, known=situation.known),
            RelatedPieces(draft, own),
            may_go_on(message),
        )
    # Its old words are sealed, so only another length shows that it has really been changed.
    is_changed = own[0].length != len(message.text)
    settings, to_name = situation.settings, situation.conversation.reader_of(draft)
    if is_changed and not draft.without(own).is_empty and (due := plain_date(message, settings, to_name)):
        return DraftDate(draft, due)  # It was a mistyped date all along.
    if is_changed and (letter := taking_back_in(message, settings, to_name)):
        return DraftLine(draft, letter, Arrival.BY_EDIT, letter.due)
    line = as_a_line(situation, draft, message, Arrival.BY_EDIT)
    if line.letter.recipient not in (None, WRITER) and _was_taken_back_since(situation, message, draft):
        # Correcting a word must not give the letter away again by the clause that the message still ends in.
        return DraftLine(draft, line.letter._replace(when=None, recipient=WRITER), Arrival.BY_EDIT)
    return line


def _was_taken_back_since(situation: Situation, message: Message, draft: Capsule) -> bool:
    taken_back_at = situation.conversation.taken_back_at
    return not draft.to_name and taken_back_at is not None and message.sent_at <= taken_back_at


def _of_anything_else(situation: Situation, message: Message) -> Destination:
    assert message.edited_at
    command, draft = command_in(message, situation.settings.language), situation.listening(message.edited_at)
    if command and command.name in ("capsule", "diary") and (command.argument or message.files):
        if _may_have_been_erased(situation, message) and not message.album:
            return Undecided()
        return _into_letter(situation, message) if _is_a_letter(message) else DiaryEntry(command.argument)
    was_asked_about = message.key == situation.conversation.date_attempt
    if draft and draft.is_draft and message.sent_at >= draft.started_at:
        to_name = situation.conversation.reader_of(draft)
        if letter := taking_back_in(message, situation.settings, to_name):
            return DraftOrder(draft, WRITER, letter.when)
        if was_asked_about and (due := plain_date(message, situation.settings, to_name)):
            return DraftDate(draft, due)  # The date that was asked about, corrected.
    return Remark(general.EDIT_IGNORED)


def _into_letter(situation: Situation, message: Message) -> Destination:
    """For a message that no capsule holds, so the rest of its album or paste is out of reach."""
    if message.album:
        return Refuse(writing.ALBUM_GONE)
    return NewLetter(
        letter_in(message, situation.settings, known=situation.known), may_be_partial=may_go_on(message)
    )


def _is_a_letter(message: Message) -> bool:
    return after_prefix(message, "capsule") is not None


def _may_have_been_erased(situation: Situation, message: Message) -> bool:
    """Its words may have been deleted on purpose, so only a tap brings them back."""
    cleared_at = situation.conversation.cleared_at
    is_cleared = cleared_at is not None and message.sent_at <= cleared_at
    return is_cleared or message.sent_at.timestamp() < situation.person.life
