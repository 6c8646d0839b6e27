"""Every change of a capsule's status, date or claim. docs/architecture.md has the diagram."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from timecapsule.domain.capsule import Capsule, Kind, Position, Status
from timecapsule.domain.due import Day, Due, Instant
from timecapsule.domain.interview import a_year_after
from timecapsule.domain.schedule import back_off, timing_of
from timecapsule.domain.settings import Settings

_TRAVEL_ALLOWANCE = timedelta(days=1)


class NotAllowed(Exception):
    """The capsule is not in a state that allows this change. It is a bug in the caller."""


def begin(capsule_id: str, kind: Kind, at: datetime, today: date, *, loose: bool = False) -> Capsule:
    status = Status.LOOSE if loose else Status.UNFINISHED
    return Capsule(capsule_id, kind, status, started_at=at, touched_at=at, written_on=today)


def seal(capsule: Capsule, due: Due, now: datetime, zone: tzinfo) -> Capsule:
    _require(capsule.status in (Status.LOOSE, Status.UNFINISHED))
    return replace(
        _without_failures(capsule),
        status=Status.SEALED,
        due=due,
        sealed_at=now,
        not_before=_earliest_allowed(due, zone),
        progress=None,
    )


def idle_due(capsule: Capsule, settings: Settings) -> Day:
    """The day on which a draft or interview comes back if nobody touches it again."""
    return Day(a_year_after(settings.day_at(capsule.touched_at)))


def seal_as_it_stands(capsule: Capsule, settings: Settings) -> Capsule:
    # Dated back, so that it has no ten minutes in which to be brought forward.
    sealed = seal(capsule, idle_due(capsule, settings), capsule.touched_at, settings.tz)
    return replace(sealed, left_idle=True)


def unseal_interview(interview: Capsule) -> Capsule:
    """For an interview whose last answer turned out to be the start of a letter."""
    _require(interview.is_waiting and interview.kind is Kind.INTERVIEW)
    return replace(interview, status=Status.UNFINISHED, due=None, sealed_at=None, not_before=None)


def change_date(capsule: Capsule, due: Due, zone: tzinfo) -> Capsule:
    """Moves it either way. Only for the minutes just after sealing."""
    _require(capsule.is_waiting)
    return replace(capsule, due=due, not_before=_earliest_allowed(due, zone))


def postpone(capsule: Capsule, due: Due, settings: Settings) -> Capsule | None:
    """None if the new date is not later.

    "Later" depends on the zone and hour, which can be changed between two postponements. So the capsule
    keeps a moment that only ever moves later, and no date before it is accepted.
    """
    _require(capsule.is_waiting)
    assert capsule.due
    not_before = capsule.not_before or _earliest_allowed(capsule.due, UTC)
    earliest = timing_of(due, settings).earliest
    if earliest <= timing_of(capsule.due, settings).earliest or earliest < not_before:
        return None
    return replace(capsule, due=due, not_before=max(not_before, _earliest_allowed(due, settings.tz)))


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
    return replace(done, status=Status.DELIVERED, delivered_on=day, claim=None, sent_up_to=None)


def in_another_stack(capsule: Capsule) -> Capsule:
    """One that is half sent stays claimed, so that it cannot be postponed."""
    return replace(_without_failures(capsule), claim=capsule.claim if capsule.sent_up_to else None)


def in_another_chat(capsule: Capsule) -> Capsule:
    """One that was half sent starts again, since the new chat has seen none of it."""
    return replace(
        _without_failures(capsule).out_of_chat(capsule.pieces), claim=None, sent_up_to=None, sent=()
    )


def _earliest_allowed(due: Due, zone: tzinfo) -> datetime:
    if isinstance(due, Instant):
        return due.at
    return datetime.combine(due.day, time(), zone).astimezone(UTC) - _TRAVEL_ALLOWANCE


def _without_failures(capsule: Capsule) -> Capsule:
    return replace(capsule, failures=0, retry_at=None, unanswered=False)


def _require(is_allowed: bool) -> None:
    if not is_allowed:
        raise NotAllowed
