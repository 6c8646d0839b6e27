"""One run: take the lease, check ourselves, visit everyone whose time has come."""

import time
import uuid
from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from itertools import islice
from typing import Any

from timecapsule import VERSION, clock, watch
from timecapsule.delivery.checks import daily_problems, key_problems
from timecapsule.delivery.context import Run
from timecapsule.delivery.pace import Pace
from timecapsule.delivery.serve import Report, serve
from timecapsule.domain.agenda import OVERDUE, lateness
from timecapsule.embedding.loading import has_model
from timecapsule.services import Services
from timecapsule.storage import people, runs
from timecapsule.storage.aws import Conflict, StorageDown
from timecapsule.storage.events import RunRequest
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.incoming import read_incoming
from timecapsule.storage.secrets import Secret
from timecapsule.storage.shared_calls import SharedReads, SharedWrites
from timecapsule.storage.unseal import Keyring
from timecapsule.telegram.client import LONGEST_UPLOAD_SECONDS
from timecapsule.watch import Metric

WORKERS = 32
MOST_PEOPLE = 10_000  # More than a run can send to. It bounds memory, and the next run takes the rest.
MOST_RUNS_IN_A_ROW = 15  # Lambda takes about 16 for an endless loop. The next tick begins a new row.
LEASE_MARGIN = timedelta(seconds=15)
_WIND_DOWN_SECONDS = 25  # Enough for the slowest call other than an upload, and its record.
_UNVISITED_MEASURED = 10
_LOOK_FOR_OTHERS_SECONDS = 5
_LEASE_TRIES, _LEASE_WAIT_SECONDS = 10, 2
_SPARE_SECONDS = 15  # Less than a run that someone has asked for waits for the lease.


def run(services: Services, seconds_left: Callable[[], float], request: RunRequest) -> dict[str, Any]:
    try:
        result = _under_lease(services, seconds_left, request)
        for _ in range(_LEASE_TRIES if request.person else 0):
            if result["status"] == "BUSY":
                time.sleep(_LEASE_WAIT_SECONDS)
                result = _under_lease(services, seconds_left, request)
        watch.note("run ended", **result)
        return result
    finally:
        watch.flush(services.stack)


def _under_lease(
    services: Services, seconds_left: Callable[[], float], request: RunRequest
) -> dict[str, Any]:
    token, now = uuid.uuid4().hex, clock.now()
    until = now + timedelta(seconds=seconds_left()) + LEASE_MARGIN
    lease = runs.take_lease(services.table, token, now=now, until=until)
    if lease is None:
        return {"status": "BUSY"}
    log = lease.log
    if not lease.is_log_readable:
        watch.warn(Metric.FAULT, "item left untouched", item=runs.RUN_KEY[1])
    try:
        run = _prepare(services, token, seconds_left)
        first = [request.person] if request.person else []
        awake = dict.fromkeys([*first, *islice(runs.awake(services.table, now), MOST_PEOPLE)])
        reports = [Report(person) for person in awake]
        _serve_all(run, reports)
        _serve_all(replace(run, waits_for_slots=True), [report for report in reports if report.needs_a_slot])
        has_backlog = _has_backlog(run, reports)
        _serve_imports(run, reports)
        _use_spare_time(run, [report for report in reports if report.wants_spare_time])
        _report_lateness(services, reports)
        log = replace(
            log,
            sealed_to=tuple(sorted(run.keys_seen.union(log.sealed_to))),
            lacks_model=not has_model(),
            release=VERSION,
        )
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
        runs.release_lease(services.table, lease, log)
    if has_backlog and request.runs_before + 1 < MOST_RUNS_IN_A_ROW:
        with suppress(StorageDown):  # The next tick would do it anyway.
            services.events.request_next_run(request.runs_before + 1)
    return _result(reports) | ({"problems": problems} if problems else {})


def _prepare(services: Services, token: str, seconds_left: Callable[[], float]) -> Run:
    # A run that was given little time still gets some work done.
    reserve = min(_WIND_DOWN_SECONDS, seconds_left() / 3)
    # Visits stop beginning a little sooner: a capsule that is claimed and then not sent must wait a minute.
    visit_reserve = reserve * 1.2
    upload_reserve = min(LONGEST_UPLOAD_SECONDS + _WIND_DOWN_SECONDS, seconds_left() * 2 / 3)
    feed_reserve = seconds_left() * 2 / 3  # The rest is for the letters that waited for a calendar.

    def has_time() -> bool:
        return seconds_left() > reserve

    services.secrets.expire()  # Every run checks the keys as they are now.
    keyring = Keyring(services.secrets.find(Secret.PRIVATE_KEY) or "")
    pace = Pace(services.telegram.call, has_time)
    return Run(
        services,
        token,
        keyring,
        pace,
        has_time,
        claims=services.table,
        has_time_to_visit=lambda: seconds_left() > visit_reserve,
        # No visit follows a seal, so the key that letters are being sealed to is noted here.
        keys_seen=keyring.public_keys & {services.secrets.find(Secret.PUBLIC_KEY)},
        has_time_to_upload=lambda: seconds_left() > upload_reserve,
        has_time_for_feeds=lambda: seconds_left() > feed_reserve,
    )


