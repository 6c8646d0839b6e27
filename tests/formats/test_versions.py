"""Records from an earlier or a later release than this one."""

from dataclasses import replace
from datetime import timedelta

import pyrage
import pytest

from tests import builders
from tests.builders import NOW
from tests.formats.first_release import WRITER, put_object, put_samples, sample_objects
from tests.operator.commands import QuickPassphrase, delete_item, timecapsule
from tests.steps import JUNE, delivered, overwrite, seal, stored
from timecapsule.domain.capsule import Position, SealedPiece
from timecapsule.domain.chore import Chore
from timecapsule.domain.content import Content
from timecapsule.domain.jobs import Job
from timecapsule.domain.memories import Entry
from timecapsule.domain.reply import Receipt
from timecapsule.domain.richtext import RichText
from timecapsule.storage.formats import Unreadable, dump, load
from timecapsule.storage.table import from_wire, to_wire

BEGUN = Position(piece="a", offset=3)
LATER = {"from_later": {"kept": ["as it is", 1]}}


@pytest.mark.parametrize(
    ("record", "version"),
    [
        (builders.person(), 3),
        (builders.sealed(claim="run", sent_up_to=BEGUN), 2),
        (Chore(id="a", job=Job.PURGE, at=NOW), 2),
        (Content(RichText("mine")), 2),
        (Entry(message="1-1", written_on=NOW.date(), text=RichText("words")), 2),
        (SealedPiece(id="a", sealed=b"sealed"), 1),
        (Receipt(id="a", expires_at=NOW), 1),
    ],
)
def test_a_record_is_written_at_its_kinds_version_and_keeps_unknown_fields(record, version):
    data = dump(record)
    assert data["format"] == version
    assert load(type(record), data) == record
    assert dump(replace(load(type(record), data | LATER))) == data | LATER
    with pytest.raises(Unreadable):
        load(type(record), data | {"format": 99})


@pytest.mark.parametrize(
    ("command", "field"), [("label", "capsule"), ("day", "entry"), ("sign", "recipient"), ("trip", "event")]
)
def test_a_prompt_of_version_2_keeps_what_it_concerns(command, field):
    old = dump(builders.person()) | {"format": 2, "prompt": {"command": command, "at": 1, "capsule": "x"}}
    assert dump(load(type(builders.person()), old))["prompt"] == {"awaits": command, "at": 1, field: "x"}


def add_unknown_fields(bot):
    for item in map(from_wire, bot.items()):
        pieces = {"pieces": [piece | LATER for piece in item["pieces"]]} if "pieces" in item else {}
        overwrite(bot, to_wire(item | LATER | pieces))


def with_unknown_fields(bot):
    """The kinds of item that have them, and "listed piece" if a capsule's list of pieces does."""
    found = [from_wire(item) for item in bot.items()]
    kinds = {item["sk"].rpartition("#")[0] or item["sk"] for item in found if LATER.items() <= item.items()}
    listed = any(LATER.items() <= piece.items() for item in found for piece in item.get("pieces", ()))
    return kinds | ({"listed piece"} if listed else set())


def test_unknown_fields_survive_every_write_of_both_functions(bot, person):
    person.say("diary: first wording")
    entry = person.last
    person.say("capsule: a draft")
    bot.run()
    add_unknown_fields(bot)
    person.edit(entry, "diary: second wording")
    capsule = person.say("more | in 1 day")[0].buttons["Change date"].split()[-1]
    person.say(f"/postpone {capsule} 25 June 2027")
    person.say("/timezone UTC")
    assert "a draft" in delivered(bot, person, JUNE)
    person.say(f"/open {capsule}")
    assert with_unknown_fields(bot) >= {"HEAD", "RETURNED", "listed piece", "PIECE", "ENTRY", "RUN"}


