"""Skips work that cannot change an outcome, and that would be over half of a soak's time."""

import json
from base64 import b64encode
from contextlib import contextmanager
from functools import cache
from unittest import mock

import botocore.loaders
from botocore.client import BaseClient

from tests.simulation import account

_loader = cache(botocore.loaders.create_loader)


@contextmanager
def shortcuts(is_calm, exchange):
    """While no fault can strike, the SDK has nothing to retry, so JSON calls go to `exchange` unsigned."""
    through_sdk, dynamodb = BaseClient._make_api_call, account.services()["dynamodb"]

    def call(client, operation, parameters):
        service = client.meta.service_model.service_name
        if service == "s3" or not is_calm():
            return through_sdk(client, operation, parameters)
        body = json.dumps(parameters, default=lambda blob: b64encode(blob).decode()).encode()
        headers = {"x-amz-target": f"{service}.{operation}"}
        status, _, body = exchange(service, "POST", f"{account.ADDRESS}/", headers, body)
        if status == 200 and operation in ("Query", "BatchGetItem"):  # As the table's hook in the SDK does.
            return {"body": body}
        reply = json.loads(body)
        if status == 200:
            return reply
        code = reply["__type"].rpartition("#")[2]
        raise client.exceptions.from_code(code)(reply | {"Error": {"Code": code}}, operation)

    with (
        mock.patch.object(BaseClient, "_make_api_call", call),
        mock.patch("botocore.session.create_loader", _loader),  # Or each cold start parses the models again.
        mock.patch.object(dynamodb, "_evaluate_condition", _remembering(dynamodb._evaluate_condition)),
        mock.patch.object(dynamodb, "_tokenize", cache(dynamodb._tokenize)),
        mock.patch.object(dynamodb, "_add_consumed_capacity", lambda *_, **__: None),
        mock.patch.object(dynamodb, "_condition_syntax_error", cache(dynamodb._condition_syntax_error)),
        mock.patch.object(
            dynamodb, "_item_size_bytes", lambda item: len(repr(item))
        ),  # Errs on the large side.
    ):
        yield


def _remembering(evaluate):
    """ministack parses a query's condition anew for every item in the partition."""
    known, last_values, verdicts = {}, None, {}

    def remembered(condition, item, values, names, **options):
        nonlocal last_values, verdicts
        if options.get("slot") != "KeyConditionExpression" or "wake_shard" in condition:
            return evaluate(condition, item, values, names, **options)
        if values is not last_values:  # Another query.
            last_values = values
            verdicts = known.setdefault((condition, repr((values, names))), {})
        key = item["pk"]["S"], item["sk"]["S"]
        if key not in verdicts:
            verdicts[key] = evaluate(condition, item, values, names, **options)
        return verdicts[key]

    return remembered
