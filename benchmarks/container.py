"""A built function in a process of its own, so that its CPU and memory are its alone."""

import json
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.builds import PYTHON, Code
from benchmarks.report import Invalid, Row
from timecapsule_cli.harness.environment import LOCAL
from timecapsule_cli.harness.functions import url_event
from timecapsule_cli.harness.stack import WEBHOOK_SECRET, Json, Stack

_SHARE_OF_MEMORY = 0.8


@dataclass(frozen=True)
class Invocation:
    result: Json
    cpu: float  # Seconds, on all its threads. The first includes starting Python.
    seconds: float
    peak: float  # The process's highest resident size so far, in MB.


@dataclass(frozen=True)
class Container:
    megabytes: int
    timeout: int
    process_id: int
    _url: str
    _exchange: Callable[[Json], Invocation]
    invocations: list[Invocation] = field(default_factory=list)

    @property
    def last(self) -> Invocation:
        return self.invocations[-1]

    @property
    def memory_goal(self) -> float:
        """In MB."""
        return self.megabytes * _SHARE_OF_MEMORY

    def invoke(self, event: Json) -> Invocation:
        self.invocations.append(self._exchange(event))
        return self.last

    def post(self, update: Json) -> int:
        event = url_event(self._url, json.dumps(update), secret=WEBHOOK_SECRET)
        return int(self.invoke(event).result["statusCode"])

    def footprint(self, measure: str, *, since: int = 0) -> Row:
        """Peak memory, and the slowest invocation from the `since`th on, against the template's settings."""
        peak, slowest = self.last.peak, max(each.seconds for each in self.invocations[since:])
        return Row(
            measure,
            f"{peak:.0f} MB, {slowest:.1f} s",
            f"under {self.memory_goal:.0f} MB and {self.timeout} s",
            peak < self.memory_goal and slowest < self.timeout,
        )


@contextmanager
def container(stack: Stack, function: str, code: Code, **variables: str) -> Iterator[Container]:
    """Runs `code` with the role and the settings that the template gives `function`."""
    settings = stack.configuration(function)
    environment = {
        **LOCAL,
        **{name: os.environ[name] for name in ("LD_LIBRARY_PATH",) if name in os.environ},
        **stack.environment(function),
        "PYTHONPATH": os.pathsep.join(map(str, code)),
        "PYTHONDONTWRITEBYTECODE": "1",  # Lambda's code is on a read-only file system.
        "PYTHONTZPATH": "",
        **variables,
    }
    command = [str(PYTHON), "-P", str(Path(__file__).with_name("runtime.py")), str(settings["Timeout"])]
    pipe = subprocess.PIPE
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(command, env=environment, stdin=pipe, stdout=pipe, stderr=log, text=True) as process,
    ):

        def exchange(event: Json) -> Invocation:
            assert process.stdout
            print(json.dumps(event), file=process.stdin, flush=True)
            if answer := process.stdout.readline():
                return Invocation(**json.loads(answer))
            log.seek(0)
            raise Invalid(f"{code[0].name} crashed:\n{log.read()[-2000:]}")

        yield Container(settings["MemorySize"], settings["Timeout"], process.pid, stack.webhook_url, exchange)
