import pytest

from tests.steps import CONFIRMED, JUNE, NEXT_YEAR, delivered, files, overwrite, seal, stored
from timecapsule_cli.harness.telegram.files import MB


def write(bot, person, characters):
    for start in range(0, characters, 4000):
        person.say("ж" * min(4000, characters - start))
    bot.advance(seconds=5)


def test_a_letter_may_have_a_hundred_thousand_characters(bot, person):
    person.say("/capsule")
    write(bot, person, 100_000)
    assert "100,000 characters" in person.say("ж")
    refused = person.last
    person.press("6 months")
    assert not refused.deleted and delivered(bot, person, JUNE).text.count("ж") == 100_000


def test_an_answer_may_have_twenty_thousand_characters(bot, person):
    [question] = person.say("interview me")
    write(bot, person, 20_000)
    assert "20,000 characters" in person.reply(question, "ж") and not person.last.deleted
    assert delivered(bot, person, NEXT_YEAR).text.count("ж") == 20_000


def test_the_rest_of_a_refused_paste_is_refused_with_it(bot, person):
    person.say("/capsule")
    write(bot, person, 99_000)
    replies = person.paste("x" * 4096 + " the end | deliver in 6 months")
    assert CONFIRMED not in replies and "the end" in person.chat


@pytest.mark.parametrize("tells_its_size", [True, False])
def test_a_file_may_have_twenty_megabytes(bot, person, tells_its_size):
    caption = "capsule: x | deliver in 6 months"
    update = person.compose_attachment("video", b"", caption, size=20 * MB + 1)
    if not tells_its_size:
        del update["message"]["video"]["file_size"]
    assert "20 MB" in person.send(update) and not person.last.deleted
    assert CONFIRMED in person.attach("video", bytes(20 * MB), caption)


def test_a_capsule_may_have_twenty_files(bot, person):
    person.say("/capsule")
    for _ in range(2):
        person.album([b"photo"] * 10)
    assert "20 files" in person.attach("voice", b"one more")
    person.press("6 months")
    assert files(person.chat) == [("voice", b"one more")] and len(files(delivered(bot, person, JUNE))) == 20


def test_a_capsule_may_have_two_thousand_messages(bot, person):
    person.say("capsule: x")
    [draft] = stored(bot, "HEAD#CAPSULE")
    [piece] = draft["pieces"]["L"]
    earlier = [{"M": piece["M"] | {"id": {"S": f"01798199999-{number:010d}-1"}}} for number in range(1999)]
    overwrite(bot, draft, pieces={"L": earlier})
    assert "Added" in person.say("the last")
    assert "2,000 messages" in person.say("one more")


def test_a_person_may_have_five_thousand_sealed_capsules(bot, person):
    person.say("/start")
    overwrite(bot, stored(bot, "HEAD")[0], sealed={"N": "4999"})
    name = seal(person, "the last")
    assert "5,000" in person.say("capsule: one more | deliver in 1 year") and not person.last.deleted
    assert "5,000" in person.say("interview me")
    person.say(f"/delete {name}")
    person.press("Yes, delete")
    seal(person, "room again")


def test_the_horizon_is_a_hundred_years(person):
    assert "25 December 2126" in person.say("capsule: x | deliver in 100 years")
    assert "100 years" in person.say("capsule: x | deliver 26 December 2126") and not person.last.deleted


def test_a_date_phrase_may_have_two_hundred_characters(person):
    seal(person, "x", "in" + " " * 190 + "6 months")
    assert "200 characters" in person.say("capsule: x | deliver in" + " " * 191 + "6 months")
    assert not person.last.deleted


def test_a_person_may_send_a_hundred_and_twenty_messages_a_minute(bot, person):
    for _ in range(119):
        person.say("/now")
    seal(person, "the last")
    assert "120 messages" in person.say("capsule: one more | deliver in 1 year") and not person.last.deleted
    bot.advance(minutes=1)
    seal(person, "a new minute")
