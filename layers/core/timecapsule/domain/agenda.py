"""All the timed work owed to one person.

A run does what is on the agenda for now, and the wake time is the first thing on it, so the two
cannot disagree.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta
from typing import assert_never

from timecapsule.domain import calendar_agenda, daily
from timecapsule.domain.availability import NO_CALENDAR, Calendar
from timecapsule.domain.capsule import Capsule, Kind, Piece, Status
from timecapsule.domain.chore import Chore, Notice, only_chore
from timecapsule.domain.due import Day, Instant, local_day
from timecapsule.domain.feeds import Feed, calendar_of
from timecapsule.domain.interview import a_year_after
from timecapsule.domain.jobs import Job, Sends, Step
from timecapsule.domain.keepsakes import REFRESH_AFTER
from timecapsule.domain.lifecycle import idle_due
from timecapsule.domain.person import Person
from timecapsule.domain.recipients import Recipient, next_birthday, waiting_for
from timecapsule.domain.schedule import Timing, absence_of, capsule_timing, release_time, timing_of
from timecapsule.domain.settings import Settings
from timecapsule.domain.tasks import Subject, Task

LONGEST_SLEEP = timedelta(days=30)  # So that a lost wake-up, or a change of zone rules, heals itself.
DRAFT_IN_CHAT = timedelta(hours=24)  # Telegram allows deletion for only 48.
LOOSE_KEPT = timedelta(days=1)
NUDGE_AFTER = timedelta(days=1)
NUDGE_STALE = timedelta(weeks=1)
OVERDUE = timedelta(days=1)
PATIENCE = 3  # After this many failures in a row, a capsule stops holding up those behind it.
MANY_HELD = 3  # An absence that has held this many ends with a knock.
_OVERDUE_WATCH = timedelta(hours=1)
_REVIEW_PUT_OFF = timedelta(hours=1)
_BEFORE_A_BIRTHDAY = timedelta(weeks=1)
# A writer's own records do not say whether a shared card is held, so their letter gets this long to go.
_TIME_FOR_THE_CARD = timedelta(days=2)


Subjects = Iterable[Subject]
_Planned = Iterator[tuple[datetime | None, Step]]


def agenda(person: Person, subjects: Subjects, now: datetime) -> list[Task]:
    subjects = list(subjects)
    jobs = {subject.job for subject in subjects if isinstance(subject, Chore)}
    owed = {
        Job.INDEX: not person.indexed,
        Job.REVIEW: not person.reviewed_at,
        Job.VECTORS: person.needs_vectors,
    }
    subjects += (only_chore(job, now) for job, is_owed in owed.items() if is_owed and job not in jobs)
    if person.keepsakes_are_stale and Job.REFRESH_KEEPSAKES not in jobs:
        checked_at = person.keepsakes_checked_at
        subjects.append(only_chore(Job.REFRESH_KEEPSAKES, checked_at + REFRESH_AFTER if checked_at else now))
    calendar, feeds = calendar_of(subjects), [subject for subject in subjects if isinstance(subject, Feed)]
    tasks = _tasks(person, subjects, now, calendar)
    if feeds:
        # What the calendar holds is waiting for it too, since the meeting may have been called off.
        unheld = _tasks(person, subjects, now, NO_CALENDAR)
        tasks += calendar_agenda.tasks(person, feeds, [*tasks, *unheld], now)
    return _with_sends_in_order(tasks, person, now, calendar)


def ready_tasks(person: Person, subjects: Subjects, now: datetime) -> list[Task]:
    """What may be done now, in order."""
    ready = (task for task in agenda(person, subjects, now) if task.at <= now)
    return sorted(ready, key=lambda task: _order(task, person))


def still_ready(person: Person, task: Task, feeds: Iterable[Feed], now: datetime) -> bool:
    """Whether one of the `ready_tasks` of a moment ago may begin now. It looks at none of the others."""
    ready = ready_tasks(person, [task.subject, *feeds], now)
    return bool(ready) and ready[0].step is task.step and ready[0].subject is task.subject


def wake_time(person: Person, subjects: Subjects, now: datetime) -> datetime:
    subjects = list(subjects)
    # Only a run that visits can report how late a capsule is, and the alarm needs that every hour.
    longest = _OVERDUE_WATCH if lateness(person, subjects, now) >= OVERDUE else LONGEST_SLEEP
    review_at = max(next_review(person) or now + longest, now + _REVIEW_PUT_OFF)
    return min([now + longest, review_at, *(task.at for task in agenda(person, subjects, now))])


def next_review(person: Person) -> datetime | None:
    """It is not on the agenda, since it waits for a visit that has nothing else to do."""
    return person.reviewed_at + LONGEST_SLEEP if person.reviewed_at else None


def lateness(person: Person, subjects: Subjects, now: datetime) -> timedelta:
    """How long the oldest deliverable capsule has waited, apart from any hold of the person's own making."""
    subjects = list(subjects)
    sealed = (s for s in subjects if isinstance(s, Capsule) and s.status is Status.SEALED and not s.to)
    calendar = calendar_of(subjects)
    chances = (
        [] if person.delivery.blocked else [first_chance(capsule, person, calendar) for capsule in sealed]
    )
    return max([timedelta(), *(now - at for at in chances if at)])


