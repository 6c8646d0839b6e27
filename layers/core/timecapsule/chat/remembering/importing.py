"""Taking in another app's export. A run reads the file, since the webhook has too little time for it."""

from dataclasses import replace

from timecapsule.chat.refusal import Refusal, Stale
from timecapsule.chat.turn import Turn
from timecapsule.chat.writing.undecided import keeping_buttons
from timecapsule.domain.chore import Chore
from timecapsule.domain.ids import IMPORT_ID_LENGTH
from timecapsule.domain.imports import DateOrder, Import
from timecapsule.domain.jobs import Job
from timecapsule.domain.limits import FILE_BYTES
from timecapsule.domain.prompt import Awaited
from timecapsule.messages import importing as says
from timecapsule.messages.others import GUEST
from timecapsule.messages.wording import paragraphs
from timecapsule.render.imports import operator_command, undo_button
from timecapsule.render.replies import NOTHING
from timecapsule.storage import people
from timecapsule.telegram.updates import Message

_MOST_WAITING = 20


def ask_for_file(turn: Turn) -> None:
    _check_not_a_guest(turn)
    turn.stop_listening()  # Exporting takes a while, and the file must not land in a draft.
    turn.expect(Awaited.IMPORT)
    turn.say(paragraphs(says.SEND_THE_FILE, says.FORMATS))


def look_at(turn: Turn, message: Message, *, was_asked_for: bool) -> None:
    _ask_for_run(turn, Job.LOOK_AT_IMPORT, _import_of(turn, message))
    if message.album:
        turn.expect(Awaited.IMPORT)  # Files that are chosen together arrive one by one.
    if was_asked_for:
        turn.say(says.LOOKING, reply_to=message.id)
    else:
        turn.say(says.LOOKING_UNASKED, keeping_buttons(message), reply_to=message.id)


def press_order(turn: Turn, order: str) -> None:
    _ask_for_run(turn, Job.LOOK_AT_IMPORT, _import_of(turn, turn.pressed_about, order))
    turn.say(says.LOOKING)


def press_import(turn: Turn, order: str, *, with_wordless: bool = False) -> None:
    job = _import_of(turn, turn.pressed_about, order, with_wordless=with_wordless)
    turn.say(says.IMPORTING if _ask_for_run(turn, Job.IMPORT, job) else says.ALREADY_IMPORTING)


def offer_undo(turn: Turn, import_id: str) -> None:
    turn.say(says.OFFER_UNDO, undo_button(import_id))


def press_undo(turn: Turn, import_id: str) -> None:
    if not import_id.isalnum():
        raise Stale
    _ask_for_run(turn, Job.UNDO_IMPORT, Import(import_id))
    turn.conversation = turn.conversation.cleared(turn.now)
    turn.say(says.UNDOING)


def _import_of(
    turn: Turn, message: Message | None, order: str = NOTHING, *, with_wordless: bool = False
) -> Import:
    _check_not_a_guest(turn)
    if order not in (NOTHING, *DateOrder):
        raise Stale
    if message is None or message.media is None:
        raise Refusal(says.FILE_GONE)
    file = message.media
    if file.size > FILE_BYTES:
        raise Refusal(says.TOO_BIG(megabytes=FILE_BYTES // 2**20, command=operator_command(turn.person.id)))
    chosen = None if order == NOTHING else DateOrder(order)
    return Import(
        turn.new_id(IMPORT_ID_LENGTH), message.key, file.file_id, file.file_name or "", chosen, with_wordless
    )


def _ask_for_run(turn: Turn, job: Job, wanted: Import) -> bool:
    """False if the same work is waiting already."""
    turn.wants_a_run = True
    name = f"{job}-{wanted.message or wanted.id}"
    chores = people.read_all(turn.services.table, turn.person, Chore)
    waiting = {each.id: each.importing.place for each in chores if each.importing}
    if name in waiting and job is not Job.LOOK_AT_IMPORT:
        return False
    if len(waiting) >= _MOST_WAITING:
        raise Refusal(says.TOO_MANY_WAITING(count=len(waiting)))
    turn.records.save(
        Chore(name, job, turn.now, importing=replace(wanted, place=max(waiting.values(), default=0) + 1))
    )
    return True


def _check_not_a_guest(turn: Turn) -> None:
    if turn.is_guest:
        raise Refusal(GUEST)
