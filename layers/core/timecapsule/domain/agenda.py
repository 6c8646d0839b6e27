"""All the timed work owed to one person.

A run does what is on the agenda for now, and the wake time is the first thing on it, so the two
cannot disagree.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from enum import IntEnum, auto
from typing import NamedTuple

from timecapsule.domain.capsule import Capsule, Kind, Piece, Status
from timecapsule.domain.chore import Chore, Job
from timecapsule.domain.due import Day, local_day
from timecapsule.domain.interview import a_year_after
from timecapsule.domain.person import Person
from timecapsule.domain.schedule import Timing, after_absence, release_time, timing_of

LONGEST_SLEEP = timedelta(days=30)  # So a lost wake-up, or a change of zone rules, heals itself.
DRAFT_IN_CHAT = timedelta(hours=24)  # Telegram allows deletion for only 48.
LOOSE_KEPT = timedelta(days=1)
NUDGE_AFTER = timedelta(days=1)
NUDGE_STALE = timedelta(weeks=1)
OVERDUE = timedelta(days=1)
_PATIENCE = 3


class Step(IntEnum):
    """In the order they are done. From DELIVER on, each sends a message."""

    CLEAR_DRAFT = auto()
    EXPIRE = auto()
    CLOSE_INTERVIEW = auto()
    TIDY = auto()
    DELIVER = auto()
    ANSWER = auto()
    NUDGE = auto()


class Task(NamedTuple):
    at: datetime
    step: Step
    subject: Capsule | Chore

    @property
    def sends(self) -> bool:
        return self.step >= Step.DELIVER


def agenda(person: Person, subjects: Iterable[Capsule | Chore], now: datetime) -> list[Task]:
    tasks = [
        Task(at, step, subject)
        for subject in subjects
        for at, step in (
            _of_capsule(subject, person, now)
            if isinstance(subject, Capsule)
            else _of_chore(subject, person, now)
        )
        if at is not None
    ]
    half_sent = next((task for task in tasks if _is_half_sent(task.subject)), None)
    if half_sent is None:
        return tasks
    # It ends before anything else is said: it goes early if need be, and the rest wait for its retry.
    retry_at = half_sent.subject.retry_at if isinstance(half_sent.subject, Capsule) else half_sent.at
    start = max(min(task.at for task in tasks if task.sends), retry_at or now)
    return [
        task._replace(at=start if task is half_sent else max(start, task.at)) if task.sends else task
        for task in tasks
    ]


def ready_tasks(person: Person, subjects: Iterable[Capsule | Chore], now: datetime) -> list[Task]:
    """What may be done now, in order."""
    ready = (task for task in agenda(person, subjects, now) if task.at <= now)
    return sorted(ready, key=lambda task: _turn(task, person))


def wake_time(person: Person, subjects: Iterable[Capsule | Chore], now: datetime) -> datetime:
    return min([now + LONGEST_SLEEP, *(task.at for task in agenda(person, subjects, now))])


def is_overdue(capsule: Capsule, person: Person, now: datetime) -> bool:
    """A day late through failures, and not through its writer's own settings or block."""
    if capsule.status is not Status.SEALED or capsule.due is None or person.blocked:
        return False
    late = now - after_absence(timing_of(capsule.due, person), person).earliest
    return late >= OVERDUE and bool(capsule.failures or person.failures)


def leaving_chat(draft: Capsule, now: datetime) -> tuple[Piece, ...]:
    return tuple(piece for piece in draft.pieces if piece.in_chat and piece.sent_at + DRAFT_IN_CHAT <= now)


def abandoned_due(interview: Capsule, person: Person) -> Day:
    return Day(a_year_after(person.day_at(interview.touched_at)))


def _of_capsule(capsule: Capsule, person: Person, now: datetime) -> Iterator[tuple[datetime | None, Step]]:
    now = max(now, capsule.retry_at or now)
    may_send = max(now, person.retry_at or now)
    if capsule.status is Status.SEALED and capsule.due:
        yield release_time(timing_of(capsule.due, person), person, may_send), Step.DELIVER
    is_blank_draft = capsule.status is Status.UNFINISHED and capsule.kind is Kind.LETTER and capsule.is_empty
    if capsule.status is Status.LOOSE or is_blank_draft:
        yield max(now, capsule.touched_at + LOOSE_KEPT), Step.EXPIRE
    if capsule.status is not Status.UNFINISHED or is_blank_draft:
        return
    if in_chat := [piece.sent_at for piece in capsule.pieces if piece.in_chat]:
        yield max(now, min(in_chat) + DRAFT_IN_CHAT), Step.CLEAR_DRAFT
    if capsule.kind is Kind.INTERVIEW:
        at = max(now, timing_of(abandoned_due(capsule, person), person).earliest)
        yield at, Step.EXPIRE if capsule.is_empty else Step.CLOSE_INTERVIEW
    if not capsule.nudged:
        owed = capsule.touched_at + NUDGE_AFTER
        morning = release_time(Timing(owed, mornings_only=True), person, may_send)
        if morning and morning < owed + NUDGE_STALE:
            yield morning, Step.NUDGE


def _of_chore(chore: Chore, person: Person, now: datetime) -> Iterator[tuple[datetime | None, Step]]:
    may_send = max(now, chore.at, person.retry_at or now)
    if chore.job is Job.ASK_TO_REMOVE:
        yield release_time(Timing(chore.at), person, may_send), Step.ANSWER
    elif chore.job in (Job.EXPORT, Job.REOPEN):
        yield may_send, Step.ANSWER  # They asked for it, and the bot always answers.
    else:
        yield chore.at, Step.TIDY


def _is_half_sent(subject: Capsule | Chore) -> bool:
    """One that keeps failing for reasons of its own does not count, or it would hold up the rest."""
    is_going = isinstance(subject, Chore) or subject.status is Status.SEALED
    return is_going and subject.position > 0 and subject.failures < _PATIENCE


def _turn(task: Task, person: Person) -> tuple[object, ...]:
    subject = task.subject
    if _is_half_sent(subject):
        return (0, subject.id)
    if isinstance(subject, Capsule) and subject.due and task.step is Step.DELIVER:
        return (task.step, local_day(subject.due, person.tz), [piece.id for piece in subject.pieces[-1:]])
    return (task.step, subject.id)
