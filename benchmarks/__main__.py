"""Runs the benchmarks named, or all of them, and prints one Markdown table."""

import argparse
import os
import platform
import re
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks import (
    calls,
    cold_start,
    cost,
    crowd,
    cutting,
    dates,
    draft_lines,
    exporting,
    fairness,
    feed,
    importing,
    keeping,
    many_letters,
    memory,
    plain_requests,
    reads,
    recall,
    recall_quality,
)
from benchmarks.builds import Builds, lambda_python
from benchmarks.report import Invalid, Row, markdown

BENCHMARKS: dict[str, Callable[[Builds], list[Row]]] = {
    "cold-start": cold_start.rows,
    "seal": lambda _: calls.warm_seal(),
    "crowd": lambda builds: [*crowd.rows(builds, crowd.ONE_RUN), crowd.over_a_minimal_sender(builds)],
    "backlog": lambda builds: crowd.rows(builds, crowd.BACKLOG),
    "fairness": fairness.rows,
    "many-letters": many_letters.rows,
    "idle": lambda _: calls.idle_run(),
    "reads": lambda _: reads.rows(),
    "memory": memory.rows,
    "export": exporting.rows,
    "copy": keeping.rows,
    "fullest-run": keeping.fullest_run,
    "recall": recall.rows,
    "recall-quality": lambda _: recall_quality.rows(),
    "requests": lambda _: [*plain_requests.rows(), *draft_lines.rows()],
    "dates": lambda _: dates.rows(),
    "cutting": lambda _: cutting.rows(),
    "feed": feed.rows,
    "import": importing.rows,
    "cost": cost.rows,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(BENCHMARKS))
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"there is no {unknown[0]}. Choose from: {', '.join(BENCHMARKS)}")
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        sys.exit("The benchmarks run the built functions, which need x86_64 Linux.")
    rows: list[Row] = []
    failed = False
    with tempfile.TemporaryDirectory(prefix="timecapsule-") as folder:
        builds = Builds(Path(folder))
        for name in names:
            started = time.monotonic()
            try:
                rows += BENCHMARKS[name](builds)
            except Invalid as error:
                print(f"{name} failed: {error}", file=sys.stderr)
                rows.append(Row(name, "not measured", met=False))
                failed = True
            print(f"{name} took {time.monotonic() - started:.0f} s", file=sys.stderr)
        print(f"{machine()}\n\n{markdown(rows)}", flush=True)  # Removing the builds can be slow.
    sys.exit(failed)  # A missed goal is a finding. Only a benchmark that could not run is a failure.


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"Measured on {time.strftime('%-d %B %Y')}: Linux, {os.cpu_count()} cores of "
        f"{model[1] if model else platform.machine()}. The built functions ran on Python {lambda_python()}, "
        f"and the rest on {platform.python_version()}."
    )


if __name__ == "__main__":
    main()
