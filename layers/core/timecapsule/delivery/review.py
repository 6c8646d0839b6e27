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
    _review_ties(visit)
    person = visit.person
    everything = people.read_holdings(visit.table, person.id, with_delivered=True)
    if everything is None:
        raise Gone
    held = everything.capsules.values()
    visit.run.keys_seen.update(key for c in held if not c.delivered_on for key in c.sealed_to)
    wanted = {name for capsule in held for name in pointers.names_of(capsule)}
    stored = set(capsules.pointer_names(visit.table, person, pointers.ALL))
    missing, left_over = sorted(wanted - stored), sorted(stored - wanted)
    if not _add_pointers(visit, missing):
        return
    is_tidy = _drop_pointers(visit, everything, left_over)
    is_routine = person.has_pointers and chore.id not in visit.chores
    was_miscounted = _record(visit, chore, everything, is_tidy)
    if is_routine and missing:
        watch.warn(Metric.FAULT, "pointers mended", person=person.id, count=len(missing))
    elif is_routine and was_miscounted:
        watch.note("counts mended", person=person.id)
    _review_family(visit, everything)
    if missing or return_to_writers(visit, everything):
        visit.reload()  # One of their capsules may be due.


def _review_ties(visit: Visit) -> None:
    """Not during a restore, which may be about to bring the other end."""
    now, restoring_since = clock.now(), visit.person.restoring_since
    if restoring_since and now - restoring_since < _LONGEST_RESTORE:
        return
    mend_ties(visit.table, visit.holdings, now)
    if visit.holdings.recipients or visit.holdings.writers:
        visit.reload()


def _review_family(visit: Visit, everything: Holdings) -> None:
    """A restore can bring a letter for several without its chore, and a guest's letter may have gone."""
    held = everything.capsules.values()
    for letter in (each for each in held if each.also_to):
        if (chore := copying(letter.id, clock.now())).id not in visit.chores:
            visit.commit(chore)
    if visit.is_guest or any(capsule.invitation for capsule in held):
        for seat in list(people.read_all(visit.table, visit.person, Seat)):
            counted = replace(seat, letters=0, size=0).tallied((), held, is_guest=visit.is_guest)
            if counted != seat:
                visit.commit(counted)


def _add_pointers(visit: Visit, missing: list[str]) -> bool:
    """False if time ran out."""
    for start in range(0, len(missing), _AT_ONCE):
        if not visit.run.goes_on():
            return False
        changes.write(visit.table, visit.person, put=map(CapsulePointer, missing[start : start + _AT_ONCE]))
    return True


def _drop_pointers(visit: Visit, everything: Holdings, left_over: list[str]) -> bool:
    """False if they must be looked at again soon, since each shifts the pages of a list."""
    if visit.is_settled and not everything.unreadable:
        # In commits, which fail if the person has written since: their newest pointer may be among these.
        for start in range(0, len(left_over), _AT_ONCE):
            visit.commit(drop=[CapsulePointer(name) for name in left_over[start : start + _AT_ONCE]])
    return visit.is_settled or not left_over


def _record(visit: Visit, chore: Chore, everything: Holdings, is_tidy: bool) -> bool:
    """Saves their true counts, and returns whether the stored ones were wrong."""
    # A waiting capsule that cannot be read may have no pointer. Until it can, every visit reads them all.
    is_whole = not any(key.startswith(HEAD) for key in everything.unreadable)
    counted = visit.person.recounted(everything.capsules.values())
    was_miscounted = counted != visit.person and not everything.unreadable
    reviewed = replace(counted, reviewed_at=clock.now() if is_whole else None)
    if is_whole and is_tidy:
        visit.commit(person=reviewed, drop=[chore] if chore.id in visit.chores else [])
    else:
        visit.commit(chore.failed(clock.now()), person=reviewed)
    return was_miscounted
