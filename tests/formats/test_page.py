"""docs/formats.md must be enough to read a letter, with this project gone."""

import os
import pty
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import fields
from pathlib import Path

import pytest

from tests.operator.commands import PASSPHRASE, timecapsule
from timecapsule.domain.capsule import Piece, Progress
from timecapsule.domain.content import Content, Media
from timecapsule.domain.person import Person, Prompt, Trail
from timecapsule.domain.reply import Button, Reply
from timecapsule.storage.items import PREFIXES
from timecapsule.storage.runs import RunLog
from timecapsule_cli.operator.archive import Manifest

PAGE = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")

# age reads a passphrase only from its controlling terminal, which a new session gets by opening one.
AT_A_TERMINAL = (
    "import os, sys; os.open(os.ttyname(0), os.O_RDWR); os.execvp('sh', ['sh', '-ec', sys.argv[1]])"
)


def test_the_page_names_every_stored_field():
    kinds = (
        *PREFIXES,
        Person,
        Prompt,
        Trail,
        Piece,
        Progress,
        Content,
        Media,
        Reply,
        Button,
        RunLog,
        Manifest,
    )
    assert [field.name for kind in kinds for field in fields(kind) if f"`{field.name}`" not in PAGE] == []


def test_the_documented_steps_open_a_backup_with_only_age_and_standard_tools(bot, person, tmp_path):
    if not shutil.which("age"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs the age tool: apt-get install age")
    person.attach("photo", b"the picture", "capsule: readable in thirty years | in 30 years")
    timecapsule("backup", tmp_path / "all.backup", on=bot).succeeded()
    [steps] = re.findall(r"```sh\n(.*?)```", PAGE, re.DOTALL)

    keyboard, terminal = pty.openpty()
    command = [sys.executable, "-c", AT_A_TERMINAL, steps]
    with subprocess.Popen(
        command, cwd=tmp_path, stdin=terminal, stdout=subprocess.PIPE, start_new_session=True
    ) as shell:
        os.close(terminal)
        with suppress(OSError), os.fdopen(keyboard, "r+b", buffering=0, closefd=False) as screen:
            while b"passphrase" not in screen.read(1024):
                pass
            screen.write(f"{PASSPHRASE}\n".encode())
        shown = shell.communicate(timeout=60)[0].decode()
    os.close(keyboard)

    assert shell.returncode == 0 and '"text": "readable in thirty years"' in shown
    [picture] = (path for path in tmp_path.glob("*/people/*/capsules/*/files/*") if path.suffix != ".age")
    assert picture.read_bytes() == b"the picture"
