"""The frozen samples of the first release, or of another, and a stack that holds them."""

import base64
import json
from pathlib import Path

from tests.operator.commands import put_item
from timecapsule.storage.unseal import Keyring

SAMPLES = Path(__file__).parent / "v1"
KEY = (SAMPLES / "throwaway-key.txt").read_text()
WRITER, BLOCKER, UNLUCKY, LEAVER, HALF_SENT = range(7_000_000_001, 7_000_000_006)


def sample_items(folder=SAMPLES, name="items.jsonl"):
    return [json.loads(line) for line in (folder / name).read_text(encoding="utf-8").splitlines()]


def sample_objects(folder=SAMPLES):
    named = json.loads((folder / "objects.json").read_text())
    return {name: base64.b64decode(data) for name, data in named.items()}


def put_samples(bot, folder=SAMPLES, items="items.jsonl"):
    """Returns the people, by id."""
    key = (folder / "throwaway-key.txt").read_text()
    [public_key] = Keyring(key).public_keys
    bot.stack.set_secret("seal-private-key", key)
    bot.stack.set_secret("seal-public-key", public_key)
    for item in sample_items(folder, items):
        binary = {name: {"B": base64.b64decode(value["B"])} for name, value in item.items() if "B" in value}
        put_item(bot, item | binary)
    for name, data in sample_objects(folder).items():
        put_object(bot, name, data)
    return sample_people(bot)


def sample_people(bot):
    return {person_id: bot.person(user_id=person_id) for person_id in range(WRITER, WRITER + 7)}


def put_object(bot, name, data):
    bot.stack.cloud.client("s3").put_object(Bucket=bot.stack.bucket, Key=name, Body=data)
