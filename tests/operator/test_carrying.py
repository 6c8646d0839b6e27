"""A backup, a restore and a move carry the work that is still owed, and undo nothing."""

from datetime import timedelta

import pytest

from tests.importing.steps import bring, days, tap, words_of
from tests.operator.commands import timecapsule
from tests.others.story import WORDS, code_in, forget, join, write, write_and_join
from tests.steps import JUNE, delivered, readable, seal, words, words_in

MAY = "2027-05-03 20:00"


@pytest.fixture
def lena(bot):
    return bot.person("Lena")


def run(bot, *arguments):
    return timecapsule(*arguments, on=bot).succeeded()


def in_a_new_stack(bot, *options):
    run(bot, "backup", "all")
    bot.stack.empty()
    return run(bot, "restore", "all", *options)


@pytest.fixture(params=["restore", "move"])
def carry(request, bot):
    """Takes a person through one or the other, and returns them as they are afterwards."""

    def carry(person):
        if request.param == "restore":
            in_a_new_stack(bot)
            return person
        moved = bot.person()
        run(bot, "move", person.id, moved.id)
        moved.say("/start")
        return moved

    return carry


def test_a_writer_still_hears_who_joined_and_only_once(bot, person, lena, carry):
    lena.say(f"/start {code_in(write(person, 'on 3 May 2027'))}")
    writer = carry(person)
    bot.run()
    if writer is person:
        run(bot, "restore", "all")
        bot.run()
    assert writer.received.text.count("has opened your link") == 1


def test_a_paste_on_its_way_into_the_diary_arrives_whole(bot, person, carry):
    person.paste(words("w", 1200))
    person.press("Add to diary")
    owner = carry(person)
    bot.run()
    assert words_in(" ".join(words_of(bot, owner)), "w") == words("w", 1200)


def test_stopped_repeats_stay_stopped(bot, person, carry):
    seal(person, "quince", "in 5 minutes")
    bot.run(bot.now + timedelta(minutes=5))
    letter = person.unread()[-1].buttons["Send it again"].split()[-1]
    for day in range(1, 13):
        person.press(data=f"again! {letter} 2027-05-{day:02}/05-{day:02}")
    person.press(data=f"once {letter}")
    owner = carry(person)
    assert not delivered(bot, owner, JUNE)


def test_moving_the_writer_does_not_restart_a_half_sent_letter(bot, outgoing, person, lena):
    person.paste(f"capsule: {words('w', 2500)} | deliver to Lena on 3 May 2027")
    join(bot, lena, code_in(person.received))
    outgoing.fail("crash", to="telegram.sendMessage", at=2)
    bot.run(MAY)
    bot.advance(minutes=10)
    run(bot, "move", person.id, bot.person().id)
    bot.run_until("2027-05-04 12:00")
    assert words_in(lena.received.text, "w") == words("w", 2500)


@pytest.mark.parametrize("has_left", [False, True], ids=["left out", "had just left"])
def test_a_letter_whose_reader_is_not_restored_waits_for_a_new_link(bot, person, lena, has_left):
    write_and_join(bot, person, lena, "on 3 May 2027")
    if has_left:
        lena.say("/forgetme")
        lena.say("forget me")
    in_a_new_stack(bot, "--skip", lena.id)
    again = bot.person("Lena")
    join(bot, again, code_in(delivered(bot, person, "2026-12-26 12:00")))
    assert WORDS in delivered(bot, again, MAY)


def test_a_reader_who_is_restored_later_gets_their_letter(bot, person, lena):
    write_and_join(bot, person, lena, "on 3 May 2027")
    in_a_new_stack(bot, "--person", person.id)
    bot.run_until("2026-12-27 12:00")
    run(bot, "restore", "all", "--person", lena.id)
    bot.run_until("2027-05-04 12:00")
    assert lena.received.text.count(WORDS) == 1


@pytest.mark.parametrize("options", [(), ("--include-deleted",)])
def test_a_restore_from_before_a_move_leaves_the_link_with_the_new_account(bot, person, lena, options):
    code, moved = code_in(write(person, "on 3 May 2027", words="first")), bot.person()
    run(bot, "backup", "all")
    run(bot, "move", person.id, moved.id)
    write(moved, "on 3 May 2027")
    run(bot, "restore", "all", *options)
    join(bot, lena, code)
    letters = delivered(bot, lena, MAY).text
    assert (letters.count("first"), letters.count(WORDS)) == (1, 1)


def delete(person, name):
    person.say(f"/delete {name}")
    person.press("Yes, delete")


def test_what_was_deleted_stays_deleted_in_this_stack_and_the_next_unless_asked_for(bot, person, lena):
    letter = seal(person, "a letter")
    entry = person.say("diary: medlar")[0].buttons["Delete"].split()[-1]
    person.say("capsule: a draft")
    bring(bot, lena, days(2))
    leaver = bot.person()
    leaver.say("diary: quince")
    run(bot, "backup", "old")
    delete(person, letter)
    delete(person, entry)
    person.press("Discard")
    tap(bot, lena, "Undo")
    forget(bot, leaver)
    for _ in range(2):
        result = run(bot, "restore", "old")
        assert "Restored 0 capsules and 0 diary entries" in result
        assert "Left out 2 capsules and 3 diary entries, deleted since" in result
        assert "Left out 1 person" in result
        assert "quince" not in readable(bot) and str(leaver.id) not in repr(bot.items())
        in_a_new_stack(bot)
    assert "Restored 2 capsules and 4 diary entries" in run(bot, "restore", "old", "--include-deleted")
    assert "Restored 2 capsules and 4 diary entries" in in_a_new_stack(bot)
    assert "a letter" in delivered(bot, person, JUNE)


def test_someone_who_came_back_after_being_forgotten_is_restored_from_a_later_backup_only(bot, person):
    person.say("diary: quince")
    run(bot, "backup", "old")
    forget(bot, person)
    person.say("diary: medlar")
    in_a_new_stack(bot)
    run(bot, "restore", "old")
    assert words_of(bot, person) == ["medlar"]


def test_a_setting_that_was_turned_off_since_stays_off(bot, person):
    seal(person, "quince")
    person.say("/away until I say")
    run(bot, "backup", "all")
    bot.advance(minutes=1)
    person.say("/away off")
    run(bot, "restore", "all")
    assert "quince" in delivered(bot, person, JUNE)
