"""Holds every release to version 3 of the stored formats. The files in v3/ are never made again."""

import io
import json
import zipfile

import pytest

from tests.formats.first_release import SAMPLES, put_samples, sample_items, sample_people
from tests.formats.test_samples import ENVELOPE, leaves
from tests.keeping.steps import documents, keepsake_key, new_keeper
from tests.operator.commands import timecapsule
from tests.steps import files
from timecapsule.storage import items
from timecapsule.storage.codec import encode
from timecapsule.storage.people import record_in
from timecapsule.storage.table import from_wire

V3 = SAMPLES.with_name("v3")
KEY_FILE = ("--key-file", V3 / "throwaway-key.txt")
SOURCES = {"backup": [V3 / "backup.sample"], "copy": [V3 / "copy", *KEY_FILE]}


def test_every_item_reads_back_with_all_its_fields():
    stored = [item for item in map(from_wire, sample_items(V3)) if item["sk"] != "RUN"]
    assert {item["format"] for item in stored} == {1, 2, 3}
    for item in stored:
        expected = {name: item[name] for name in item.keys() - ENVELOPE - {items.VECTORS}}
        record = record_in(item)
        assert not record.unknown
        assert expected == {name: value for name, value in encode(record).items() if name in expected}


@pytest.mark.parametrize("source", ["items", *SOURCES])
def test_everything_arrives(bot, source):
    bot.set_clock("2026-12-28 12:00")
    if source == "items":
        people = put_samples(bot, V3)
    else:
        timecapsule(
            "restore", *SOURCES[source], on=bot, TIMECAPSULE_PASSPHRASE="sample passphrase"
        ).succeeded()
        people = sample_people(bot)
    inviter, invited, reader, *_ = people.values()
    keeper = new_keeper(bot)
    bot.run()
    assert keepsake_key(keeper) == (V3 / "keepsake-key.txt").read_text().strip()
    assert "An imported day" in inviter.say("/recall Porto")
    assert_export_holds_the_frozen_one(bot, inviter)
    bot.run("2032-01-05 12:00")

    assert not bot.metrics["Fault"] and not bot.metrics["SelfCheckFailed"]
    assert inviter.received.text.count("the letter with a photo") == 1
    assert ("photo", b"a sealed photo") in files(inviter.received)
    assert "a deleted letter" not in inviter.received.text
    for words in ("the purple otter sleeps", "the grey heron waits"):
        assert reader.received.text.count(words) == 1
        assert words not in inviter.received.text + invited.received.text


def assert_export_holds_the_frozen_one(bot, writer):
    writer.say("/export")
    bot.run()
    [fresh] = documents(writer, ".zip")
    with zipfile.ZipFile(V3 / "export.zip") as frozen, zipfile.ZipFile(io.BytesIO(fresh.file.data)) as made:
        then, now = (leaves(json.loads(each.read("timecapsule.json"))["entries"]) for each in (frozen, made))
    assert {way: now.get(way, "missing") for way in then} == then


def test_the_keepsake_opens_each_letter_on_its_day(bot):
    def shown_on(day):
        bot.set_clock(day)
        return timecapsule("open", V3 / "keepsake.html", *KEY_FILE).succeeded()

    assert "with a photo" in shown_on("2030-01-01") and "otter" not in shown_on("2030-01-01")
    assert "the purple otter sleeps" in shown_on("2030-05-04")