def first_chance(capsule: Capsule, person: Person, calendar: Calendar) -> datetime | None:
    """When it could first have gone out, or been announced, had nothing failed."""
    timing = _next_timing(capsule, person.settings)
    return release_time(
        timing, person.settings, max(timing.earliest, person.delivery.unheld_at or timing.earliest), calendar
    )


def leaving_chat(draft: Capsule, now: datetime) -> tuple[Piece, ...]:
    return tuple(piece for piece in draft.pieces if piece.in_chat and piece.sent_at + DRAFT_IN_CHAT <= now)


def _tasks(person: Person, subjects: list[Subject], now: datetime, calendar: Calendar) -> list[Task]:
    held = _held_by_absence(subjects, person)
    # An import passes over what is there already, so an Undo that was asked for first must end first.
    imports = (subject for subject in subjects if isinstance(subject, Chore) and subject.importing)
    next_import = min(
        imports, key=lambda chore: (chore.importing and chore.importing.place, chore.id), default=None
    )
    tasks: list[Task] = []
    for subject in subjects:
        if isinstance(subject, Chore):
            if subject.importing and subject is not next_import:
                continue
            planned = _of_chore(subject, person, now, calendar)
        elif isinstance(subject, Recipient):
            tasks += _reminder_of_link(subject, subjects, person, now, calendar)
            tasks += _reminder_of_birthday(subject, person, now, calendar)
            continue
        elif isinstance(subject, Feed) or subject.to:
            continue  # A letter to someone else is on its reader's agenda.
        else:
            planned = _of_capsule(subject, person, now, calendar, subject.id in held)
        tasks += (Task(at, step, subject) for at, step in planned if at is not None)
    if asking_at := daily.next_question(
        person, subjects, max(now, person.delivery.retry_at or now), calendar
    ):
        tasks.append(Task(asking_at, Step.NUDGE, Chore("daily", Job.ASK_DAILY, asking_at)))
    return tasks


def _of_capsule(
    capsule: Capsule, person: Person, now: datetime, calendar: Calendar, is_among_many_held: bool
) -> _Planned:
    now = max(now, capsule.retry_at or now)
    may_send, settings = max(now, person.delivery.retry_at or now), person.settings
    if capsule.status is Status.SEALED:
        step = Step.KNOCK if _knocks_first(capsule, settings, is_among_many_held) else Step.DELIVER
        yield release_time(_next_timing(capsule, settings), settings, may_send, calendar), step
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
            morning = release_time(Timing(owed, mornings_only=True), settings, may_send, calendar)
            if morning and morning < owed + NUDGE_STALE:
                yield morning, Step.NUDGE


def _reminder_of_link(
    recipient: Recipient, subjects: Subjects, person: Person, now: datetime, calendar: Calendar
) -> list[Task]:
    """Until someone joins, the writer is reminded when the first letter's day comes, and then each year."""
    settings, capsules = person.settings, (each for each in subjects if isinstance(each, Capsule))
    letters = [] if recipient.account else [c for c in waiting_for(recipient, capsules) if not c.also_to]
    if not letters:
        return []
    first = min(letters, key=lambda letter: capsule_timing(letter, settings).earliest)
    timing = capsule_timing(first, settings)
    day = settings.day_at(timing.earliest)
    if isinstance(first.due, Instant):  # It may have fallen on the day before, where they were then.
        day -= timedelta(days=1 if day > first.written_on else 0)
    if recipient.reminded_on and recipient.reminded_on >= day:
        timing = timing_of(Day(a_year_after(recipient.reminded_on)), settings)
    may_send = max(now, first.retry_at or now, person.delivery.retry_at or now)
    if recipient.follows:
        may_send = max(may_send, timing.earliest + _TIME_FOR_THE_CARD)
    at = release_time(timing, settings, may_send, calendar)
    return [Task(at, Step.REMIND_OF_LINK, first)] if at else []


