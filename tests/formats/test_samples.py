"""Holds every release to the stored formats.

The files in v1/ were written by the first release, and are never made again: if one of these tests
fails, the code has stopped reading what people have already sealed. A new format gets a new folder.
"""

import io
import json
import zipfile

from tests.formats.first_release import (
    BLOCKER,
    HALF_SENT,
    KEY,
    LEAVER,
    SAMPLES,
    UNLUCKY,
    WRITER,
    put_samples,
    sample_items,
    sample_objects,
    sample_people,
)
from tests.operator.commands import timecapsule
from timecapsule.domain.capsule import Capsule
from timecapsule.domain.person import Person
from timecapsule.domain.run_log import RunLog
from timecapsule.storage import items
from timecapsule.storage.codec import decode, encode
from timecapsule.storage.people import record_in
from timecapsule.storage.table import from_wire
from timecapsule.storage.unseal import Keyring

ENVELOPE = {"pk", "sk", "format", "life", "wake_shard", "lease", "lease_until"}
UPGRADED = {"draft", "position"}


def test_every_item_reads_back_with_all_its_fields():
    kinds = set()
    for item in map(from_wire, sample_items()):
        if item["pk"] == "SYSTEM":
            record = decode(RunLog, item)
        else:
            record = items.read(Person, item) if item["sk"] == "HEAD" else record_in(item)
        kinds.add(type(record))
        expected = {name: item[name] for name in item.keys() - ENVELOPE - UPGRADED}
        if prompt := expected.get("prompt"):
            prompt["awaits"] = prompt.pop("command")
        assert expected == {name: value for name, value in encode(record).items() if name in expected}
    assert len(kinds) == 8 and Capsule in kinds


def test_every_piece_and_file_opens():
    stored, objects = sample_items(), sample_objects()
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


def assert_all_is_delivered(bot, people):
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


def test_the_items_and_objects_deliver_from_a_stack(bot):
    assert_all_is_delivered(bot, put_samples(bot))


def test_the_backup_restores_and_delivers(bot):
    backup = SAMPLES / "backup.sample"
    timecapsule("open", backup, TIMECAPSULE_PASSPHRASE="wrong").failed("passphrase does not open")
    timecapsule("restore", backup, on=bot, TIMECAPSULE_PASSPHRASE="sample passphrase").succeeded()
    assert_all_is_delivered(bot, sample_people(bot))


def leaves(value, path=()):
    """Every plain value in a JSON document, by the way to it. A record in a list goes by its id."""
    if not isinstance(value, dict | list) or not value:
        return {path: value}
    if isinstance(value, list):
        value = {one.get("id", at) if isinstance(one, dict) else at: one for at, one in enumerate(value)}
    return {
        way: leaf for name, member in value.items() for way, leaf in leaves(member, (*path, name)).items()
    }


def test_an_export_of_the_items_holds_all_that_the_frozen_export_holds(bot):
    writer = put_samples(bot)[WRITER]
    bot.set_clock("2026-12-31 13:00")
    writer.say("/export")
    bot.run()
    [data] = (m.file.data for m in writer.unread() if m.file and m.file.data.startswith(b"PK"))
    with zipfile.ZipFile(SAMPLES / "export.zip") as frozen, zipfile.ZipFile(io.BytesIO(data)) as fresh:
        then, now = (leaves(json.loads(export.read("timecapsule.json"))) for export in (frozen, fresh))
        media = {name: frozen.read(name) for name in frozen.namelist() if name.startswith("media/")}
        assert {name: fresh.read(name) for name in media} == media
        book = fresh.read("book.html").decode()
    then["made_on",] = "2026-12-31"
    assert {way: now.get(way, "missing") for way in then} == then
    assert [
        text for way, text in then.items() if way[0] == "opened" and way[-1] == "text" and text not in book
    ] == []
    assert "remember why" not in book
