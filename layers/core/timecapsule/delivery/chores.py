"""The timed work that the webhook leaves for a run. Each chore is safe to repeat."""

from collections.abc import Callable
from dataclasses import replace

from timecapsule import clock
from timecapsule.delivery import entries
from timecapsule.delivery.context import ImportWaits
from timecapsule.delivery.first_release import converted
from timecapsule.delivery.indexing import index
from timecapsule.delivery.notices import notify
from timecapsule.delivery.review import review
from timecapsule.delivery.visit import Gone, Visit
from timecapsule.domain import lifecycle
from timecapsule.domain.chore import IMPORTS, REMOVALS, Chore, Job
from timecapsule.messages import delivery as says
from timecapsule.messages.wording import Text
from timecapsule.render.capsule import choices, heading_again, lay_out
from timecapsule.render.parts import parts
from timecapsule.render.replies import please_delete
from timecapsule.storage import people, purge

_ANSWER_TRIES = 12  # About six hours. Each try may have arrived, and they can ask again.


def do_chore(visit: Visit, chore: Chore) -> None:
    _JOBS[chore.job](visit, chore)


def _remove(visit: Visit, chore: Chore) -> None:
    if visit.sender.remove([piece.message_id for piece in chore.pieces]) or visit.person.forgotten:
        visit.commit(drop=[chore])
    else:
        visit.commit(replace(chore, job=Job.ASK_TO_REMOVE, failures=0))


def _ask_to_remove(visit: Visit, chore: Chore) -> None:
    visit.say(please_delete(chore.pieces))
    visit.record_send(chore, drop=[chore])


def _purge(visit: Visit, chore: Chore) -> None:
    purge.purge_pieces(visit.table, visit.run.services.bucket, visit.person, chore.pieces)
    visit.commit(drop=[chore])


def _erase(visit: Visit, chore: Chore) -> None:
    run, person = visit.run, visit.person
    if not purge.erase_earlier_lives(visit.table, run.services.bucket, person, run.has_time):
        return
    if not person.forgotten or person.removed:
        visit.commit(drop=[chore])
    elif any(other.job in REMOVALS for other in visit.chores.values()):
        visit.commit(chore.failed(clock.now()))  # Their own item stays until their chat has been cleared.
    else:
        purge.erase_person(visit.table, person)
        raise Gone


def _export(visit: Visit, chore: Chore) -> None:
    from timecapsule.delivery.export import send_export  # Few runs make a book.

    with visit.run.slot(visit.run.export_slot):
        if _begin_answer(visit, chore, says.EXPORT_FAILED):
            send_export(visit)
            visit.record_send(chore, drop=[chore])


def _import(visit: Visit, chore: Chore) -> None:
    if not visit.run.may_import or not visit.run.has_time_to_upload():
        raise ImportWaits
    from timecapsule.delivery.importing import carry_out  # Few runs read an export.

    with visit.run.export_slot:  # There is not memory for a book as well.
        carry_out(visit, chore)


def _reopen(visit: Visit, chore: Chore) -> None:
    if not _begin_answer(visit, chore, says.REOPEN_FAILED):
        return
    assert chore.capsule
    opened = people.read_again(visit.table, visit.person, chore.capsule)
    capsule = opened.capsule
    layout = lay_out(
        opened, heading_again(capsule), visit.language, choices(capsule, is_guest=visit.is_guest)
    )
    for part, messages, is_last in visit.send(
        parts(layout, converted(chore.sent_up_to, opened)), visit.person
    ):
        before, capsule = capsule, capsule.carried_by(messages)
        if is_last:
            visit.record_send(chore, capsule, drop=[before, chore])
        else:
            progress = replace(chore, sent_up_to=part.position, failures=0)
            visit.record_send(chore, capsule, progress, drop=[before])


def _show_files(visit: Visit, chore: Chore) -> None:
    if _begin_answer(visit, chore, says.REOPEN_FAILED):
        entries.show_files(visit, chore)


def _stop_repeats(visit: Visit, chore: Chore) -> None:
    """It names either the letter that they repeat, or the id under which their letters were received."""
    today = visit.person.settings.day_at(clock.now())
    for capsule in visit.all_undelivered():
        is_named = (
            capsule.repeats == chore.capsule if chore.capsule else capsule.received_as == chore.recipient
        )
        if is_named and capsule.yearly and capsule.is_waiting:
            if not visit.run.goes_on():
                return
            visit.commit(lifecycle.stop_repeating(capsule, today), drop=[capsule])
    visit.commit(drop=[chore])


def _add_vectors(visit: Visit, chore: Chore) -> None:
    from timecapsule.delivery.vectors import add_vectors  # Few runs need the model.

    add_vectors(visit, chore)


def _drop(visit: Visit, chore: Chore) -> None:
    visit.commit(drop=[chore])


def _begin_answer(visit: Visit, chore: Chore, giving_up: Text) -> bool:
    """Counts the try as failed in advance, so that one which kills the run is not repeated at once."""
    if chore.failures >= _ANSWER_TRIES:
        visit.say(giving_up)
        visit.record_send(chore, drop=[chore])
        return False
    visit.commit(chore.failed(clock.now()))
    return True


_JOBS: dict[Job, Callable[[Visit, Chore], None]] = {
    Job.REMOVE: _remove,
    Job.ASK_TO_REMOVE: _ask_to_remove,
    Job.PURGE: _purge,
    Job.ERASE: _erase,
    Job.EXPORT: _export,
    Job.REOPEN: _reopen,
    Job.SHOW_FILES: _show_files,
    Job.INTO_DIARY: entries.move_pieces_to_diary,
    Job.INVITE: _drop,  # It has gone stale.
    Job.NOTIFY: notify,
    Job.STOP_REPEATS: _stop_repeats,
    Job.INDEX: index,
    Job.REVIEW: review,
    Job.VECTORS: _add_vectors,
    **dict.fromkeys(IMPORTS, _import),
}
