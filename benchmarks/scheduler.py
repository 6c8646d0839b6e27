"""Starts the delivery function as EventBridge would: at every tick, and whenever a run is asked for."""

import json
import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import UTC, datetime
from typing import NamedTuple

from benchmarks.container import Container, Invocation
from timecapsule_cli.harness.bot import TICK_SECONDS
from timecapsule_cli.harness.functions import tick_event
from timecapsule_cli.harness.stack import Json, Stack

REQUEST_SECONDS = 2  # From a request to its run. ministack takes no time, so this is assumed.
_LOOK_SECONDS = 0.25


class FinishedRun(NamedTuple):
    invocation: Invocation
    ended_at: float  # In seconds from the first tick.


def finished_runs(
    stack: Stack, start_container: Callable[[], Container]
) -> Generator[FinishedRun, None, None]:
    """Endless. As on Lambda, an event goes to a warm container if one is free, and otherwise to a new one."""
    requests, free = _watch_requests(stack), list[Container]()
    working: dict[Future[FinishedRun], Container] = {}
    started, ticks, requested = time.monotonic(), 0, deque[tuple[float, Json]]()

    def invoke(container: Container, event: Json) -> FinishedRun:
        return FinishedRun(container.invoke(event), time.monotonic() - started)

    with ThreadPoolExecutor() as pool:
        while True:
            for run in [run for run in working if run.done()]:
                free.append(working.pop(run))
                yield run.result()
            requested += [(time.monotonic() + REQUEST_SECONDS, event) for event in requests()]
            events = []
            if time.monotonic() >= started + ticks * TICK_SECONDS:
                events.append(tick_event(datetime.now(UTC)))
                ticks += 1
            while requested and requested[0][0] <= time.monotonic():
                events.append(requested.popleft()[1])
            for event in events:
                container = free.pop() if free else start_container()
                working[pool.submit(invoke, container, event)] = container
            time.sleep(_LOOK_SECONDS)


def _watch_requests(stack: Stack) -> Callable[[], list[Json]]:
    """Adds a queue to the targets of the template's rule, so a request counts only if that rule takes it."""
    sqs, events = stack.cloud.client("sqs"), stack.cloud.client("events")
    url = sqs.create_queue(QueueName="requests")["QueueUrl"]
    arn = sqs.get_queue_attributes(QueueUrl=url, AttributeNames=["QueueArn"])["Attributes"]["QueueArn"]
    allow = {"Effect": "Allow", "Principal": {"Service": "events.amazonaws.com"}, "Action": "sqs:SendMessage"}
    policy = {"Version": "2012-10-17", "Statement": [allow | {"Resource": arn}]}
    sqs.set_queue_attributes(QueueUrl=url, Attributes={"Policy": json.dumps(policy)})
    events.put_targets(Rule=stack.ids["DeliveryFunctionRequested"], Targets=[{"Id": "queue", "Arn": arn}])

    def take() -> list[Json]:
        messages = sqs.receive_message(QueueUrl=url).get("Messages", [])
        for message in messages:
            sqs.delete_message(QueueUrl=url, ReceiptHandle=message["ReceiptHandle"])
        return [json.loads(message["Body"]) for message in messages]

    return take
