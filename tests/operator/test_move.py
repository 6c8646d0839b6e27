import pytest

from tests.operator.commands import items_of, put_item, seal, timecapsule
from tests.steps import words, words_in


def left_of(bot, person):
    return [each for each in (*bot.items(), *bot.stack.object_versions()) if str(person.id) in repr(each)]


def test_everything_moves_beside_what_the_new_account_has(bot, telegram):
    old, new = bot.person(), bot.person()
    for person, word in ((old, "old"), (new, "new")):
        person.say(f"diary: {word} entry")  # Both get the same message id in the same second.
        person.attach("photo", word.encode(), f"capsule: {word} letter | in 6 months")
    old.say("/timezone Asia/Tokyo")
    seal(old, "opened before", "in 1 day")
    bot.run("2026-12-26 11:00")
    seal(old, "deleted words")
    old.press("Delete")
    old.press("Yes, delete")
    old.say("capsule: old draft")

    timecapsule("move", old.id, new.id, on=bot, yes=False).failed("no terminal")
    assert "3 capsules and 1 diary entry" in timecapsule("move", old.id, new.id, on=bot).succeeded()
    assert not left_of(bot, old) and old.last.deleted
    assert "nothing left to move" in timecapsule("move", old.id, new.id, on=bot).succeeded()

    found = new.say("/recall entry")
    assert "old entry" in found and "new entry" in found and "opened before" in new.say("/recall opened")
    new.say("/capsule")
    new.press("1 month")
    telegram.files.expire()
    bot.run("2027-06-25 11:00")
    arrived = new.unread()
    counts = [arrived.text.count(w) for w in ("old letter", "new letter", "old draft", "deleted", "opened")]
    assert counts == [1, 1, 1, 0, 0] and "diary: new entry" in new.chat
    assert {message.file.data for message in arrived if message.file} == {b"old", b"new"}


@pytest.mark.parametrize("at", range(1, 7))
def test_a_move_cut_short_after_any_commit_delivers_once(bot, at):
    old, new = bot.person(), bot.person()
    old.attach("photo", b"picture", "capsule: first letter | in 1 day")
    seal(old, "second letter", "in 1 day")
    old.say("diary: one entry")
    bot.set_clock("2026-12-26 20:00")
    bot.outgoing.fail("crash after", to="dynamodb.Transact", at=at)
    assert timecapsule("move", old.id, new.id, on=bot).code == 137
    bot.run()
    timecapsule("move", old.id, new.id, on=bot).succeeded()
    bot.run()
    arrived = old.unread().text + new.unread().text
    assert arrived.count("first letter") == arrived.count("second letter") == 1
    assert len(new.say("/opened").buttons) == 2 and len(items_of(bot, "ENTRY#")) == 1
    assert not left_of(bot, old)


def test_a_delivery_that_overtakes_the_move_is_not_repeated(bot):
    old, new = bot.person(), bot.person()
    seal(old, "only once", "in 1 day")
    bot.set_clock("2026-12-26 20:00")
    bot.outgoing.before(bot.run, to="dynamodb.Transact", at=2)
    timecapsule("move", old.id, new.id, on=bot).succeeded()
    bot.run()
    assert "only once" in old.unread() and not new.unread() and new.say("/opened").buttons


def test_a_capsule_that_is_going_out_is_waited_for(bot):
    old, new = bot.person(), bot.person()
    seal(old, "on its way", "in 1 day")
    bot.outgoing.fail("crash", to="telegram.sendMessage")
    bot.run("2026-12-26 20:00")
    timecapsule("move", old.id, new.id, on=bot).failed("going out right now")
    bot.advance(minutes=5)
    timecapsule("move", old.id, new.id, on=bot).succeeded()
    bot.run()
    assert "on its way" in new.unread()


def test_capsules_held_for_a_deleted_account_go_to_the_new_one(bot):
    old, new = bot.person(), bot.person()
    seal(old, "held for years", "in 1 day")
    old.account.deactivated = True
    bot.run("2026-12-26 20:00")
    new.say("/forgetme")
    new.say("forget me")
    timecapsule("move", old.id, new.id, on=bot).succeeded()
    bot.run()
    assert "held for years" in new.unread()


def test_a_refused_move_changes_nothing(bot, person):
    person.say("diary: from a newer release")
    put_item(bot, items_of(bot, "ENTRY#")[0] | {"format": {"N": "99"}})
    before = bot.items()
    timecapsule("move", person.id, person.id, on=bot).failed("same id")
    timecapsule("move", 5, 6, on=bot).failed("Nobody here")
    timecapsule("move", person.id, 6, on=bot).failed("newer release")
    assert bot.items() == before


def test_a_long_draft_moves_in_beside_an_earlier_copy_of_itself(bot):
    old, new = bot.person(), bot.person()
    old.say("/capsule")
    for number in range(9):
        bot.advance(seconds=1)
        old.say(f"w{number}")
    bot.run("2026-12-26 13:00")  # It leaves the chat.
    timecapsule("backup", "all", on=bot).succeeded()
    timecapsule("move", old.id, new.id, on=bot).succeeded()
    timecapsule("restore", "all", "--include-deleted", on=bot).succeeded()
    timecapsule("move", old.id, new.id, on=bot).succeeded()
    bot.run("2027-12-26 20:00")
    assert words_in(new.received.text, "w") == f"{words('w', 9)} {words('w', 9)}"
    assert not bot.metrics["Fault"]


def test_an_operators_clock_that_is_ahead_delays_no_letter(bot, person):
    seal(person, "on time", "tomorrow")
    now, heir = bot.now, bot.person()
    bot.set_clock("2027-03-01")
    timecapsule("move", person.id, heir.id, on=bot).succeeded()
    bot.set_clock(now)
    bot.run("2026-12-26 20:00")
    assert "on time" in heir.unread()
