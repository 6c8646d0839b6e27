"""Reads each calendar in a child process of its own.

A calendar is someone else's data: a rule in it can run for ever, and the parser keeps its zones for the
life of the process. It waits in a nameless file, so that many downloads at once take no memory.
"""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import IO

from timecapsule.calendar import limits
from timecapsule.calendar.address import owner_in
from timecapsule.calendar.failure import FeedFailed
from timecapsule.calendar.protocol import Request, read_answer, write_request
from timecapsule.domain.events import Event, Problem
from timecapsule.domain.feeds import FileEvents

_DAYS = 15
_children = threading.BoundedSemaphore(limits.CHILDREN)


def read_feed(address: str, *, zone: str, now: datetime, trusted_hosts: Sequence[str]) -> tuple[Event, ...]:
    """The events from a day before `now` to 15 days after it, by start. Raises only `FeedFailed`."""
    from timecapsule.calendar.download import download

    request = _request(zone, now, _DAYS, owner_in(address))
    return _read(request, lambda file: download(address, trusted_hosts, file)).events


def read_file(data: bytes, *, zone: str, now: datetime, days: int = _DAYS) -> FileEvents:
    """As `read_feed`, up to `days` after `now`. Times that name no zone are read in `zone`."""
    if len(data) > limits.LARGEST_BYTES:
        raise FeedFailed(Problem.TOO_BIG)
    return _read(_request(zone, now, days, is_file=True), lambda file: file.write(data))


def has_idle_reader() -> bool:
    """Whether a calendar that arrived now would be parsed at once."""
    if is_idle := _children.acquire(blocking=False):
        _children.release()
    return is_idle


def _request(zone: str, now: datetime, days: int, owner: str = "", *, is_file: bool = False) -> Request:
    return Request(zone, now - timedelta(days=1), now + timedelta(days=days), owner, is_file)


def _read(request: Request, write_calendar: Callable[[IO[bytes]], object]) -> FileEvents:
    deadline = time.monotonic() + limits.LONGEST_READ_SECONDS
    try:
        with tempfile.TemporaryFile() as file:
            file.write(write_request(request))
            write_calendar(file)
            file.seek(0)
            return read_answer(_answer(file, deadline))
    except OSError:
        raise FeedFailed(Problem.READER_FAILED) from None


def _answer(file: IO[bytes], deadline: float) -> bytes:
    has_waited = not _children.acquire(blocking=False)
    # A child that starts with less than a fifth of the time would only use up the CPU.
    longest_wait = deadline - time.monotonic() - limits.LONGEST_READ_SECONDS / 5
    if has_waited and not _children.acquire(timeout=max(0, longest_wait)):
        raise FeedFailed(Problem.READER_BUSY)
    try:
        child = subprocess.run(
            [sys.executable, "-B", "-P", "-S", "-m", "timecapsule.calendar.child"],
            stdin=file,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # The parser's errors quote the calendar.
            env=_environment(),
            timeout=deadline - time.monotonic(),
        )
    except subprocess.TimeoutExpired:
        raise FeedFailed(Problem.READER_BUSY if has_waited else Problem.TOO_SLOW) from None
    finally:
        _children.release()
    if child.returncode:
        raise FeedFailed(Problem.TOO_SLOW if child.returncode == -signal.SIGXCPU else Problem.READER_FAILED)
    return child.stdout


def _environment() -> dict[str, str]:
    """Only what Python needs to start and to find the layer."""
    return {
        "PYTHONPATH": os.pathsep.join(sys.path),
        "PYTHONTZPATH": "",  # The pinned tzdata, not the host's.
        "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH", ""),
    }
