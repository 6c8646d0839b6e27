"""Works through one person's agenda, and decides what each failure means."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from typing import Any

from timecapsule import clock, watch
from timecapsule.delivery import chores, unfinished
from timecapsule.delivery.deliver import deliver
from timecapsule.delivery.visit import Gone, Run, Visit
from timecapsule.domain.agenda import Step, Task, is_overdue, ready_tasks
from timecapsule.domain.capsule import Capsule, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.schedule import back_off
from timecapsule.storage.aws import Conflict
from timecapsule.storage.items import Unreadable
from timecapsule.telegram.errors import ChatUnreachable, Refused, SlowDown, TokenRefused, Unavailable
from timecapsule.watch import Metric

HOLD = timedelta(weeks=1)
_CONFLICTS = 5

_STEPS: dict[Step, Callable[[Visit, Any], None]] = {
    Step.CLEAR_DRAFT: unfinished.clear_draft,
    Step.EXPIRE: unfinished.expire,
    Step.CLOSE_INTERVIEW: unfinished.close_interview,
    Step.TIDY: chores.do_chore,
    Step.DELIVER: deliver,
    Step.ANSWER: chores.do_chore,
    Step.NUDGE: unfinished.nudge,
}


def serve(run: Run, person_id: int) -> Counter[str]:
    """Never raises: whatever happens to one person, the others are served."""
    if not run.goes_on():
        return Counter(unvisited=1)
    visit, due, counts = None, set[str](), Counter[str]()
    try:
        visit = Visit(run, person_id)
        _work(visit, due)
    except Gone:
        pass
    except Conflict:
        watch.note("left for the next run", person=person_id)
    except Exception as error:
        watch.fault("visit failed", error, person=person_id)
        counts["failed"] += 1
    if visit is None:
        return counts
    for capsule in visit.capsules.values():
        if is_overdue(capsule, visit.person, clock.now()):
            watch.warn(Metric.OVERDUE, "capsule overdue", person=person_id, capsule=capsule.id)
    delivered = sum(c.id in due and c.status is Status.DELIVERED for c in visit.capsules.values())
    return counts + Counter(due=len(due), delivered=delivered)


def _work(visit: Visit, due: set[str]) -> None:
    conflicts, is_saved = 0, False
    while True:
        ready = ready_tasks(visit.person, visit.subjects, clock.now())
        due.update(task.subject.id for task in ready if task.step is Step.DELIVER)
        try:
            if not ready or not visit.run.goes_on():
                if not is_saved:
                    visit.commit()  # Only to set the next wake time.
                return
            version = visit.person.version
            _attempt(visit, ready[0])
            is_saved = visit.person.version != version
        except Conflict:  # The person wrote in between, perhaps to delete or postpone this very capsule.
            conflicts += 1
            if conflicts == _CONFLICTS:
                raise
            visit.reload()
            is_saved = False


def _attempt(visit: Visit, task: Task) -> None:
    try:
        _STEPS[task.step](visit, task.subject)
    except (Conflict, Gone):
        raise
    except TokenRefused:
        visit.run.token_refused.set()
        visit.commit(*_unclaimed(visit, task))
    except ChatUnreachable:
        # Not insisted on: a conflict here may be the person's return.
        visit.person = replace(visit.person, blocked=True, failures=0, retry_at=clock.now() + HOLD)
        visit.commit(*_unclaimed(visit, task))
        watch.note("held", person=visit.person.id)
    except (SlowDown, Unavailable) as error:
        watch.note("put off", person=visit.person.id, error=type(error).__name__)
        _put_off(visit, task, error)
    except Exception as error:
        watch.fault(
            "step failed", error, person=visit.person.id, step=task.step.name, subject=task.subject.id
        )
        if isinstance(error, Refused | Unreadable) and (unsent := _unclaimed(visit, task)):
            visit.commit(*unsent)
        visit.insist(lambda: _retry_later(visit, task.subject))


def _put_off(visit: Visit, task: Task, error: SlowDown | Unavailable) -> None:
    asked = timedelta(seconds=error.seconds) if isinstance(error, SlowDown) else None

    def hold_all_sends() -> None:  # All of them, so that they stay in order.
        failures = visit.person.failures + 1
        retry_at = clock.now() + (asked or back_off(failures))
        visit.person = replace(visit.person, failures=failures, retry_at=retry_at)
        # After a time-out the first message may have arrived, so the capsule stays claimed.
        visit.commit(*(_unclaimed(visit, task) if asked else ()))

    visit.insist(hold_all_sends if task.sends else lambda: _retry_later(visit, task.subject, asked))


def _retry_later(visit: Visit, subject: Capsule | Chore, wait: timedelta | None = None) -> None:
    current = (visit.capsules if isinstance(subject, Capsule) else visit.chores).get(subject.id)
    if current is None:
        return
    failures = current.failures + 1
    at = clock.now() + (wait or back_off(failures))
    if isinstance(current, Capsule):
        visit.commit(replace(current, failures=failures, retry_at=at))
    else:
        visit.commit(replace(current, failures=failures, at=at))


def _unclaimed(visit: Visit, task: Task) -> list[Capsule]:
    """A capsule of which certainly nothing has gone out can be postponed or deleted again."""
    before = task.subject
    if not isinstance(before, Capsule) or before.claim or before.id not in visit.capsules:
        return []
    capsule = visit.capsules[before.id]
    return [replace(capsule, claim=None)] if capsule.claim and not capsule.position else []
