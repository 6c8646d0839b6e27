"""Checks traffic against aiogram's models, so that the product and the stand-in share no wrong shape."""

import json
from functools import cache

from timecapsule_cli.harness.telegram.files import Upload

# What Telegram added after API 10.3, which is as far as aiogram goes.
NEWER_FIELDS = {
    ("WriteAccessAllowed", "inviter"),  # Someone whom the bot's owner invited.
    ("RichBlockExpandableBlockQuotation", "blocks"),  # It holds blocks since 10.5.
}
NEWER_METHODS = {"setMySettings"}  # It turns groups and topics off.


def update_faults(update):
    from aiogram.types import Update  # Importing aiogram takes seconds, and many tests never need it.

    return _faults(Update, update)


def exchange_faults(method, params, response):
    """What is wrong with a call, and with the answer if it is one of success."""
    import aiogram.methods
    from aiogram.types import BufferedInputFile

    if method in NEWER_METHODS:
        return []
    model = getattr(aiogram.methods, method[0].upper() + method[1:], None)
    if model is None:
        return [f"There is no method {method}"]
    files = {k: BufferedInputFile(v.data, v.name) for k, v in params.items() if isinstance(v, Upload)}
    faults = _faults(model, params | files)
    if response.status == 200:
        result = json.loads(response.body)["result"]
        if method.startswith("send"):
            result.pop("reply_to_message", None)  # It repeats a test's input, which may be wrong on purpose.
        faults += _faults(model.__returning__, result)
    return [f"{method}: {fault}" for fault in faults]


def _faults(model, data):
    from pydantic import ValidationError

    try:
        return list(_unknown_fields(_adapter(model).validate_python(data)))
    except ValidationError as error:
        return [f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()]


@cache
def _adapter(model):
    from pydantic import TypeAdapter

    return TypeAdapter(model)


def _unknown_fields(value):
    """aiogram lets unknown fields through, and keeps them apart."""
    if isinstance(value, list):
        for each in value:
            yield from _unknown_fields(each)
    elif hasattr(value, "model_extra"):
        name = type(value).__name__
        yield from (
            f"{name} has no {key}" for key in value.model_extra or () if (name, key) not in NEWER_FIELDS
        )
        for key in value.model_fields_set:
            yield from _unknown_fields(vars(value).get(key))
