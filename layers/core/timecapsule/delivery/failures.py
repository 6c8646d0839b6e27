"""What each failure means, for the work that failed and for the person's other messages."""

from datetime import timedelta

from timecapsule import clock, watch
from timecapsule.delivery.slots import NotNow
from timecapsule.delivery.visit import Visit
from timecapsule.domain import lifecycle
from timecapsule.domain.agenda import PATIENCE
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.chore import Chore
from timecapsule.domain.feeds import Feed
from timecapsule.domain.person import DeliveryState
from timecapsule.domain.schedule import back_off
from timecapsule.domain.tasks import Task
from timecapsule.storage.aws import StorageDown
from timecapsule.storage.formats import Unreadable
from timecapsule.telegram.errors import (
    ChatUnreachable,
    Refused,
    SlowDown,
    TokenRefused,
    Unavailable,
    UploadFailed,
)

# These say nothing about the work itself, and mean that the message certainly did not go.
_NOT_SENT = (ChatUnreachable, NotNow, SlowDown, TokenRefused)


def record_failure(visit: Visit, task: Task, error: Exception) -> bool:
    """Returns whether the task may be tried again in this run."""
    person = visit.person.id
    if isinstance(error, TokenRefused):
        visit.run.token_refused.set()
    elif isinstance(error, ChatUnreachable | SlowDown | Unavailable):
        watch.note("put off", person=person, error=type(error).__name__)
    elif not isinstance(error, NotNow):
        watch.fault("step failed", error, person=person, step=task.step.name, subject=task.subject.id)
    if isinstance(error, StorageDown):
        visit.reload()  # The write may have happened.
    version = visit.person.version

    def attempt() -> bool:
        # Someone who writes just as their chat is found closed may have come back, so they are not held.
        has_returned = isinstance(error, ChatUnreachable) and visit.person.version != version
        subject = _subject_after(visit, task, error)
        delivery = None if has_returned else _delivery_after(visit, task, subject, error)
        if not isinstance(error, NotNow) or subject not in (None, visit.subject_named(task.subject)):
            visit.commit(*([subject] if subject else []), delivery=delivery)
        return has_returned or isinstance(error, NotNow)

    return visit.with_retries(attempt)


def _subject_after(visit: Visit, task: Task, error: Exception) -> Capsule | Chore | None:
    """`task.subject` is as it was before the try."""
    before = task.subject
    if isinstance(before, Feed):
        return None
    if isinstance(before, Chore):
        chore = visit.chores.get(before.id)
        return chore and _chore_after(chore, before, task, error)
    capsule = visit.capsules.get(before.id)
    if capsule is None or capsule.delivered_on or capsule.claim not in (None, visit.run.token):
        return None
    if capsule.claim is None:  # It failed at something other than its delivery.
        is_waited_for = isinstance(error, (*_NOT_SENT, Unavailable))
        return None if is_waited_for else lifecycle.failed(capsule, clock.now())
    if isinstance(error, _NOT_SENT):
        return lifecycle.release(lifecycle.excuse_failure(capsule, before), before)
    capsule = lifecycle.confirm_failure(capsule, clock.now(), unanswered=_may_be_an_outage(error))
    return lifecycle.release(capsule, before) if isinstance(error, Refused | Unreadable) else capsule


def _chore_after(chore: Chore, before: Chore, task: Task, error: Exception) -> Chore:
    # Some chores count a try as failed in advance. That is undone here, so that no failure counts twice.
    uncounted = before if chore.failures > before.failures else chore
    # A chore that sends waits with the person's other messages. Any other needs a wait of its own.
    needs_own_wait = not task.sends and isinstance(error, SlowDown | ChatUnreachable)
    if isinstance(error, _NOT_SENT) and not needs_own_wait:
        return uncounted
    wait = timedelta(seconds=error.seconds) if isinstance(error, SlowDown) else None
    return uncounted.failed(clock.now(), wait)


def _delivery_after(
    visit: Visit, task: Task, subject: Capsule | Chore | None, error: Exception
) -> DeliveryState | None:
    """All of a person's messages wait together, so that they stay in order."""
    delivery, now = visit.person.delivery, clock.now()
    if isinstance(error, ChatUnreachable):
        return delivery.unreachable(now)
    if task.sends and isinstance(error, SlowDown):
        return delivery.put_off(now + timedelta(seconds=error.seconds))
    if task.sends and _may_be_an_outage(error) and (subject is None or subject.failures < PATIENCE):
        return delivery.put_off(now + back_off(delivery.failures + 1))
    return None


def _may_be_an_outage(error: Exception) -> bool:
    """An upload follows Telegram's refusal of a file id, so Telegram itself was there."""
    return isinstance(error, Unavailable) and not isinstance(error, UploadFailed)
