"""`timecapsule import`, and what becomes of imported entries in a backup and a move."""

from pathlib import Path

from tests.importing.exports import daylio
from tests.importing.steps import bring, days, entries_of, send, stored_bytes, words_of
from tests.operator.commands import items_of, on_stack, timecapsule


def import_file(bot, person, text, *options, **keywords):
    Path("diary.csv").write_text(text)
    return timecapsule("import", "diary.csv", "--person", person.id, *options, on=bot, **keywords)


def test_it_imports_once_and_undoes(bot, person):
    person.say("diary: my own")
    size = stored_bytes(bot, person)
    assert "3 entries, from 1 January 2020" in import_file(bot, person, days(3), yes=False).failed("--yes")
    assert "Imported 3 entries" in import_file(bot, person, days(3)).succeeded()
    assert stored_bytes(bot, person) > size
    assert "nothing new" in import_file(bot, person, days(3)).succeeded()
    assert "nothing new" in send(bot, person, days(3))
    assert "I removed 3 entries" in import_file(bot, person, days(3), "--undo").succeeded()
    assert (words_of(bot, person), stored_bytes(bot, person)) == (["my own"], size)


def test_an_interrupted_import_is_finished_by_running_it_again(bot, person, outgoing):
    person.say("/start")
    outgoing.fail("error", to="dynamodb.BatchWriteItem", at=2, times=None)
    import_file(bot, person, days(12)).failed("again")
    outgoing.recover()
    import_file(bot, person, days(12)).succeeded()
    bot.run_until("2026-12-25 13:00")
    other = bot.person()
    bring(bot, other, days(12))
    assert entries_of(bot, person) == entries_of(bot, other)
    assert stored_bytes(bot, person) == stored_bytes(bot, other)


def test_it_explains_what_it_cannot_do(bot, person):
    import_file(bot, person, days(1)).failed("is not using the bot")
    person.say("/start")
    import_file(bot, person, "milk,eggs").failed("Daylio")
    import_file(bot, person, daylio(("03/04/2024", "a"))).failed("--dates dmy for 3 April 2024")
    assert not items_of(bot, "ENTRY")
    assert (
        "4 March 2024" in import_file(bot, person, daylio(("03/04/2024", "a")), "--dates", "mdy").succeeded()
    )


def test_an_import_can_be_undone_after_a_restore_and_a_move(bot, person, deploy):
    person.say("/start")
    import_file(bot, person, days(3)).succeeded()
    before = entries_of(bot, person)
    timecapsule("backup", "all.backup", on=bot).succeeded()
    new = deploy()
    timecapsule("restore", "all.backup", on=new).succeeded()
    assert entries_of(new, on_stack(new, person)) == before
    moved = new.person()
    timecapsule("move", person.id, moved.id, on=new).succeeded()
    assert "nothing new" in send(new, moved, days(3))
    assert "I removed 3 entries" in import_file(new, moved, days(3), "--undo").succeeded()
