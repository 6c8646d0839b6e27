"""Holds every release to the stored formats.

The files in v1/ were written by the first release, and are never made again: if one of these tests
fails, the code has stopped reading what people have already sealed. A new format gets a new folder.
"""

import base64
import json
import zipfile
from pathlib import Path

import pytest

from tests.operator.commands import put_item, timecapsule
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.person import Person
from timecapsule.storage import items
from timecapsule.storage.codec import decode, encode
from timecapsule.storage.people import record_in
from timecapsule.storage.runs import RunLog
from timecapsule.storage.table import from_wire
from timecapsule.storage.unseal import Keyring

SAMPLES = Path(__file__).parent / "v1"
KEY = (SAMPLES / "throwaway-key.txt").read_text()
WRITER, BLOCKER, UNLUCKY, LEAVER, HALF_SENT = range(7_000_000_001, 7_000_000_006)
ENVELOPE = {"pk", "sk", "format", "life", "wake_shard", "lease", "lease_until"}
UPGRADED = {"draft", "position"}


@pytest.fixture(scope="module")
def stored():
    lines = (SAMPLES / "items.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.fixture(scope="module")
def objects():
    named = json.loads((SAMPLES / "objects.json").read_text())
    return {name: base64.b64decode(data) for name, data in named.items()}


def test_every_item_reads_back_with_all_its_fields(stored):
    kinds = set()
    for item in map(from_wire, stored):
        if item["pk"] == "SYSTEM":
            record = decode(RunLog, item)
        else:
            record = items.read(Person, item) if item["sk"] == "HEAD" else record_in(item)
        kinds.add(type(record))
        expected = {name: item[name] for name in item.keys() - ENVELOPE - UPGRADED}
        assert expected == {name: value for name, value in encode(record).items() if name in expected}
    assert len(kinds) == 8 and Capsule in kinds


def test_every_piece_and_file_opens(stored, objects):
    keyring = Keyring(KEY)
    for sealed in (item["sealed"] for item in map(from_wire, stored) if item["sk"].startswith("PIECE#")):
        document = json.loads(keyring.unseal_bytes(sealed))
        assert {"format": 1, **encode(keyring.unseal_content(sealed))} == document
    assert all(map(keyring.unseal_bytes, objects.values()))
    text = keyring.unseal_content((SAMPLES / "piece.age").read_bytes()).text
    assert (text.text, text.entities()) == (
        "🌱 remember why you started",
        [{"type": "bold", "offset": 3, "length": 8}],
    )
    assert keyring.unseal_bytes((SAMPLES / "file.age").read_bytes()) == b"the sealed recording"


def assert_all_is_delivered(bot):
    people = {person_id: bot.person(user_id=person_id) for person_id in range(WRITER, WRITER + 7)}
    assert bot.run("2037-01-05 12:00")["status"] == "DELIVERED"
    assert not bot.metrics["Fault"] and not bot.metrics["SelfCheckFailed"]
    writer = people[WRITER]
    arrived = writer.unread()
    for words in ("🌱 remember why you started", "answer number 10", "an unfinished answer", "an album"):
        assert arrived.text.count(words) == 1
    files = {message.file.data for message in arrived if message.file}
    assert {b"the sealed recording", b"first photo", b"second photo"} <= files
    assert "held until the return" in people[BLOCKER].unread()
    assert "after an outage" in people[UNLUCKY].unread()
    assert people[HALF_SENT].unread().text.split().count("sent") < 780
    assert people[HALF_SENT].received.text.count("unsent") == 400
    assert not people[LEAVER].unread()
    assert "a walk by the lake" in writer.say("/recall lake")
    assert "opened answer 3" in writer.say("/compare 3")
    assert "You never sealed this draft" in arrived


def test_the_items_and_objects_deliver_from_a_stack(bot, stored, objects):
    [public_key] = Keyring(KEY).public_keys
    bot.stack.set_secret("seal-private-key", KEY)
    bot.stack.set_secret("seal-public-key", public_key)
    for item in stored:
        is_piece = item["sk"]["S"].startswith("PIECE#")
        put_item(bot, item | ({"sealed": {"B": base64.b64decode(item["sealed"]["B"])}} if is_piece else {}))
    for name, data in objects.items():
        bot.stack.cloud.client("s3").put_object(Bucket=bot.stack.bucket, Key=name, Body=data)
    assert_all_is_delivered(bot)


def test_the_backup_restores_and_delivers(bot):
    backup = SAMPLES / "backup.sample"
    timecapsule("open", backup, TIMECAPSULE_PASSPHRASE="wrong").failed("passphrase does not open")
    timecapsule("restore", backup, on=bot, TIMECAPSULE_PASSPHRASE="sample passphrase").succeeded()
    assert_all_is_delivered(bot)


def test_the_export_opens_whole():
    with zipfile.ZipFile(SAMPLES / "export.zip") as export:
        assert export.testzip() is None
        document, book = json.loads(export.read("timecapsule.json")), export.read("book.html").decode()
        pieces = [piece for capsule in document["opened"] for piece in capsule["pieces"]]
        files = {export.read(piece["media"]["path"]) for piece in pieces if piece["media"]}
    assert (document["format"], document["version"]) == ("timecapsule-export", 1)
    assert [entry["text"] for entry in document["entries"]] == ["a walk by the lake", "a reply to it"]
    assert files == {b"the opened file", b"the opened photo"}
    assert all(piece["text"] in book for piece in pieces) and "remember why" not in book
