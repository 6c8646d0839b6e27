"""The timed work that the webhook leaves for a run. Each chore is safe to repeat."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from timecapsule import clock
from timecapsule.delivery.visit import Gone, Visit
from timecapsule.domain.chore import Chore, Job
from timecapsule.domain.memories import Opened, OpenedPiece
from timecapsule.domain.schedule import back_off
from timecapsule.render.capsule import heading_again, parts
from timecapsule.render.notices import EXPORT_FAILED, ask_to_remove
from timecapsule.storage import people, purge

_EXPORT_TRIES = 12  # About six hours.


def do_chore(visit: Visit, chore: Chore) -> None:
    _JOBS[chore.job](visit, chore)


def _remove(visit: Visit, chore: Chore) -> None:
    if visit.sender.remove([piece.message_id for piece in chore.pieces]):
        visit.commit(drop=[chore])
    else:
        visit.commit(replace(chore, job=Job.ASK_TO_REMOVE, failures=0))


def _ask_to_remove(visit: Visit, chore: Chore) -> None:
    visit.sender.reply(ask_to_remove(chore.pieces))
    _answered(visit, chore)


def _purge(visit: Visit, chore: Chore) -> None:
    purge.purge_pieces(visit.table, visit.run.services.bucket, visit.person, chore.pieces)
    visit.commit(drop=[chore])


def _erase(visit: Visit, chore: Chore) -> None:
    if not purge.erase_earlier_lives(
        visit.table, visit.run.services.bucket, visit.person, visit.run.has_time
    ):
        return
    if not visit.person.forgotten:
        visit.commit(drop=[chore])
        return
    purge.erase_person(visit.table, visit.person)
    raise Gone


def _export(visit: Visit, chore: Chore) -> None:
    from timecapsule.delivery.export import send_export  # Few runs make a book.

    if chore.failures >= _EXPORT_TRIES:  # Each try may have arrived, and they can ask again.
        visit.sender.reply(EXPORT_FAILED)
        _answered(visit, chore)
        return
    with visit.run.export_slot:
        if not visit.run.goes_on():
            return
        # Put off first, so that an export which kills the run cannot kill the next one too.
        failures = chore.failures + 1
        visit.commit(replace(chore, failures=failures, at=clock.now() + back_off(failures)))
        send_export(visit)
    _answered(visit, chore)


def _reopen(visit: Visit, chore: Chore) -> None:
    capsule = visit.capsules[chore.capsule or ""]
    opened = Opened(capsule, tuple(people.read_pieces(visit.table, visit.person, capsule, OpenedPiece)))

    def record(position: int, sent: Sequence[str]) -> None:
        if chore.id not in visit.chores:
            raise Gone
        visit.commit(replace(chore, position=position), visit.capsules[capsule.id].carried_by(sent))

    for part in parts(opened, heading_again(capsule), chore.position):
        if not visit.run.goes_on():
            return
        visit.insist(partial(record, part.position, visit.send(part)))
    _answered(visit, chore)


def _answered(visit: Visit, chore: Chore) -> None:
    def record() -> None:
        visit.reached()
        visit.commit(drop=[chore] if chore.id in visit.chores else [])

    visit.insist(record)


_JOBS: dict[Job, Callable[[Visit, Chore], None]] = {
    Job.REMOVE: _remove,
    Job.ASK_TO_REMOVE: _ask_to_remove,
    Job.PURGE: _purge,
    Job.ERASE: _erase,
    Job.EXPORT: _export,
    Job.REOPEN: _reopen,
}
