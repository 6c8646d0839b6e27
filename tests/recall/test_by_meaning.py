from types import SimpleNamespace

import boto3
import pytest

from tests.formats.first_release import WRITER, put_samples
from tests.operator.commands import timecapsule
from tests.steps import JUNE, delivered, overwrite, seal, stored
from timecapsule.embedding import files
from timecapsule.embedding.model import Model
from timecapsule.storage import people
from timecapsule.storage.aws import Aws
from timecapsule.storage.searchable import read_entries, store_vectors
from timecapsule.storage.table import Table

DOG, QUESTION = "Brought the spaniel home, eight weeks old.", "when did we get the dog?"
RELATED, NO_RECORD = "I found something that might be related", "I don't have a record of that"
LONG = "The meeting about the budget ran on into the afternoon. " * 80  # More than a question waits for.


def vectors(bot, prefix="ENTRY#"):
    return [item.get("vectors", {}).get("B") for item in stored(bot, prefix)]


def lose_vectors(bot):
    for item in stored(bot, "ENTRY#"):
        overwrite(bot, item, vectors={"B": b"of another model"})


@pytest.fixture
def table(bot):
    return Table(Aws(boto3.Session()), bot.stack.table)


@pytest.fixture
def no_model(monkeypatch, tmp_path):
    monkeypatch.setattr(files, "BESIDE_THE_SOURCE", tmp_path)
    monkeypatch.setattr(files, "cache_folder", lambda: tmp_path)


def test_meaning_finds_an_entry_at_once_and_claims_nothing(bot, person):
    for entry in (DOG, "Filed the tax return.", LONG[:900]):
        person.say(f"diary: {entry}")
    answer = person.say(QUESTION).text
    assert (
        answer.startswith(f'I have nothing with "dog" in it. {RELATED}')
        and DOG in answer
        and "tax" not in answer
    )


def test_the_passage_that_is_close_is_the_one_quoted(person):
    person.say(f"diary: {LONG[:1500]}\n\n{DOG} He has a basket by the stove, and chews his lead.")
    assert DOG in person.say(QUESTION)


def test_no_record_offers_the_closest_entries(person):
    for entry in ("Rowed across the bay.", "Filed the tax return.", "Soup.", "Ironing."):
        person.say(f"diary: {entry}")
    assert NO_RECORD in person.say("/recall submarine")
    closest = person.press("Closest entries").text
    assert closest.startswith(RELATED) and "Rowed" in closest
    assert "Rowed" not in person.press("More").text


def test_vectors_follow_an_edit_and_go_with_their_entry(bot, person):
    person.say(f"diary: {DOG}")
    message, [before] = person.last, vectors(bot)
    person.edit(message, "diary: Filed the tax return.")
    assert vectors(bot) not in ([before], [None]) and NO_RECORD in person.say(QUESTION)
    person.edit(message, f"capsule: {DOG} | deliver in 1 year")
    bot.run()
    assert not any("vectors" in item for item in bot.items())


@pytest.mark.parametrize("meanwhile", ["diary: other words", "capsule: sealed | deliver in 1 year"])
def test_vectors_that_come_too_late_are_not_stored(bot, person, table, meanwhile):
    person.say(f"diary: {DOG}")
    writer = people.read_person(table, person.id)
    [words] = read_entries(table, writer)
    person.edit(person.last, meanwhile)
    before = bot.items()
    store_vectors(table, writer, words, b"stale")
    assert bot.items() == before


def test_a_capsule_has_no_vectors_until_it_is_delivered(bot, person):
    person.say("diary: Filed the tax return.")
    seal(person, DOG)
    assert NO_RECORD in person.say(QUESTION) and "spaniel" not in person.press("Closest entries")
    delivered(bot, person, JUNE)
    assert DOG in person.say(QUESTION)
    bot.run()
    assert [len(each) for each in vectors(bot, "OPENED#")] == [4 + 384]


def test_missing_vectors_are_made_in_the_background_and_words_serve_meanwhile(bot, person):
    person.say(f"diary: {DOG}")
    person.say(f"diary: {LONG[:4050]}")
    lose_vectors(bot)
    assert DOG in person.say("/recall spaniel") and NO_RECORD in person.say(QUESTION)
    assert bot.run()["status"] == "HEARTBEAT_OK"
    assert DOG in person.say(QUESTION) and not stored(bot, "HEAD#CHORE#")


def test_vectors_wait_for_everyones_letters_and_go_on_in_the_next_run(bot, person, monkeypatch):
    for number in range(3):
        person.say(f"diary: entry {number}")
    lose_vectors(bot)
    person.say("/recall entry")
    reader = bot.person()
    seal(reader, "on time")
    arrived, make, seconds = [], Model.vectors, SimpleNamespace(monotonic=lambda: 60 * len(arrived))
    monkeypatch.setattr("timecapsule.delivery.slots.time", seconds)  # Each entry seems to take a minute.

    def slowly(model, text):
        arrived.append('"on time"' in reader.chat)
        return make(model, text)

    monkeypatch.setattr(Model, "vectors", slowly)
    bot.run(JUNE)
    assert arrived == [True]
    bot.run_until("2027-06-25 21:00")
    assert arrived == [True] * 3 and all(each.startswith(b"L6v2") for each in vectors(bot))


def test_what_the_first_release_stored_gets_its_vectors(bot):
    put_samples(bot)
    bot.run("2026-12-31 13:00")
    living = [item for item in stored(bot, "ENTRY#") if item["pk"]["S"] == f"PERSON#{WRITER}"]
    assert living and all("vectors" in item for item in living)


@pytest.mark.usefixtures("quick_commands")
def test_restored_and_moved_entries_get_their_vectors(bot, person, deploy, tmp_path):
    person.say(f"diary: {DOG}")
    made = vectors(bot)
    timecapsule("backup", tmp_path / "all", on=bot).succeeded()
    timecapsule("move", person.id, bot.person().id, on=bot).succeeded()
    new = deploy()
    timecapsule("restore", tmp_path / "all", on=new).succeeded()
    for each in (bot, new):
        assert vectors(each) == [None]
        each.run()
        assert vectors(each) == made


def test_another_script_is_found_by_its_words_alone(person):
    person.say("diary: Мы ездили на море с бабушкой")
    assert NO_RECORD in person.say("/recall подводная лодка")


@pytest.mark.usefixtures("quick_commands")
def test_without_the_model_the_bot_says_so_once_and_the_doctor_reports_it(bot, person, no_model):
    person.say(f"diary: {DOG}")
    first, second = person.say("/recall spaniel"), person.say(QUESTION)
    assert "by words alone" in first and DOG in first
    assert "by words alone" not in second and NO_RECORD in second
    bot.run()
    assert "Run make model" in timecapsule("doctor", on=bot)


def test_imported_entries_get_their_vectors(bot, person):
    person.attach("document", f"[2020-03-01 09:00] {DOG}\n".encode(), name="journal.txt")
    bot.run()
    person.press("Import")
    bot.run()
    assert [len(each) for each in vectors(bot)] == [4 + 384]
