"""Logs and metrics. Both carry ids and counts only.

Powertools is imported on first use: an update that goes well logs nothing, and so starts sooner.
"""

import logging
import threading
from collections import Counter
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from aws_lambda_powertools import Logger

NAMESPACE = "TimeCapsule"

# These libraries log request URLs and bodies, which hold the bot token and the seal key.
for _library in ("urllib3", "botocore"):
    logging.getLogger(_library).setLevel(logging.CRITICAL)

_counts: Counter[str] = Counter()
_lock = threading.Lock()


class Metric(StrEnum):
    RUN_FINISHED = "RunFinished"
    LATENESS = "LatenessSeconds"
    SELF_CHECK_FAILED = "SelfCheckFailed"
    FAULT = "Fault"
    UPDATE_DEFERRED = "UpdateDeferred"
    UPDATE_UNUSABLE = "UpdateUnusable"


def note(event: str, **ids: object) -> None:
    with _lock:
        _logger().info(event, extra=ids)


def warn(metric: Metric, event: str, **ids: object) -> None:
    count(metric)
    with _lock:
        _logger().warning(event, extra=ids)


def fault(event: str, error: BaseException, **ids: object) -> None:
    """Logs an error's type and place. Its message is left out, since it may quote a letter."""
    places, trace = [], error.__traceback__
    while trace:
        places.append(f"{trace.tb_frame.f_globals.get('__name__')}:{trace.tb_lineno}")
        trace = trace.tb_next
    warn(Metric.FAULT, event, error=type(error).__name__, places=places, **ids)


def count(metric: Metric, amount: int = 1) -> None:
    with _lock:
        _counts[metric.value] += amount


def flush(stack: str) -> None:
    with _lock:
        counts = dict(_counts)
        _counts.clear()
    if counts:
        from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit

        metrics = EphemeralMetrics(namespace=NAMESPACE, service=stack)
        for name, value in counts.items():
            unit = MetricUnit.Seconds if name == Metric.LATENESS else MetricUnit.Count
            metrics.add_metric(name, unit, value)
        metrics.flush_metrics()


@cache
def _logger() -> "Logger":
    from aws_lambda_powertools import Logger

    return Logger(service="timecapsule", location=None)
