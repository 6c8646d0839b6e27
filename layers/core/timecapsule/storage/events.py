"""Asks for a delivery run now, so that someone who is waiting need not wait for the next tick."""

import json
from collections.abc import Mapping
from typing import Any

from timecapsule.storage.aws import Aws, named_errors

SOURCE = "timecapsule"  # The template's rule matches this, and the stack's name as the detail type.


class Events:
    def __init__(self, aws: Aws, stack: str) -> None:
        self._aws, self._stack = aws, stack

    def request_run(self, person_id: int) -> None:
        entry = {"Source": SOURCE, "DetailType": self._stack, "Detail": json.dumps({"person": person_id})}
        with named_errors():
            self._aws.client("events").put_events(Entries=[entry])


def person_waiting(event: Any) -> int | None:
    """Whose request started this run, if anyone's did."""
    is_request = isinstance(event, Mapping) and event.get("source") == SOURCE
    return int(event["detail"]["person"]) if is_request else None
