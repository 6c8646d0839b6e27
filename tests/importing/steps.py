"""Importing, as a person does it."""

import io
import json
from datetime import date, timedelta
from zipfile import ZipFile

from tests.importing.exports import daylio
from tests.steps import stored


def days(count):
    """A Daylio export with a note a day."""
    return daylio(*((date(2020, 1, 1) + timedelta(n), f"note {n}") for n in range(count)))


def after_run(bot, person):
    bot.run_requested()
    return person.unread()


def send(bot, person, data, name="diary.csv"):
    """What the bot says of the file."""
    person.attach("document", data.encode() if isinstance(data, str) else data, name=name)
    return after_run(bot, person)


def tap(bot, person, label):
    person.press(label)
    return after_run(bot, person)


def bring(bot, person, data, name="diary.csv"):
    send(bot, person, data, name)
    return tap(bot, person, "Import")


def export_of(bot, person):
    person.say("/export")
    return next(message.file.data for message in after_run(bot, person) if message.file)


def entries_of(bot, person):
    return json.loads(ZipFile(io.BytesIO(export_of(bot, person))).read("timecapsule.json"))["entries"]


def words_of(bot, person):
    return [entry["text"] for entry in entries_of(bot, person)]


def stored_bytes(bot, person):
    [head] = (
        i for i in stored(bot, "HEAD") if (i["pk"]["S"], i["sk"]["S"]) == (f"PERSON#{person.id}", "HEAD")
    )
    return int(head.get("stored_bytes", {"N": 0})["N"])
