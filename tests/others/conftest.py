import pytest

from tests.operator.conftest import _commands, _own_folder

__all__ = ["_commands", "_own_folder"]


@pytest.fixture
def mira(bot):
    return bot.person("Mira")


@pytest.fixture
def lena(bot):
    return bot.person("Lena")


@pytest.fixture
def sam(bot):
    return bot.person("Sam")
