"""DynamoDB in plain Python values. Every read is consistent and follows its pages."""

import base64
import json
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cached_property, partial
from typing import Any

from boto3.dynamodb.types import TypeDeserializer, TypeSerializer

from timecapsule.storage.aws import Aws, StorageDown, named_errors
from timecapsule.storage.retry import retry_on_conflict

Item = dict[str, Any]
Key = tuple[str, str]
ReadBody = Callable[[bytes], Item]  # Decodes the JSON of a reply.

_MOST_FRUITLESS_ROUNDS = 6
_SCANNED_AT_ONCE = 200
_LAST_SORT_KEY = "\U0010ffff"


class Table:
    def __init__(self, aws: Aws, name: str) -> None:
        self.aws = aws
        self.name = name

    @cached_property
    def _client(self) -> Any:
        client = self.aws.client("dynamodb")
        for operation in ("Query", "BatchGetItem"):
            event = f"before-parse.dynamodb.{operation}"
            client.meta.events.register(event, _keep_body, unique_id=f"keep-body-{operation}")
        return client

    def get(self, keys: Sequence[Key]) -> dict[Key, Item]:
        """The items that exist."""
        found = {}
        for start in range(0, len(keys), 100):
            request = {"Keys": [_key(key) for key in keys[start : start + 100]], "ConsistentRead": True}
            for page in self._batch("batch_get_item", request, left="UnprocessedKeys"):
                for item in map(from_wire, page["Responses"].get(self.name, [])):
                    found[item["pk"], item["sk"]] = item
        return found

    def query(self, pk: str, prefix: str = "") -> Iterator[Item]:
        return map(from_wire, self.query_with(json.loads, pk, prefix))

    def query_between(
        self, pk: str, first: str, last: str, *, backwards: bool = False, at_once: int | None = None
    ) -> Iterator[Item]:
        """A caller that may stop early gives `at_once`, so that no more than it needs is read."""
        return self.pages(
            "query",
            KeyConditionExpression="pk = :pk AND sk BETWEEN :first AND :last",
            ExpressionAttributeValues=to_wire({":pk": pk, ":first": first, ":last": last}),
            ConsistentRead=True,
            ScanIndexForward=not backwards,
            **({"Limit": at_once} if at_once else {}),
        )

    def query_with(
        self, read: ReadBody, pk: str, prefix: str, after: str | None = None, *, backwards: bool = False
    ) -> Iterator[Any]:
        """The items as `read` decodes them, from the sort key that follows `after`."""
        condition = "pk = :pk" + (" AND begins_with(sk, :prefix)" if prefix else "")
        values = to_wire({":pk": pk} | ({":prefix": prefix} if prefix else {}))
        start = {"ExclusiveStartKey": _key((pk, after))} if after else {}
        return self._items(
            "query",
            read,
            KeyConditionExpression=condition,
            ExpressionAttributeValues=values,
            ConsistentRead=True,
            **start,
            **({"ScanIndexForward": False} if backwards else {}),
        )

    def partitions(self) -> Iterator[str]:
        """Each key at least once. After each page it skips the rest of a partition, so it reads few items."""
        request: Item = {"ProjectionExpression": "pk", "ConsistentRead": True, "Limit": _SCANNED_AT_ONCE}
        while True:
            page = self.call("scan", TableName=self.name, **request)
            yield from (item["pk"]["S"] for item in page["Items"])
            if not (last := page.get("LastEvaluatedKey")):
                return
            request["ExclusiveStartKey"] = _key((last["pk"]["S"], _LAST_SORT_KEY))

    def pages(self, operation: str, **request: Any) -> Iterator[Item]:
        return map(from_wire, self._items(operation, json.loads, **request))

    def _items(self, operation: str, read: ReadBody, **request: Any) -> Iterator[Any]:
        while True:
            page = self.call(operation, read, TableName=self.name, **request)
            yield from page["Items"]
            if not page.get("LastEvaluatedKey"):  # An empty page is not the end; only this is.
                return
            request["ExclusiveStartKey"] = page["LastEvaluatedKey"]

    def update(self, key: Key, values: Item, **expected: object) -> None:
        """Sets these attributes, removes those whose value is None, and leaves the rest."""
        setting = {name: value for name, value in values.items() if value is not None}
        clauses = {
            "SET": [f"#{name} = :new_{name}" for name in setting],
            "REMOVE": [f"#{name}" for name in values if name not in setting],
        }
        request = _condition(expected)
        request.setdefault("ExpressionAttributeNames", {}).update({f"#{name}": name for name in values})
        if setting:
            new = to_wire({f":new_{name}": value for name, value in setting.items()})
            request.setdefault("ExpressionAttributeValues", {}).update(new)
        expression = " ".join(f"{verb} {', '.join(terms)}" for verb, terms in clauses.items() if terms)
        self.call("update_item", TableName=self.name, Key=_key(key), UpdateExpression=expression, **request)

    def write(self, put: Iterable[Item] = (), delete: Iterable[Key] = ()) -> None:
        """Unconditional, and not atomic."""
        requests = [{"PutRequest": {"Item": to_wire(item)}} for item in put]
        requests += [{"DeleteRequest": {"Key": _key(key)}} for key in delete]
        for start in range(0, len(requests), 25):
            self._batch("batch_write_item", requests[start : start + 25], left="UnprocessedItems")

    def transact(self, actions: Sequence[Item]) -> None:
        # The SDK's request token makes its own retry of a transaction safe.
        self.call("transact_write_items", TransactItems=actions)

    def put_action(self, item: Item, **expected: object) -> Item:
        return {"Put": {"TableName": self.name, "Item": to_wire(item)} | _condition(expected)}

    def delete_action(self, key: Key, **expected: object) -> Item:
        return {"Delete": {"TableName": self.name, "Key": _key(key)} | _condition(expected)}

    def check_action(self, key: Key, **expected: object) -> Item:
        return {"ConditionCheck": {"TableName": self.name, "Key": _key(key)} | _condition(expected)}

    def call(self, operation: str, read: ReadBody = json.loads, **request: Any) -> Any:
        with named_errors():
            reply = getattr(self._client, operation)(**request)
        return read(reply["body"]) if "body" in reply else reply

    def _batch(self, operation: str, request: Any, *, left: str) -> list[Any]:
        """A large or throttled batch succeeds in part and hands back the rest.

        Only a round that gets nothing done is a failure. A batch has no conditions, so one that meets a
        transaction is sent again as it is.
        """
        pages, fruitless = [], 0
        while fruitless < _MOST_FRUITLESS_ROUNDS:
            page = retry_on_conflict(partial(self.call, operation, RequestItems={self.name: request}))
            pages.append(page)
            if not (rest := page.get(left, {}).get(self.name)):
                return pages
            if _batch_size(rest) < _batch_size(request):
                fruitless = 0
            else:
                time.sleep(0.025 * 2**fruitless)
                fruitless += 1
            request = rest
        raise StorageDown(left)


