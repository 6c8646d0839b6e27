"""A keeper's chat and the key bring everything back."""

import random
from pathlib import Path

import pyrage
import pytest

from tests.keeping.steps import documents, download, held, new_keeper, next_day, pinned
from tests.operator.commands import delete_item, items_of, put_item, timecapsule
from tests.others.story import code_in, forget
from tests.steps import JUNE, delivered, files, seal, stored
from timecapsule.delivery.keeping import copying, packs
from timecapsule.domain import copies


def picture(seed, size=3000):
    return random.Random(seed).randbytes(size)


@pytest.fixture
def small_documents(monkeypatch):
    """So that a few writings make several documents of words, and a picture several slices."""
    monkeypatch.setattr(copying, "WORDS_BYTES", 1)
    monkeypatch.setattr(packs, "SLICE_BYTES", 1000)
    monkeypatch.setattr(packs, "PACK_BYTES", 5000)


def incompressible(seed):
    return random.Random(seed).randbytes(2000).hex()


def test_the_largest_file_comes_back_with_every_file_id_dead(bot, person, keeper):
    largest = picture(1, 20 * 2**20)
    person.attach("document", largest, "capsule: quince | deliver in 6 months")
    person.say("diary: medlar")
    next_day(bot)
    for message in documents(keeper):
        assert len(message.file.data) <= 20 * 2**20
        assert b"AGE-SECRET" not in message.file.data and b"medlar" not in message.file.data
    source = download(bot, keeper)
    bot.start_afresh()
    bot.telegram.files.expire()
    timecapsule("restore", *source, on=bot).succeeded()
    assert "medlar" in person.say("/recall medlar")
    assert files(delivered(bot, person, JUNE)) == [("document", largest)]


def test_an_item_that_cannot_be_read_does_not_hold_up_the_copy(bot, person, keeper):
    seal(person, "quince")
    [capsule] = items_of(bot, "HEAD#CAPSULE#")
    put_item(bot, capsule | {"sk": {"S": "HEAD#CAPSULE#future"}, "format": {"N": "99"}})
    next_day(bot)
    source = download(bot, keeper)
    bot.start_afresh()
    assert "CAPSULE_future" in timecapsule("restore", *source, on=bot)
    assert "quince" in delivered(bot, person, JUNE)


def test_the_same_bot_fetches_it_even_after_the_new_stack_has_pinned_its_own(bot, person, keeper):
    person.attach("photo", picture(1), "capsule: quince | deliver in 6 months")
    next_day(bot)
    download(bot, keeper)
    bot.start_afresh()
    keeper.say(f"/start {code_in(timecapsule('keepers', '--add', on=bot))}")
    bot.run_requested()
    timecapsule("restore", "--keeper", keeper.id, "--key-file", "seal.key", on=bot).succeeded()
    bot.telegram.files.expire()
    assert files(delivered(bot, person, JUNE)) == [("photo", picture(1))]


def test_it_is_replaced_in_place_only_when_something_has_changed(bot, outgoing, person, keeper):
    for day in range(5):
        person.attach("photo", picture(day), f"capsule: letter {day} | deliver in 6 months")
        next_day(bot)
    assert len(documents(keeper)) == 4  # The pinned one, the sheet, a pack, and the pack before it.
    assert not [message for message in keeper.unread() if not message.file]
    next_day(bot)  # A run looks once more at whoever has sent a file.
    outgoing.clear()
    next_day(bot)
    assert not outgoing.count("telegram.editMessageMedia")
    assert "Last checked on 1 January 2027" in pinned(keeper).text


def test_what_is_deleted_or_forgotten_leaves_it_within_a_day(bot, person, keeper):
    gone = bot.person()
    gone.say("diary: quince")
    person.say("diary: medlar")
    person.attach("photo", picture(1), "capsule: hello | deliver in 6 months")
    next_day(bot)
    assert "quince" in held(bot, keeper) and len(documents(keeper, ".age")) == 2
    forget(bot, gone)
    person.press("Delete")
    person.press("Yes, delete")
    bot.run("2026-12-27 11:55")
    shown = held(bot, keeper)
    assert "medlar" in shown and "quince" not in shown and "Still sealed: 0" in shown
    assert len(documents(keeper, ".age")) == 1


@pytest.mark.parametrize("fault", ["crash", "crash after"])
@pytest.mark.usefixtures("small_documents")
def test_wherever_a_run_dies_the_chat_holds_a_whole_copy_and_the_next_run_ends_it(
    bot, outgoing, person, fault
):
    keeper = new_keeper(bot)
    person.attach("photo", picture(1), "capsule: first | deliver in 6 months")
    next_day(bot)
    person.press("Delete")
    person.press("Yes, delete")
    person.attach("photo", picture(2), "capsule: second | deliver in 6 months")
    bot.advance(days=1)
    for attempt in range(1, 30):
        outgoing.fail(fault, to="telegram.editMessageMedia", at=attempt)
        has_crashed = bot.run()["status"] == "CRASHED"
        outgoing.recover()
        assert "Still sealed: 1 capsule" in held(bot, keeper)
        if not has_crashed:
            break
        bot.advance(hours=1)
    assert 2 < attempt < 29
    source = download(bot, keeper)
    bot.start_afresh()
    bot.telegram.files.expire()
    timecapsule("restore", *source, on=bot).succeeded()
    assert files(delivered(bot, person, "2027-06-26 20:00")) == [("photo", picture(2))]


