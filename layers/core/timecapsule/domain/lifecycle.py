"""Every change of a capsule's status, date or claim. docs/architecture.md has the diagram."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from dateutil.relativedelta import relativedelta

from timecapsule.domain.capsule import Capsule, Kind, Knock, Position, Status
from timecapsule.domain.due import Day, Due, Instant, in_year, local_day
from timecapsule.domain.interview import a_year_after
from timecapsule.domain.schedule import back_off, timing_of
from timecapsule.domain.settings import Settings

_TRAVEL_ALLOWANCE = timedelta(days=1)


class NotAllowed(Exception):
    """The capsule is not in a state that allows this change. It is a bug in the caller."""


def begin(capsule_id: str, kind: Kind, at: datetime, today: date, *, loose: bool = False) -> Capsule:
    status = Status.LOOSE if loose else Status.UNFINISHED
    return Capsule(capsule_id, kind, status, started_at=at, touched_at=at, written_on=today)


def held_back(letter: Capsule, due: Due) -> Capsule:
    """It has its date, and stays a draft until its writer has said whom it is for."""
    _require(letter.status in (Status.LOOSE, Status.UNFINISHED) and letter.kind is Kind.LETTER)
    return replace(letter, status=Status.UNFINISHED, due=due)


def plan_interview(interview: Capsule, due: Due) -> Capsule:
    """Sets the day that it will be sealed for, in place of a year after it is finished."""
    _require(interview.status is Status.UNFINISHED and interview.kind is Kind.INTERVIEW)
    return replace(interview, due=_once(due))


def seal(capsule: Capsule, due: Due, now: datetime, zone: tzinfo) -> Capsule:
    _require(capsule.status in (Status.LOOSE, Status.UNFINISHED))
    sealed = replace(
        _without_failures(capsule), status=Status.SEALED, sealed_at=now, progress=None, due_words=""
    )
    return change_date(sealed, due, zone)


def idle_due(capsule: Capsule, settings: Settings) -> Due:
    """The day on which a draft or interview comes back if nobody touches it again."""
    a_year_on = a_year_after(settings.day_at(capsule.touched_at))
    return capsule.due if capsule.due and local_day(capsule.due, settings.tz) > a_year_on else Day(a_year_on)


def seal_as_it_stands(capsule: Capsule, settings: Settings) -> Capsule:
    # Dated back, so that it has no ten minutes in which to be brought forward.
    sealed = seal(capsule, idle_due(capsule, settings), capsule.touched_at, settings.tz)
    return replace(sealed, left_idle=True, to_name="")  # Nobody else gets what its writer never sealed.


def unseal_interview(interview: Capsule) -> Capsule:
    """For second thoughts about the last answer. It keeps its day if that was chosen."""
    _require(interview.is_waiting and interview.kind is Kind.INTERVIEW)
    due = None if interview.due == Day(a_year_after(interview.written_on)) else interview.due
    return replace(interview, status=Status.UNFINISHED, due=due, sealed_at=None, not_before=None)


def repeat(letter: Capsule, repeat_id: str, due: Due, now: datetime, zone: tzinfo) -> Capsule:
    """A new capsule that sends a delivered letter again."""
    _require(letter.status is Status.DELIVERED and letter.kind is Kind.LETTER)
    new = replace(
        begin(repeat_id, Kind.LETTER, now, letter.written_on), repeats=letter.id, label=letter.label
    )
    return seal(replace(new, signed=letter.signed, received_as=letter.received_as), due, now, zone)


def next_time(yearly: Day, today: date) -> Day:
    """Years that were missed are not made up for."""
    assert yearly.yearly
    days = (in_year(year, *yearly.yearly) for year in (today.year, today.year + 1))
    return replace(yearly, day=next(day for day in days if day > today))


def come_again(capsule: Capsule, today: date, zone: tzinfo) -> Capsule:
    """A yearly repeat, or a yearly letter to someone else, has been sent and waits for its next day."""
    _require(capsule.status is Status.SEALED and bool(capsule.repeats or capsule.to))
    assert capsule.yearly and capsule.due
    waiting = replace(_without_failures(capsule), claim=None, sent_up_to=None, sent=())
    return change_date(waiting, next_time(capsule.yearly, max(today, local_day(capsule.due, zone))), zone)


def stop_repeating(capsule: Capsule, today: date, *, has_reached_reader: bool = False) -> Capsule:
    """Words that have not yet come still come once. Anything else ends, but stays on record for a restore."""
    _require(capsule.is_waiting)
    if has_reached_reader:
        return _without_words(capsule, today)
    return mark_delivered(capsule, today) if capsule.repeats else replace(capsule, yearly=None)


def change_date(capsule: Capsule, due: Due, zone: tzinfo) -> Capsule:
    """Moves it either way. A person may do so only in the minutes just after sealing."""
    _require(capsule.is_waiting)
    not_before = _earliest_allowed(due, zone)
    return replace(capsule, due=_once(due), yearly=_yearly(capsule, due), not_before=not_before, knock=None)


def postpone(capsule: Capsule, due: Due, settings: Settings) -> Capsule | None:
    """None if the new date is not later. A yearly letter keeps its day in the years after.

    "Later" depends on the zone and hour, which can be changed between two postponements. So the capsule
    keeps a moment that only ever moves later, and no date before it is accepted.
    """
    _require(capsule.is_waiting)
    assert capsule.due
    not_before = capsule.not_before or _earliest_allowed(capsule.due, UTC)
    earliest = timing_of(due, settings).earliest
    if earliest <= timing_of(capsule.due, settings).earliest or earliest < not_before:
        return None
    moved = change_date(capsule, due, settings.tz)
    assert moved.not_before
    return replace(moved, yearly=moved.yearly or capsule.yearly, not_before=max(not_before, moved.not_before))


def begin_knocking(capsule: Capsule, batch: str, *, after_absence: bool) -> Capsule:
    _require(capsule.is_waiting)
    return replace(capsule, knock=capsule.knock or Knock(batch, after_absence))


def record_knock(capsule: Capsule, today: date) -> Capsule:
    """An unanswered knock is repeated after a week, and then monthly."""
    _require(capsule.awaits_opening)
    knock = capsule.knock
    assert knock
    wait = relativedelta(months=1) if knock.count else relativedelta(weeks=1)
    knock = replace(knock, count=knock.count + 1, again=Day(today + wait), put_off=False)
    return replace(_without_failures(capsule), knock=knock)


def put_off_opening(capsule: Capsule, day: date) -> Capsule:
    _require(capsule.awaits_opening)
    assert capsule.knock
    return replace(capsule, knock=replace(capsule.knock, count=0, again=Day(day), put_off=True))


def ask_to_open(capsule: Capsule, now: datetime) -> Capsule:
    _require(capsule.awaits_opening)
    assert capsule.knock
    return replace(_without_failures(capsule), knock=replace(capsule.knock, opened_at=now))


def claim(capsule: Capsule, run: str, now: datetime) -> Capsule:
    """Counts the try as failed in advance, so that one which kills the run is not repeated at once."""
    _require(capsule.status is Status.SEALED)
    return replace(failed(capsule, now), claim=run)


def record_progress(capsule: Capsule, position: Position, messages: Iterable[str]) -> Capsule:
    _require(capsule.status is Status.SEALED and capsule.claim is not None)
    return replace(_without_failures(capsule).carried_by(messages), sent_up_to=position)


def failed(capsule: Capsule, now: datetime) -> Capsule:
    failures = capsule.failures + 1
    return replace(capsule, failures=failures, retry_at=now + back_off(failures), unanswered=False)


def confirm_failure(capsule: Capsule, now: datetime, *, unanswered: bool = False) -> Capsule:
    """The try that `claim` counted has indeed failed."""
    failures = max(1, capsule.failures)
    return replace(capsule, failures=failures, retry_at=now + back_off(failures), unanswered=unanswered)


def excuse_failure(capsule: Capsule, before: Capsule) -> Capsule:
    """The try was stopped by something that is not the capsule's fault, so it does not count."""
    if not capsule.failures:
        return capsule
    return replace(capsule, failures=before.failures, retry_at=before.retry_at, unanswered=before.unanswered)


