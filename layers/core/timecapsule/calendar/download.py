"""Fetches a feed from a public address, within limits on time and size."""

import logging
import socket
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from typing import IO, Any
from urllib.parse import urljoin

import requests
from requests_hardened import Config, HTTPSession
from requests_hardened.ip_filter import InvalidIPAddress
from urllib3.exceptions import HTTPError, ReadTimeoutError

from timecapsule.calendar import limits
from timecapsule.calendar.address import check_address, is_trusted
from timecapsule.calendar.failure import FeedFailed
from timecapsule.domain.events import Problem

# Outlook answers agents that it does not know with an error or a loop of redirects.
_HEADERS = {"User-Agent": "Mozilla/5.0 (Linux) Chrome/139", "Accept": "text/calendar, */*"}
_REFUSALS = (401, 403, 404, 410)
_CONNECT_SECONDS = 3

# Each of these can log the address, which is a password.
for _name in ("requests_hardened.ip_filter", "urllib3.connection", "urllib3.connectionpool"):
    logging.getLogger(_name).disabled = True


def download(address: str, trusted_hosts: Sequence[str], file: IO[bytes]) -> None:
    """Appends the feed to `file`.

    A socket's timeout covers neither a name's lookup nor a host that sends a byte now and then. So the
    work is done on another thread, whose sockets are shut when the time is up.
    """
    sockets = _Sockets()
    outcome: Future[Problem | None] = Future()

    def work() -> None:
        problem: Problem | None = Problem.READER_FAILED
        try:
            problem = _attempt(address, trusted_hosts, file, sockets)
        finally:
            outcome.set_result(problem)

    threading.Thread(target=work, daemon=True).start()
    try:
        problem = outcome.result(limits.LONGEST_DOWNLOAD_SECONDS)
    except TimeoutError:
        problem = Problem.TOO_SLOW
    sockets.shut()
    if problem:
        raise FeedFailed(problem)


class _Sockets:
    """The sockets of one download, kept so that another thread can interrupt it."""

    def __init__(self) -> None:
        self._sockets: list[socket.socket] = []
        self._is_shut = False

    def watch(self, session: requests.Session) -> None:
        adapter: Any
        for adapter in session.adapters.values():
            pools = adapter.poolmanager.pool_classes_by_scheme
            adapter.poolmanager.pool_classes_by_scheme = {name: self._watched(pools[name]) for name in pools}

    def shut(self) -> None:
        self._is_shut = True
        for one in self._sockets:
            with suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)

    def _watched(self, pool: Any) -> type:
        def connect(connection: Any) -> None:
            pool.ConnectionCls.connect(connection)
            self._sockets.append(connection.sock)
            if self._is_shut:
                self.shut()

        connection = type("Connection", (pool.ConnectionCls,), {"connect": connect})
        return type("Pool", (pool,), {"ConnectionCls": connection})


def _attempt(
    address: str, trusted_hosts: Sequence[str], file: IO[bytes], sockets: _Sockets
) -> Problem | None:
    """Returns the problem and drops the error, whose text would quote the address."""
    try:
        return _follow(address, trusted_hosts, file, sockets)
    except InvalidIPAddress:
        return Problem.NOT_PUBLIC_HTTPS
    except (requests.RequestException, HTTPError, ValueError) as error:
        is_slow = any(isinstance(cause, ReadTimeoutError) for cause in error.args)
        return Problem.TOO_SLOW if is_slow else Problem.UNREACHABLE
    except OSError:  # The file could not be written.
        return Problem.READER_FAILED


def _follow(address: str, trusted_hosts: Sequence[str], file: IO[bytes], sockets: _Sockets) -> Problem | None:
    cookies = requests.cookies.RequestsCookieJar()
    for _ in range(limits.MOST_REDIRECTS + 1):
        checked = check_address(address, trusted_hosts)
        if checked is None:
            return Problem.NOT_PUBLIC_HTTPS
        with _session(public_only=not is_trusted(checked, trusted_hosts)) as session:
            session.cookies = cookies
            sockets.watch(session)
            with session.get(checked, headers=_HEADERS, stream=True) as response:
                if not response.is_redirect:
                    return _save(response, file)
                address = urljoin(checked, response.headers["Location"].replace(" ", "%20"))
    return Problem.UNREACHABLE


def _session(*, public_only: bool) -> requests.Session:
    session: requests.Session = HTTPSession(
        Config(
            ip_filter_enable=public_only,
            ip_filter_allow_loopback_ips=False,
            never_redirect=True,
            default_timeout=(_CONNECT_SECONDS, limits.LONGEST_DOWNLOAD_SECONDS),
        )
    )
    session.trust_env = False
    session.hooks["response"].append(_close_redirect)
    return session


def _close_redirect(response: requests.Response, **_: Any) -> None:
    """requests would read its whole body, of any size, even though it does not follow it."""
    if response.is_redirect:
        response.close()


def _save(response: requests.Response, file: IO[bytes]) -> Problem | None:
    if response.status_code != 200:
        return Problem.REFUSED if response.status_code in _REFUSALS else Problem.UNREACHABLE
    size = 0
    for block in response.iter_content(2**16):  # Counted after decompression.
        size += len(block)
        if size > limits.LARGEST_BYTES:
            return Problem.TOO_BIG
        file.write(block)
    return None
