"""One run: take the lease, check ourselves, visit everyone whose time has come."""

import uuid
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import timedelta
from itertools import islice
from typing import Any

from timecapsule import clock, watch
from timecapsule.delivery.checks import daily_problems, key_problems
from timecapsule.delivery.pace import Pace
from timecapsule.delivery.serve import serve
from timecapsule.delivery.visit import Run
from timecapsule.services import Services
from timecapsule.storage import runs
from timecapsule.storage.secrets import Secret
from timecapsule.storage.unseal import Keyring
from timecapsule.watch import Metric

WORKERS = 32
MOST_PEOPLE = 20_000  # More than a run can serve. It bounds memory, and the next tick takes the rest.
LEASE_MARGIN = timedelta(seconds=15)
_WIND_DOWN_SECONDS = 80  # Enough for the slowest upload and its record.


def run(services: Services, seconds_left: Callable[[], float]) -> dict[str, Any]:
    try:
        result = _under_lease(services, seconds_left)
        watch.note("run ended", **result)
        return result
    finally:
        watch.flush(services.stack)


def _under_lease(services: Services, seconds_left: Callable[[], float]) -> dict[str, Any]:
    token, now = uuid.uuid4().hex, clock.now()
    until = now + timedelta(seconds=seconds_left()) + LEASE_MARGIN
    log = runs.take_lease(services.table, token, now=now, until=until)
    if log is None:
        return {"status": "BUSY"}
    try:
        run = _prepare(services, token, seconds_left)
        with ThreadPoolExecutor(WORKERS) as pool:
            people = dict.fromkeys(islice(runs.awake(services.table, now), MOST_PEOPLE))
            counts = sum(pool.map(lambda person: serve(run, person), people), Counter[str]())
        log = replace(log, sealed_to=tuple(sorted(run.keys_seen.union(log.sealed_to))))
        problems = key_problems(run, log)
        if run.token_refused.is_set():
            problems.append("Telegram refuses the bot token")
        elif log.checked_on != now.date() and (found := daily_problems(services)) is not None:
            problems += found
            log = replace(log, checked_on=None if found else now.date())  # A problem is checked every run.
        for problem in problems:
            watch.warn(Metric.SELF_CHECK_FAILED, "self-check failed", problem=problem)
        if not run.token_refused.is_set():
            log = replace(log, finished_at=clock.now())
            watch.count(Metric.RUN_FINISHED)
    finally:
        runs.release_lease(services.table, token, log)
    return {"status": _status(counts), **counts} | ({"problems": problems} if problems else {})


def _prepare(services: Services, token: str, seconds_left: Callable[[], float]) -> Run:
    reserve = min(_WIND_DOWN_SECONDS, seconds_left() / 3)

    def has_time() -> bool:
        return seconds_left() > reserve

    services.secrets.expire()  # Every run checks the keys as they are now.
    keyring = Keyring(services.secrets.find(Secret.PRIVATE_KEY) or "")
    return Run(services, token, keyring, Pace(services.telegram.call, has_time), has_time)


def _status(counts: Counter[str]) -> str:
    if counts["unvisited"] or counts["failed"] or counts["delivered"] < counts["due"]:
        return "INCOMPLETE"
    return "DELIVERED" if counts["delivered"] else "HEARTBEAT_OK"
