"""Carries the SDK's JSON calls to ministack for less than urllib3 and awscrt would charge.

The SDK still checks, signs, retries and parses each call. S3's go the usual way.
"""

import socket
from contextlib import contextmanager, suppress
from functools import cache
from queue import Empty, SimpleQueue
from types import SimpleNamespace
from unittest import mock
from urllib.parse import urlsplit

from botocore import auth, useragent
from botocore.awsrequest import AWSResponse
from botocore.httpsession import URLLib3Session
from urllib3.util import wait_for_read

PATIENCE_SECONDS = 120


@contextmanager
def quick_wire(url):
    usual_send, address, idle = URLLib3Session.send, urlsplit(url), SimpleQueue()

    def send(session, request):
        if request.url != f"{url}/" or "X-Amz-Target" not in request.headers:
            return usual_send(session, request)
        connection = _still_open(idle) or socket.create_connection(
            (address.hostname, address.port), PATIENCE_SECONDS
        )
        connection.sendall(_written(request, address.netloc))
        response = _read_response(connection, request.url)
        if response.headers.get("connection") == "close":
            connection.close()
        else:
            idle.put(connection)
        return response

    sanitize = useragent.sanitize_user_agent_string_component
    with (
        mock.patch.object(URLLib3Session, "send", send),
        mock.patch.dict(auth.AUTH_TYPE_MAPS, v4=auth.SigV4Auth),  # As in the layer, which has no awscrt.
        mock.patch.object(useragent, sanitize.__name__, cache(sanitize)),
    ):
        yield
    while not idle.empty():
        idle.get().close()


def _still_open(idle):
    with suppress(Empty):
        while wait_for_read(connection := idle.get_nowait(), timeout=0):  # The server has hung up.
            connection.close()
        return connection
    return None


def _written(request, host):
    headers = "".join(
        f"{name}: {value.decode() if isinstance(value, bytes) else value}\r\n"
        for name, value in request.headers.items()
    )
    return f"POST / HTTP/1.1\r\nHost: {host}\r\n{headers}\r\n".encode() + request.body


def _read_response(connection, url):
    with connection.makefile("rb") as stream:
        status = int(stream.readline().split()[1])
        headers = {}
        while line := stream.readline().strip():
            name, _, value = line.decode().partition(":")
            headers[name.lower()] = value.strip()
        body = stream.read(int(headers["content-length"]))
    return AWSResponse(url, status, headers, SimpleNamespace(stream=lambda: [body]))
