"""Servers that cannot outlive the process that started them.

A killed process runs no clean-up, but its pipes close. So each server is started by a small watcher,
this file run as a script, which ends it when its own standard input closes.
"""

import os
import select
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

STARTUP_SECONDS = 90


class ServerFailed(Exception):
    """A local server did not come up."""


def free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        return [
            held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)
        ]


@contextmanager
def tethered(
    command: Sequence[str], *, env: Mapping[str, str], port: int, cwd: Path | None = None
) -> Iterator[Path]:
    """Runs `command` until the block ends. Yields the path of its log once it listens on `port`."""
    scratch = Path(tempfile.mkdtemp(prefix="timecapsule-"))
    log = scratch / "server.log"
    with (
        log.open("wb") as output,
        subprocess.Popen(
            [sys.executable, "-I", __file__, str(scratch), *command],
            env={**env, "TMPDIR": str(scratch)},
            cwd=cwd or scratch,
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            start_new_session=True,  # Ctrl-C is for the parent, which may choose to carry on.
        ) as watcher,
        log.open(errors="replace") as written,
    ):
        deadline = time.monotonic() + STARTUP_SECONDS
        while not _listens(port):
            if watcher.poll() is not None or time.monotonic() > deadline:
                last_line = written.read().strip().rpartition("\n")[2]
                raise ServerFailed(f"A local server did not start: {last_line or 'it gave no reason'}")
            time.sleep(0.03)
        yield log


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _watch(scratch: str, command: list[str]) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with ExitStack() as cleanup:
        cleanup.callback(shutil.rmtree, scratch, ignore_errors=True)
        server = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)
        cleanup.callback(_end, server)
        while server.poll() is None and not select.select([sys.stdin], [], [], 0.2)[0]:
            pass


def _end(server: subprocess.Popen[bytes]) -> None:
    """Ends the server's whole process group, first giving it a moment to stop what it started elsewhere."""
    for ending, patience in ((signal.SIGTERM, 0.5), (signal.SIGKILL, 10)):
        with suppress(ProcessLookupError, PermissionError):  # macOS gives the latter for a group of zombies.
            os.killpg(server.pid, ending)
        with suppress(subprocess.TimeoutExpired):
            server.wait(patience)


if __name__ == "__main__":
    _watch(sys.argv[1], sys.argv[2:])
