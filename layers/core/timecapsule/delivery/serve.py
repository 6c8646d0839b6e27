"""One person's turn in the queue: it works through their agenda."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field
from datetime import timedelta
from importlib import import_module
from itertools import takewhile
from typing import Any

from timecapsule import clock, watch
from timecapsule.delivery import feeds, knocking, notices, nudges, travel, unfinished
from timecapsule.delivery.context import Run
from timecapsule.delivery.deliver import deliver
from timecapsule.delivery.failures import record_failure
from timecapsule.delivery.pace import CHAT_BURST
from timecapsule.delivery.slots import NotNow
from timecapsule.delivery.visit import Gone, Visit
from timecapsule.domain.agenda import lateness, next_review, ready_tasks, still_ready
from timecapsule.domain.chore import Chore, only_chore
from timecapsule.domain.feeds import Feed
from timecapsule.domain.jobs import Job, Step
from timecapsule.domain.tasks import Task
from timecapsule.storage.aws import Conflict
from timecapsule.storage.retry import retry_on_conflict
from timecapsule.telegram.client import Call

# While others wait for a worker. A first turn is short, and later ones spread the cost of reading the person.
_TASKS_IN_A_FIRST_TURN, _TASKS_IN_A_LATER_TURN = CHAT_BURST, 25
_TASKS_TO_A_PLAN = 25  # Working out the agenda looks at all that is due, so it is not done for each task.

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
    call: Call  # It keeps their chat's pace from one turn to the next.
    turn_began_at: float = 0
    visited: bool = False
    has_worked: bool = False
    has_given_way: bool = False  # Their last turn ended for the sake of others, with work left.
    failed: bool = False
    due: set[str] = field(default_factory=set)
    delivered: set[str] = field(default_factory=set)
    knocked: int = 0
    given_up: set[str] = field(default_factory=set)  # What has failed, and is not tried again in this run.
    # The reminders that have gone. If a fault leaves one owed, it must not flood the chat.
    reminded: set[tuple[Step, str]] = field(default_factory=set)
    lateness: timedelta = timedelta()


def serve(run: Run, report: Report) -> None:
    """Never raises: whatever happens to one person, the others are served."""
    share = _TASKS_IN_A_LATER_TURN if report.has_given_way else _TASKS_IN_A_FIRST_TURN
    visit, report.visited, report.has_given_way = None, True, False
    try:
        visit = Visit(run, report.person, report.call)
        # A conflict means that the person wrote in between, perhaps to delete or postpone this very capsule.
        retry_on_conflict(_Turn(visit, report, share).work, visit.reload)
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


@dataclass
class _Turn:
    visit: Visit
    report: Report
    share: int  # How many more tasks they may do if others are waiting.
    put_off: set[tuple[Step, str]] = field(default_factory=set)  # These wait for a slot.

    def work(self) -> None:
        visit = self.visit
        while True:
            ready = ready_tasks(visit.person, visit.subjects, clock.now())
            self.report.due.update(task.subject.id for task in ready if task.step is Step.DELIVER)
            plan = self._possible(ready) or ([] if self.report.has_worked else _monthly_review(visit))
            if not (plan and self._may_go_on()):
                break
            self._follow(plan)
        wake_at = visit.person.delivery.wake_at
        if not (visit.is_saved or (ready and wake_at and wake_at <= clock.now())):
            visit.commit()  # Only to set the next wake time.

    def _possible(self, ready: list[Task]) -> list[Task]:
        given_up, reminded = self.report.given_up, self.report.reminded
        left = (t for t in ready if t.subject.id not in given_up and (t.step, t.subject.id) not in reminded)
        in_order = takewhile(lambda task: not (self._is_put_off(task) and _holds_up_the_rest(task)), left)
        return [task for task in in_order if not self._is_put_off(task)]

    def _is_put_off(self, task: Task) -> bool:
        return (task.step, task.subject.id) in self.put_off

    def _may_go_on(self) -> bool:
        self.report.has_given_way = self.share <= 0 and self.visit.run.is_crowded.is_set()
        return self.visit.run.goes_on() and not self.report.has_given_way

    def _follow(self, plan: list[Task]) -> None:
        """Does the first task, and those of its kind behind it for as long as all goes as planned."""
        visit = self.visit
        for task, following in zip(plan[:_TASKS_TO_A_PLAN], [*plan[1:], None], strict=False):
            visit.has_more_to_do = following is not None
            self._attempt(task)
            # A failure, or reading the person again, ends the plan.
            is_as_planned, visit.has_more_to_do = visit.has_more_to_do, False
            if not (is_as_planned and self._comes_next(task, following) and self._may_go_on()):
                return

    def _comes_next(self, done: Task, following: Task | None) -> bool:
        visit, now = self.visit, clock.now()
        if not following or following.step is not done.step or isinstance(following.subject, Feed):
            return False
        left, feeds = visit.subject_named(done.subject), visit.holdings.feeds.values()
        return (
            not (left and still_ready(visit.person, done._replace(subject=left), feeds, now))
            and visit.subject_named(following.subject) == following.subject
            and still_ready(visit.person, following, feeds, now)
        )

    def _attempt(self, task: Task) -> None:
        visit, self.report.has_worked = self.visit, True
        try:
            _do(visit, task)
        except (Conflict, Gone):
            raise
        except Exception as error:
            visit.has_more_to_do = False
            if not record_failure(visit, task, error):
                self.report.given_up.add(task.subject.id)
            if isinstance(error, NotNow):
                self.put_off.add((task.step, task.subject.id))
                return
        else:
            if task.step in (Step.NUDGE, Step.REMIND_OF_LINK):
                self.report.reminded.add((task.step, task.subject.id))
        self.share -= 1
        visit.run.release_slots()


def _holds_up_the_rest(task: Task) -> bool:
    """Messages keep their order, and wait for a calendar. Other work that waits for a slot is passed."""
    return task.step <= Step.KNOCK or (isinstance(task.subject, Chore) and bool(task.subject.sent_up_to))


def _monthly_review(visit: Visit) -> list[Task]:
    at = next_review(visit.person)
    return [Task(at, Step.BACKGROUND, only_chore(Job.REVIEW, at))] if at and at <= clock.now() else []


def _do(visit: Visit, task: Task) -> None:
    if not isinstance(task.subject, Chore):
        _STEPS[task.step](visit, task.subject)
    elif task.step is Step.DROP_STALE:
        visit.commit(drop=[task.subject])
    else:
        with visit.run.slot(visit.run.spare_slot) if task.step is Step.SPARE_TIME else nullcontext():
            handler_of(task.subject.job)(visit, task.subject)


def handler_of(job: Job) -> Callable[[Visit, Chore], None]:
    """Imported on first use, since few runs make a book, read an export or need the model."""
    module, _, name = job.handler.partition(".")
    handler: Callable[[Visit, Chore], None] = getattr(import_module(f"{__package__}.{module}"), name)
    return handler
