"""Starts each calendar's child process as a fork of one that has already loaded the libraries.

Loading them is nine tenths of reading a small calendar. The fork runs the real child, under its real limits
on memory and CPU time. Run as a script, this file is the process that forks.
"""

import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import cache
from importlib import import_module


@contextmanager
def forking_run(folder, environment):
    """Yields what takes the place of `subprocess.run`."""
    question, answer, lock = folder / "question", folder / "answer", threading.Lock()
    command = [sys.executable, "-P", "-S", __file__, question, answer]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as parent:

        def run(arguments, *, stdin, **_):
            assert arguments[-1] == "timecapsule.calendar.child"
            with lock:
                question.write_bytes(stdin.read())
                os.write(parent.stdin.fileno(), b"\n")
                code = int(parent.stdout.readline())
                return subprocess.CompletedProcess(arguments, code, answer.read_bytes())

        yield run


def _fork_for_each_line(question, answer):
    airportsdata = import_module("airportsdata")
    airportsdata.load = cache(airportsdata.load)
    airportsdata.load("IATA")
    import_module("timecapsule.calendar.events")
    child = import_module("timecapsule.calendar.child")

    while os.read(0, 1):
        if not os.fork():
            os.dup2(os.open(question, os.O_RDONLY), 0)
            os.dup2(os.open(answer, os.O_WRONLY | os.O_CREAT | os.O_TRUNC), 1)
            child.main()
            sys.stdout.flush()
            os._exit(0)
        os.write(1, b"%d\n" % os.waitstatus_to_exitcode(os.wait()[1]))


if __name__ == "__main__":
    _fork_for_each_line(*sys.argv[1:])
