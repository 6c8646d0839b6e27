"""What one person can cost: stored bytes, presses, and files that nothing refers to."""

from itertools import count

import pytest

from tests.steps import CONFIRMED, JUNE, delivered, files, overwrite, seal, stored
from timecapsule.domain.limits import UPDATES_A_MINUTE

CAPTION = "capsule: words | deliver in 6 months"
LIMIT, FULL = 2000 * 2**20, "limit of 2,000 MB"


def set_count(bot, **counts):
    [own] = (item for item in bot.items() if item["sk"]["S"] == "HEAD")
    overwrite(bot, own, **{name: {"N": str(value)} for name, value in counts.items()})


def test_deleting_makes_room_under_the_stacks_own_limit(deploy):
    bot = deploy(StoragePerPersonMB="1")
    person, other, big = bot.person(), bot.person(), bytes(600_000)
    assert CONFIRMED in person.attach("document", big, CAPTION)
    assert "limit of 1 MB" in person.attach("document", big, CAPTION)
    assert not person.last.deleted
    assert len(bot.objects()) == 1
    assert CONFIRMED in other.attach("document", big, CAPTION)
    person.press("Delete")
    person.press("Yes, delete")
    assert CONFIRMED in person.attach("document", big, CAPTION)


@pytest.mark.parametrize("text", [CAPTION, "capsule: a draft", "diary: an entry", "a line"])
def test_past_the_limit_nothing_grows_and_all_that_is_stored_arrives(bot, person, text):
    person.say("capsule: stored before")
    set_count(bot, stored_bytes=LIMIT + 10_000)
    assert FULL in person.say(text)
    assert len(stored(bot, ("PIECE#", "ENTRY#"))) == 1
    assert CONFIRMED in person.say("in 6 months")
    assert '"stored before"' in delivered(bot, person, JUNE)


def test_a_file_that_understates_its_size_is_refused_and_leaves_no_object(bot, person):
    person.say("/start")
    set_count(bot, stored_bytes=LIMIT - 5000)
    assert FULL in person.attach("document", bytes(9000), CAPTION, size=1)
    bot.run()
    assert bot.objects() == {}


def test_presses_count_in_the_rate_limit(bot, person):
    seal(person, "words")
    set_count(bot, minute_count=UPDATES_A_MINUTE - 1)
    assert "Destroy" in person.press("Delete")
    assert f"limit of {UPDATES_A_MINUTE}" in person.press("Yes, delete")
    assert f"limit of {UPDATES_A_MINUTE}" in person.say("/list")
    bot.advance(minutes=1)
    assert "1 sealed letter" in person.say("/list")


@pytest.mark.parametrize("is_repeated", [False, True])
def test_a_crash_after_any_call_of_an_upload_leaves_no_object_that_nothing_lists(bot, outgoing, is_repeated):
    writers = []
    for call in count(1):
        writers.append(writer := bot.person())
        update = writer.compose_live_photo(b"still", b"motion", CAPTION)
        outgoing.clear()
        outgoing.fail("crash after", at=call)
        bot.post(update)
        outgoing.recover()
        if not outgoing.failed:
            break
        if is_repeated:
            bot.post(update)
    bot.run(JUNE)
    served = [writer for writer in writers if files(writer.received) == [("photo", b"still")]]
    assert len(writers) > 8
    assert (served == writers) is is_repeated
    assert len(bot.objects()) == 2 * len(served)
    assert all(writer in served for writer in writers if writer.last.deleted)


def test_answers_that_albums_have_replaced_count_while_they_are_kept(deploy):
    bot = deploy(StoragePerPersonMB="1")
    person = bot.person()
    person.say("interview me")
    for _ in range(5):
        bot.advance(seconds=5)
        person.album([bytes(450_000)])
        person.press("Redo")
    bot.run()
    assert sum(map(len, bot.objects().values())) <= 2**20
