"""The minimal peer's job, through python-telegram-bot at its lightest: no Application and no getMe."""

import asyncio
import hmac
import json
import os
from functools import cache
from typing import Any

import boto3
from telegram import Bot, Update  # type: ignore[import-not-found]
from telegram.request import HTTPXRequest  # type: ignore[import-not-found]

ssm = boto3.client("ssm")
dynamodb = boto3.client("dynamodb")
loop = asyncio.new_event_loop()


@cache
def secret(name: str) -> str:
    found = ssm.get_parameter(Name=f"/{os.environ['STACK_NAME']}/{name}", WithDecryption=True)
    return found["Parameter"]["Value"]


@cache
def bot() -> Any:
    # The other handlers load no certificates for plain HTTP, and make one client where this would make two.
    request = HTTPXRequest(httpx_kwargs={"verify": False})
    url = f"{os.environ['TELEGRAM_API_URL']}/bot"
    return Bot(secret("bot-token"), base_url=url, request=request, get_updates_request=request)


async def keep(body: str) -> None:
    message = Update.de_json(json.loads(body), bot()).message
    dynamodb.put_item(
        TableName=os.environ["TABLE_NAME"],
        Item={
            "pk": {"S": f"PEER#{message.chat_id}"},
            "sk": {"S": str(message.id)},
            "text": {"S": message.text},
        },
    )
    await message.delete()
    await message.chat.send_message("Sealed.")


def handler(event: dict[str, Any], context: object) -> dict[str, int]:
    given = event["headers"].get("x-telegram-bot-api-secret-token", "")
    if not hmac.compare_digest(given, secret("webhook-secret")):
        return {"statusCode": 403}
    loop.run_until_complete(keep(event["body"]))
    return {"statusCode": 200}
