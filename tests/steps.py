"""What many tests do on the way to their point. The clock starts at noon UTC on Friday, 25 December 2026."""

import re

from timecapsule.messages import contents

QUESTIONS = [question.english for question in contents.QUESTIONS]
JUNE = "2027-06-25 20:00"  # When a letter sealed at the start for six months is due.
NEXT_YEAR = "2027-12-25 20:00"
CONFIRMED = "Sealed. This returns to you on "


def seal(person, letter, when="in 6 months"):
    """Returns the capsule's id."""
    replies = person.say(f"capsule: {letter} | deliver {when}")
    assert CONFIRMED in replies, replies.text
    return replies[0].buttons["Change date"].split()[-1]


def interview(person, answers):
    replies = person.say("interview me")
    for answer in answers:
        replies = person.say(answer)
    return replies


def delivered(bot, person, at):
    person.unread()
    bot.run(at)
    return person.unread()


def readable(bot):
    """All that can be seen without the key."""
    return repr(bot.items()) + repr(bot.objects()) + bot.logs


def stored(bot, prefix):
    return [item for item in bot.items() if item["sk"]["S"].startswith(prefix)]


def overwrite(bot, item, **attributes):
    bot.stack.cloud.client("dynamodb").put_item(TableName=bot.stack.table, Item=item | attributes)


def words(tag, count):
    return " ".join(f"{tag}{number}" for number in range(count))


def words_in(text, tag):
    return " ".join(re.findall(rf"\b{tag}\d+\b", text))


def files(messages):
    return [(message.file.kind, message.file.data) for message in messages if message.file]


def marked(message):
    """Each entity's type with the text that it covers."""
    units = message.text.encode("utf-16-le")
    return [
        (e["type"], units[2 * e["offset"] : 2 * (e["offset"] + e["length"])].decode("utf-16-le"))
        for e in message.entities
    ]


def open_page(person, capsule_id):
    """Taps the capsule in /list, where its button shows a date and no id."""
    [listed] = person.say("/list")
    return person.press(next(label for label, data in listed.buttons.items() if capsule_id in data))


def ids_under(replies):
    """What each button names."""
    return [data.split()[-1] for message in replies for data in message.buttons.values()]
