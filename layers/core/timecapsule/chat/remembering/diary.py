"""Diary entries. They stay in the chat, and their words stay readable."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

from timecapsule.chat.destinations import DiaryEntry, RelatedPieces
from timecapsule.chat.reading import is_typed
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.remembering import entry_days
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing import interview, pieces
from timecapsule.domain import limits
from timecapsule.domain.capsule import Kind
from timecapsule.domain.chore import Chore
from timecapsule.domain.conversation import PASTE_GAP, Outcome
from timecapsule.domain.ids import entry_file_id, message_id_of, piece_id, sent_at_of
from timecapsule.domain.jobs import Job
from timecapsule.domain.memories import Entry, EntryFile, text_bytes
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.domain.richtext import RichText, Span, join
from timecapsule.language.past_days import Dated, split_past_clause
from timecapsule.messages import diary as says
from timecapsule.messages import others
from timecapsule.messages.contents import FORWARDED_FROM
from timecapsule.messages.dates import day_text
from timecapsule.messages.wording import lines, sentences
from timecapsule.messages.writing import DELETE, LEFT_HERE, TAKE_IT_OUT, TOO_MUCH_FORMATTING
from timecapsule.render.replies import NOTHING, Choice, button, command_button, rows
from timecapsule.telegram.updates import Message

_ALBUM = "album"
_ALBUM_GAP = timedelta(seconds=10)


def ask_for_entry(turn: Turn) -> None:
    turn.expect(Awaited.DIARY)
    turn.say(says.WHAT_TO_REMEMBER)


def press_write_back(turn: Turn, capsule_id: str) -> None:
    capsule = turn.records.capsule(capsule_id)
    if capsule is None or capsule.to or not (capsule.claim or capsule.delivered_on):
        raise Stale
    turn.stop_listening()
    turn.expect(Awaited.DIARY, capsule.id)
    turn.say(others.WRITE_BACK(signature=capsule.signed) if capsule.signed else says.WRITE_BACK)


def save(turn: Turn, message: Message, new: DiaryEntry) -> None:
    if message.unkeepable and not (new.text or message.files):
        raise Refusal(says.NOTHING_TO_SAVE)
    pieces.check_keepable(message)
    earlier, sent_on = new.entry, turn.settings.day_at(message.sent_at)
    text, days = (
        split_past_clause(new.text, sent_on, turn.settings.language) if is_typed(message) else Dated(new.text)
    )
    if new.is_more and days:  # Its clause files only itself.
        new, earlier = DiaryEntry(new.text), None
    first = min([message.key, *(piece.message for piece in (new.related.pieces if new.related else ()))])
    entry = earlier or Entry(first, new.day or sent_on, RichText(), new.about)
    entry = entry.with_message(message.key, _with_source(turn, message, text, entry), _files(turn, message))
    if len(days) == 1 and days[0] != entry.clause_day:
        entry = replace(entry, written_on=days[0], clause_day=days[0])
    _check(entry, new.related)
    _replace(turn, earlier, entry)
    if new.related:
        _take_over(turn, message, new.related, entry)
    _note_saved(turn, entry, new)
    pieces.note_outcome(turn, message, Outcome.DIARY, entry=entry.message)
    is_continued = earlier and turn.message and not message.edited_at
    if new.is_more:
        named = () if message.album else entry_days.named_day_buttons(turn, entry, message.key)
        turn.say(says.JOINED, rows(take_out_button(entry, message.key, is_album=bool(message.album))) + named)
    elif len(days) == 1 or not is_continued:
        if earlier and message.edited_at:
            saved = says.SAVED_EDIT
        else:
            saved = says.SAVED_BESIDE if entry.about else says.SAVED
        buttons = (
            button(says.CHANGE_DAY, Tap.CHANGE_DAY, entry.message),
            command_button(DELETE, "delete", entry.id),
        )
        named = () if days or earlier else entry_days.named_day_buttons(turn, entry, message.key)
        if named and new.day:  # They are catching up, so what follows must not be moved along with it.
            turn.conversation = turn.conversation.daily_unanswered()
        turn.say(saved(day=day_text(entry.written_on)), rows(*buttons) + named)
    if len(days) > 1:
        entry_days.offer(turn, entry, says.WHICH_OF_THESE, days)


def _note_saved(turn: Turn, entry: Entry, new: DiaryEntry) -> None:
    """An entry for another day neither answers the evening question nor stands in for tonight's."""
    before, is_todays = turn.conversation, entry.written_on == turn.today
    if not (is_todays or new.day or new.entry):
        turn.conversation = before.may_undo(entry.id, turn.now)
        return
    turn.conversation = before.saved(entry.id, turn.now)
    if not new.entry:
        turn.conversation = turn.conversation.wrote(turn.at if is_todays else before.wrote_at)
    if before.evening and before.evening.entry == entry.message:
        turn.conversation = turn.conversation.answered_daily(entry.message, before.evening.at)
    elif new.day:
        turn.conversation = turn.conversation.answered_daily(entry.message, turn.at)


