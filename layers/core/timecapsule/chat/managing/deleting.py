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
from timecapsule.messages import managing as says
from timecapsule.messages.dates import day_text
from timecapsule.messages.wording import lines
from timecapsule.render.replies import Rows, button, rows
from timecapsule.storage.diary import entry_with_id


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
        turn.say(question(day=day_text(capsule.written_on)), _yes_or_no(turn, capsule.id))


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
