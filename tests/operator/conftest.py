import pytest


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def _commands(quick_commands):
    """Every test here runs them."""


@pytest.fixture
def at_a_terminal(monkeypatch):
    monkeypatch.setattr("timecapsule_cli.operator.terminal.has_terminal", lambda: True)