def _reminder_of_birthday(
    recipient: Recipient, person: Person, now: datetime, calendar: Calendar
) -> list[Task]:
    """One that cannot go before the birthday is dropped, and next year's is planned."""
    if not (recipient.birthday and recipient.nudge_after):
        return []
    settings, may_send = person.settings, max(now, person.delivery.retry_at or now)
    day = next_birthday(recipient.birthday, max(recipient.nudge_after, settings.day_at(may_send)))
    owed = datetime.combine(day - _BEFORE_A_BIRTHDAY, time(), settings.tz)
    at = release_time(Timing(owed, mornings_only=True), settings, may_send, calendar)
    if at is None or settings.day_at(at) >= day:
        return []
    return [Task(at, Step.NUDGE, Chore(f"birthday-{recipient.id}", Job.BIRTHDAY, at, recipient=recipient.id))]


def _knocks_first(capsule: Capsule, settings: Settings, is_among_many_held: bool) -> bool:
    if capsule.knock:
        return capsule.awaits_opening and (settings.knock or capsule.knock.after_absence)
    return capsule.is_waiting and (settings.knock or is_among_many_held)


def _next_timing(capsule: Capsule, settings: Settings) -> Timing:
    """For its delivery, or for its next knock."""
    knock = capsule.knock
    if knock and knock.opened_at:
        return Timing(knock.opened_at, chosen=True, asked_for=True)
    if knock and knock.again and (knock.put_off or _knocks_first(capsule, settings, False)):
        return timing_of(knock.again, settings)
    return capsule_timing(capsule, settings)


def _held_by_absence(subjects: Subjects, person: Person) -> set[str]:
    """The capsules that fall due during the latest absence, if there are many."""
    absence = absence_of(person.settings)
    if absence is None or absence.end is None:
        return set()
    end = max(absence.end.earliest, person.delivery.back_at or absence.end.earliest)
    waiting = (
        subject
        for subject in subjects
        if isinstance(subject, Capsule) and subject.is_waiting and not subject.to
    )
    times = ((capsule.id, capsule_timing(capsule, person.settings).earliest) for capsule in waiting)
    held = {name for name, at in times if (absence.start or at) <= at < end}
    return held if len(held) >= MANY_HELD else set()


def _of_chore(chore: Chore, person: Person, now: datetime, calendar: Calendar) -> _Planned:
    may_send, step = max(now, chore.at, person.delivery.retry_at or now), chore.job.step
    match chore.job.sends:
        case Sends.NOTHING:
            yield chore.at, step
        case Sends.AT_ONCE:
            yield may_send, step
        case Sends.AT_A_DECENT_HOUR:
            # A writer has only a day to turn away the wrong person, so no absence holds that question.
            timing = Timing(chore.at, asked_for=chore.notice in (Notice.JOINED, Notice.CARD_OPENED))
            yield release_time(timing, person.settings, may_send, calendar), step
        case Sends.IN_THE_MORNING:
            morning = release_time(Timing(chore.at, mornings_only=True), person.settings, may_send, calendar)
            stale_at = chore.at + NUDGE_STALE
            yield (morning, step) if morning and morning < stale_at else (stale_at, Step.DROP_STALE)
        case _:
            assert_never(chore.job.sends)


def _with_sends_in_order(tasks: list[Task], person: Person, now: datetime, calendar: Calendar) -> list[Task]:
    sends = [task for task in tasks if task.sends]
    if not sends:
        return tasks
    first = min(task.at for task in sends)
    half_sent = next((t for t in sends if _is_half_sent(t) and not _keeps_failing(t)), None)
    if half_sent:
        # It ends before anything else is said: it goes early if need be, and the rest wait for its retry.
        subject = half_sent.subject
        first = max(first, (subject.retry_at if isinstance(subject, Capsule) else half_sent.at) or now)

    def start(task: Task) -> datetime:
        if task is half_sent:
            return first
        if isinstance(task.subject, Capsule) and task.subject.unanswered:
            # It is tried whenever another would go, so that an outage does not change their order.
            timing = _next_timing(task.subject, person.settings)
            return release_time(timing, person.settings, first, calendar) or task.at
        return max(first, task.at)

    return [task._replace(at=start(task)) if task.sends else task for task in tasks]


def _is_half_sent(task: Task) -> bool:
    return task.sends and not isinstance(task.subject, Feed) and task.subject.sent_up_to is not None


def _keeps_failing(task: Task) -> bool:
    return not isinstance(task.subject, Feed) and task.subject.failures >= PATIENCE


def _order(task: Task, person: Person) -> tuple[object, ...]:
    subject = task.subject
    if _is_half_sent(task):
        return (0, _keeps_failing(task), subject.id)
    if isinstance(subject, Capsule) and subject.due and task.step in (Step.DELIVER, Step.KNOCK):
        day = local_day(subject.due, person.settings.tz)
        return (task.step, day, subject.last_piece.id if subject.last_piece else "")
    return (task.step, subject.id)
