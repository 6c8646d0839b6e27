"""Every kind of record and every job goes through backup, restore, move and /forgetme as it is declared."""

from collections import Counter
from datetime import timedelta

import pytest

from tests.operator.commands import put_item, timecapsule
from tests.others.story import code_in, tap_person, write, write_and_join
from tests.steps import seal
from timecapsule.delivery.serve import handler_of
from timecapsule.domain.chore import Chore
from timecapsule.domain.jobs import Carry, Job, Sends
from timecapsule.domain.person import Person
from timecapsule.storage import items
from timecapsule.storage.kinds import KINDS, Fate, Home
from timecapsule.storage.table import from_wire, to_wire

pytestmark = pytest.mark.usefixtures("quick_commands", "_in_own_folder")
NEW_ACCOUNT = 99
CALENDAR = b"""BEGIN:VCALENDAR
BEGIN:VEVENT
UID:choir
SUMMARY:Choir
DTSTART:20270103T193000Z
DTEND:20270103T213000Z
END:VEVENT
END:VCALENDAR
"""


@pytest.fixture
def _in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def live_a_full_life(bot, person):
    """Leaves a sample of every kind. A new kind needs its steps here."""
    friend, gone = bot.person("Lena"), bot.person()
    write_and_join(bot, person, friend, "in 1 year")
    write_and_join(bot, friend, person, "in 1 year")
    for inviter, writer in ((person, friend), (friend, person)):
        inviter.say("/together")
        writer.say(f"/start {code_in(inviter.press('For me'))}")
        writer.press("Discard")
    write(person, "in 1 year", "Tom")
    tap_person(person, "Tom")
    person.press("Invite others to write")
    gone.say("/forgetme")
    gone.say("forget me")
    seal(person, "opened", "in 5 minutes")
    seal(person, "deleted")
    person.press("Delete")
    person.press("Yes, delete")
    person.say("diary: an entry")
    person.attach("document", CALENDAR, name="choir.ics")
    person.press("Add to my calendar")
    link = code_in(timecapsule("keepers", "--add", on=bot).succeeded())
    person.say(f"/start {link}")
    person.say("/keepsake")
    timecapsule("keepers", "--add", on=bot).succeeded()
    bot.run_until(bot.now + timedelta(minutes=10))
    person.say("/capsule")
    for line in range(9):
        person.say(f"line {line} of a long draft")
    person.say("/export")


def census(bot, person_id=None):
    """How many items of each kind there are, for this person or in all."""
    found = map(from_wire, bot.items())
    return Counter(
        items.kind_of(i) for i in found if person_id is None or i["pk"] == items.partition(person_id)
    )


def lasting(counts):
    return {kind: count for kind, count in counts.items() if KINDS[kind].fate is not Fate.TEMPORARY}


def test_every_kind_goes_through_backup_restore_move_and_forgetting(bot, person):
    live_a_full_life(bot, person)
    before, own = census(bot), lasting(census(bot, person.id))
    assert set(before) == set(KINDS), "a kind has no sample"
    assert set(own) == {k for k in lasting(before) if KINDS[k].home is Home.PERSON}

    timecapsule("backup", "all", on=bot).succeeded()
    bot.stack.empty()
    timecapsule("restore", "all", on=bot).succeeded()
    assert lasting(census(bot)) == lasting(before)

    timecapsule("move", person.id, NEW_ACCOUNT, on=bot).succeeded()
    assert not census(bot, person.id)
    assert lasting(census(bot, NEW_ACCOUNT)).keys() == own.keys()

    moved = bot.person(user_id=NEW_ACCOUNT)
    moved.say("/forgetme")
    moved.say("forget me")
    bot.run_until(bot.now + timedelta(hours=1))
    assert str(NEW_ACCOUNT) not in {
        str(value) for item in map(from_wire, bot.items()) for value in item.values()
    }
    assert not census(bot, NEW_ACCOUNT)


@pytest.mark.parametrize("sk", ["HEAD#WISH#a", "WISH#a", "HEADLINE"])
def test_a_kind_that_is_not_declared_is_reported_by_a_backup_and_stops_a_move(bot, person, sk):
    seal(person, "hello")
    put_item(bot, to_wire({"pk": items.partition(person.id), "sk": sk, "format": 1}))
    assert "kept as it is: raw/" in timecapsule("backup", "all", on=bot).failed("holds all the rest")
    timecapsule("move", person.id, NEW_ACCOUNT, on=bot).failed("from a newer release")


def test_each_job_is_carried_as_it_is_declared(bot, person):
    def jobs_of(person_id):
        found = (item for item in map(from_wire, bot.items()) if item["pk"] == items.partition(person_id))
        return {item["job"] for item in found if "job" in item}

    person.say("/start")
    [owner] = (items.read(Person, item) for item in map(from_wire, bot.items()) if item["sk"] == "HEAD")
    for job in Job:
        put_item(bot, to_wire(items.items_of(owner, Chore(job, job, bot.now + timedelta(days=9)))[0]))
    timecapsule("backup", "all", on=bot).succeeded()
    bot.stack.empty()
    timecapsule("restore", "all", on=bot).succeeded()
    assert jobs_of(person.id) == {job for job in Job if job.carry is not Carry.NEVER}
    timecapsule("move", person.id, NEW_ACCOUNT, on=bot).succeeded()
    assert jobs_of(NEW_ACCOUNT) == {job for job in Job if job.carry is Carry.ALWAYS}


@pytest.mark.parametrize("job", Job)
def test_each_job_has_a_handler_and_a_place_among_those_that_send_if_it_does(job):
    assert callable(handler_of(job))
    assert job.step.sends is (job.sends is not Sends.NOTHING)
