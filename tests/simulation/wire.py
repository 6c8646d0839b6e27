"""Every request that the functions make passes here, under the SDK's retries, and may be failed."""

import io
import json
import re
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass, field
from unittest import mock

import requests
from botocore.awsrequest import AWSResponse
from botocore.exceptions import ReadTimeoutError
from botocore.httpsession import URLLib3Session
from requests.adapters import HTTPAdapter
from urllib3 import HTTPResponse

from tests.simulation import account, dynamo
from tests.simulation.crowds import current_worker
from tests.simulation.model import keepers, messages, traces
from tests.simulation.model.capsules import MARK
from tests.simulation.model.ledger import Sent
from tests.simulation.model.rules import HOUR
from tests.simulation.shortcuts import shortcuts
from timecapsule_cli.harness.outgoing import Crash
from timecapsule_cli.harness.telegram import refusals
from timecapsule_cli.harness.telegram.chat import Deleted, Edited, Message
from timecapsule_cli.harness.telegram.server import exchange

_CHAT_ID = re.compile(rb'(?:PERSON#|media/|media%2F|"chat_id": |"chat_id"\r\n\r\n)(\d+)')
_WRITES = {"PutItem", "UpdateItem", "BatchWriteItem", "TransactWriteItems", "PUT"}
_LONGEST_BACK_OFF = HOUR
_PATIENCE = 3  # Failures of one capsule that the others may wait for.
_STORAGE_IS_DOWN = 6  # Refusals in a row, after which a send cannot be expected to be recorded.
_LATENCY, _TIME_OUT, _SLOW = 0.01, 10, 40


@dataclass
class Invocation:
    began: float
    deadline: float
    is_run: bool
    storm_after: float  # This many calls, after which they may fail.
    may_be_interrupted: bool = True
    calls: int = 0
    troubled: bool = False
    crashed: bool = False
    storage_failures: int = 0  # How many more AWS calls will fail.
    interruptions: int = 0
    replies: list[Message] = field(default_factory=list)
    formatting_refused_to: int | None = None  # A chat, until the next message arrives.
    # By worker: its last send, until a write for that person lands, and the refusals of storage since.
    unrecorded: dict[object, Sent] = field(default_factory=dict)
    refusals: Counter = field(default_factory=Counter)

    @property
    def stormy(self):
        return self.calls >= self.storm_after


