"""Runs the operator's real commands in this process, against a simulated stack."""

import os
from importlib import import_module
from unittest import mock

import click
import pyrage

from tests.simulation.account import ADDRESS, WEBHOOK_URL


def run(stack, name, *arguments):
    """Why it failed, or nothing. CloudFormation is not simulated, and scrypt would take a second."""
    module = import_module(f"timecapsule_cli.operator.{name}")
    with (
        mock.patch.object(module, "find_stack", lambda **_: _as_found(stack)),
        mock.patch.dict(os.environ, TIMECAPSULE_PASSPHRASE="a simulated passphrase"),
        mock.patch.object(pyrage.passphrase, "encrypt", lambda key, _: key),
        mock.patch.object(pyrage.passphrase, "decrypt", lambda key, _: key),
    ):
        try:
            getattr(module, name).main([*map(str, arguments), "--yes"], name, standalone_mode=False)
        except click.ClickException as failure:
            return failure.message
    return ""


def _as_found(stack):
    # Imported here, since a bug is planted as its module is first imported.
    from timecapsule.storage.bucket import Bucket
    from timecapsule.storage.table import Table
    from timecapsule_cli.operator.stack import Stack, connect

    aws, parameters = connect(None, None), {"TelegramApiUrl": ADDRESS}
    table, bucket = Table(aws, stack.name), Bucket(aws, stack.name)
    return Stack(stack.name, aws, "CREATE_COMPLETE", parameters, [], WEBHOOK_URL, table, bucket)
