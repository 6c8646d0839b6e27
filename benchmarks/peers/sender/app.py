"""The least that sends each due letter once, with boto3 and requests. It decrypts nothing."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import boto3
import requests
from botocore.config import Config
from requests.adapters import HTTPAdapter

WORKERS, MESSAGES_A_SECOND = 32, 30

ssm = boto3.client("ssm")
dynamodb = boto3.client("dynamodb", config=Config(max_pool_connections=WORKERS))
http = requests.Session()
http.mount(os.environ["TELEGRAM_API_URL"], HTTPAdapter(pool_maxsize=WORKERS))
pace = threading.Lock()


@cache
def token() -> str:
    found = ssm.get_parameter(Name=f"/{os.environ['STACK_NAME']}/bot-token", WithDecryption=True)
    return found["Parameter"]["Value"]


def change(letter: dict[str, Any], before: str, after: str) -> None:
    dynamodb.update_item(
        TableName=os.environ["TABLE_NAME"],
        Key={"pk": letter["pk"], "sk": letter["sk"]},
        UpdateExpression="SET stage = :after",
        ConditionExpression="stage = :before",
        ExpressionAttributeValues={":before": {"S": before}, ":after": {"S": after}},
    )


def send(letter: dict[str, Any]) -> None:
    change(letter, "waiting", "claimed")
    with pace:
        time.sleep(1 / MESSAGES_A_SECOND)
    message = {"chat_id": int(letter["sk"]["S"]), "text": letter["text"]["S"]}
    http.post(f"{os.environ['TELEGRAM_API_URL']}/bot{token()}/sendMessage", json=message).raise_for_status()
    change(letter, "claimed", "delivered")


def handler(event: dict[str, Any], context: object) -> dict[str, int]:
    pages = dynamodb.get_paginator("query").paginate(
        TableName=os.environ["TABLE_NAME"],
        KeyConditionExpression="pk = :due",
        ExpressionAttributeValues={":due": {"S": event["due"]}},
    )
    token()
    with ThreadPoolExecutor(WORKERS) as pool:
        return {"delivered": len(list(pool.map(send, (item for page in pages for item in page["Items"]))))}
