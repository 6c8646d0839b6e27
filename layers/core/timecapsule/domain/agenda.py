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
from timecapsule.domain.due import local_day
from timecapsule.domain.lifecycle import idle_due
from timecapsule.domain.person import Person
from timecapsule.domain.schedule import Timing, capsule_timing, release_time, timing_of

LONGEST_SLEEP = timedelta(days=30)  # So that a lost wake-up, or a change of zone rules, heals itself.
DRAFT_IN_CHAT = timedelta(hours=24)  # Telegram allows deletion for only 48.
LOOSE_KEPT = timedelta(days=1)
NUDGE_AFTER = timedelta(days=1)
NUDGE_STALE = timedelta(weeks=1)
OVERDUE = timedelta(days=1)
PATIENCE = 3  # After this many failures in a row, a capsule stops holding up those behind it.
_OVERDUE_WATCH = timedelta(hours=1)


class Step(IntEnum):
    """In the order they are done."""

    CLEAR_DRAFT = auto()
    EXPIRE = auto()
    SEAL_IDLE = auto()
    TIDY = auto()
    ERASE = auto()
    DELIVER = auto()
    ANSWER = auto()
    NUDGE = auto()
    BACKGROUND = auto()


class Task(NamedTuple):
    at: datetime
    step: Step
    subject: Capsule | Chore

    @property
    def sends(self) -> bool:
        return Step.DELIVER <= self.step < Step.BACKGROUND


Subjects = Iterable[Capsule | Chore]
_Planned = Iterator[tuple[datetime | None, Step]]


def agenda(person: Person, subjects: Subjects, now: datetime) -> list[Task]:
    subjects = list(subjects)
    chores = [subject for subject in subjects if isinstance(subject, Chore)]
    if not person.indexed and not any(chore.job is Job.INDEX for chore in chores):
        subjects.append(Chore("index", Job.INDEX, now))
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
    return _with_sends_in_order(tasks, person, now)


def ready_tasks(person: Person, subjects: Subjects, now: datetime) -> list[Task]:
    """What may be done now, in order."""
    ready = (task for task in agenda(person, subjects, now) if task.at <= now)
    return sorted(ready, key=lambda task: _order(task, person))


def wake_time(person: Person, subjects: Subjects, now: datetime) -> datetime:
    subjects = list(subjects)
    # Only a run that visits can report how late a capsule is, and the alarm needs that every hour.
    longest = _OVERDUE_WATCH if lateness(person, subjects, now) >= OVERDUE else LONGEST_SLEEP
    return min([now + longest, *(task.at for task in agenda(person, subjects, now))])


def lateness(person: Person, subjects: Subjects, now: datetime) -> timedelta:
    """How long the oldest deliverable capsule has waited, apart from any hold of the person's own making."""
    late = timedelta()
    for capsule in subjects:
        if isinstance(capsule, Capsule) and capsule.status is Status.SEALED and not person.delivery.blocked:
            timing = capsule_timing(capsule, person.settings)
            start = max(timing.earliest, person.delivery.unheld_at or timing.earliest)
            if start < now:
                late = max(late, now - (release_time(timing, person.settings, start) or now))
    return late


def leaving_chat(draft: Capsule, now: datetime) -> tuple[Piece, ...]:
    return tuple(piece for piece in draft.pieces if piece.in_chat and piece.sent_at + DRAFT_IN_CHAT <= now)


def _of_capsule(capsule: Capsule, person: Person, now: datetime) -> _Planned:
    now = max(now, capsule.retry_at or now)
    may_send, settings = max(now, person.delivery.retry_at or now), person.settings
    if capsule.status is Status.SEALED:
        yield release_time(capsule_timing(capsule, settings), settings, may_send), Step.DELIVER
    elif capsule.status is Status.LOOSE or (capsule.is_draft and capsule.is_empty):
        yield max(now, capsule.touched_at + LOOSE_KEPT), Step.EXPIRE
    elif capsule.status is Status.UNFINISHED:
        if in_chat := [piece.sent_at for piece in capsule.pieces if piece.in_chat]:
            yield max(now, min(in_chat) + DRAFT_IN_CHAT), Step.CLEAR_DRAFT
        is_blank_interview = capsule.kind is Kind.INTERVIEW and capsule.is_empty
        a_year_on = timing_of(idle_due(capsule, settings), settings).earliest
        yield max(now, a_year_on), Step.EXPIRE if is_blank_interview else Step.SEAL_IDLE
        if not capsule.nudged:
            owed = capsule.touched_at + NUDGE_AFTER
            morning = release_time(Timing(owed, mornings_only=True), settings, may_send)
            if morning and morning < owed + NUDGE_STALE:
                yield morning, Step.NUDGE


def _of_chore(chore: Chore, person: Person, now: datetime) -> _Planned:
    may_send = max(now, chore.at, person.delivery.retry_at or now)
    match chore.job:
        case Job.ASK_TO_REMOVE:
            yield release_time(Timing(chore.at), person.settings, may_send), Step.ANSWER
        case Job.EXPORT | Job.REOPEN:
            yield may_send, Step.ANSWER  # They asked for it, and the bot always answers.
        case Job.ERASE:
            yield chore.at, Step.ERASE
        case Job.INDEX:
            yield chore.at, Step.BACKGROUND
        case _:
            yield chore.at, Step.TIDY


def _with_sends_in_order(tasks: list[Task], person: Person, now: datetime) -> list[Task]:
    sends = [task for task in tasks if task.sends]
    if not sends:
        return tasks
    first = min(task.at for task in sends)
    half_sent = next((t for t in sends if _is_half_sent(t) and t.subject.failures < PATIENCE), None)
    if half_sent:
        # It ends before anything else is said: it goes early if need be, and the rest wait for its retry.
        subject = half_sent.subject
        first = max(first, (subject.retry_at if isinstance(subject, Capsule) else half_sent.at) or now)

    def start(task: Task) -> datetime:
        if task is half_sent:
            return first
        if isinstance(task.subject, Capsule) and task.subject.unanswered:
            # It is tried whenever another would go, so that an outage does not change their order.
            timing = capsule_timing(task.subject, person.settings)
            return release_time(timing, person.settings, first) or task.at
        return max(first, task.at)

    return [task._replace(at=start(task)) if task.sends else task for task in tasks]


def _is_half_sent(task: Task) -> bool:
    return task.sends and task.subject.sent_up_to is not None


def _order(task: Task, person: Person) -> tuple[object, ...]:
    subject = task.subject
    if _is_half_sent(task):
        return (0, subject.failures >= PATIENCE, subject.id)
    if isinstance(subject, Capsule) and subject.due and task.step is Step.DELIVER:
        day = local_day(subject.due, person.settings.tz)
        return (task.step, day, [piece.id for piece in subject.pieces[-1:]])
    return (task.step, subject.id)
