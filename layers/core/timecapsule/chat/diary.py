"""Diary entries. They stay in the chat, and stay readable."""

from collections.abc import Iterator

from timecapsule.chat import pieces
from timecapsule.chat.turn import Refusal, Turn
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.commands import read_command
from timecapsule.domain.memories import Entry
from timecapsule.domain.person import Trail, Went
from timecapsule.domain.reply import command_button, rows
from timecapsule.domain.richtext import RichText, join, styled
from timecapsule.render.dates import day_text
from timecapsule.storage import people
from timecapsule.telegram.updates import Message


def diary_command(turn: Turn, text: RichText) -> None:
    if turn.message and (text or turn.message.media):
        save(turn, turn.message, text)
    else:
        turn.expect("diary")
        turn.say("What would you like to remember? Your next message goes in your diary.")


def save(turn: Turn, message: Message, text: RichText, about: str | None = None) -> None:
    if text.is_blank:
        raise Refusal(
            'The diary keeps words only, and I found none there. Try "diary: a good day at the lake".'
        )
    earlier = entry_for(turn, message.key) if message.edited_at or not turn.message else None
    if earlier:
        entry = Entry(message.key, earlier.written_on, text, earlier.about)
    else:
        entry = Entry(message.key, turn.person.day_at(message.sent_at), text, about)
    turn.save(entry)
    if turn.message:
        pieces.leave_trail(turn, message, Trail(message.sent_at, Went.DIARY, about))
    where = (
        "with your edit" if earlier and turn.message else "beside that capsule" if about else "to your diary"
    )
    words_only = " The diary keeps words only, so the file just stays here." if message.media else ""
    reply = join(
        [f"Saved {where}: {day_text(entry.written_on)}, ", styled(entry.id, "code"), f".{words_only}"]
    )
    turn.say(reply, rows(command_button("Delete", "delete", entry.id)))


def claim_reply(turn: Turn, message: Message, carrier: Message) -> bool:
    """A Telegram reply to a delivered capsule is an entry about it."""
    capsule = next((capsule for capsule in turn.capsules() if carrier.key in capsule.sent), None)
    if capsule:
        save(turn, message, message.text, about=capsule.id)
    return capsule is not None


def entry_for(turn: Turn, message: str) -> Entry | None:
    return people.read_one(turn.services.table, turn.person, Entry, message)


def entry_with_id(turn: Turn, name: str) -> Entry | None:
    return next((entry for entry in entries(turn) if entry.id == name), None)


def entries(turn: Turn) -> Iterator[Entry]:
    return people.read_all(turn.services.table, turn.person, Entry)


def words_of(message: Message) -> RichText:
    """Without the prefix, if it has one."""
    command = read_command(message.text)
    return command.argument if command and command.name == "diary" else message.text


def erase(turn: Turn, message: str, loose: Capsule | None = None) -> None:
    """Words that are being sealed must not stay readable, nor must the rest of their paste."""
    for key in [piece.message for piece in loose.pieces] if loose else [message]:
        if entry := entry_for(turn, key):
            turn.drop(entry)
