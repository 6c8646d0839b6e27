"""Once a month a run reads all of a person's capsules and ties, so that no fault in them lasts for long.

It also gives pointers to capsules from before there were any, and counts them afresh.
"""

from dataclasses import replace
from datetime import timedelta

from timecapsule import clock, watch
from timecapsule.delivery.repeats import return_to_writers
from timecapsule.delivery.visit import Gone, Visit
from timecapsule.domain.chore import Chore, copying
from timecapsule.domain.invitations import Seat
from timecapsule.storage import capsules, changes, people, pointers
from timecapsule.storage.kinds import HEAD
from timecapsule.storage.people import Holdings
from timecapsule.storage.pointers import CapsulePointer
from timecapsule.storage.ties import mend_ties
from timecapsule.watch import Metric

_AT_ONCE = 90  # Within a transaction's 100.
_LONGEST_RESTORE = timedelta(days=1)


def review(visit: Visit, chore: Chore) -> None:
    _mend_ties(visit)
    everything = _read_everything(visit)
    missing, left_over = _wrong_pointers(visit, everything)
    if not _add_pointers_in_time(visit, missing):
        return  # The review is still owed, so the next run goes on with it.
    _drop_pointers(visit, everything, left_over)
    _report_faults(visit, chore, everything, missing)
    # A pointer that is left over shifts the pages of a list, so it cannot wait for another month.
    _save_counts(visit, chore, everything, must_try_again=bool(left_over) and not visit.is_settled)
    _mend_copying(visit, everything)
    _mend_seats(visit, everything)
    if missing:
        visit.reload()  # A capsule that had no pointer may be due.
    return_to_writers(visit, everything)


def _mend_ties(visit: Visit) -> None:
    """Not during a restore, which may be about to bring the other end."""
    now, restoring_since = clock.now(), visit.person.restoring_since
    if restoring_since and now - restoring_since < _LONGEST_RESTORE:
        return
    mend_ties(visit.table, visit.holdings, now)
    if visit.holdings.recipients or visit.holdings.writers:
        visit.reload()


def _read_everything(visit: Visit) -> Holdings:
    everything = people.read_holdings(visit.table, visit.person.id, with_delivered=True)
    if everything is None:
        raise Gone
    undelivered = (capsule for capsule in everything.capsules.values() if not capsule.delivered_on)
    visit.run.keys_seen.update(key for capsule in undelivered for key in capsule.sealed_to)
    return everything


def _wrong_pointers(visit: Visit, everything: Holdings) -> tuple[list[CapsulePointer], list[CapsulePointer]]:
    """Those that are missing, and those that are left over."""
    wanted = {name for capsule in everything.capsules.values() for name in pointers.names_of(capsule)}
    stored = set(capsules.pointer_names(visit.table, visit.person, pointers.ALL))
    return [*map(CapsulePointer, sorted(wanted - stored))], [*map(CapsulePointer, sorted(stored - wanted))]


def _add_pointers_in_time(visit: Visit, missing: list[CapsulePointer]) -> bool:
    """Returns whether all were added before the run had to stop."""
    for start in range(0, len(missing), _AT_ONCE):
        if not visit.run.goes_on():
            return False
        changes.write(visit.table, visit.person, put=missing[start : start + _AT_ONCE])
    return True


def _drop_pointers(visit: Visit, everything: Holdings, left_over: list[CapsulePointer]) -> None:
    """Only if every capsule has been seen, since any of these may belong to one that has not."""
    if visit.is_settled and not everything.unreadable:
        # In commits, which fail if the person has written since: their newest pointer may be among these.
        for start in range(0, len(left_over), _AT_ONCE):
            visit.commit(drop=left_over[start : start + _AT_ONCE])


def _report_faults(visit: Visit, chore: Chore, everything: Holdings, missing: list[CapsulePointer]) -> None:
    person = visit.person
    if not person.has_pointers or chore.id in visit.chores:
        return  # In their first review, or in one that something has asked for, faults are to be expected.
    if missing:
        watch.warn(Metric.FAULT, "pointers mended", person=person.id, count=len(missing))
    elif not everything.unreadable and person.recounted(everything.capsules.values()) != person:
        watch.note("counts mended", person=person.id)


def _save_counts(visit: Visit, chore: Chore, everything: Holdings, *, must_try_again: bool) -> None:
    """The same commit either ends the review or plans another try."""
    # A waiting capsule that cannot be read may have no pointer. Until it can, every visit reads them all.
    is_whole = not any(key.startswith(HEAD) for key in everything.unreadable)
    counted = visit.person.recounted(everything.capsules.values())
    reviewed = replace(counted, reviewed_at=clock.now() if is_whole else None)
    if must_try_again or not is_whole:
        visit.commit(chore.failed(clock.now()), person=reviewed)
    else:
        visit.commit(person=reviewed, drop=[chore] if chore.id in visit.chores else [])


def _mend_copying(visit: Visit, everything: Holdings) -> None:
    """A restore can bring a letter for several without the chore that gives each a copy."""
    for letter in everything.capsules.values():
        if letter.also_to and (chore := copying(letter.id, clock.now())).id not in visit.chores:
            visit.commit(chore)


def _mend_seats(visit: Visit, everything: Holdings) -> None:
    """Counts again what they have written under each invitation, since a guest's letter may have gone."""
    held = everything.capsules.values()
    if visit.is_guest or any(capsule.invitation for capsule in held):
        for seat in list(people.read_all(visit.table, visit.person, Seat)):
            counted = replace(seat, letters=0, size=0).tallied((), held, is_guest=visit.is_guest)
            if counted != seat:
                visit.commit(counted)
