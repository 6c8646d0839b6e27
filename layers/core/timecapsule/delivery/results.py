"""What a run tells the operator: how late the oldest capsule is, and its counts."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from itertools import islice
from typing import Any

from timecapsule import clock, watch
from timecapsule.delivery.serve import Report
from timecapsule.domain.agenda import OVERDUE, lateness
from timecapsule.services import Services
from timecapsule.storage import people
from timecapsule.storage.aws import Conflict, StorageDown
from timecapsule.storage.formats import Unreadable
from timecapsule.storage.incoming import read_incoming
from timecapsule.watch import Metric

_UNVISITED_MEASURED = 10


def report_lateness(services: Services, reports: Sequence[Report]) -> bool:
    """Returns whether a capsule is overdue. Of those not reached, the first in the queue waited longest."""
    for report in islice((report for report in reports if not report.visited), _UNVISITED_MEASURED):
        with suppress(Conflict, StorageDown, Unreadable):
            if holdings := people.read_holdings(services.table, report.person):
                incoming, _ = read_incoming(services.table, report.person, holdings.writers.values())
                subjects = [*holdings.subjects, *(each.letter for each in incoming.values())]
                report.lateness = lateness(holdings.person, subjects, clock.now())
    latest, person = max(((report.lateness, report.person) for report in reports), default=(timedelta(), 0))
    watch.count(Metric.LATENESS, int(latest.total_seconds()))
    if latest >= OVERDUE:
        watch.note("capsule overdue", person=person, hours=latest // timedelta(hours=1))
    return latest >= OVERDUE


def result_of(reports: Sequence[Report]) -> dict[str, Any]:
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
