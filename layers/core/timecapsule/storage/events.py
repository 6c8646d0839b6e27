"""Asks for a delivery run now, for work that should not wait for the next tick."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from timecapsule.storage.aws import Aws, StorageDown, named_errors

SOURCE = "timecapsule"  # The template's rule matches this, and the stack's name as the detail type.
_TRIES = 3


class RunRequest(NamedTuple):
    person: int | None = None  # Someone who is waiting, whom the index may not show yet.
    runs_before: int = 0  # How many runs in a row have each asked for the next.


class Events:
    def __init__(self, aws: Aws, stack: str) -> None:
        self._aws, self._stack = aws, stack

    def request_run(self, person_id: int) -> None:
        self._put({"person": person_id})

    def request_next_run(self, runs_before: int) -> None:
        self._put({"runs_before": runs_before})

    def _put(self, detail: Mapping[str, int]) -> None:
        entry = {"Source": SOURCE, "DetailType": self._stack, "Detail": json.dumps(detail)}
        for _ in range(_TRIES):  # A refused entry comes with status 200, so the SDK does not retry it.
            with named_errors():
                reply = self._aws.client("events").put_events(Entries=[entry])
            if not reply.get("FailedEntryCount"):
                return
        raise StorageDown("FailedEntryCount")


def read_request(event: Any) -> RunRequest:
    """A scheduled run's request is empty."""
    is_request = isinstance(event, Mapping) and event.get("source") == SOURCE
    detail = event["detail"] if is_request else {}
    return RunRequest(detail.get("person"), detail.get("runs_before", 0))
