"""`timecapsule sandbox` as a process."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from timecapsule_cli.main import main

COMMAND = [str(Path(sys.executable).with_name("timecapsule")), "sandbox"]


def running():
    """The parent of each live process."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "stat="], text=True)
    rows = map(str.split, table.splitlines())
    return {int(pid): int(parent) for pid, parent, state in rows if not state.startswith("Z")}


def descendants(pid, parents):
    children = {child for child, parent in parents.items() if parent == pid}
    return children.union(*(descendants(child, parents) for child in children))


def test_a_piped_letter_comes_back_whatever_the_callers_aws_settings(tmp_path):
    done = subprocess.run(
        [*COMMAND, "--timezone", "asia/tokyo"],
        input="capsule: hello | deliver in 6 months\n:jump 7 months\n",
        env=os.environ | {"AWS_PROFILE": "no-such-profile", "AWS_SESSION_TOKEN": "not-a-token"},
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "20:00\n📬 A letter from your past self" in done.stdout
    assert '"hello"' in done.stdout
    assert "Asia/Tokyo" in done.stdout


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL], ids=lambda ending: ending.name)
def test_nothing_is_left_behind_however_it_ends(tmp_path, ending):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(COMMAND, env=os.environ | {"TMPDIR": str(tmp_path)}, **pipes) as sandbox:
        assert b"sandbox" in sandbox.stdout.readline()
        started = descendants(sandbox.pid, running())
        assert started
        sandbox.send_signal(ending)
        sandbox.communicate()
    for _ in range(600):
        if not started & running().keys():
            break
        time.sleep(0.1)
    assert not started & running().keys()
    assert not list(tmp_path.iterdir())


def test_a_missing_extra_is_explained_in_one_line(monkeypatch):
    monkeypatch.setitem(sys.modules, "ministack", None)
    result = CliRunner().invoke(main, ["sandbox"])
    assert result.exit_code == 1
    assert result.output.count("\n") == 1
    assert "[sandbox]" in result.output


def test_an_unknown_zone_is_refused():
    result = CliRunner().invoke(main, ["sandbox", "--timezone", "Mars/Olympus"])
    assert result.exit_code == 2
    assert "not an IANA zone" in result.output
