"""What passes to and from the child process, as JSON."""

import json
from dataclasses import asdict
from datetime import datetime
from typing import Any

from timecapsule.calendar.failure import FeedFailed
from timecapsule.domain.events import Event, Flight, Problem
from timecapsule.frozen import frozen


@frozen
class Request:
    zone: str
    start: datetime
    end: datetime
    owner: str = ""  # An email address, if it is known.


def write_request(request: Request) -> bytes:
    """One line, which the calendar's bytes follow."""
    return _json(asdict(request)) + b"\n"


def read_request(line: bytes) -> Request:
    return Request(**_with_times(json.loads(line)))


def write_answer(answer: list[Event] | Problem) -> bytes:
    return _json(answer if isinstance(answer, Problem) else [asdict(event) for event in answer])


def read_answer(data: bytes) -> tuple[Event, ...]:
    answer = json.loads(data)
    if isinstance(answer, str):
        raise FeedFailed(Problem(answer))
    return tuple(map(_event, answer))


def _json(value: object) -> bytes:
    return json.dumps(value, default=datetime.isoformat).encode()


def _with_times(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | {name: datetime.fromisoformat(fields[name]) for name in ("start", "end")}


def _event(fields: dict[str, Any]) -> Event:
    if flight := fields["flight"]:
        flight["zones"] = tuple(flight["zones"])
        fields["flight"] = Flight(**flight)
    return Event(**_with_times(fields))
