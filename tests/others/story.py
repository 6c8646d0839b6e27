"""Mira writes to Lena. Sam is someone else."""

import re

from tests.chat.test_remembering import export
from tests.steps import stored
from timecapsule.messages.others import BAD_LINK

WORDS = "the purple otter sleeps"
TOMORROW = "2026-12-26 20:00"
POLITE_LINE = BAD_LINK.english


def code_in(messages):
    return re.findall(r"https://t\.me/\w+\?start=(\w+)", messages.text)[-1]


def id_in(confirmation):
    return confirmation[-1].buttons["Change date"].split()[-1]


def write(writer, when="tomorrow", name="Lena", words=WORDS):
    confirmation = writer.say(f"capsule: {words} | deliver to {name} {when}")
    assert f"Sealed. This goes to {name} on " in confirmation, confirmation.text
    return confirmation


def join(bot, reader, code):
    """Opens the link, and runs what tells the writer."""
    welcome = reader.say(f"/start {code}")
    assert "has left letters for you" in welcome, welcome.text
    bot.run_requested()
    return welcome


def write_and_join(bot, writer, reader, when="tomorrow"):
    """Returns the letter's id. The writer has said that it is the right person."""
    confirmation = write(writer, when)
    join(bot, reader, code_in(confirmation))
    writer.press("Yes, that's Lena")
    return id_in(confirmation)


def tap_person(writer, name="Lena"):
    writer.say("/people")
    return writer.press(name)


def forget(bot, person):
    """Returns the warning."""
    warning = person.say("/forgetme")
    person.say("forget me")
    bot.run_until(bot.now.replace(hour=bot.now.hour + 1))
    return warning


def all_they_can_get(bot, person, letter_id):
    """Their whole chat and export, after every way of asking for the letter."""
    for command in ("/list", "/opened", f"/open {letter_id}", "/recall otter", "/onthisday"):
        person.say(command)
    for verb in ("open", "again", "view"):
        person.press(data=f"{verb} {letter_id}")
    bot.run()
    _, files = export(bot, person)
    return person.received.text + repr(files)


def holders(bot):
    """The id of each person who has a capsule with something in it."""
    capsules = stored(bot, ("HEAD#CAPSULE#", "RETURNED#"))
    return [int(item["pk"]["S"].rpartition("#")[2]) for item in capsules if item.get("pieces", {}).get("L")]
