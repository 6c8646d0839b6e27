import os
import tracemalloc
from pathlib import Path

import pytest

from tests.operator.commands import delete_item, items_of, put_item, seal, timecapsule
from timecapsule.archive.members import Raw
from timecapsule.archive.parcel import Parcel
from timecapsule_cli.operator.archive import open_backup


def contents(kind, monkeypatch):
    monkeypatch.setenv("TIMECAPSULE_PASSPHRASE", "correct horse")
    with open_backup(Path("all"), yes=True) as backup:
        return [holding for holding in backup.parts() if isinstance(holding, kind)]


def test_deleted_data_stays_out_even_before_it_is_purged(bot):
    keeper, leaver, returner = bot.person(), bot.person(), bot.person()
    keeper.attach("photo", b"deleted photo", "capsule: deleted words | in 1 day")
    keeper.press("Delete")
    keeper.press("Yes, delete")
    for person in (leaver, returner):
        seal(person, "forgotten words", "in 1 day")
        person.say("diary: forgotten entry")
        person.say("/forgetme")
        person.say("forget me")
    returner.say("diary: a new life")
    assert len(items_of(bot, "PIECE#")) == 3
    assert "2 people, 0 capsules and 1 diary entry" in timecapsule("backup", "all", on=bot).succeeded()
    shown = timecapsule("open", "all", "--diary").succeeded()
    assert "a new life" in shown and str(leaver.id) not in shown


def test_a_piece_replaced_during_the_backup_is_read_again(bot, person, monkeypatch):
    person.say("capsule: first wording")
    draft = person.last

    def edit_and_purge():
        person.edit(draft, "capsule: second wording | deliver in 1 day")
        bot.run()

    bot.outgoing.before(edit_and_purge, to="dynamodb.BatchGetItem")
    timecapsule("backup", "all", on=bot).succeeded()
    bot.advance(days=1)
    assert "second wording" in timecapsule("open", "all").succeeded()


def test_damage_and_newer_items_are_carried_and_named(bot, person, monkeypatch):
    seal(person, "loses its piece")
    delete_item(bot, *items_of(bot, "PIECE#"))
    stranger, newer = bot.person(), bot.person()
    seal(stranger, "intact")
    newer.attach("photo", b"picture", "capsule: from the future | in 1 day")
    [capsule] = [item for item in items_of(bot, "HEAD#CAPSULE#") if str(newer.id) in item["pk"]["S"]]
    put_item(bot, capsule | {"format": {"N": "99"}})
    put_item(bot, {"pk": {"S": "GROUP#1"}, "sk": {"S": "HEAD"}, "members": {"NS": ["1", "2"]}})

    result = timecapsule("backup", "all", on=bot).failed("holds all the rest")
    assert f"of {person.id} has lost a piece" in result and result.text.count("newer release") == 4
    assert [parcel.is_whole for parcel in contents(Parcel, monkeypatch)] == [False, True]
    raw = [each.data for each in contents(Raw, monkeypatch)]
    assert set(bot.objects().values()) < set(raw) and b'"NS"' in raw[0]

    bot.stack.empty()
    result = timecapsule("restore", "all", on=bot).failed("All the rest is restored")
    assert result.text.count("not restored") == 5
    bot.run("2027-06-25 20:00")
    assert '"intact"' in stranger.unread()


@pytest.mark.parametrize("fault", ["error", "crash"])
def test_a_backup_that_fails_leaves_the_last_one_in_place(bot, person, fault):
    person.attach("photo", b"picture", "capsule: words | in 1 day")
    Path("all").write_bytes(b"the last backup")
    bot.outgoing.fail(fault, to="s3.GET", times=None)
    assert timecapsule("backup", "all", on=bot).code
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == {"all": b"the last backup"}
    assert "last-backup" not in bot.stack.stored_secrets()


def test_a_file_is_not_replaced_unasked_or_by_an_empty_stack(bot):
    Path("all").write_bytes(b"the last backup")
    timecapsule("backup", "all", on=bot).failed("The stack is empty")
    seal(bot.person(), "words")
    timecapsule("backup", "all", on=bot, yes=False).failed("no terminal")
    assert Path("all").read_bytes() == b"the last backup"


def test_memory_does_not_grow_with_the_data(bot, person):
    size, number = 2**20, 10
    person.album([os.urandom(size) for _ in range(number)], "capsule: an album | in 1 day")
    bot.advance(days=1)
    for arguments in (["backup", "all", "--stack", bot.stack.name], ["open", "all", "--save-to", "out"]):
        timecapsule(arguments[0], "--help")  # Imports are not data.
        tracemalloc.start()
        try:
            timecapsule(*arguments).succeeded()
            peak = tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()
        assert peak < size * number * 0.8, arguments
    assert len(list(Path("out").glob("*/media/*"))) == number


def test_a_bad_file_gets_a_clear_error_and_changes_nothing(bot, person):
    seal(person, "early in the file", "in 1 day")
    person.attach("document", os.urandom(200_000), "capsule: late in the file | in 2 days")
    timecapsule("backup", "all", on=bot).succeeded()
    whole = Path("all").read_bytes()
    bot.stack.empty()
    bot.advance(days=3)
    spoiled = [
        (b"", "empty"),
        (b"PK\x03\x04 some zip", "not a Time Capsule backup"),
        (whole.replace(b"backup 2", b"backup 99", 1), "newer release"),
        (whole.replace(b"\n", b"\r\n"), "damaged"),
        (whole[:-99] + bytes([whole[-99] ^ 1]) + whole[-98:], "damaged"),
        (whole + b"more", "damaged"),
        *((whole[:length], "cut off") for length in (9, 40, 250, 100_000, -1)),
    ]
    for data, reason in spoiled:
        Path("bad").write_bytes(data)
        assert timecapsule("open", "bad").failed(reason).text.count("\n") == 1
    timecapsule("restore", "bad", on=bot).failed("cut off")
    timecapsule("restore", "all", on=bot, TIMECAPSULE_PASSPHRASE="wrong").failed("passphrase")
    assert not bot.items() and not bot.objects()


def test_one_persons_backup_holds_neither_the_others_nor_the_stacks_key(bot, person, monkeypatch):
    seal(person, "my own words", "in 1 day")
    seal(bot.person(), "not mine", "in 1 day")
    timecapsule("backup", "all", "--person", 5, on=bot).failed("Nobody here")
    timecapsule("backup", "all", "--person", person.id, on=bot).succeeded()
    bot.advance(days=1)
    shown = timecapsule("open", "all").succeeded()
    assert "my own words" in shown and "not mine" not in shown
    monkeypatch.setenv("TIMECAPSULE_PASSPHRASE", "correct horse")
    with open_backup(Path("all"), yes=True) as backup:
        assert str(bot.stack.key) not in backup.keys


def test_a_typed_passphrase_is_confirmed_and_locks_the_file(bot, at_a_terminal):
    asked = {"yes": False, "TIMECAPSULE_PASSPHRASE": None}
    done = timecapsule("backup", "all", on=bot, typed="oné\nslip\noné\noné\n", **asked).succeeded()
    assert "oné" not in done and Path("all").stat().st_mode & 0o777 == 0o600
    timecapsule("open", "all", typed="slip\n", **asked).failed("passphrase does not open")
    timecapsule("open", "all", typed="oné\n", **asked).succeeded()