def _batch_size(request: Any) -> int:
    """A read lists its keys in a field, and a write is itself a list."""
    return len(request["Keys"] if isinstance(request, dict) else request)


def to_wire(item: Mapping[str, Any]) -> Item:
    return {name: _serialize(value) for name, value in item.items()}


def from_wire(item: Mapping[str, Any]) -> Item:
    return {name: _deserialize(value) for name, value in item.items()}


def _serialize(value: Any) -> Any:
    """The commonest types are written here, since boto3 takes several times as long over each."""
    kind = type(value)
    if kind is str:
        return {"S": value}
    if kind is int:
        return {"N": str(value)}
    if kind is bool:
        return {"BOOL": value}
    if kind is dict:
        return {"M": to_wire(value)}
    if kind is list:
        return {"L": [_serialize(member) for member in value]}
    return TypeSerializer().serialize(value)


def _deserialize(typed: Any) -> Any:
    """Gives int and bytes where boto3 gives Decimal and its own Binary."""
    [(kind, value)] = typed.items()
    match kind:
        case "S" | "BOOL":
            return value
        case "N":
            return int(value) if value.lstrip("-").isdigit() else Decimal(value)
        case "B":
            return base64.b64decode(value) if isinstance(value, str) else value  # See `_keep_body`.
        case "M":
            return from_wire(value)
        case "L":
            return [_deserialize(member) for member in value]
        case "SS" | "NS" | "BS":
            return {_deserialize({kind[0]: member}) for member in value}
    return TypeDeserializer().deserialize(typed)


def _key(key: Key) -> Item:
    return {"pk": {"S": key[0]}, "sk": {"S": key[1]}}


def _condition(expected: Mapping[str, object]) -> Item:
    """Each attribute must have its value; None means that it must be absent."""
    if not expected:
        return {}
    terms = (f"attribute_not_exists(#{n})" if v is None else f"#{n} = :{n}" for n, v in expected.items())
    values = to_wire({f":{name}": value for name, value in expected.items() if value is not None})
    return {
        "ConditionExpression": " AND ".join(terms),
        "ExpressionAttributeNames": {f"#{name}": name for name in expected},
    } | ({"ExpressionAttributeValues": values} if values else {})


def _keep_body(response_dict: Item, customized_response_dict: Item, **_: object) -> None:
    """Takes a reply past botocore's parser, which would be most of the cost of reading items."""
    if response_dict["status_code"] == 200:
        customized_response_dict["body"], response_dict["body"] = response_dict["body"], b"{}"
