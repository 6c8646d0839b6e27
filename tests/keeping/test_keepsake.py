"""Asking for a keepsake, and having it kept up to date."""

from pathlib import Path

from tests.keeping.steps import documents, download, keepsake_key, new_keeper, next_day
from tests.operator.commands import timecapsule
from tests.others.story import WORDS, code_in, forget, tap_person, write
from tests.steps import seal
from timecapsule.render.keepsake import open_keepsake


def words_in_keepsake(person, key):
    [message] = documents(person, "keepsake.html")
    return " ".join(capsule.text for capsule in open_keepsake(message.file.data, key=key))


def ask(bot, person):
    person.say("/keepsake")
    bot.run_requested()


def test_it_follows_what_is_sealed_and_deleted_in_place_and_is_blanked_by_forgetme(bot, person, keeper):
    assert "haven't sealed anything" in person.say("/keepsake")
    seal(person, "quince", "in 3 years")
    person.press("Keep a copy")
    bot.run_requested()
    key = keepsake_key(keeper)
    assert "quince" in words_in_keepsake(person, key) and key not in person.chat
    person.press("Delete")
    person.press("Yes, delete")
    assert "Keep a copy" not in person.say("capsule: medlar | deliver in 4 years").buttons
    bot.run_until("2026-12-26 11:00")
    assert "medlar" in words_in_keepsake(person, key) and "quince" not in words_in_keepsake(person, key)
    ask(bot, person)
    assert len(documents(person)) == 1 and person.received[-1].reply_to in documents(person)
    forget(bot, person)
    assert [message.file.name for message in documents(person)] == ["empty.txt"]


def test_a_recipients_holds_only_their_letters(bot, person, keeper):
    seal(person, "quince")
    write(person, "in 9 years")
    tap_person(person)
    person.press("Keepsake")
    bot.run_requested()
    shown = words_in_keepsake(person, keepsake_key(keeper))
    assert WORDS in shown and "quince" not in shown


def test_with_no_keeper_the_operator_opens_it_on_its_day_and_a_later_keepers_sheet_does_too(bot, person):
    seal(person, "quince")
    ask(bot, person)
    [message] = documents(person)
    assert "only whoever runs it" in message.text
    Path("keepsake.html").write_bytes(message.file.data)
    keeper = new_keeper(bot)
    assert "quince" in words_in_keepsake(person, keepsake_key(keeper))
    download(bot, keeper)
    early = timecapsule("open", "keepsake.html", "--key-file", "seal.key").succeeded()
    assert "quince" not in early and "the next until 25 June 2027" in early
    bot.set_clock("2027-06-25 00:00")
    assert "quince" in timecapsule("open", "keepsake.html", "--key-file", "seal.key").succeeded()


def test_one_sheet_works_after_a_restore_into_a_stack_that_had_made_its_own(bot, person, keeper):
    seal(person, "quince")
    ask(bot, person)
    next_day(bot)
    key, source = keepsake_key(keeper), download(bot, keeper)
    bot.start_afresh()
    successor = bot.person()
    successor.say(f"/start {code_in(timecapsule('keepers', '--add', on=bot))}")
    bot.run_requested()
    newer_key = keepsake_key(successor)
    timecapsule("restore", *source, on=bot).succeeded()
    seal(person, "medlar")
    next_day(bot)
    assert "medlar" in words_in_keepsake(person, key) and "medlar" in words_in_keepsake(person, newer_key)
