"""Holds every release to version 2 of the stored formats. The files in v2/ are never made again."""

import io
import json
import zipfile

import pytest

from tests.formats.first_release import SAMPLES, WRITER, put_samples, sample_items, sample_people
from tests.formats.test_samples import ENVELOPE, leaves
from tests.operator.commands import timecapsule
from tests.steps import words, words_in
from timecapsule.storage import items
from timecapsule.storage.codec import encode
from timecapsule.storage.people import record_in
from timecapsule.storage.table import from_wire
from timecapsule.storage.unseal import Keyring

V2 = SAMPLES.with_name("v2")
LINK_CODE = "f2qh8t7d7f26wn732xzb3j9rfd9q"


def test_every_item_reads_back_with_all_its_fields():
    stored = [item for item in map(from_wire, sample_items(V2)) if item["pk"] != "SYSTEM"]
    assert {item["format"] for item in stored} == {1, 2}
    for item in stored:
        expected = {name: item[name] for name in item.keys() - ENVELOPE - {items.VECTORS}}
        record = record_in(item)
        assert not record.unknown
        assert expected == {name: value for name, value in encode(record).items() if name in expected}


def test_the_piece_opens():
    content = Keyring((V2 / "throwaway-key.txt").read_text()).unseal_content((V2 / "piece.age").read_bytes())
    assert (content.text.text, content.forwarded_from) == ("a friend's words", "A Friend")


@pytest.mark.parametrize("source", ["items", "backup"])
def test_everything_arrives(bot, source):
    bot.set_clock("2026-12-28 12:00")
    if source == "items":
        people = put_samples(bot, V2)
    else:
        backup = V2 / "backup.sample"
        timecapsule("restore", backup, on=bot, TIMECAPSULE_PASSPHRASE="sample passphrase").succeeded()
        people = sample_people(bot)
    writer, reader, knocked, half_sent, german, late_joiner, _ = people.values()
    bot.run()
    assert words("w", 1500).endswith(words_in(half_sent.unread().text, "w"))
    assert "w1499" in half_sent.received.text and "w100 " not in half_sent.received.text
    bot.run("2027-01-04 14:20")
    assert "Dentist starts at 15:00" in writer.unread()
    assert "knocked for" not in knocked.received.text
    knocked.press("Open")
    late_joiner.say(f"/start {LINK_CODE}")
    bot.run("2032-01-05 12:00")

    assert not bot.metrics["Fault"] and not bot.metrics["SelfCheckFailed"]
    for said in (
        "every spring",
        "the letter itself",
        "Forwarded from A Friend",
        "added later",
        "What are you reading?",
    ):
        assert writer.received.text.count(said) == 1
    assert "A letter from Mira" in reader.received.text and "purple otter" in reader.received.text
    assert "for whoever joins late" in late_joiner.received.text
    assert "otter" not in writer.received.text and "joins late" not in writer.received.text
    assert "knocked for" in knocked.received.text
    assert "hallo von damals" in german.received.text and "25. Dezember 2026" in german.received.text
    assert "every year" in writer.say("/list")
    assert "An imported day" in writer.say("/recall imported")
    assert_export_holds_the_frozen_diary(bot, writer)


def assert_export_holds_the_frozen_diary(bot, writer):
    writer.say("/export")
    bot.run()
    [data] = (message.file.data for message in writer.unread() if message.file)
    with (
        zipfile.ZipFile(V2 / "export.zip") as frozen,
        zipfile.ZipFile(io.BytesIO(data)) as fresh,
    ):
        then, now = (leaves(json.loads(each.read("timecapsule.json"))["entries"]) for each in (frozen, fresh))
        assert {way: now.get(way, "missing") for way in then} == then
        media = [name for name in frozen.namelist() if name.startswith("media/")]
        assert [fresh.read(name) for name in media] == [b"first photo", b"second photo"]


def test_pointers_and_a_long_draft_are_read_as_they_were_stored(bot):
    bot.set_clock("2026-12-25 13:00")
    writer = put_samples(bot, V2, "pointers.jsonl")[WRITER]
    assert "8 sealed letters" in writer.say("/list") and len(writer.say("/opened").buttons) == 1
    writer.say("tomorrow")
    bot.run("2026-12-26 20:00")
    assert words_in(writer.unread().text, "w") == words("w", 9)
    bot.run("2027-02-01 12:00")
    assert "mended" not in bot.logs
    assert bot.run("2030-01-08 20:00")["delivered"] == 8
