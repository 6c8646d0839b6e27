"""What passes to and from the child process, as JSON."""

import json
from dataclasses import asdict
from datetime import datetime
from typing import Any

from timecapsule.calendar.failure import FeedFailed
from timecapsule.domain.events import Event, Flight, Problem
from timecapsule.domain.feeds import FileEvents, Replacement
from timecapsule.frozen import frozen

_TIMES = ("start", "end", "usual_start", "first", "last")


@frozen
class Request:
    zone: str
    start: datetime
    end: datetime
    owner: str = ""  # An email address, if it is known.
    is_file: bool = False  # Only a file replaces the events of others.


def write_request(request: Request) -> bytes:
    """One line, which the calendar's bytes follow."""
    return _json(asdict(request)) + b"\n"


def read_request(line: bytes) -> Request:
    return Request(**_with_times(json.loads(line)))


def write_answer(answer: FileEvents | Problem) -> bytes:
    if isinstance(answer, Problem):
        return _json(answer)
    return _json([list(map(asdict, answer.events)), list(map(asdict, answer.replaces))])


def read_answer(data: bytes) -> FileEvents:
    answer = json.loads(data)
    if isinstance(answer, str):
        raise FeedFailed(Problem(answer))
    events, replaces = answer
    return FileEvents(tuple(map(_event, events)), tuple(Replacement(**_with_times(r)) for r in replaces))


def _json(value: object) -> bytes:
    return json.dumps(value, default=datetime.isoformat).encode()


def _with_times(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | {name: datetime.fromisoformat(fields[name]) for name in _TIMES if fields.get(name)}


def _event(fields: dict[str, Any]) -> Event:
    if flight := fields["flight"]:
        flight["zones"] = tuple(flight["zones"])
        fields["flight"] = Flight(**flight)
    return Event(**_with_times(fields))