def release(capsule: Capsule, before: Capsule) -> Capsule:
    """Gives up the claim if no message has been sent, so that it can be postponed or deleted again.

    A claim that was there `before` this try stays, since an earlier try may have sent the first message.
    """
    return capsule if before.claim or capsule.sent_up_to else replace(capsule, claim=None)


def mark_delivered(capsule: Capsule, day: date, messages: Iterable[str] = ()) -> Capsule:
    _require(capsule.status is Status.SEALED)
    done = _without_failures(capsule).carried_by(messages)
    return replace(
        done, status=Status.DELIVERED, delivered_on=day, claim=None, sent_up_to=None, knock=None, yearly=None
    )


def handed_over(letter: Capsule, now: datetime, settings: Settings) -> Capsule:
    """What its writer keeps of a letter that has reached someone else. A yearly one stays theirs."""
    if letter.yearly:
        return replace(come_again(letter, settings.day_at(now), settings.tz), arrived_at=now)
    return _without_words(letter, settings.day_at(now))


def waiting_again(record: Capsule, letter: Capsule, repeat: Capsule, now: datetime) -> Capsule:
    """A writer's record of a letter, with the words of its reader's copy and the next day of their repeat."""
    return replace(
        record,
        status=Status.SEALED,
        delivered_on=None,
        arrived_at=now,
        pieces=letter.pieces,
        sealed_to=letter.sealed_to,
        due=repeat.due,
        yearly=repeat.yearly,
        not_before=repeat.not_before,
    )


def _without_words(letter: Capsule, day: date) -> Capsule:
    """It stays on record, which tells a restore that it has gone to its reader."""
    return replace(mark_delivered(letter, day), pieces=(), sealed_to=(), sent=())


def in_another_stack(capsule: Capsule) -> Capsule:
    """One that is half sent stays claimed, so that it cannot be postponed."""
    return replace(_without_failures(capsule), claim=capsule.claim if capsule.sent_up_to else None)


def in_another_chat(capsule: Capsule) -> Capsule:
    """One that was half sent starts again, since the new chat has seen none of it.

    It has seen no knock either, so that is repeated, unless they chose a day for it.
    """
    knock = capsule.knock
    return replace(
        _without_failures(capsule).out_of_chat(capsule.pieces),
        claim=None,
        sent_up_to=None,
        sent=(),
        knock=replace(knock, count=0, again=None) if knock and not knock.put_off else knock,
    )


def _once(due: Due) -> Due:
    return replace(due, yearly=None) if isinstance(due, Day) else due


def _yearly(capsule: Capsule, due: Due) -> Day | None:
    return due if isinstance(due, Day) and due.yearly and capsule.kind is Kind.LETTER else None


def _earliest_allowed(due: Due, zone: tzinfo) -> datetime:
    if isinstance(due, Instant):
        return due.at
    return datetime.combine(due.day, time(), zone).astimezone(UTC) - _TRAVEL_ALLOWANCE


def _without_failures(capsule: Capsule) -> Capsule:
    return replace(capsule, failures=0, retry_at=None, unanswered=False)


def _require(is_allowed: bool) -> None:
    if not is_allowed:
        raise NotAllowed
