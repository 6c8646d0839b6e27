"""What backups, restores and the doctor do about ties and shared cards."""

from datetime import timedelta

import pytest

from tests.operator.commands import delete_item, timecapsule
from tests.others.story import WORDS, forget, id_in, join, tap_person, write_and_join
from tests.others.test_together import BENS, contribute, invite, wait
from tests.steps import stored
from timecapsule_cli.harness.telegram.refusals import server_error

pytestmark = pytest.mark.usefixtures("quick_commands")


@pytest.fixture
def ben(bot, mira, lena):
    """His letter comes by the card that Lena holds. Mira, who invited him, has gone."""
    ben, (card, code) = bot.person("Ben"), invite(mira)
    contribute(ben, code)
    join(bot, lena, card)
    forget(bot, mira)
    return ben


@pytest.mark.parametrize("ending", ["forgetme", "move", "new link", "taken off the list"])
def test_an_old_backup_does_not_tie_a_reader_to_a_writer_who_has_gone(bot, mira, lena, ending):
    write_and_join(bot, mira, lena)
    wait(bot, 2)
    timecapsule("backup", "all", on=bot).succeeded()
    if ending == "forgetme":
        forget(bot, mira)
    elif ending == "move":
        timecapsule("move", mira.id, bot.person().id, on=bot).succeeded()
    else:
        tap_person(mira)
        for label in ("Make a new link", "Yes, a new link") if ending == "new link" else ("Take off",):
            mira.press(label)
    timecapsule("restore", "all", on=bot).succeeded()
    assert not stored(bot, f"HEAD#WRITER#{mira.id}")
    timecapsule("restore", "all", "--include-deleted", on=bot).succeeded()
    assert stored(bot, f"HEAD#WRITER#{mira.id}")


def test_a_tie_that_the_stack_has_lost_is_restored(bot, mira, lena):
    write_and_join(bot, mira, lena)
    timecapsule("backup", "all", on=bot).succeeded()
    delete_item(bot, *stored(bot, "HEAD#WRITER#"))
    timecapsule("restore", "all", on=bot).succeeded()
    wait(bot, 2)
    assert WORDS in lena.received


def test_a_writer_who_was_still_being_erased_at_the_backup_leaves_the_readers_items(bot, mira, lena):
    write_and_join(bot, mira, lena)
    mira.say("/forgetme")
    mira.say("forget me")
    timecapsule("backup", "all", on=bot).succeeded()
    bot.stack.empty()
    timecapsule("restore", "all", on=bot).succeeded()
    assert stored(bot, "HEAD#WRITER#")
    wait(bot, 1)
    assert not stored(bot, "HEAD#WRITER#")


def test_an_old_backup_does_not_bring_back_the_card_of_a_forgotten_reader(bot, ben, lena):
    timecapsule("backup", "all", on=bot).succeeded()
    forget(bot, lena)
    timecapsule("restore", "all", on=bot).succeeded()
    assert not stored(bot, "CARD#")


@pytest.mark.parametrize("whose", ["Ben", "Lena"])
def test_one_persons_backup_has_the_card_that_they_follow_or_hold_and_no_other(bot, ben, lena, sam, whose):
    [card] = stored(bot, "CARD#")
    sam.say("/together")
    sam.press("For me")
    timecapsule("backup", "one", "--person", {"Ben": ben, "Lena": lena}[whose].id, on=bot).succeeded()
    for each in stored(bot, "CARD#"):
        delete_item(bot, each)
    wait(bot)
    assert BENS not in lena.received
    timecapsule("restore", "one", on=bot).succeeded()
    assert stored(bot, "CARD#") == [card]
    wait(bot, 1)
    assert lena.received.text.count(BENS) == 1


def test_the_doctor_counts_an_overdue_letter_that_comes_by_a_shared_card(bot, ben, lena):
    assert "overdue" not in timecapsule("doctor", on=bot)
    bot.telegram.refuse("sendMessage", server_error(), times=None)
    bot.run(bot.now + timedelta(days=34))
    assert "1 capsule overdue by more than a day" in timecapsule("doctor", on=bot)


def test_an_old_backup_does_not_return_a_letter_that_was_given_to_someone_else(bot, mira, lena):
    write_and_join(bot, mira, lena)
    letter = id_in(mira.say("capsule: second thoughts | deliver in 5 days"))
    timecapsule("backup", "all", on=bot).succeeded()
    mira.press(data=f"view {letter}")
    mira.press("Change recipient")
    mira.press("Lena")
    wait(bot, 7)
    timecapsule("restore", "all", on=bot).succeeded()
    wait(bot, 1)
    assert "second thoughts" in lena.received and "second thoughts" not in mira.received
