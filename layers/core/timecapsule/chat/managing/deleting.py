"""Deleting a sealed capsule or a diary entry, once a second tap confirms it."""

from timecapsule.chat.managing import listing, repeats
from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.remembering import diary
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing.unfinished import check_recent
from timecapsule.domain.ids import ENTRY_ID_LENGTH
from timecapsule.domain.memories import Entry
from timecapsule.domain.prompt import Awaited
from timecapsule.domain.reply import Tap
from timecapsule.language.among import past_among
from timecapsule.language.past_days import read_past_days
from timecapsule.messages import managing as says
from timecapsule.messages.dates import day_text
from timecapsule.messages.diary import HOW_TO_DELETE_AN_ENTRY
from timecapsule.messages.wording import lines, sentences
from timecapsule.render.replies import Rows, button, rows
from timecapsule.storage.diary import entries_on, entry_with_id
from timecapsule.telegram.updates import Message

_MOST_ASKED_ABOUT = 3


def delete(turn: Turn, argument: str) -> None:
    name = listing.read_id(argument)
    if not name:
        turn.expect(Awaited.DELETE)
        turn.say(says.DELETE_WHICH, listing.choices(turn, "delete"))
    elif len(name) == ENTRY_ID_LENGTH:
        entry = entry_with_id(turn.services.table, turn.person, name)
        if entry is None:
            raise Refusal(says.NO_SUCH_ENTRY)
        from timecapsule.render.recall import opening_of  # Kept out of every other message's cold start.

        asking = lines(says.DELETE_ENTRY(day=day_text(entry.written_on)), opening_of(entry))
        turn.quote(turn.language.rich(asking), _yes_or_no(turn, entry.message))
    else:
        capsule = listing.waiting(turn, name)
        question = says.CANCEL_REPEAT if capsule.repeats else says.DESTROY[capsule.kind]
        turn.say(
            sentences(question(day=day_text(capsule.written_on)), listing.whose(capsule)),
            _yes_or_no(turn, capsule.id),
        )


def press_find_entry(turn: Turn) -> None:
    if (message := turn.pressed_about) is None:
        raise Stale
    find_entry(turn, message, "")


def find_entry(turn: Turn, message: Message, subject: str) -> None:
    """Asks about the entries of the day that the message names, or the one just saved, or else searches."""
    from timecapsule.chat.remembering import answering  # Kept out of every other message's cold start.

    language, saved = turn.settings.language, turn.conversation.just_saved(turn.at) or ""
    past = past_among(message.text.text, turn.today, language)
    days = read_past_days(past, turn.today, language) if past else ()
    found = entries_on(turn.services.table, turn.person, [(day.month, day.day) for day in days])
    ids = [entry.id for entry in found if entry.written_on in days]
    if not (past or subject) and len(saved) == ENTRY_ID_LENGTH:
        ids = [saved]
    if 0 < len(ids) <= _MOST_ASKED_ABOUT:
        for name in ids:
            delete(turn, name)
        return
    turn.say(HOW_TO_DELETE_AN_ENTRY)
    if subject or past:
        answering.answer(turn, message, subject or past)
    else:
        answering.show_latest(turn, message, 0)


def press_delete(turn: Turn, name: str, asked_at: str) -> None:
    check_recent(turn, asked_at)
    turn.conversation = turn.conversation.cleared(turn.now)
    if entry := turn.records.one(Entry, name):
        diary.erase(turn, entry)
        turn.say(says.ENTRY_DELETED)
        return
    if turn.records.capsule(name) is None:
        raise Stale
    capsule = listing.waiting(turn, name)
    if capsule.repeats:
        repeats.press_stop(turn, capsule.id)
    else:
        turn.destroy(capsule)
        turn.say(says.CAPSULE_DELETED)


def _yes_or_no(turn: Turn, name: str) -> Rows:
    yes = button(says.YES_DELETE, Tap.DELETE_SURELY, name, int(turn.now.timestamp()))
    return rows(yes, button(says.KEEP_IT, Tap.KEEP))
