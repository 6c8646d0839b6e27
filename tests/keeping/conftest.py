import pytest

from tests.keeping.steps import new_keeper
from tests.operator.conftest import _commands, _own_folder

__all__ = ["_commands", "_own_folder"]


@pytest.fixture
def keeper(bot):
    return new_keeper(bot)
