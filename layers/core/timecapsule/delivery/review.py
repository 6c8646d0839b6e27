"""Once a month a run reads all of a person's capsules, so that no letter depends on its pointer for long.

It also gives pointers to capsules from before there were any, and counts them afresh.
"""

from dataclasses import replace

from timecapsule import clock, watch
from timecapsule.delivery.visit import Gone, Visit
from timecapsule.domain.chore import Chore
from timecapsule.storage import capsules, changes, people, pointers
from timecapsule.storage.items import HEAD
from timecapsule.storage.pointers import CapsulePointer
from timecapsule.watch import Metric

_AT_ONCE = 90  # Within a transaction's 100.


def review(visit: Visit, chore: Chore) -> None:
    table, person = visit.table, visit.person
    everything = people.read_holdings(table, person.id, with_delivered=True)
    if everything is None:
        raise Gone
    held = everything.capsules.values()
    visit.run.keys_seen.update(key for c in held if not c.delivered_on for key in c.sealed_to)
    wanted = {name for capsule in held for name in pointers.names_of(capsule)}
    stored = set(capsules.pointer_names(table, person, pointers.ALL))
    missing, left_over = sorted(wanted - stored), sorted(stored - wanted)
    for start in range(0, len(missing), _AT_ONCE):
        if not visit.run.goes_on():
            return
        changes.write(table, person, put=map(CapsulePointer, missing[start : start + _AT_ONCE]))
    if visit.is_settled and not everything.unreadable:
        # In commits, which fail if the person has written since: their newest pointer may be among these.
        for start in range(0, len(left_over), _AT_ONCE):
            visit.commit(drop=[CapsulePointer(name) for name in left_over[start : start + _AT_ONCE]])
    # A waiting capsule that cannot be read may have no pointer. Until it can, every visit reads them all.
    is_whole = not any(key.startswith(HEAD) for key in everything.unreadable)
    counted = visit.person.recounted(held)
    is_routine = person.has_pointers and chore.id not in visit.chores
    is_miscounted = counted != visit.person and not everything.unreadable
    reviewed = replace(counted, reviewed_at=clock.now() if is_whole else None)
    # A pointer that is left over shifts the pages of a list, so it must not stay until next month.
    if is_whole and (visit.is_settled or not left_over):
        visit.commit(person=reviewed, drop=[chore] if chore.id in visit.chores else [])
    else:
        visit.commit(chore.failed(clock.now()), person=reviewed)
    if is_routine and missing:
        watch.warn(Metric.FAULT, "pointers mended", person=person.id, count=len(missing))
    elif is_routine and is_miscounted:
        watch.note("counts mended", person=person.id)
    if missing:
        visit.reload()  # One of them may be due.
