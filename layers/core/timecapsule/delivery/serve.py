"""Works through one person's agenda."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta
from importlib import import_module
from typing import Any

from timecapsule import clock, watch
from timecapsule.delivery import feeds, knocking, notices, nudges, travel, unfinished
from timecapsule.delivery.context import ImportWaits, NotNow, Run
from timecapsule.delivery.deliver import deliver
from timecapsule.delivery.failures import record_failure
from timecapsule.delivery.visit import Gone, Visit
from timecapsule.domain.agenda import lateness, next_review, ready_tasks
from timecapsule.domain.chore import Chore, only_chore
from timecapsule.domain.jobs import Job, Step
from timecapsule.domain.tasks import Task
from timecapsule.storage.aws import Conflict
from timecapsule.storage.retry import retry_on_conflict

# For a capsule or a feed. A chore's handler is declared with its job.
_STEPS: dict[Step, Callable[[Visit, Any], None]] = {
    Step.CLEAR_DRAFT: unfinished.clear_draft,
    Step.EXPIRE: unfinished.expire,
    Step.SEAL_IDLE: unfinished.seal_idle,
    Step.READ_FEED: feeds.read,
    Step.LAND: travel.land,
    Step.DELIVER: deliver,
    Step.KNOCK: knocking.knock,
    Step.REMIND_TO_LEAVE: travel.remind_to_leave,
    Step.REPORT_FEED: feeds.report,
    Step.TELL_OF_LANDING: travel.tell_of_landing,
    Step.REMIND_OF_LINK: notices.remind_of_link,
    Step.NUDGE: nudges.about_unfinished,
    Step.REFRESH_FEED: feeds.refresh,
}


@dataclass
class Report:
    """What one run has done for one person."""

    person: int
    visited: bool = False
    has_worked: bool = False
    failed: bool = False
    needs_a_slot: bool = False
    wants_spare_time: bool = False
    waits_to_import: bool = False
    due: set[str] = field(default_factory=set)
    delivered: set[str] = field(default_factory=set)
    knocked: int = 0
    given_up: set[str] = field(default_factory=set)  # What has failed, and is not tried again in this run.
    lateness: timedelta = timedelta()


def serve(run: Run, report: Report) -> None:
    """Never raises: whatever happens to one person, the others are served."""
    if not run.goes_on():
        return
    visit, report.visited = None, True
    try:
        visit = Visit(run, report.person)
        # A conflict means that the person wrote in between, perhaps to delete or postpone this very capsule.
        retry_on_conflict(lambda: _work(visit, report), visit.reload)
    except Gone:
        return
    except Conflict:
        watch.note("left for the next run", person=report.person)
    except Exception as error:
        watch.fault("visit failed", error, person=report.person)
        report.failed = True
    if visit:
        report.delivered |= visit.delivered
        report.knocked += visit.knocked
        report.lateness = lateness(visit.person, visit.subjects, clock.now())


def _work(visit: Visit, report: Report) -> None:
    report.needs_a_slot = report.waits_to_import = False
    while True:
        ready = ready_tasks(visit.person, visit.subjects, clock.now())
        report.due.update(task.subject.id for task in ready if task.step is Step.DELIVER)
        task = next((task for task in ready if task.subject.id not in report.given_up), None)
        task = task or (None if report.has_worked else _monthly_review(visit))
        report.wants_spare_time = bool(
            task and task.step is Step.SPARE_TIME and not visit.run.has_spare_time()
        )
        must_wait = report.needs_a_slot or report.waits_to_import or report.wants_spare_time
        if task is None or must_wait or not visit.run.goes_on():
            break
        report.has_worked = True
        _attempt(visit, task, report)
    if not visit.is_saved:
        visit.commit()  # Only to set the next wake time.


def _monthly_review(visit: Visit) -> Task | None:
    at = next_review(visit.person)
    return Task(at, Step.BACKGROUND, only_chore(Job.REVIEW, at)) if at and at <= clock.now() else None


def _attempt(visit: Visit, task: Task, report: Report) -> None:
    try:
        _do(visit, task)
    except (Conflict, Gone):
        raise
    except Exception as error:
        report.waits_to_import = isinstance(error, ImportWaits)
        report.needs_a_slot = isinstance(error, NotNow) and not report.waits_to_import
        if not record_failure(visit, task, error):
            report.given_up.add(task.subject.id)


def _do(visit: Visit, task: Task) -> None:
    if not isinstance(task.subject, Chore):
        _STEPS[task.step](visit, task.subject)
    elif task.step is Step.DROP_STALE:
        visit.commit(drop=[task.subject])
    else:
        handler_of(task.subject.job)(visit, task.subject)


def handler_of(job: Job) -> Callable[[Visit, Chore], None]:
    """Imported on first use, since few runs make a book, read an export or need the model."""
    module, _, name = job.handler.partition(".")
    handler: Callable[[Visit, Chore], None] = getattr(import_module(f"{__package__}.{module}"), name)
    return handler
