"""Fixtures that run the real handlers locally. Only a test that asks for one starts ministack."""

import gc
import itertools
import socket
import subprocess
from datetime import UTC, datetime
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pyrage
import pytest

from tests.forking import forking_run
from tests.network import loopback_only
from tests.operator.commands import QuickPassphrase
from tests.sdk import KeptClients
from tests.shapes import exchange_faults
from tests.wire import quick_wire
from timecapsule.calendar import reading
from timecapsule.messages.catalogues import compile_catalogues
from timecapsule_cli.harness import stack as stacks
from timecapsule_cli.harness.bot import Bot, skipped_waits
from timecapsule_cli.harness.clock import movable_clock
from timecapsule_cli.harness.cloud import OWN_SERVER, local_cloud
from timecapsule_cli.harness.environment import locally
from timecapsule_cli.harness.outgoing import Outgoing
from timecapsule_cli.harness.person import Person
from timecapsule_cli.harness.telegram.api import BotApi
from timecapsule_cli.harness.telegram.server import serve
from timecapsule_cli.operator import stack as operator_stack

START = datetime(2026, 12, 25, 12, tzinfo=UTC)
UVICORN = ("-P", str(Path(__file__).with_name("ministack_server.py")))
connect_once = cache(operator_stack.connect)
stack_numbers = itertools.count(1)


def pytest_configure():
    # By default the collector walks the SDK's models and every collected test over and over.
    gc.set_threshold(50_000, 20, 100)
    compile_catalogues()


def pytest_collection_finish():
    gc.freeze()


def pytest_sessionfinish():
    gc.collect()
    gc.freeze()  # Or pytest and Python each walk the whole heap several more times on their way out.


@pytest.fixture(scope="session", autouse=True)
def _no_real_account():
    with locally({}):
        yield


@pytest.fixture(autouse=True)
def _no_network(monkeypatch):
    """Fails the test afterwards too, since the product may swallow the error."""
    strays = []
    for owner, name, position in [
        (socket.socket, "connect", 1),
        (socket.socket, "connect_ex", 1),
        (socket, "getaddrinfo", 0),
    ]:
        monkeypatch.setattr(owner, name, loopback_only(getattr(owner, name), position, strays))
    yield
    assert not strays, f"The test reached for the network: {strays}"


@pytest.fixture(autouse=True)
def wrong_shapes(monkeypatch):
    """Fails a test in which a call to the stand-in, or its answer, is not of the Bot API's shape."""
    exchanges, answer = [], BotApi._answer

    def recorded(api, token, call):
        response = answer(api, token, call)
        if call.method != "download":
            exchanges.append((call.method, call.params, response))
        return response

    def take():
        faults = {fault for exchange in exchanges for fault in exchange_faults(*exchange)}
        exchanges.clear()
        return sorted(faults)

    monkeypatch.setattr(BotApi, "_answer", recorded)
    yield take
    assert take() == []


@pytest.fixture(scope="session")
def cloud():
    with local_cloud(server=UVICORN if find_spec("uvicorn") else OWN_SERVER) as cloud, quick_wire(cloud.url):
        yield cloud


@pytest.fixture(scope="session")
def _stand_in():
    api = BotApi()
    with serve(api) as url:
        yield api, url


@pytest.fixture(scope="session")
def telegram_url(_stand_in):
    return _stand_in[1]


@pytest.fixture
def telegram(_stand_in):
    api, _ = _stand_in
    api.reset()
    return api


@pytest.fixture
def posted():
    return []


@pytest.fixture
def writer(telegram, posted):
    """Someone on the stand-in with no bot behind it. Their updates go to `posted`."""
    return Person(telegram, lambda update: posted.append(update) or 200, 7, "Writer")


@pytest.fixture
def clock():
    """Stands still at noon UTC on Friday, 25 December 2026 until it is moved."""
    with movable_clock(START, ticking=False) as clock:
        yield clock


@pytest.fixture
def outgoing():
    outgoing = Outgoing()
    with outgoing.watching():
        yield outgoing


@pytest.fixture
def _no_waiting(clock):
    with skipped_waits(clock):
        yield


@pytest.fixture(scope="session")
def _kept_clients():
    return KeptClients()


@pytest.fixture
def _quick_cold_starts(_kept_clients):
    with _kept_clients.in_use():
        yield


@pytest.fixture(scope="session")
def _forking_run(tmp_path_factory):
    with forking_run(tmp_path_factory.mktemp("children"), reading._environment()) as run:
        yield run


@pytest.fixture
def _forked_children(request, monkeypatch, _forking_run):
    if not request.node.get_closest_marker("unforked"):
        forking = SimpleNamespace(**vars(subprocess) | {"run": _forking_run})
        monkeypatch.setattr(reading, "subprocess", forking)


@pytest.fixture
def _shared_clients(monkeypatch):
    monkeypatch.setattr(operator_stack, "connect", connect_once)


@pytest.fixture
def quick_commands(monkeypatch, _shared_clients):
    """Spares the operator's commands scrypt and new SDK clients, which would be most of their cost."""
    monkeypatch.setattr(pyrage, "passphrase", QuickPassphrase)


@pytest.fixture(scope="session")
def _open_stack(cloud, telegram_url):
    return stacks.deploy(cloud, "timecapsule", {"Access": "open", "TelegramApiUrl": telegram_url})


@pytest.fixture
def bot(_open_stack, telegram, clock, outgoing, _no_waiting, _quick_cold_starts, _forked_children):
    """An empty open-access bot whose home zone is UTC."""
    _open_stack.empty()
    bot = Bot(_open_stack, telegram, clock, outgoing)
    bot.set_up()
    return bot


@pytest.fixture
def person(bot):
    return bot.person()


@pytest.fixture
def deploy(cloud, telegram_url, telegram, clock, outgoing, _no_waiting, _quick_cold_starts):
    """A bot on a stack of its own: `deploy(Access="invite")`, or `deploy(secrets=False)` before set-up."""

    def deploy(*, secrets=True, **parameters):
        parameters = {"Access": "open", "TelegramApiUrl": telegram_url, **parameters}
        bot = Bot(stacks.deploy(cloud, f"other-{next(stack_numbers)}", parameters), telegram, clock, outgoing)
        if secrets:
            bot.set_up()
        return bot

    return deploy


@pytest.fixture
def asked(bot, person):
    """The person, five minutes after the evening question."""
    person.say("/daily 21:00")
    bot.run_until("2026-12-25 21:05")
    return person
