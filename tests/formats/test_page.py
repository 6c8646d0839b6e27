"""docs/formats.md must be enough to read a letter, with this project gone."""

import os
import pty
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_args

import pytest

from tests.operator.commands import PASSPHRASE, timecapsule
from timecapsule.domain.due import Day, Instant
from timecapsule.domain.richtext import RichText
from timecapsule.storage.kinds import DOCUMENTS, KINDS

PAGE = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")

# age reads a passphrase only from its controlling terminal, which a new session gets by opening one.
AT_A_TERMINAL = (
    "import os, sys; os.open(os.ttyname(0), os.O_RDWR); os.execvp('sh', ['sh', '-ec', sys.argv[1]])"
)


def records_within(*kinds):
    """These and every record nested in them. Texts and dues are values, with a table of their own."""
    found = set()
    for kind in kinds:
        if is_dataclass(kind) and kind not in (RichText, Day, Instant):
            found |= {kind} | records_within(*(field.type for field in fields(kind)))
        elif arguments := get_args(kind):
            found |= records_within(*arguments)
    return found


RECORDS = sorted(records_within(*KINDS, *DOCUMENTS), key=str)


@pytest.mark.parametrize("kind", RECORDS, ids=lambda kind: kind.__name__)
def test_each_records_table_names_exactly_its_stored_fields(kind):
    title = re.sub(r"(?<=.)[A-Z]", lambda letter: f" {letter[0].lower()}", kind.__name__)
    section = re.search(rf"^### {title}\n(.*?)^#", PAGE, re.MULTILINE | re.DOTALL)
    assert section, f"No section is headed {title}"
    first_cells = re.findall(r"^\| (`.*?) \|", section[1], re.MULTILINE)
    stored = [field.name for field in fields(kind) if field.name != "unknown" and not field.metadata]
    assert sorted(re.findall(r"`(\w+)`", " ".join(first_cells))) == sorted(stored)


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