@pytest.fixture(params=["restore", "move"])
def carried(request, bot, person, tmp_path, monkeypatch):
    monkeypatch.setattr(pyrage, "passphrase", QuickPassphrase)
    seal(person, "opened", "in 1 day")
    seal(person, "sealed")
    person.say("diary: an entry")
    bot.run("2026-12-26 20:00")
    add_unknown_fields(bot)
    if request.param == "move":
        timecapsule("move", person.id, person.id + 1, on=bot).succeeded()
    else:
        timecapsule("backup", tmp_path / "all", on=bot).succeeded()
        bot.stack.empty()
        timecapsule("restore", tmp_path / "all", on=bot).succeeded()
    return with_unknown_fields(bot)


def test_unknown_fields_of_capsules_and_entries_are_carried(carried):
    assert carried >= {"HEAD#CAPSULE", "RETURNED", "listed piece", "PIECE", "OPENED", "ENTRY"}


@pytest.mark.parametrize("newer", ["RUN", "HEAD", "HEAD#CAPSULE#", "PIECE#"])
def test_one_newer_record_is_left_alone_and_stops_nobody_else(bot, person, newer):
    seal(person, "mine")
    bot.run()
    item = stored(bot, newer)[0] | {"format": {"N": "99"}}
    overwrite(bot, item)
    other = bot.person()
    seal(other, "another's")
    assert "another's" in delivered(bot, other, JUNE)
    assert ("mine" in person.unread()) is (newer == "RUN")
    assert item in bot.items()
    assert bot.metrics["Fault"]


def of_writer(bot, prefix):
    """Their records, without the vectors that are stored beside some."""
    theirs = (item for item in map(from_wire, stored(bot, prefix)) if item["pk"].endswith(str(WRITER)))
    return [{name: value for name, value in item.items() if name != "vectors"} for item in theirs]


def test_the_first_run_measures_and_indexes_the_first_releases_records(bot):
    writer = put_samples(bot)[WRITER]
    pieces = of_writer(bot, "OPENED#")
    bot.run("2026-12-31 13:00")
    own, *waiting = of_writer(bot, "HEAD")
    returned = of_writer(bot, "RETURNED#")
    assert own["indexed"]
    assert {item["id"] for item in returned} == {"5sbn9q", "chsss4", "hmmxpt", "k2sbd3"}
    assert {item["status"] for item in waiting if "status" in item} == {"SEALED", "UNFINISHED"}
    assert of_writer(bot, "OPENED#") == pieces
    listed = [piece for item in (*waiting, *returned) if "status" in item for piece in item["pieces"]]
    files = sum(len(data) for name, data in sample_objects().items() if f"/{WRITER}/" in name)
    entries = sum(load(Entry, item).size for item in of_writer(bot, "ENTRY#"))
    assert own["stored_bytes"] == files + entries + sum(piece["length"] for piece in listed)
    assert len(of_writer(bot, ("ENTRY-ID#", "ENTRY-DAY#"))) == 4
    assert "a walk by the lake" in writer.say("/open fjhzfps")
    bot.set_clock("2027-12-27 12:00")
    assert "a reply to it" in writer.say("/onthisday")


@pytest.mark.parametrize(("age", "stays"), [(timedelta(days=1), True), (timedelta(days=3), False)])
def test_a_file_that_the_first_release_left_behind_goes_once_no_restore_can_want_it(bot, age, stays):
    put_samples(bot)
    orphan = f"media/{WRITER}/1798200000/01798200000-0000000999-1.age"
    put_object(bot, orphan, b"refused long ago")
    written_at = bot.stack.cloud.client("s3").head_object(Bucket=bot.stack.bucket, Key=orphan)["LastModified"]
    # The bucket keeps the real time, so the samples' own times must not stand in the way.
    [own] = (item for item in of_writer(bot, "HEAD") if item["sk"] == "HEAD")
    overwrite(bot, to_wire(own | {"wake_at": 1, "heard_at": 1}))
    delete_item(bot, stored(bot, "RUN")[0])
    bot.run(written_at + age)
    assert of_writer(bot, "HEAD")[0]["indexed"]
    assert (orphan in bot.objects()) is stays
    assert {name for name in sample_objects() if f"/{WRITER}/" in name} <= bot.objects().keys()


def test_unknown_fields_of_the_person_are_carried(carried):
    assert "HEAD" in carried
