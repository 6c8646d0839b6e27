"""Ends yearly repeats, and gives back those that belong with a letter's writer."""

from timecapsule import clock
from timecapsule.delivery.visit import Visit
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.chore import Chore, only_chore
from timecapsule.domain.ids import yearly_id
from timecapsule.domain.jobs import Job
from timecapsule.storage import people
from timecapsule.storage.handover import hand_over
from timecapsule.storage.people import Holdings


def stop_repeats(visit: Visit, chore: Chore) -> None:
    """It names either the letter that they repeat, or the id under which their letters were received."""
    today = visit.person.settings.day_at(clock.now())
    for capsule in visit.all_undelivered():
        is_named = (
            capsule.repeats == chore.capsule if chore.capsule else capsule.received_as == chore.recipient
        )
        if is_named and capsule.yearly and capsule.is_waiting and capsule.started_at <= chore.at:
            if not visit.run.goes_on():
                return
            visit.commit(lifecycle.stop_repeating(capsule, today), drop=[capsule])
    visit.commit(drop=[chore])


def return_to_writers(visit: Visit, reader: Holdings) -> None:
    """Version 1.0.0 left a yearly letter's future with its reader. This gives one back, and asks again."""
    for repeat in reader.capsules.values():
        letter = reader.capsules.get(repeat.repeats or "")
        if not (letter and letter.received_as and repeat.id == yearly_id(letter.id)):
            continue
        if repeat.yearly and repeat.is_waiting and _give_back(visit, letter, repeat):
            visit.reload()
            visit.commit(only_chore(Job.REVIEW, clock.now()))  # For any others.
            return


def _give_back(visit: Visit, letter: Capsule, repeat: Capsule) -> bool:
    known = next(
        (each for each in visit.holdings.writers.values() if each.recipient == letter.received_as), None
    )
    writer = people.read_holdings(visit.table, known.writer, with_delivered=True) if known else None
    if writer is None:
        return False
    theirs = (each for each in writer.capsules.values() if each.to == letter.received_as and not each.pieces)
    record = next((each for each in theirs if each.started_at == letter.started_at), None)
    if record is None:
        return False
    now = clock.now()
    hand_over(
        visit.table,
        visit.run.services.bucket,
        now,
        giver=visit.person,
        leaving=letter,
        giver_gets=[letter],
        also_leaving=[repeat],
        taker=writer,
        arriving=lifecycle.waiting_again(record, letter, repeat, now),
        copies=(),
        replacing=record,
    )
    return True