def test_a_copy_too_long_for_one_run_goes_on_in_the_next(bot, outgoing, person, keeper, monkeypatch):
    monkeypatch.setattr(copying, "WORDS_BYTES", 15_000)
    for number in range(40):
        bot.advance(seconds=3)
        person.say(f"diary: n{number}n {incompressible(number)}")
    bot.advance(days=1)
    before, runs = pinned(keeper).file, 0
    while pinned(keeper).file is before:
        outgoing.before(lambda: bot.advance(seconds=200), to="telegram.editMessageMedia")
        bot.run(bot.now.replace(hour=13 + runs))
        runs += 1
    shown = held(bot, keeper)
    assert runs > 1 and [shown.count(f"n{number}n") for number in range(40)] == [1] * 40


def test_past_its_size_the_most_distant_letters_keep_their_files(bot, person, keeper, monkeypatch):
    monkeypatch.setattr(copying, "WORDS_BYTES", 20_000)
    monkeypatch.setattr(copies, "MOST_BYTES", 50_000)
    for years in (1, 9):
        person.attach("photo", picture(years, 30_000), f"capsule: n{years} | deliver in {years} years")
    next_day(bot)
    assert "lacks 1 picture" in pinned(keeper).text and "incomplete" in keeper.unread()
    assert "lacks 1 file" in timecapsule("doctor", on=bot)
    source = download(bot, keeper)
    bot.start_afresh()
    bot.telegram.files.expire()
    assert "lacks a file of 1 sealed capsule" in timecapsule("restore", *source, on=bot).succeeded()
    near = delivered(bot, person, "2027-12-25 20:00")
    assert "n1" in near and "has been lost" in near and bot.metrics["Fault"]
    assert files(delivered(bot, person, "2035-12-25 20:00")) == [("photo", picture(9, 30_000))]


@pytest.mark.parametrize("lost", ["PIECE#", "ENTRY#", ("HEAD", "ENTRY", "PIECE#", "POINTER#")], ids=str)
def test_a_loss_that_no_deletion_explains_replaces_no_good_copy(bot, person, keeper, lost):
    seal(person, "quince")
    person.say("diary: medlar")
    next_day(bot)
    for item in stored(bot, lost):
        delete_item(bot, item)
    person.say("/now")
    next_day(bot)
    shown = held(bot, keeper)
    assert "medlar" in shown and "Still sealed: 1" in shown
    assert "nobody deleted" in keeper.unread()
    timecapsule("restore", "--keeper", keeper.id, "--key-file", "seal.key", on=bot).succeeded()
    next_day(bot)
    assert "replaced each day again" in keeper.unread()


def test_the_operator_can_accept_a_loss(bot, person, keeper):
    person.say("diary: medlar")
    next_day(bot)
    delete_item(bot, *stored(bot, "ENTRY#"))
    person.say("/now")
    next_day(bot)
    assert "--accept-loss" in timecapsule("doctor", on=bot)
    timecapsule("keepers", "--accept-loss", on=bot).succeeded()
    bot.run()
    assert "medlar" not in held(bot, keeper)


def test_a_document_that_the_keeper_deleted_or_telegram_lost_is_sent_again(bot, person, keeper):
    person.attach("photo", picture(1), "capsule: quince | deliver in 6 months")
    next_day(bot)
    for message in documents(keeper):
        keeper.account.delete(message)
    bot.telegram.files.expire()
    for _ in range(4):
        next_day(bot)
    source = download(bot, keeper)
    bot.start_afresh()
    timecapsule("restore", *source, on=bot).succeeded()
    assert files(delivered(bot, person, JUNE)) == [("photo", picture(1))]


def test_each_fault_of_a_folder_gets_one_line_that_names_it(bot, person, keeper):
    person.attach("photo", picture(1), "capsule: quince | deliver in 6 months")
    next_day(bot)
    source = download(bot, keeper)
    Path("other.key").write_text(str(pyrage.x25519.Identity.generate()))
    Path("empty").mkdir()
    timecapsule("open", "chat").failed("Name it with --key-file")
    timecapsule("open", "chat", "--key-file", "other.key").failed("This key does not open the copy")
    timecapsule("open", "empty", "--key-file", "seal.key").failed("holds no copy")
    keeper.block()
    bot.start_afresh()
    [pack] = (each for each in documents(keeper, ".age") if "files" in each.file.name)
    Path("chat", f"file ({pack.id})").write_bytes(pack.file.data[:-9])
    result = timecapsule("restore", *source, on=bot).failed("All the rest is restored")
    assert f"file ({pack.id}) is cut off or damaged" in result and f"{pack.file.name} is missing" in result
    assert "quince" in delivered(bot, person, JUNE)
    Path("chat", f"file ({pinned(keeper).id})").write_bytes(pinned(keeper).file.data[:-9])
    timecapsule("open", *source).failed("is cut off or damaged")
    timecapsule("restore", "--keeper", 5, "--key-file", "seal.key", on=bot).failed("has blocked this bot")
