"""`people` and `remove`, and what backup, restore and move must carry or keep sealed."""

from dataclasses import fields
from datetime import date, datetime, time

import pytest

from tests.conftest import START
from tests.operator.commands import items_of, put_item, seal, timecapsule
from timecapsule.domain.due import Birthday, Day, Due
from timecapsule.domain.events import Point
from timecapsule.domain.person import Person
from timecapsule.domain.settings import Settings, Trip
from timecapsule.storage import items
from timecapsule.storage.codec import encode
from timecapsule.storage.table import from_wire, to_wire

CLOSED = "closed to you"


def run(bot, *arguments):
    return timecapsule(*arguments, on=bot).succeeded()


def test_people_gives_counts_and_no_words_with_whoever_stores_most_first(bot, person):
    heavy = bot.person()
    seal(person, "secret one", "in 1 day")
    seal(person, "secret two")
    person.say("diary: secret three")
    bot.run("2026-12-26 20:00")
    heavy.attach("document", bytes(2**20), "capsule: | in 1 year")
    listed = run(bot, "people")
    first, second = (line.split() for line in listed.text.splitlines() if line.strip().startswith("7"))
    assert first == [str(heavy.id), "1", "0", "0", "1.0", "MB", "2026-12-26"]
    assert second[:4] == [str(person.id), "1", "1", "1"]
    assert second[-1] == "2026-12-25"
    assert "secret" not in listed


def test_remove_erases_one_person_and_keeps_them_out_until_it_is_undone(bot, person):
    other = bot.person()
    seal(other, "another's")
    person.attach("photo", b"photo", "capsule: mine | in 6 months")
    person.say("diary: an entry")
    person.say("capsule: half written")
    run(bot, "remove", person.id)
    assert bot.objects() == {}
    assert len(items_of(bot, ("PIECE#", "ENTRY"))) == 1
    bot.run()
    assert "half written" not in person.chat
    assert CLOSED in person.say("/start")
    assert CLOSED in person.accept_invitation()
    assert "removed" in run(bot, "people")
    run(bot, "remove", person.id, "--undo")
    seal(person, "afresh")
    bot.run("2027-06-25 20:00")
    assert [text.split('"')[1] for text in person.unread().texts] == ["afresh"]
    assert "another's" in other.unread()


def test_remove_asks_first_and_undo_needs_a_removal(bot, person):
    seal(person, "mine")
    before = bot.items()
    assert timecapsule("remove", person.id, on=bot, yes=False).code != 0
    timecapsule("remove", person.id, "--undo", on=bot).failed("has not been removed")
    assert bot.items() == before


def test_an_id_can_be_kept_out_before_it_joins_and_nothing_is_moved_to_it(bot, person):
    stranger = bot.person()
    seal(person, "mine")
    run(bot, "remove", stranger.id)
    assert CLOSED in stranger.say("/start")
    timecapsule("move", person.id, stranger.id, on=bot).failed("has been removed")


@pytest.mark.parametrize("is_new_stack", [False, True])
def test_a_removal_outlasts_backup_and_restore(bot, person, is_new_stack):
    seal(person, "mine")
    run(bot, "backup", "before")
    run(bot, "remove", person.id)
    bot.run()
    if is_new_stack:
        run(bot, "backup", "after")
        bot.stack.empty()
        run(bot, "restore", "after")
    run(bot, "restore", "before")
    assert items_of(bot, "PIECE#") == []
    assert CLOSED in person.say("/start")


@pytest.mark.parametrize("order", [["entry"], ["entry", "letter"], ["letter", "entry"]])
def test_no_restore_makes_readable_an_entry_that_became_a_letter(bot, person, order):
    person.say("diary: my secret")
    run(bot, "backup", "entry")
    person.edit(person.last, "capsule: my secret | in 6 months")
    run(bot, "backup", "letter")
    if "letter" in order:
        bot.stack.empty()
    for name in order:
        run(bot, "restore", name)
    assert "my secret" not in repr(bot.items())
    assert items_of(bot, "ENTRY") == []
    bot.run("2027-06-25 20:00")
    assert person.unread().text.count("my secret") == 1


def chosen(field):
    """A value other than its default. A setting of a new type needs a line here."""
    values = {bool: True, int: 3, str: "Asia/Tokyo", time: time(7, 30), Due: Day(date(2027, 1, 2))}
    values |= {Birthday: Birthday(3, 14, 1990), tuple[str, ...]: ("What are you reading?",)}
    values |= {datetime: START, tuple[int, ...]: (6, 0), Point: Point(53.27, -9.05)}
    values |= {tuple[Trip, ...]: (Trip("quay", 25),)}
    value = next(value for kind, value in values.items() if field.type in (kind, kind | None))
    return not value if value == field.default else value


@pytest.mark.parametrize("has_joined", [False, True])
@pytest.mark.parametrize("way", ["restore", "move"])
def test_every_setting_is_carried(bot, person, way, has_joined):
    settings = Settings(**{field.name: chosen(field) for field in fields(Settings)})
    person.say("/start")
    put_item(bot, items_of(bot, "HEAD")[0] | to_wire(encode(settings)))
    taker = bot.person() if way == "move" else person
    if way == "restore":
        run(bot, "backup", "all")
        bot.stack.empty()
    if has_joined:
        taker.say("/start")
    run(bot, *(("move", person.id, taker.id) if way == "move" else ("restore", "all")))
    [own] = items_of(bot, "HEAD")
    assert items.read(Person, from_wire(own)).settings == settings


@pytest.mark.parametrize("order", [["draft", "letter"], ["letter", "draft"]])
def test_no_restored_draft_gives_away_the_letter_that_it_became(bot, person, order):
    person.say("capsule: my secret")
    run(bot, "backup", "draft")
    person.say("in 10 years")
    run(bot, "backup", "letter")
    bot.stack.empty()
    for name in order:
        run(bot, "restore", name)
    bot.run("2027-12-25 20:00")
    assert "my secret" not in person.unread()
