"""Stands in for Lambda's runtime: an event in on each line, and out its result and what it used.

It runs inside the measured process, so it imports only what any handler would.
"""

import json
import os
import sys
import time
from importlib import import_module


class Context:
    def __init__(self, timeout: float) -> None:
        self._deadline = time.monotonic() + timeout

    def get_remaining_time_in_millis(self) -> int:
        return int((self._deadline - time.monotonic()) * 1000)


def peak_megabytes() -> float:
    # getrusage would report the parent's peak, which survives the fork.
    with open("/proc/self/status") as status:  # noqa: PTH123 (pathlib is an import)
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024


def main(timeout: float) -> None:
    answers, sys.stdout = sys.stdout, sys.stderr
    if "SKIP_WAITS" in os.environ:  # For measuring CPU alone, where one chat's pace would take minutes.
        time.sleep = lambda _: None
    handler = import_module("app").handler
    cpu_before = 0.0  # So the first invocation bears all that the process did before it.
    for line in sys.stdin:
        started = time.monotonic()
        result = handler(json.loads(line), Context(timeout))
        used = {"cpu": time.process_time() - cpu_before, "seconds": time.monotonic() - started}
        print(json.dumps({"result": result, "peak": peak_megabytes(), **used}), file=answers, flush=True)
        cpu_before = time.process_time()


if __name__ == "__main__":
    main(float(os.environ.get("TIMEOUT_SECONDS", sys.argv[1])))
