"""Checks traffic against aiogram's models, so that the product and the stand-in share no wrong shape."""

import json
import typing
from functools import cache
from unittest import mock

from timecapsule_cli.harness.telegram.files import Upload

# What Telegram added after API 10.3, which is as far as aiogram goes.
NEWER_FIELDS = {
    ("WriteAccessAllowed", "inviter"),  # Someone whom the bot's owner invited.
    ("RichBlockExpandableBlockQuotation", "blocks"),  # It holds blocks since 10.5.
}
NEWER_METHODS = {"setMySettings"}  # It turns groups and topics off.


def update_faults(update):
    return _faults(load_aiogram().types.Update, update)


def exchange_faults(method, params, response):
    """What is wrong with a call, and with the answer if it is one of success."""
    aiogram = load_aiogram()
    if method in NEWER_METHODS:
        return []
    model = getattr(aiogram.methods, method[0].upper() + method[1:], None)
    if model is None:
        return [f"There is no method {method}"]
    files = {
        k: aiogram.types.BufferedInputFile(v.data, v.name) for k, v in params.items() if isinstance(v, Upload)
    }
    if method == "editMessageMedia" and (name := params["media"]["media"].removeprefix("attach://")) in files:
        params = {k: v for k, v in params.items() if k != name} | {
            "media": params["media"] | {"media": files.pop(name)}
        }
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

    adapter = TypeAdapter(model)
    adapter.rebuild(_types_namespace=_aiogram_names())
    return adapter


@cache
def load_aiogram():
    """Imported without building a validator for each of its hundreds of types, which takes seconds."""
    from pydantic import BaseModel

    with mock.patch.object(BaseModel, "model_rebuild"):
        import aiogram
    return aiogram


def _aiogram_names():
    """The names in its annotations, as it would have given them to pydantic."""
    aiogram = load_aiogram()
    return vars(typing) | vars(aiogram.types) | {"Default": aiogram.client.default.Default}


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