def erase(turn: Turn, entry: Entry) -> None:
    turn.records.drop(entry)
    turn.purge(file.piece for file in entry.files)


def take_out(turn: Turn, message: str) -> None:
    """Words that are being sealed must not stay readable. The rest of their entry stays."""
    if entry := turn.records.entry_holding(message):
        remove_messages(turn, entry, [message])


def take_out_button(entry: Entry, message: str, *, is_album: bool) -> Choice:
    return button(TAKE_IT_OUT, Tap.OUT_OF_ENTRY, entry.message, message, _ALBUM if is_album else NOTHING)


def press_take_out(turn: Turn, key: str, message: str, album: str) -> None:
    entry = turn.records.one(Entry, key)
    if entry is None or not entry.has_content_of(message):
        raise Stale
    remove_messages(turn, entry, _sent_with(entry, message, is_album=True) if album == _ALBUM else [message])
    turn.say(says.TAKEN_OUT)


def remove_messages(turn: Turn, entry: Entry, messages: Iterable[str]) -> None:
    rest = entry
    for message in messages:
        rest = rest.with_message(message, RichText())
    if rest.text or rest.files:
        _replace(turn, entry, rest)
    else:
        erase(turn, entry)


def other_messages(entry: Entry, message: Message) -> Iterator[Message]:
    """The rest of the entry's album or paste, put together again from what was kept."""
    texts = entry.texts()
    for key in _sent_with(entry, message.key, is_album=bool(message.album)):
        text, files = texts.get(key, RichText()), tuple(file.media for file in entry.files_of(key))
        if key != message.key and (text or files):
            at = sent_at_of(key)
            yield Message(message_id_of(key), at, text, files, message.album, edited_at=at)


def _sent_with(entry: Entry, message: str, *, is_album: bool) -> list[str]:
    """The messages of its album or paste. An entry may hold others too, and keeps no album ids."""
    alike = sorted({message, *(key for key in entry.texts() if bool(entry.files_of(key)) == is_album)})
    runs, gap = [alike[:1]], _ALBUM_GAP if is_album else PASTE_GAP
    for before, key in pairwise(alike):
        if sent_at_of(key) - sent_at_of(before) > gap:
            runs.append([])
        runs[-1].append(key)
    return next(run for run in runs if message in run)


def _with_source(turn: Turn, message: Message, text: RichText, entry: Entry) -> RichText:
    if message.forwarded_from is not None and message.key == entry.message:
        text = turn.language.rich(lines(FORWARDED_FROM(name=message.forwarded_from), text or None))
    if message.quote and entry.about:
        passage = RichText(message.quote.text, (Span("blockquote", 0, len(message.quote)),))
        text = join([passage, text], "\n\n")
    return text


def _files(turn: Turn, message: Message) -> Iterable[EntryFile]:
    for number, media in enumerate(message.files):
        name = entry_file_id(piece_id(message.key, turn.update.id, number))
        yield EntryFile(name, media, turn.keep_file(name, media))


def _check(entry: Entry, related: RelatedPieces | None) -> None:
    if entry.text.is_blank and not (entry.files or related):
        raise Refusal(says.NOTHING_TO_SAVE)
    if len(entry.text) > limits.LETTER_CHARACTERS:
        raise Refusal(sentences(says.ENTRY_TOO_LONG(limit=limits.LETTER_CHARACTERS), LEFT_HERE))
    if len(entry.files) > limits.FILES:
        raise Refusal(sentences(says.TOO_MANY_FILES(count=limits.FILES), LEFT_HERE))
    if text_bytes(entry.text) > limits.MESSAGE_BYTES:
        raise Refusal(TOO_MUCH_FORMATTING(kilobytes=limits.MESSAGE_BYTES // 1000))


def _replace(turn: Turn, earlier: Entry | None, entry: Entry) -> None:
    turn.records.save(entry)
    turn.purge(file.piece for file in (earlier.files if earlier else ()) if file not in entry.files)


def _take_over(turn: Turn, message: Message, related: RelatedPieces, entry: Entry) -> None:
    """The rest of its album or paste was sealed as it arrived, so a run must open it."""
    pieces.take_out(turn, related)
    turn.purge(piece for piece in related.pieces if piece.message == message.key)
    if others := tuple(piece for piece in related.pieces if piece.message != message.key):
        turn.records.save(
            Chore(f"diary-{turn.update.receipt}", Job.INTO_DIARY, turn.now, others, entry=entry.message)
        )
        turn.wants_a_run = True
    if related.holder.kind is Kind.INTERVIEW:
        interview.take_back_album(turn, related.holder.id, related.pieces[0])
