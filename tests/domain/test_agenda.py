"""What is owed to a person and when, by table."""

from datetime import date, time

import pytest

from tests.builders import (
    DAY,
    HOUR,
    MINUTE,
    NOW,
    draft,
    interview,
    loose,
    person,
    piece,
    sealed,
    settings,
    utc,
)
from timecapsule.domain.agenda import PATIENCE, agenda, lateness, ready_tasks, wake_time
from timecapsule.domain.capsule import Position, Status
from timecapsule.domain.chore import Chore
from timecapsule.domain.due import Day, Instant
from timecapsule.domain.jobs import Job, Step
from timecapsule.domain.person import DeliveryState

DUE = utc("2027-06-25 20:00")  # A Friday.
NIGHT = utc("2027-06-25 23:30")
AT_NINE = Day(date(2027, 6, 25), time(9))
BEGUN = Position(piece=piece().id, offset=3)


def who(**chosen):
    return person(settings=settings(**chosen))


def letter(id, day=25, written=1, **fields):
    return sealed(id, due=Day(date(2027, 6, day)), pieces=(piece(written),), **fields)


def chore(job, at=NOW):
    return Chore(id=str(job), job=job, at=at)


@pytest.mark.parametrize(
    ("owner", "capsule", "now", "expected"),
    [
        (who(), sealed(), NOW, "2027-06-25 20:00"),
        (who(zone="Asia/Tokyo"), sealed(), NOW, "2027-06-25 11:00"),
        (who(zone="No/Such_Zone"), sealed(), NOW, "2027-06-26 08:00"),
        (who(hour=time(7, 30)), sealed(), NOW, "2027-06-25 07:30"),
        (who(hour=time(7, 30)), sealed(due=AT_NINE), NOW, "2027-06-25 09:00"),
        (who(), sealed(), NIGHT, "2027-06-26 08:00"),
        (who(), sealed(due=Instant(NIGHT)), NIGHT + 59 * MINUTE, "2027-06-26 00:29"),
        (who(), sealed(due=Instant(NIGHT)), NIGHT + HOUR, "2027-06-26 08:00"),
        (who(away_until=Day(date(2027, 6, 25))), sealed(due=AT_NINE), NOW, "2027-06-25 20:00"),
        (who(away_until=Day(date(2027, 6, 28))), sealed(due=Instant(NIGHT)), NOW, "2027-06-28 20:00"),
        (who(away_until=Day(date(2027, 6, 24))), sealed(due=AT_NINE), NOW, "2027-06-25 09:00"),
        (who(), sealed(not_before=DUE + HOUR), NOW, "2027-06-25 21:00"),
        (who(), sealed(retry_at=DUE + HOUR), DUE, "2027-06-25 21:00"),
        (who(), sealed(unanswered=True, retry_at=DUE + HOUR), DUE, "2027-06-25 21:00"),
        (person(delivery=DeliveryState(retry_at=DUE + HOUR)), sealed(), DUE, "2027-06-25 21:00"),
    ],
)
def test_when_a_capsule_goes(owner, capsule, now, expected):
    assert agenda(owner, [capsule], now) == [(utc(expected), Step.DELIVER, capsule)]


A_YEAR_ON, MORNING = utc("2027-12-25 20:00"), utc("2026-12-27 08:00")


@pytest.mark.parametrize(
    ("subject", "now", "expected"),
    [
        (draft(), NOW, {Step.NUDGE: MORNING, Step.SEAL_IDLE: A_YEAR_ON}),
        (draft(nudged=True), NOW, {Step.SEAL_IDLE: A_YEAR_ON}),
        (draft(), NOW + 8 * DAY, {Step.SEAL_IDLE: A_YEAR_ON}),
        (
            draft(pieces=(piece(in_chat=True),), nudged=True),
            NOW,
            {Step.CLEAR_DRAFT: NOW + DAY, Step.SEAL_IDLE: A_YEAR_ON},
        ),
        (draft(pieces=()), NOW, {Step.EXPIRE: NOW + DAY}),
        (interview(), NOW, {Step.NUDGE: MORNING, Step.SEAL_IDLE: A_YEAR_ON}),
        (interview(pieces=()), NOW, {Step.NUDGE: MORNING, Step.EXPIRE: A_YEAR_ON}),
        (loose(due=AT_NINE), NOW, {Step.EXPIRE: NOW + DAY}),
        (sealed(status=Status.DELIVERED), DUE, {}),
        (chore(Job.REMOVE, NIGHT), NIGHT, {Step.TIDY: NIGHT}),
        (chore(Job.EXPORT, NIGHT), NIGHT, {Step.ANSWER: NIGHT}),
        (chore(Job.ASK_TO_REMOVE, NIGHT), NIGHT, {Step.ANSWER: utc("2027-06-26 08:00")}),
    ],
)
def test_what_else_is_owed(subject, now, expected):
    assert {task.step: task.at for task in agenda(who(), [subject], now)} == expected


FAILED = {"claim": "run", "retry_at": DUE + HOUR}


@pytest.mark.parametrize(
    ("subjects", "expected"),
    [
        ([letter("a", written=2), letter("b"), letter("c", day=24, written=3)], "c b a"),
        ([letter("a"), letter("b", day=26)], "a"),
        ([chore(Job.EXPORT), letter("a"), chore(Job.ERASE), chore(Job.PURGE)], "purge erase a export"),
        ([letter("a", day=24), letter("b", sent_up_to=BEGUN)], "b a"),
        ([letter("a", sent_up_to=BEGUN, failures=1, **FAILED), letter("b"), chore(Job.PURGE)], "purge"),
        ([letter("a", sent_up_to=BEGUN, failures=PATIENCE, **FAILED), letter("b")], "b"),
        ([letter("a", failures=1, **FAILED), letter("b", written=2)], "b"),
        ([letter("a", failures=9, unanswered=True, **FAILED), letter("b", written=2)], "a b"),
        ([letter("a", day=26, unanswered=True), letter("b")], "b"),
    ],
)
def test_the_order_of_what_is_ready(subjects, expected):
    assert [task.subject.id for task in ready_tasks(who(), subjects, DUE)] == expected.split()


def test_a_person_of_the_first_release_is_indexed_after_their_letters():
    tasks = ready_tasks(person(indexed=False), [sealed()], DUE)
    assert [task.step for task in tasks] == [Step.DELIVER, Step.BACKGROUND]


@pytest.mark.parametrize(
    ("subjects", "now", "expected"),
    [
        ([], NOW, NOW + 30 * DAY),
        ([sealed()], NOW, NOW + 30 * DAY),
        ([sealed(), draft()], NOW, MORNING),
        ([sealed()], DUE - DAY, DUE),
        ([sealed()], NIGHT + 3 * DAY, NIGHT + 3 * DAY + HOUR),
    ],
)
def test_the_wake_time(subjects, now, expected):
    assert wake_time(who(), subjects, now) == expected


@pytest.mark.parametrize(
    ("owner", "expected"),
    [
        (who(), 4 * DAY),
        (who(away_until=Day(date(2027, 6, 28))), DAY),
        (who(away_until=Day(date(2027, 7, 9))), 0 * DAY),
        (person(delivery=DeliveryState(blocked=True)), 0 * DAY),
        (person(delivery=DeliveryState(unheld_at=DUE + 3 * DAY)), DAY),
        (person(delivery=DeliveryState(retry_at=DUE + 9 * DAY)), 4 * DAY),
    ],
)
def test_lateness_leaves_out_only_the_persons_own_holds(owner, expected):
    assert lateness(owner, [sealed(), letter("newer", day=28), draft()], DUE + 4 * DAY) == expected
