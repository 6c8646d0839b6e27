"""Counts what the functions ask of AWS, in the units that AWS bills."""

import json
import threading
from base64 import b64decode
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from typing import Any
from unittest import mock

from botocore.httpsession import URLLib3Session

from timecapsule_cli.harness.cloud import OWN_AGENT
from timecapsule_cli.harness.stack import Json

_READ_BYTES, _WRITE_BYTES = 4096, 1024


def item_bytes(item: Json) -> int:
    """The size that DynamoDB gives an item in its wire form."""
    return sum(len(name.encode()) + _value_bytes(value) for name, value in item.items())


def _value_bytes(typed: Json) -> int:
    [(kind, value)] = typed.items()
    match kind:
        case "S":
            return len(value.encode())
        case "N":
            return 1 + ceil(len(value) / 2)
        case "B":
            return len(b64decode(value) if isinstance(value, str) else value)
        case "M":
            return 3 + len(value) + item_bytes(value)
        case "L":
            return 3 + len(value) + sum(map(_value_bytes, value))
        case _:
            return 1


class Meter:
    def __init__(self) -> None:
        self.used: Counter[str] = Counter()
        self._written: dict[str, Json] = {}
        self._lock = threading.Lock()

    def take(self) -> Counter[str]:
        """What was used since the last time."""
        used, self.used = self.used, Counter()
        return used

    @contextmanager
    def running(self) -> Iterator["Meter"]:
        send = URLLib3Session.send

        def send_and_count(session: URLLib3Session, request: Any) -> Any:
            response = send(session, request)
            if OWN_AGENT not in str(request.headers["User-Agent"]):
                with self._lock:
                    self._count(request, response)
            return response

        with mock.patch.object(URLLib3Session, "send", send_and_count):
            yield self

    def _count(self, request: Any, response: Any) -> None:
        service, _, operation = request.headers.get("X-Amz-Target", b"").decode().partition(".")
        self.used["aws calls"] += 1
        if service.startswith("DynamoDB"):
            self.used["dynamodb calls"] += 1
            self._count_units(operation, json.loads(request.body), json.loads(response.content))
        elif service:
            self.used["ssm calls"] += 1
        else:  # S3 bills a listing as it does a PUT.
            is_read = request.method == "GET" and "?" not in request.url
            self.used["s3 gets" if is_read else "s3 puts"] += 1

    def _count_units(self, operation: str, request: Json, reply: Json) -> None:
        """An eventually consistent read costs half, and is counted whole."""
        match operation:
            case "Query":
                self.used["items read"] += reply["ScannedCount"]
                self.used["read units"] += max(1, ceil(sum(map(item_bytes, reply["Items"])) / _READ_BYTES))
            case "Scan":  # It returns only keys and is billed for whole items, taken to be 1 KB each.
                self.used["items read"] += reply["ScannedCount"]
                self.used["read units"] += max(1, ceil(reply["ScannedCount"] * 1024 / _READ_BYTES))
            case "BatchGetItem":
                found = [item for table in reply["Responses"].values() for item in table]
                missing = sum(len(table["Keys"]) for table in request["RequestItems"].values()) - len(found)
                self.used["items read"] += len(found)
                self.used["read units"] += missing + sum(ceil(item_bytes(i) / _READ_BYTES) for i in found)
            case "PutItem":
                self._write(request)
            case "UpdateItem":
                # If the item is not returned, all the request's values count as added to it, which errs high.
                before = self._written.get(_name(request["Key"]), request["Key"])
                added = request.get("ExpressionAttributeValues", {})
                self._write({"Item": reply.get("Attributes") or before | added})
            case "BatchWriteItem":
                for table in request["RequestItems"].values():
                    for action in table:
                        self._write(next(iter(action.values())))
            case "TransactWriteItems":
                for action in request["TransactItems"]:
                    self._write(next(iter(action.values())), times=2)
            case _:
                raise NotImplementedError(f"The meter cannot price {operation}")

    def _write(self, action: Json, times: int = 1) -> None:
        """Billed by the larger of the old and new item. Moving a wake time is two writes to the index."""
        new = action.get("Item", {})
        key = _name(new or action["Key"])
        old, self._written[key] = self._written.get(key, {}), new
        self.used["write units"] += times * ceil(max(1, item_bytes(old), item_bytes(new)) / _WRITE_BYTES)
        if old.get("wake_at") != new.get("wake_at"):
            self.used["index write units"] += ("wake_at" in old) + ("wake_at" in new)


def _name(item: Json) -> str:
    return "/".join(item[name]["S"] for name in ("pk", "sk"))
