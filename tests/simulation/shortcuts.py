"""Skips work that cannot change an outcome, and that would be over half of a soak's time."""

import gc
import json
import re
from base64 import b64encode
from contextlib import contextmanager
from functools import cache
from unittest import mock
from zlib import crc32

import botocore.loaders
import numpy as np
from botocore.client import BaseClient

from tests.simulation import account
from timecapsule.embedding import loading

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
        _collecting_rarely(),
        mock.patch.multiple(
            "timecapsule.embedding.model.Model", __init__=lambda *_: None, embed=_count_words
        ),
        # A cache of its own, or later tests in this process would get that hollow model.
        mock.patch.object(loading, "_load", cache(loading._load.__wrapped__)),
        mock.patch.object(BaseClient, "_make_api_call", call),
        mock.patch("botocore.session.create_loader", _loader),  # Or each cold start parses the models again.
        mock.patch.object(dynamodb, "_evaluate_condition", _directly(dynamodb._evaluate_condition)),
        mock.patch.object(dynamodb, "_tokenize", cache(dynamodb._tokenize)),
        mock.patch.object(dynamodb, "_add_consumed_capacity", lambda *_, **__: None),
        mock.patch.object(dynamodb, "_condition_syntax_error", cache(dynamodb._condition_syntax_error)),
        mock.patch.object(
            dynamodb, "_item_size_bytes", lambda item: len(repr(item))
        ),  # Errs on the large side.
    ):
        yield


def _directly(evaluate):
    """ministack parses a query's condition anew for every item in the partition that it has chosen."""

    def evaluated(condition, item, values, names, **options):
        if found := options.get("slot") == "KeyConditionExpression" and _range_in(condition):
            key, (prefix, low, high) = item["sk"]["S"], found
            return (
                key.startswith(values[prefix]["S"])
                if prefix
                else values[low]["S"] <= key <= values[high]["S"]
            )
        return evaluate(condition, item, values, names, **options)

    return evaluated


@cache
def _range_in(condition):
    found = re.fullmatch(
        r"pk = :\w+ AND (?:begins_with\(sk, (:\w+)\)|sk BETWEEN (:\w+) AND (:\w+))", condition
    )
    return found and found.groups()


def _count_words(_, text):
    """In place of the language model. Texts that share words are still close, and no promise needs more."""
    counts = np.bincount([0, *(crc32(word.encode()) % 384 for word in text.split())], minlength=384)
    return (counts / np.linalg.norm(counts)).astype(np.float32)


@contextmanager
def _collecting_rarely():
    """The history only grows, and each full collection would walk all of it."""
    thresholds = gc.get_threshold()
    gc.set_threshold(50_000, 20, 20)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