class Wire:
    def __init__(self, clock, weather, ledger, aws, telegram, *, interrupt, record, start_run):
        self._clock, self._weather, self._ledger = clock, weather, ledger
        self._aws, self._telegram = aws, telegram
        self._interrupt, self._record, self._start_run = interrupt, record, start_run
        self._table = dynamo.Quirks(weather)
        self.invocations: list[Invocation] = []  # One may land in the middle of another.
        self.calls = 0

    @contextmanager
    def connected(self):
        with (
            mock.patch.object(URLLib3Session, "send", lambda _, request: self._to_aws(request)),
            mock.patch.object(HTTPAdapter, "send", lambda adapter, r, **_: self._to_telegram(adapter, r)),
            mock.patch("socket.getaddrinfo", side_effect=AssertionError("A request got past the wire")),
            shortcuts(self._is_calm, self._exchange),
        ):
            yield

    def _is_calm(self):
        return not self.invocations[-1].stormy and not self._weather.outage("storage down")

    def _begin(self, service, operation, chat, sharing=()):
        """Lets time pass and others cut in, then gives the fault that this call suffers."""
        invocation = self.invocations[-1]
        if invocation.crashed:
            raise Crash
        self.calls += 1
        self._clock.sleep(_LATENCY)
        if service != "ssm":  # Its caller holds a lock, which two containers would not share.
            self._interrupt(invocation, chat)
        fault = self._weather.strike(service, operation, stormy=invocation.stormy)
        invocation.calls += 1
        if fault == "storage fails":
            invocation.storage_failures = self._weather.chance.choice([3, 8, 100])
        if invocation.storage_failures and service != "telegram":
            invocation.storage_failures -= 1
            fault = "500"
        if fault == "slow":
            self._clock.sleep(self._weather.chance.uniform(1, _SLOW))
        if self._clock.now() > invocation.deadline:
            fault = "crash"
        self._record(f"  {service}.{operation} {chat or ''} {fault or ''}")
        if fault:
            invocation.troubled = True
        for each in {chat, *sharing} & self._ledger.writers.keys() if fault else ():
            self._ledger.excuse(self._clock.now() + _LONGEST_BACK_OFF, each)
        if fault == "crash":
            self._crash(invocation)
        return invocation, fault

    def _crash(self, invocation):
        invocation.crashed = True
        for sent in invocation.unrecorded.values():
            sent.outcome_unknown = True
        raise Crash

    def _to_aws(self, request):
        headers = {k.lower(): v.decode() if isinstance(v, bytes) else v for k, v in request.headers.items()}
        service = headers.pop("authorization").partition("/aws4_request")[0].rpartition("/")[2]
        body = request.body.read() if hasattr(request.body, "read") else request.body or b""
        status, headers, reply = self._exchange(service, request.method, request.url, headers, body)
        return AWSResponse(
            request.url, status, headers, HTTPResponse(io.BytesIO(reply), preload_content=False)
        )

    def _exchange(self, service, method, url, headers, body):
        operation = headers.get("x-amz-target", "").rpartition(".")[2] or method
        chat = _chat_in(url.encode() + body)
        is_index = operation == "Query" and b'"IndexName"' in body
        worker = current_worker()
        sharing = map(int, _CHAT_ID.findall(body)) if worker else ()
        invocation, fault = self._begin(service, "index" if is_index else operation, chat, sharing)
        unrecorded = invocation.unrecorded.get(worker)

        def send(body):
            reply = account.request(service, method, url, headers, body)
            if reply[0] == 200 and operation in _WRITES and not self._aws.is_spare_live:
                traces.stored(self._ledger, *self._aws.live.read_write(body, is_json=service != "s3"))
                if unrecorded and unrecorded.chat == chat and "Batch" not in operation:
                    invocation.unrecorded.pop(worker, None)
            return reply

        if fault in ("500", "throttle"):
            status, reply_headers, reply = _aws_refusal(service, throttled=fault == "throttle")
        elif service == "dynamodb":
            status, reply_headers, reply = self._table.answer(operation, body, fault, send)
        elif service == "events":
            status, reply_headers, reply = self._put_events(body)
        else:
            status, reply_headers, reply = send(body)
        if fault and status != 200 and unrecorded:
            invocation.refusals[worker] += 1
            unrecorded.outcome_unknown |= invocation.refusals[worker] >= _STORAGE_IS_DOWN
        self._end(invocation, fault, ReadTimeoutError(endpoint_url=url))
        return status, reply_headers, reply

    def _put_events(self, body):
        """EventBridge, with the template's rule that starts a run."""
        for e in json.loads(body)["Entries"]:
            self._start_run(
                {"source": e["Source"], "detail-type": e["DetailType"], "detail": json.loads(e["Detail"])}
            )
        return 200, {}, b'{"FailedEntryCount": 0}'

    def _to_telegram(self, adapter, request):
        method = "download" if "/file/" in request.url else request.url.rpartition("/")[2]
        body = request.body or b""
        body = body if isinstance(body, bytes) else b"".join(body)  # A large upload comes in blocks.
        chat = _chat_in(body)
        invocation, fault = self._begin("telegram", method, chat)
        failure = self._telegram_failure(fault, chat) or self._upload_failure(method, body)
        failure = failure or self._stall(invocation, method, chat)
        is_styled = re.search(rb'entities(": |"\r\n\r\n)\[\{', body) is not None
        if (
            not failure
            and is_styled
            and invocation.is_run
            and self._weather.happens("formatting refused", 0.04)
        ):
            failure, invocation.formatting_refused_to = refusals.bad_request(_quoting(body)), chat
        if failure:
            self._telegram.refuse("", failure)
        events = self._telegram.chats[chat].events if chat else []
        seen = len(events)
        reply = exchange(self._telegram, request.url, request.headers.get("Content-Type", ""), body)
        self._telegram.recover()
        self._telegram.calls.clear()
        for event in events[seen:]:
            self._witness(invocation, chat, event, is_lost=fault in ("lost reply", "500 after"))
        if reply.status == 403:
            self._weather.injected["Telegram: 403"] += 1
        # The real exception gives the token away like this too.
        self._end(invocation, fault, requests.ReadTimeout(f"Timed out: {request.url}", request=request))
        reply = refusals.HTML_502 if fault == "500 after" else reply
        raw = HTTPResponse(io.BytesIO(reply.body), reply.headers, reply.status, preload_content=False)
        return adapter.build_response(request, raw)

    def _telegram_failure(self, fault, chat):
        if fault in ("short 429", "long 429"):
            wait = self._weather.chance.randint(*((1, 4) if fault == "short 429" else (30, 3 * HOUR)))
            if chat:
                self._ledger.excuse(self._clock.now() + wait + 1, chat)
            return refusals.too_many_requests(wait)
        failures = {
            "401": refusals.Refusal(401, "Unauthorized"),
            "500": refusals.server_error(),
            "502 page": refusals.HTML_502,
        }
        return failures.get(fault)

    def _stall(self, invocation, method, chat):
        """Leaves a letter half sent."""
        capsule = invocation.is_run and method.startswith("send") and self._ledger.writers[chat].reading
        if not capsule or not capsule.stalls or capsule.arrived:
            return None
        capsule.stalls, invocation.troubled = False, True
        self._weather.injected["Telegram: long 429"] += 1
        self._ledger.excuse(self._clock.now() + _LONGEST_BACK_OFF, chat)
        return self._telegram_failure("long 429", chat)

    def _upload_failure(self, method, body):
        mark = MARK.search(body.decode("latin-1")) if method == "sendDocument" else None
        capsule = mark and b"filename=" in body and self._ledger.capsules[int(mark[1])]
        if not capsule or self._clock.now() >= capsule.fails_until:
            return None
        self._weather.injected["Telegram: upload keeps failing"] += 1
        capsule.failed_uploads += 1
        if capsule.failed_uploads <= _PATIENCE:
            self._ledger.excuse(self._clock.now() + _LONGEST_BACK_OFF, capsule.writer)
        return refusals.server_error()

    def _witness(self, invocation, chat, event, *, is_lost):
        if isinstance(event, Deleted):
            self._record(f"    deleted {event.message.id}")
            traces.removed(self._ledger, chat, event.message)
        elif isinstance(event, Edited):
            keepers.edited(self._ledger, chat, event.message)
        elif isinstance(event, Message):
            self._record(f"    {event.file.kind if event.file else 'text'} {event.text!r}")
            began = invocation.began if invocation.is_run else None
            sent = Sent(
                chat, event, self._clock.now(), began, invocation.formatting_refused_to == chat, is_lost
            )
            invocation.unrecorded[current_worker()], invocation.refusals[current_worker()] = sent, 0
            invocation.formatting_refused_to = None
            invocation.replies.append(event)
            messages.judge(self._ledger, sent)

    def _end(self, invocation, fault, silence):
        if fault == "crash after":
            self._crash(invocation)
        if fault == "lost reply":
            self._clock.sleep(_TIME_OUT)
            raise silence


def _chat_in(request):
    found = _CHAT_ID.search(request)
    return int(found[1]) if found else None


def _quoting(body):
    """Telegram's description of a bad link repeats the link, which must not reach a log."""
    link = re.search(rb"https://[\w./]+", body)
    return f"entity URL '{link[0].decode()}' is invalid: Wrong HTTP URL" if link else "ENTITIES_TOO_LONG"


def _aws_refusal(service, *, throttled):
    if service == "s3":
        status, code = (503, "SlowDown") if throttled else (500, "InternalError")
        return status, {}, f"<Error><Code>{code}</Code></Error>".encode()
    status, code = (400, "ThrottlingException") if throttled else (500, "InternalServerError")
    return status, {}, json.dumps({"__type": code}).encode()
