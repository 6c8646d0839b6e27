from functools import cache

import pyrage
import pytest

from tests.operator.commands import QuickPassphrase
from timecapsule_cli.operator import stack

connect_once = cache(stack.connect)


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _quick_passphrase(monkeypatch):
    monkeypatch.setattr(pyrage, "passphrase", QuickPassphrase)


@pytest.fixture(autouse=True)
def _shared_clients(monkeypatch):
    """Making them afresh would be most of the cost of each command."""
    monkeypatch.setattr(stack, "connect", connect_once)


@pytest.fixture
def at_a_terminal(monkeypatch):
    monkeypatch.setattr("timecapsule_cli.operator.terminal.has_terminal", lambda: True)
