"""Every change of a capsule's state, by table, and the promise that no postponement hastens one."""

import ast
import random
from datetime import UTC, date, datetime, time
from pathlib import Path

import pytest

from tests.builders import (
    DAY,
    HOUR,
    JUNE_25,
    MINUTE,
    NOW,
    draft,
    interview,
    loose,
    piece,
    sealed,
    settings,
    utc,
)
from timecapsule.domain import lifecycle
from timecapsule.domain.capsule import Kind, Position, Status
from timecapsule.domain.due import Day, Instant, local_day
from timecapsule.domain.schedule import capsule_timing, timing_of

ROOT = Path(__file__).parents[2]
BEGUN, LATER = Position(piece=piece().id, offset=3), Day(date(2028, 1, 1))
STATES = {
    "loose": loose(),
    "draft": draft(),
    "waiting": sealed(),
    "waiting interview": sealed(kind=Kind.INTERVIEW),
    "claimed": sealed(kind=Kind.INTERVIEW, claim="run"),
    "delivered": sealed(status=Status.DELIVERED),
}
WAITING = {"waiting", "waiting interview"}
# Each with the states that allow it, and the status that it leads to.
CHANGES = {
    "seal": (lambda c: lifecycle.seal(c, LATER, NOW, UTC), {"loose", "draft"}, Status.SEALED),
    "unseal": (lifecycle.unseal_interview, {"waiting interview"}, Status.UNFINISHED),
    "change date": (lambda c: lifecycle.change_date(c, LATER, UTC), WAITING, Status.SEALED),
    "postpone": (lambda c: lifecycle.postpone(c, LATER, settings()), WAITING, Status.SEALED),
    "claim": (lambda c: lifecycle.claim(c, "run", NOW), {*WAITING, "claimed"}, Status.SEALED),
    "progress": (lambda c: lifecycle.record_progress(c, BEGUN, []), {"claimed"}, Status.SEALED),
    "deliver": (lambda c: lifecycle.mark_delivered(c, NOW.date()), {*WAITING, "claimed"}, Status.DELIVERED),
}


@pytest.mark.parametrize("state", STATES)
@pytest.mark.parametrize("name", CHANGES)
def test_which_states_allow_which_change(name, state):
    change, allowed, status = CHANGES[name]
    if state in allowed:
        assert change(STATES[state]).status is status
    else:
        with pytest.raises(lifecycle.NotAllowed):
            change(STATES[state])


@pytest.mark.parametrize(
    ("capsule", "expected"),
    [
        (lifecycle.seal(draft(failures=2), JUNE_25, NOW + DAY, UTC), {"sealed_at": NOW + DAY, "failures": 0}),
        (
            lifecycle.seal_as_it_stands(interview(), settings()),
            {"due": Day(date(2027, 12, 25)), "sealed_at": NOW, "left_idle": True},
        ),
        (lifecycle.claim(sealed(), "run", NOW), {"claim": "run", "failures": 1, "retry_at": NOW + MINUTE}),
        (
            lifecycle.record_progress(sealed(claim="run", failures=2, sent=("a",)), BEGUN, ["b"]),
            {"sent_up_to": BEGUN, "sent": ("a", "b"), "failures": 0},
        ),
        (lifecycle.confirm_failure(sealed(failures=3), NOW), {"failures": 3, "retry_at": NOW + 4 * MINUTE}),
        (lifecycle.excuse_failure(sealed(failures=3), sealed(failures=2)), {"failures": 2}),
        (lifecycle.release(sealed(claim="run"), sealed()), {"claim": None}),
        (lifecycle.release(sealed(claim="run"), sealed(claim="killed")), {"claim": "run"}),
        (lifecycle.release(sealed(claim="run", sent_up_to=BEGUN), sealed()), {"claim": "run"}),
        (lifecycle.in_another_stack(sealed(claim="run")), {"is_waiting": True}),
        (
            lifecycle.in_another_stack(sealed(claim="run", sent_up_to=BEGUN)),
            {"is_waiting": False, "sent_up_to": BEGUN},
        ),
        (
            lifecycle.in_another_chat(sealed(claim="run", sent_up_to=BEGUN, sent=("a",))),
            {"is_waiting": True, "sent_up_to": None, "sent": ()},
        ),
    ],
)
def test_what_a_change_leaves(capsule, expected):
    assert {name: getattr(capsule, name) for name in expected} == expected


@pytest.mark.parametrize(
    ("due", "is_later"),
    [
        (Day(date(2027, 6, 26)), True),
        (Day(date(2027, 6, 25), time(20, 1)), True),
        (Instant(utc("2027-06-25 20:01")), True),
        (JUNE_25, False),
        (Day(date(2027, 6, 25), time(19)), False),
        (Day(date(2027, 6, 24), time(23)), False),
    ],
)
def test_a_postponement_must_be_later(due, is_later):
    assert (lifecycle.postpone(sealed(), due, settings()) is not None) is is_later


ZONES = ("Pacific/Kiritimati", "Etc/GMT+12", "UTC", "Asia/Kolkata", "America/New_York")


@pytest.mark.parametrize("seed", range(20))
def test_no_postponements_zones_or_hours_gain_more_than_a_day(seed):
    """The writer always asks for a date that is only just later, as the settings of the moment count it."""
    choose, accepted = random.Random(seed).choice, 0
    home = settings(zone=choose(ZONES))
    capsule = lifecycle.seal(draft(), JUNE_25, NOW, home.tz)
    floor = datetime.combine(JUNE_25.day - DAY, time(), home.tz)
    for _ in range(200):
        chosen = settings(zone=choose(ZONES), hour=choose([None, time(0), time(23, 59)]))
        assert capsule_timing(capsule, chosen).earliest >= floor
        at = timing_of(capsule.due, chosen).earliest + choose([MINUTE, MINUTE, HOUR])
        day = local_day(Instant(at), chosen.tz)
        due = choose([Instant(at), Day(day), Day(day, at.astimezone(chosen.tz).time())])
        if postponed := lifecycle.postpone(capsule, due, chosen):
            capsule, accepted = postponed, accepted + 1
    assert accepted > 10


def sets_a_status(call):
    name = ast.unparse(call.func).rpartition(".")[2]
    has_status = any(keyword.arg == "status" for keyword in call.keywords)
    return name == "Capsule" or (name == "replace" and has_status)


def test_only_the_life_cycle_sets_a_status():
    setters = {
        path.name
        for folder in ("layers/core/timecapsule", "cli", "functions")
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and sets_a_status(node)
    }
    assert setters == {"lifecycle.py"}
