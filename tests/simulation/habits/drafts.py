"""Letters that are gathered from several messages, or never finished."""

from datetime import time

from tests.simulation.model.rules import DAY, HOUR, Due, months_after
from tests.simulation.writing import PREFIX, SEALED, Pen


def draft(phone):
    capsule, chance = phone.begin(), phone.chance
    pen = Pen(chance, capsule)
    for number in range(chance.randint(1, 4)):
        passage = (
            pen.file() if number and chance.random() < 0.3 else pen.words(chance.choice([30, 600, 2500]))
        )
        update = phone.compose(capsule, passage, prefix="" if number else PREFIX)
        replies = yield from phone.post([update], "Added" if number else "draft")
        phone.kept(capsule, in_draft=True)
        yield from phone.pause(chance.choice([60, 60, 60, 3 * HOUR, 4 * DAY]))
        if phone.now() - update["message"]["date"] > HOUR / 2:  # It listens for an hour.
            replies = yield from phone.say("/capsule", "draft")
            yield from phone.pause()
    # A button means a month from when the press gets through, which near midnight is either of two days.
    if chance.random() < 0.4 and phone.writer.rules.wall_clock(phone.now()).time() < time(23, 50):
        capsule.due = Due(months_after(phone.today, 1))
        name = next(m.buttons["Discard"] for m in replies if "Discard" in m.buttons).rpartition(" ")[2]
        replies = yield from phone.press("1 month", replies)
        yield from phone.pause()
        if replies or not _is_draft(phone, name):
            phone.sealed(capsule, replies)
            return
        yield from phone.pause()
        yield from phone.say("/capsule", "draft")
        yield from phone.pause()
    if chance.random() < 0.5:
        update = phone.compose(capsule, pen.words(80), suffix=phone.clause(capsule))
        phone.sealed(capsule, (yield from phone.post([update], SEALED)))
    else:
        phone.sealed(capsule, (yield from phone.say(phone.date(capsule), SEALED)))


def _is_draft(phone, name):
    return any(
        each["id"] == name and each["status"] == "UNFINISHED" for each in phone.stored("HEAD#CAPSULE#")
    )


def begin(phone):
    """A draft of one message, which is listening."""
    capsule = phone.begin()
    pen = Pen(phone.chance, capsule)
    update = phone.compose(capsule, pen.words(60), prefix=PREFIX)
    yield from phone.post([update], "kept that as a draft")
    phone.kept(capsule, in_draft=True)
    if phone.now() - update["message"]["date"] > HOUR / 2:  # Its hour runs even while Telegram is down.
        yield from phone.pause()
        yield from phone.say("/capsule", "draft")
    return capsule, pen


def abandon(phone):
    """No later letter may join it, and it comes back after a year."""
    if phone.plan.reach < 12:
        return
    written_at = int(phone.now())
    capsule, _ = yield from begin(phone)
    capsule.due = Due(idle_since=written_at)
    phone.expect(capsule)
    if phone.chance.random() < 0.5:
        yield from phone.pause()
        yield from draft(phone)
    yield max(phone.now(), written_at + DAY + HOUR)  # Until then it may take any message.


HABITS = {draft: 8, abandon: 2}
