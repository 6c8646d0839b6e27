"""Finding the stack, and what the operator reads when that or anything else fails."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.operator.commands import timecapsule


@pytest.fixture
def _shared_clients():
    """These tests change the region and the credentials, so each command connects for itself."""


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_stack_and_region_come_from_samconfig(bot, encoding):
    config = (
        '[default.global.parameters]\nstack_name = "overridden"\n'
        f'[default.deploy.parameters]\nstack_name = "{bot.stack.name}"\nregion = "us-east-1"\n'
    )
    Path("samconfig.toml").write_text(config, encoding=encoding, newline="\r\n")
    timecapsule("backup", "all", AWS_DEFAULT_REGION=None, AWS_REGION=None).succeeded()


def test_each_failure_is_one_line_that_names_the_fix(bot, person):
    person.say("/start")
    timecapsule("doctor").failed("--stack")
    timecapsule("doctor", "--stack", "absent").failed("no stack absent")
    timecapsule("doctor", "--profile", "absent", on=bot).failed("--profile")
    timecapsule("doctor", on=bot, AWS_DEFAULT_REGION=None, AWS_REGION=None).failed("--region")
    timecapsule("doctor", on=bot, AWS_ACCESS_KEY_ID=None, AWS_SECRET_ACCESS_KEY=None).failed("Sign in")
    timecapsule("backup", "all", "--table", "absent", on=bot).failed("check the names")
    timecapsule("backup", "absent/all", on=bot).failed("Cannot write in absent")
    timecapsule("backup", "all", on=bot, TIMECAPSULE_PASSPHRASE="").failed("TIMECAPSULE_PASSPHRASE")
    os.mkfifo("pipe")
    timecapsule("backup", "pipe", on=bot).failed("not an ordinary file")
    timecapsule("open", "absent").failed("No such file")
    assert timecapsule("move", "@name", 2).failed("OLD").text.count("\n") == 1
    Path("samconfig.toml").write_text("stack_name = ")
    timecapsule("doctor").failed("samconfig.toml cannot be read")


def test_an_unexpected_error_does_not_show_its_message(monkeypatch):
    def fail(*_, **__):
        raise ValueError("someone's words")

    monkeypatch.setattr("timecapsule_cli.operator.doctor.find_stack", fail)
    assert "words" not in timecapsule("doctor").failed("Unexpected ValueError")


def test_the_commands_need_nothing_from_the_sandbox_extra():
    script = (
        "import sys\n"
        "sys.modules.update(dict.fromkeys(['ministack', 'samtranslator', 'time_machine', 'yaml']))\n"
        "from timecapsule_cli.main import main; main(['--help'])"
    )
    shown = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert all(f"\n  {name} " in shown for name in ("setup", "doctor", "backup", "restore", "open", "move"))
