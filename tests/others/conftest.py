import pytest

from tests.operator.conftest import _own_folder, _quick_passphrase, _shared_clients

__all__ = ["_own_folder", "_quick_passphrase", "_shared_clients"]


@pytest.fixture
def mira(bot):
    return bot.person("Mira")


@pytest.fixture
def lena(bot):
    return bot.person("Lena")


@pytest.fixture
def sam(bot):
    return bot.person("Sam")
