"""The order in which a run serves people: letters first, then slow work, imports and spare time."""

import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TypeVar

from timecapsule import clock
from timecapsule.delivery.context import Run
from timecapsule.delivery.serve import Report, serve
from timecapsule.storage import runs
from timecapsule.storage.aws import StorageDown
from timecapsule.storage.shared_calls import SharedReads, SharedWrites

T = TypeVar("T")

WORKERS = 32
MOST_PEOPLE = 10_000  # More than a run can send to. It bounds memory, and the next run takes the rest.
_LOOK_FOR_OTHERS_SECONDS = 5
_SPARE_SECONDS = 15  # Less than a run that someone has asked for waits for the lease.


def serve_everyone(run: Run, first: int | None) -> tuple[list[Report], bool]:
    """What was done for each person whose time has come, and whether another run should follow at once."""
    awake = islice(runs.awake(run.services.table, clock.now()), MOST_PEOPLE)
    reports = [Report(person) for person in dict.fromkeys([*([first] if first else []), *awake])]
    _serve_all(run, reports)
    _serve_all(replace(run, waits_for_slots=True), [report for report in reports if report.needs_a_slot])
    has_backlog = _has_backlog(run, reports)
    _serve_imports(run, reports)
    _use_spare_time(run, [report for report in reports if report.wants_spare_time])
    return reports, has_backlog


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
    waiting = deque(report for report in reports if report.waits_to_import)
    while waiting and run.has_time_to_upload() and run.goes_on():
        importer = waiting.popleft()
        importer.waits_to_import = False
        work = partial(serve, replace(run, may_import=True, waits_for_slots=True), importer)
        beside_others(run, reports, work, importer.person)
        waiting += [
            report for report in reports if report.waits_to_import and report not in (*waiting, importer)
        ]
        waiting += [importer] if importer.waits_to_import else []


def beside_others(run: Run, reports: list[Report], work: Callable[[], T], busy: int | None = None) -> T:
    """Long work holds the lease for minutes, so whoever falls due meanwhile is served, apart from `busy`."""
    with ThreadPoolExecutor(1) as pool:
        working, is_long = pool.submit(work), False
        while wait([working], _LOOK_FOR_OTHERS_SECONDS).not_done:
            _serve_others(run, reports, busy)
            is_long = True
    if is_long or busy:
        _serve_others(replace(run, waits_for_slots=True), reports, busy)
    return working.result()


def _serve_others(run: Run, reports: list[Report], busy: int | None) -> None:
    known = {report.person: report for report in reports}
    with suppress(StorageDown):
        awake = islice(runs.awake(run.services.table, clock.now()), MOST_PEOPLE)
        others = [known.get(person) or Report(person) for person in awake if person != busy]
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
