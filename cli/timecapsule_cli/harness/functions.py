"""The real handlers, run in this process as Lambda would run them."""

import importlib.util
import threading
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from types import ModuleType
from typing import Any
from unittest import mock
from urllib.parse import urlsplit

import boto3

from timecapsule_cli.harness.clock import real_now
from timecapsule_cli.harness.environment import locally
from timecapsule_cli.harness.sources import project_root, read_template
from timecapsule_cli.harness.stack import Json, Stack

_CREDENTIALS_LAST = timedelta(minutes=45)

# Each function's module keeps one set of services, so stacks in one process take turns with it.
_warm: dict[str, "Function"] = {}
_starting = threading.Lock()


@dataclass(frozen=True)
class Context:
    function_name: str
    invoked_function_arn: str
    memory_limit_in_mb: int
    aws_request_id: str
    get_remaining_time_in_millis: Callable[[], int]
    function_version: str = "$LATEST"


class Function:
    def __init__(self, stack: Stack, logical_id: str, monotonic: Callable[[], float]) -> None:
        self._stack, self._logical_id, self._monotonic = stack, logical_id, monotonic
        self._configuration = stack.configuration(logical_id)
        self._started = real_now()
        self.overrides: dict[str, str] = {}  # Environment variables for the next cold start.

    @property
    def app(self) -> ModuleType:
        return _load_app(self._logical_id)

    def invoke(self, event: Json, *, timeout: float | None = None) -> Any:
        self._start_if_cold()
        deadline = self._monotonic() + (self._configuration["Timeout"] if timeout is None else timeout)
        context = Context(
            self._configuration["FunctionName"],
            self._configuration["FunctionArn"],
            self._configuration["MemorySize"],
            str(uuid.uuid4()),
            lambda: max(0, int((deadline - self._monotonic()) * 1000)),
        )
        return self.app.handler(event, context)

    def stop(self) -> None:
        """Makes the next invocation a cold start."""
        _warm.pop(self._logical_id, None)

    def _start_if_cold(self) -> None:
        with _starting:
            if _warm.get(self._logical_id) is self and real_now() - self._started < _CREDENTIALS_LAST:
                return
            environment = self._stack.environment(self._logical_id) | self.overrides
            with locally(environment), mock.patch("boto3.Session", new_session):
                self.app.services.cache_clear()
                self.app.services()
            _warm[self._logical_id], self._started = self, real_now()


def new_session() -> boto3.Session:
    """A session reads its credentials at its first client, by when the role's have left the environment."""
    session = boto3.session.Session()
    session.get_credentials()
    return session


@cache
def _load_app(logical_id: str) -> ModuleType:
    folder = read_template()["Resources"][logical_id]["Properties"]["CodeUri"]
    spec = importlib.util.spec_from_file_location(logical_id, project_root() / folder / "app.py")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def url_event(url: str, body: str, *, secret: str | None, base64: bool = False) -> Json:
    """What a Function URL makes of Telegram's POST."""
    host = urlsplit(url).netloc
    headers = {"content-type": "application/json", "host": host}
    if secret is not None:
        headers["x-telegram-bot-api-secret-token"] = secret
    return {
        "version": "2.0",
        "routeKey": "$default",
        "rawPath": "/",
        "rawQueryString": "",
        "headers": headers,
        "requestContext": {
            "domainName": host,
            "http": {"method": "POST", "path": "/", "protocol": "HTTP/1.1"},
        },
        "body": body,
        "isBase64Encoded": base64,
    }


def tick_event(at: datetime) -> Json:
    return {
        "version": "0",
        "source": "aws.events",
        "detail-type": "Scheduled Event",
        "time": f"{at:%Y-%m-%dT%H:%M:%SZ}",
        "detail": {},
    }
