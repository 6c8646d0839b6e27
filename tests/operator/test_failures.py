"""Finding the stack, and what the operator reads when that or anything else fails."""

import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from botocore.exceptions import (
    ClientError,
    ConfigParseError,
    EndpointConnectionError,
    MissingDependencyException,
)

from tests.operator.commands import OTHER_TOKEN, timecapsule
from timecapsule.storage.aws import StorageDown
from timecapsule_cli.harness.telegram.api import TOKEN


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


@pytest.fixture
def failing_with(monkeypatch):
    def run(error):
        monkeypatch.setattr("timecapsule_cli.operator.doctor.find_stack", Mock(side_effect=error))
        return timecapsule("doctor")

    return run


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        (ValueError("the disk\nis upside down"), "Unexpected ValueError: the disk is upside down"),
        (KeyError("HomeTimezone"), "KeyError: 'HomeTimezone'"),
        (TypeError("'int' object can't take 'str'"), "TypeError: 'int' object can't take 'str'"),
        (ConfigParseError(path="~/.aws/config"), "Unable to parse config file: ~/.aws/config"),
        (MissingDependencyException(msg="awscrt"), 'pip install --upgrade "boto3[crt]"'),
        (ClientError({"Error": {"Code": "Odd", "Message": "Not today."}}, "Get"), "(Odd: Not today)"),
        (StorageDown("ThrottlingException"), "ThrottlingException"),
    ],
)
def test_an_unexpected_error_names_its_cause(failing_with, error, cause):
    assert "connection" not in failing_with(error).failed(cause)


def test_a_connection_that_fails_is_called_one(failing_with):
    failing_with(EndpointConnectionError(endpoint_url="http://127.0.0.1:1")).failed("Check the connection")


@pytest.mark.parametrize(
    "secret",
    [
        TOKEN,
        OTHER_TOKEN,
        "AGE-SECRET-KEY-1" + "QPZRY9X8GF" * 5,
        "0123456789abcdef01234567",
        "wJalrXUtnFEMI/KMDENG/bPxRfiCYEXAMPLEKEYS",
        repr("Dear me, keep going"),
        repr("Dear me, don't stop"),
        repr(b"Dear me, keep going"),
    ],
)
def test_an_error_shows_no_secret_and_no_quoted_words(failing_with, secret):
    failing_with(ValueError(f"bad {secret} here")).failed("ValueError: bad [hidden] here")


@pytest.mark.parametrize("quote", [str, repr, str.encode])
def test_an_error_does_not_show_the_passphrase(bot, monkeypatch, quote):
    error = RuntimeError(f"cannot use {quote('zwölf')}")
    monkeypatch.setattr("timecapsule_cli.operator.container.lock", Mock(side_effect=error))
    failed = timecapsule("backup", "all", on=bot, TIMECAPSULE_PASSPHRASE="zwölf").failed("cannot use")
    assert "zw" not in failed


def test_the_commands_need_nothing_from_the_sandbox_extra():
    script = (
        "import sys\n"
        "sys.modules.update(dict.fromkeys(['ministack', 'samtranslator', 'time_machine']))\n"
        "from timecapsule_cli.main import main; main(['--help'])"
    )
    shown = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert all(f"\n  {name} " in shown for name in ("setup", "doctor", "backup", "restore", "open", "move"))
