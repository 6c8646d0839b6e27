"""Every request that the product makes to AWS or Telegram, to count or to fail.

The seam is at HTTP, under the SDK's retries: a retry is one more call, and a write whose reply was lost
is really sent twice.
"""

import io
import json
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar
from unittest import mock
from urllib.parse import urlsplit

import requests
from botocore.awsrequest import AWSResponse
from botocore.exceptions import ReadTimeoutError
from botocore.httpsession import URLLib3Session
from requests.adapters import HTTPAdapter
from urllib3 import HTTPResponse

from timecapsule_cli.harness.cloud import OWN_AGENT

# "crash" kills the function before the call and "crash after" once the call has taken effect.
# "error" is a 500 and "throttle" a request to slow down, both without effect.
Fault = Literal["crash", "crash after", "lost reply", "error", "throttle"]
T = TypeVar("T")


class Crash(BaseException):
    """The function's process died. Whatever catches this can make no further call."""


@dataclass(frozen=True)
class Call:
    service: str  # dynamodb, s3, ssm or telegram
    operation: str  # Such as Query or sendMessage. For S3, the HTTP method.
    body: Any = field(repr=False, compare=False)

    @property
    def name(self) -> str:
        return f"{self.service}.{self.operation}"


@dataclass
class _Plan:
    action: Fault | Callable[[], object]
    to: str
    at: int
    times: int | None
    seen: int = 0


class Outgoing:
    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.failed: list[Call] = []
        # As EventBridge would pass them to the delivery function.
        self.run_requests: list[dict[str, Any]] = []
        self.crashed = False
        self._plans: list[_Plan] = []
        self._lock = threading.Lock()

    def count(self, to: str = "") -> int:
        """Calls whose name starts with `to`, such as "dynamodb" or "telegram.send"."""
        return sum(call.name.startswith(to) for call in self.calls)

    def fail(self, fault: Fault, *, at: int = 1, to: str = "", times: int | None = 1) -> None:
        """Fails the `at`th matching call from now, and `times` in a row. None is until `recover`."""
        self._plans.append(_Plan(fault, to, at, times))

    def before(self, action: Callable[[], object], *, at: int = 1, to: str = "") -> None:
        """Runs `action` just before the `at`th matching call from now, which stages a race."""
        self._plans.append(_Plan(action, to, at, 1))

    def recover(self) -> None:
        self._plans.clear()

    def clear(self) -> None:
        self.recover()
        self.calls.clear()
        self.failed.clear()

    @contextmanager
    def watching(self) -> Iterator[None]:
        send_aws, send_telegram = URLLib3Session.send, HTTPAdapter.send

        def to_aws(session: URLLib3Session, request: Any) -> Any:
            if OWN_AGENT in _header(request, "User-Agent"):
                return send_aws(session, request)
            call = _aws_call(request)
            if call.name == "events.PutEvents":
                self.run_requests += (
                    {"source": e["Source"], "detail-type": e["DetailType"], "detail": json.loads(e["Detail"])}
                    for e in json.loads(request.body)["Entries"]
                )
            return self._pass(
                call,
                send=lambda: send_aws(session, request),
                refuse=lambda throttled: _aws_refusal(call, request.url, throttled),
                silence=ReadTimeoutError(endpoint_url=request.url),
            )

        def to_telegram(adapter: HTTPAdapter, request: Any, **options: Any) -> Any:
            path = urlsplit(request.url).path
            if not path.startswith(("/bot", "/file/bot")):  # A calendar's host, which `Feeds` can make fail.
                return send_telegram(adapter, request, **options)
            return self._pass(
                Call(
                    "telegram", "download" if path.startswith("/file/") else path.split("/")[-1], request.body
                ),
                send=lambda: send_telegram(adapter, request, **options),
                refuse=lambda throttled: adapter.build_response(request, _telegram_refusal(throttled)),
                # The real exception gives the token away like this too.
                silence=requests.ReadTimeout(f"Read timed out: {request.url}", request=request),
            )

        with (
            mock.patch.object(URLLib3Session, "send", to_aws),
            mock.patch.object(HTTPAdapter, "send", to_telegram),
        ):
            yield

    def _pass(
        self, call: Call, *, send: Callable[[], T], refuse: Callable[[bool], T], silence: Exception
    ) -> T:
        fault = None
        for action in self._record(call):
            if callable(action):
                action()
            else:
                fault = action
        if fault is None:
            return send()
        self.failed.append(call)
        if fault in ("error", "throttle"):
            return refuse(fault == "throttle")
        if fault != "crash":
            send()
        if fault == "lost reply":
            raise silence
        self.crashed = True
        raise Crash

    def _record(self, call: Call) -> list[Fault | Callable[[], object]]:
        with self._lock:
            if self.crashed:
                raise Crash
            self.calls.append(call)
            plans = [plan for plan in self._plans if call.name.startswith(plan.to)]
            for plan in plans:
                plan.seen += 1
            return [
                p.action for p in plans if p.at <= p.seen and (p.times is None or p.seen < p.at + p.times)
            ]


def _header(request: Any, name: str) -> str:
    value = request.headers.get(name, "")
    return value.decode() if isinstance(value, bytes) else str(value)


def _aws_call(request: Any) -> Call:
    service = _header(request, "Authorization").partition("/aws4_request")[0].rpartition("/")[2]
    return Call(service, _header(request, "X-Amz-Target").rpartition(".")[2] or request.method, request.body)


def _aws_refusal(call: Call, url: str, throttled: bool) -> AWSResponse:
    if call.service == "s3":
        status, code = (503, "SlowDown") if throttled else (500, "InternalError")
        body = f"<Error><Code>{code}</Code><Message>Injected</Message></Error>"
    else:
        status, code = (400, "ThrottlingException") if throttled else (500, "InternalServerError")
        body = json.dumps({"__type": code, "message": "Injected"})
    headers: Any = {}
    return AWSResponse(url, status, headers, HTTPResponse(io.BytesIO(body.encode()), preload_content=False))


def _telegram_refusal(throttled: bool) -> HTTPResponse:
    status, description = (
        (429, "Too Many Requests: retry after 1") if throttled else (500, "Internal Server Error")
    )
    wait = {"parameters": {"retry_after": 1}} if throttled else {}
    body = json.dumps({"ok": False, "error_code": status, "description": description, **wait})
    return HTTPResponse(io.BytesIO(body.encode()), status=status, preload_content=False)
