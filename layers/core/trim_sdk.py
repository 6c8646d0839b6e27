"""Cuts from the built layer the parts of botocore's data that every cold start would parse and never use.

The layer's Makefile runs it: trim_sdk.py FOLDER SERVICE...
"""

import gzip
import json
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

# All that the functions' roles allow of these services.
OPERATIONS = {
    "dynamodb": (
        *("BatchGetItem", "Query", "Scan"),
        *("BatchWriteItem", "DeleteItem", "PutItem", "TransactWriteItems", "UpdateItem"),
    ),
    "events": ("PutEvents",),
    "ssm": ("GetParameter",),
}
# Without a service's rule set, botocore looks its address up once in endpoints.json. With one, it builds
# the rules for each client and consults them at every call.
PLAIN_ENDPOINTS = ("dynamodb", "ssm")


def trim_endpoints(file: Path, services: Collection[str]) -> None:
    table = json.loads(file.read_bytes())
    for partition in table["partitions"]:
        partition["services"] = {
            name: each for name, each in partition["services"].items() if name in services
        }
    file.write_text(json.dumps(table))


def trim_operations(file: Path, operations: Collection[str]) -> None:
    """Keeps these, without their documentation."""
    model = json.loads(gzip.decompress(file.read_bytes()), object_hook=_undocumented)
    model["operations"] = {name: model["operations"][name] for name in operations}
    shapes, waiting = {}, list(_shapes_named_in(model["operations"]))
    while waiting:
        if (name := waiting.pop()) not in shapes:
            shapes[name] = model["shapes"][name]
            waiting += _shapes_named_in(shapes[name])
    file.write_bytes(gzip.compress(json.dumps(model | {"shapes": shapes}).encode(), mtime=0))


def _undocumented(value: dict[str, Any]) -> dict[str, Any]:
    return value | {"documentation": ""} if isinstance(value.get("documentation"), str) else value


def _shapes_named_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict) and "shape" in value:
        yield value["shape"]
    elif isinstance(value, dict | list):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _shapes_named_in(member)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    trim_endpoints(folder / "endpoints.json", sys.argv[2:])
    for service, operations in OPERATIONS.items():
        newest = max(folder.glob(f"{service}/*/service-2.json.gz"))
        trim_operations(newest, operations)
    for service in PLAIN_ENDPOINTS:
        for rules in folder.glob(f"{service}/*/endpoint-rule-set-1.json.gz"):
            rules.unlink()
