"""One run: take the lease, serve everyone whose time has come, and check ourselves."""

import threading
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any

from timecapsule import clock, watch
from timecapsule.delivery.checks import check
from timecapsule.delivery.context import Run
from timecapsule.delivery.keepers import Keepers
from timecapsule.delivery.pace import Pace
from timecapsule.delivery.queue import Queue
from timecapsule.delivery.results import report_lateness, result_of
from timecapsule.delivery.serve import Report
from timecapsule.delivery.slots import FeedSlots, Slots, SpareSlot
from timecapsule.domain.keepers import Trouble
from timecapsule.services import Services
from timecapsule.storage import runs
from timecapsule.storage.aws import StorageDown
from timecapsule.storage.events import RunRequest
from timecapsule.storage.secrets import Secret
from timecapsule.storage.unseal import Keyring
from timecapsule.telegram.client import LONGEST_UPLOAD_SECONDS
from timecapsule.watch import Metric

MOST_RUNS_IN_A_ROW = 15  # Lambda takes about 16 for an endless loop. The next tick begins a new row.
LEASE_MARGIN = timedelta(seconds=15)
_WIND_DOWN_SECONDS = 25  # Enough for the slowest call other than an upload, and its record.
_LEASE_TRIES, _LEASE_WAIT_SECONDS = 10, 2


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
        keepers = Keepers(run, log.keepers)
        reports = Queue(run, keepers).serve_everyone(request.person)
        has_backlog = _has_backlog(run, reports)
        is_late = report_lateness(services, reports)
        log, problems = check(run, log)
        troubles = {*problems.values(), *([Trouble.LATE] if is_late else [])}
        log = replace(log, keepers=keepers.warn(troubles))
        if not run.token_refused.is_set():
            log = replace(log, finished_at=clock.now())
            watch.count(Metric.RUN_FINISHED)
    finally:
        runs.release_lease(services.table, lease, log)
    if has_backlog and request.runs_before + 1 < MOST_RUNS_IN_A_ROW:
        with suppress(StorageDown):  # The next tick would do it anyway.
            services.events.request_next_run(request.runs_before + 1)
    return result_of(reports) | ({"problems": list(problems)} if problems else {})


def _has_backlog(run: Run, reports: list[Report]) -> bool:
    """Whether time ran out while capsules were going. If none went, another run now would do no better."""
    made_progress = any(report.delivered or report.knocked for report in reports)
    return made_progress and not run.has_time_to_visit() and not run.token_refused.is_set()


def _prepare(services: Services, token: str, seconds_left: Callable[[], float]) -> Run:
    # A run that was given little time still gets some work done.
    reserve = min(_WIND_DOWN_SECONDS, seconds_left() / 3)
    # Visits stop beginning a little sooner: a capsule that is claimed and then not sent must wait a minute.
    visit_reserve = reserve * 1.2
    upload_reserve = min(LONGEST_UPLOAD_SECONDS + _WIND_DOWN_SECONDS, seconds_left() * 2 / 3)
    feed_reserve = seconds_left() * 2 / 3  # The rest is for the letters that waited for a calendar.

    def has_time() -> bool:
        return seconds_left() > reserve

    def has_time_to_upload() -> bool:
        return seconds_left() > upload_reserve

    def has_time_for_feeds() -> bool:
        return seconds_left() > feed_reserve

    is_quiet = threading.Event()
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
        has_time_to_upload=has_time_to_upload,
        has_time_for_feeds=has_time_for_feeds,
        is_quiet=is_quiet,
        feed_slots=FeedSlots(6, has_time),
        file_slots=Slots(2, has_time_to_upload),
        export_slot=Slots(1, has_time_to_upload),
        refresh_slots=FeedSlots(4, lambda: is_quiet.is_set() and has_time_for_feeds()),
        spare_slot=SpareSlot(is_quiet.is_set),
    )
