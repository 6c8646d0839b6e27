"""The AWS account: ministack's DynamoDB, S3 and SSM, called in this process. No socket is opened."""

import json
import os
import re
from base64 import b64decode, b64encode
from collections import defaultdict
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from unittest import mock
from urllib.parse import parse_qs, unquote, urlsplit

import pyrage
from boto3.dynamodb.types import TypeSerializer

from tests.simulation.model.leftovers import Contents
from timecapsule_cli.harness.environment import LOCAL
from timecapsule_cli.harness.sources import read_template
from timecapsule_cli.harness.stack import WEBHOOK_SECRET
from timecapsule_cli.harness.telegram.api import TOKEN

ADDRESS = "http://127.0.0.1"  # Never dialled: the wire answers in its place.
WEBHOOK_URL = "https://webhook.invalid/"

_AGE = b"age-encryption.org/"
_VERSIONED = b"<VersioningConfiguration><Status>Enabled</Status></VersioningConfiguration>"


class Account:
    """Holds one stack after another. Only the live one gets updates, runs and commands."""

    def __init__(self, now):
        for service in services().values():
            service.reset()
        self._now, self._keys, self._spares = now, [], 0
        self.is_spare_live = False
        self.deploy()

    def deploy(self):
        """An empty stack with a new key, set up for the same bot, becomes the live one."""
        self._keys.append(pyrage.x25519.Identity.generate())
        self.live, self.live_since = Stack(f"simulation-{len(self._keys)}", self._keys), self._now()

    @contextmanager
    def spare(self):
        """An empty stack with a key of its own, which is the live one only for a moment."""
        self._spares += 1
        live, self.live = self.live, Stack(f"spare-{self._spares}", [pyrage.x25519.Identity.generate()])
        self.is_spare_live = True
        try:
            yield self.live
        finally:
            self.live, self.is_spare_live = live, False


