"""The least that keeps a letter, with boto3 and requests. It encrypts nothing and reads no date."""

import hmac
import json
import os
from functools import cache
from typing import Any

import boto3
import requests

ssm = boto3.client("ssm")
dynamodb = boto3.client("dynamodb")
http = requests.Session()


@cache
def secret(name: str) -> str:
    found = ssm.get_parameter(Name=f"/{os.environ['STACK_NAME']}/{name}", WithDecryption=True)
    return found["Parameter"]["Value"]


def call(method: str, **parameters: object) -> None:
    url = f"{os.environ['TELEGRAM_API_URL']}/bot{secret('bot-token')}/{method}"
    http.post(
        url, data=json.dumps(parameters), headers={"Content-Type": "application/json"}
    ).raise_for_status()


def handler(event: dict[str, Any], context: object) -> dict[str, int]:
    given = event["headers"].get("x-telegram-bot-api-secret-token", "")
    if not hmac.compare_digest(given, secret("webhook-secret")):
        return {"statusCode": 403}
    message = json.loads(event["body"])["message"]
    chat, message_id = message["chat"]["id"], message["message_id"]
    dynamodb.put_item(
        TableName=os.environ["TABLE_NAME"],
        Item={"pk": {"S": f"PEER#{chat}"}, "sk": {"S": str(message_id)}, "text": {"S": message["text"]}},
    )
    call("deleteMessage", chat_id=chat, message_id=message_id)
    call("sendMessage", chat_id=chat, text="Sealed.")
    return {"statusCode": 200}
