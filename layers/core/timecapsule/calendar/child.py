"""The child process. It takes a request and a calendar on standard input, and prints the answer."""

import resource
import sys

from timecapsule.calendar import limits
from timecapsule.calendar.failure import FeedFailed
from timecapsule.calendar.protocol import read_request, write_answer
from timecapsule.calendar.splitting import split_calendar
from timecapsule.domain.events import Problem
from timecapsule.domain.feeds import FileEvents


def main() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (limits.CHILD_CPU_SECONDS, limits.CHILD_CPU_SECONDS + 1))
    if sys.platform == "linux":  # macOS refuses this limit.
        resource.setrlimit(resource.RLIMIT_AS, (limits.CHILD_BYTES, limits.CHILD_BYTES))
    sys.stdout.buffer.write(write_answer(_answer()))


def _answer() -> FileEvents | Problem:
    request = read_request(sys.stdin.buffer.readline())
    try:
        calendar = split_calendar(sys.stdin.buffer, request.start.date(), request.end.date())
        if not calendar.series and not request.is_file:
            return FileEvents()
        from timecapsule.calendar.events import events_of  # Its libraries are most of a small feed's cost.

        return events_of(calendar, request)
    except FeedFailed as failure:
        return failure.problem
    except MemoryError:
        return Problem.TOO_BIG


if __name__ == "__main__":
    main()