class Stack:
    """Has the two methods of the harness's `Stack` that its `Function` needs."""

    def __init__(self, name, keys):
        self.name = name  # Of its table and its bucket too.
        self.key, self._keys = keys[-1], keys
        table = _resources()["Table"]["Properties"]
        # Without its TTL, which ministack would apply by the real clock. `expire` does that instead.
        shape = ("BillingMode", "AttributeDefinitions", "KeySchema", "GlobalSecondaryIndexes")
        self.call("dynamodb", "CreateTable", TableName=self.name, **{name: table[name] for name in shape})
        self._ttl = table["TimeToLiveSpecification"]["AttributeName"]
        self._expiries = {}
        request("s3", "PUT", f"{ADDRESS}/{self.name}", {}, b"")
        request("s3", "PUT", f"{ADDRESS}/{self.name}?versioning", {}, _VERSIONED)
        secrets = {
            "bot-token": TOKEN,
            "webhook-secret": WEBHOOK_SECRET,
            "invite-code": "nobody-needs-it-here",
            "seal-public-key": str(self.key.to_public()),
            "seal-private-key": str(self.key),
        }
        for secret, value in secrets.items():
            self.call("ssm", "PutParameter", Name=f"/{self.name}/{secret}", Value=value, Type="SecureString")

    def configuration(self, function):
        properties = _resources()[function]["Properties"]
        return {"FunctionName": function, "FunctionArn": function, **properties}

    def environment(self, function):
        return {
            **dict.fromkeys(["STACK_NAME", "TABLE_NAME", "BUCKET_NAME"], self.name),
            **dict.fromkeys(["AWS_ENDPOINT_URL", "TELEGRAM_API_URL"], ADDRESS),
            "HOME_TIMEZONE": "UTC",
            "ACCESS": "open",
            "STORAGE_PER_PERSON_MB": "2000",
            "TRUSTED_CALENDAR_HOSTS": "",
            "DRIVE_TIMES": "off",
            "WEBHOOK_URL": WEBHOOK_URL,
        }

    def call(self, service, operation, **parameters):
        headers = {"x-amz-target": f"{service}.{operation}"}
        status, _, body = request(service, "POST", f"{ADDRESS}/", headers, json.dumps(parameters).encode())
        assert status == 200, body
        return json.loads(body)

    def set_private_key(self, *, is_lost):
        key = str(pyrage.x25519.Identity.generate() if is_lost else self.key)
        name = f"/{self.name}/seal-private-key"
        self.call("ssm", "PutParameter", Name=name, Value=key, Type="SecureString", Overwrite=True)

    def next_wake(self):
        found = self.call(
            "dynamodb",
            "Query",
            TableName=self.name,
            IndexName="wake",
            KeyConditionExpression="wake_shard = :shard",
            ExpressionAttributeValues={":shard": {"S": "all"}},
            Limit=1,
        )["Items"]
        return float(found[0]["wake_at"]["N"]) if found else None

    def read_write(self, body, *, is_json):
        """What anyone can read in a write that took effect, and what the seal key reveals."""
        blobs = [] if is_json else [body]

        def visit(value):
            if isinstance(value.get("B"), str):
                blobs.append(b64decode(value["B"]))
            if "pk" in value and "sk" in value:
                key = value["pk"]["S"], value["sk"]["S"]
                self._expiries.pop(key, None)
                if self._ttl in value:
                    self._expiries[key] = float(value[self._ttl]["N"])
            return value

        readable = [json.dumps(json.loads(body, object_hook=visit)).encode()] if is_json else []
        readable += (blob for blob in blobs if not blob.startswith(_AGE))
        unsealed = (pyrage.decrypt(blob, self._keys) for blob in blobs if blob.startswith(_AGE))
        return b" ".join(readable).decode("latin-1"), b" ".join(unsealed).decode("latin-1")

    def expire(self, now):
        for pk, sk in [key for key, at in self._expiries.items() if at < now]:
            del self._expiries[pk, sk]
            self.delete_item(pk, sk)

    def items(self):
        """As plain values, in the order of their keys."""
        return self._read("Scan")

    def items_of(self, person_id):
        values = {":pk": {"S": f"PERSON#{person_id}"}}
        return self._read("Query", KeyConditionExpression="pk = :pk", ExpressionAttributeValues=values)

    def _read(self, operation, **parameters):
        items, start = [], {}
        while True:
            page = self.call("dynamodb", operation, TableName=self.name, **parameters, **start)
            items += (_plain({"M": item}) for item in page["Items"])
            if "LastEvaluatedKey" not in page:
                return sorted(items, key=lambda item: (item["pk"], item["sk"]))
            start = {"ExclusiveStartKey": page["LastEvaluatedKey"]}

    def put_item(self, item):
        typed = json.dumps(TypeSerializer().serialize(item)["M"], default=lambda b: b64encode(b).decode())
        self.call("dynamodb", "PutItem", TableName=self.name, Item=json.loads(typed))

    def delete_item(self, pk, sk):
        self.call("dynamodb", "DeleteItem", TableName=self.name, Key={"pk": {"S": pk}, "sk": {"S": sk}})

    def put_object(self, name, data):
        request("s3", "PUT", f"{ADDRESS}/{self.name}/{name}", {}, data)

    def files(self):
        """What the seal key reveals in the bucket."""
        names = _names(self.name, "list-type=2")
        sealed = (request("s3", "GET", f"{ADDRESS}/{self.name}/{name}", {}, b"")[2] for name in names)
        return " ".join(pyrage.decrypt(data, self._keys).decode("latin-1") for data in sealed)

    def contents(self):
        items, words = self.items(), defaultdict(str)
        pieces = defaultdict(list)
        for item in items:
            if item["sk"].startswith("PIECE#"):
                pieces[item["pk"]].append(pyrage.decrypt(item.pop("sealed"), self._keys).decode("latin-1"))
                words[item["pk"]] += pieces[item["pk"]][-1]
            item.pop("vectors", None)
            words[item["pk"]] += json.dumps(item)
        objects, versions = (_names(self.name, listing) for listing in ("list-type=2", "versions"))
        return Contents(items, objects, versions, json.dumps(items), words, pieces)


def _plain(typed):
    [(kind, value)] = typed.items()
    if kind == "M":
        return {name: _plain(each) for name, each in value.items()}
    if kind == "L":
        return [_plain(each) for each in value]
    return {"N": int, "B": b64decode, "NULL": lambda _: None}.get(kind, lambda same: same)(value)


def _names(bucket, listing):
    page = request("s3", "GET", f"{ADDRESS}/{bucket}?{listing}", {}, b"")[2].decode()
    assert "<IsTruncated>false" in page, page[:400]
    return re.findall(r"<Key>(.*?)</Key>", page)


def request(service, method, url, headers, body):
    """Status, headers and body."""
    address = urlsplit(url)
    query = parse_qs(address.query, keep_blank_values=True)
    try:
        services()[service].handle_request(method, unquote(address.path), headers, body, query).send(None)
    except StopIteration as finished:
        status, headers, body = finished.value
        return status, headers, body if isinstance(body, bytes) else body.encode()
    raise RuntimeError(f"ministack's {service} now needs an event loop")


@cache
def services():
    # S3 imports ministack's app, which would take over logging. The caller's settings could make it use disk.
    with mock.patch("logging.basicConfig"), mock.patch.dict(os.environ, LOCAL, clear=True):
        import_module("ministack.app")
        return {name: import_module(f"ministack.services.{name}") for name in ("dynamodb", "s3", "ssm")}


@cache
def _resources():
    return read_template()["Resources"]