def _serve_all(run: Run, reports: Sequence[Report]) -> None:
    if len(reports) > WORKERS:  # A crowd waits on Telegram's rate, so its reads and claims can wait too.
        services = run.services._replace(table=SharedReads(run.services.table))
        run = replace(run, services=services, claims=SharedWrites(run.claims))

    def serve_if_in_time(report: Report) -> None:
        if run.has_time_to_visit():
            serve(run, report)

    with ThreadPoolExecutor(WORKERS) as pool:
        list(pool.map(serve_if_in_time, reports))


def _has_backlog(run: Run, reports: Sequence[Report]) -> bool:
    """Whether time ran out while capsules were going. If none went, another run now would do no better."""
    made_progress = any(report.delivered or report.knocked for report in reports)
    return made_progress and not run.has_time_to_visit() and not run.token_refused.is_set()


def _serve_imports(run: Run, reports: list[Report]) -> None:
    """An import may hold the lease for minutes, so whoever falls due meanwhile is served beside it."""
    waiting = deque(report for report in reports if report.waits_to_import)
    while waiting and run.has_time_to_upload() and run.goes_on():
        importer = waiting.popleft()
        importer.waits_to_import = False
        with ThreadPoolExecutor(1) as pool:
            work = pool.submit(serve, replace(run, may_import=True, waits_for_slots=True), importer)
            while wait([work], _LOOK_FOR_OTHERS_SECONDS).not_done:
                _serve_others(run, reports, importer)
        _serve_others(replace(run, waits_for_slots=True), reports, importer)
        waiting += [
            report for report in reports if report.waits_to_import and report not in (*waiting, importer)
        ]
        waiting += [importer] if importer.waits_to_import else []


def _serve_others(run: Run, reports: list[Report], importer: Report) -> None:
    known = {report.person: report for report in reports}
    with suppress(StorageDown):
        awake = islice(runs.awake(run.services.table, clock.now()), MOST_PEOPLE)
        others = [known.get(person) or Report(person) for person in awake if person != importer.person]
        reports += (report for report in others if report.person not in known)
        _serve_all(run, [report for report in others if not report.failed])
        is_needed = any(report.waits_to_import or report.needs_a_slot for report in others)
        (run.others_wait.set if is_needed else run.others_wait.clear)()


def _use_spare_time(run: Run, reports: Sequence[Report]) -> None:
    """One person at a time, since this work is all CPU."""
    until = time.monotonic() + _SPARE_SECONDS
    spare = replace(run, has_spare_time=lambda: run.goes_on() and time.monotonic() < until)
    for report in reports:
        if spare.has_spare_time():
            serve(spare, report)


def _report_lateness(services: Services, reports: Sequence[Report]) -> None:
    """Of those whom the run did not reach, the first in the queue have waited longest."""
    for report in islice((report for report in reports if not report.visited), _UNVISITED_MEASURED):
        with suppress(Conflict, StorageDown, Unreadable):
            if holdings := people.read_holdings(services.table, report.person):
                incoming, _ = read_incoming(services.table, report.person, holdings.writers.values())
                subjects = [*holdings.subjects, *(each.letter for each in incoming.values())]
                report.lateness = lateness(holdings.person, subjects, clock.now())
    latest = max(reports, key=lambda report: report.lateness, default=Report(0))
    watch.count(Metric.LATENESS, int(latest.lateness.total_seconds()))
    if latest.lateness >= OVERDUE:
        watch.note("capsule overdue", person=latest.person, hours=latest.lateness // timedelta(hours=1))


def _result(reports: Sequence[Report]) -> dict[str, Any]:
    counts = +Counter(
        due=sum(len(report.due) for report in reports),
        delivered=sum(len(report.delivered) for report in reports),
        knocked=sum(report.knocked for report in reports),
        unvisited=sum(not report.visited for report in reports),
        failed=sum(report.failed for report in reports),
    )
    if counts["unvisited"] or counts["failed"] or counts["delivered"] < counts["due"]:
        return {"status": "INCOMPLETE", **counts}
    status = "DELIVERED" if counts["delivered"] else "KNOCKED" if counts["knocked"] else "HEARTBEAT_OK"
    return {"status": status, **counts}
