"""Asking for knocks, and answering them."""

import math
from datetime import timedelta

from tests.simulation.habits.settings import toggle_knock
from tests.simulation.model.capsules import Knock
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import DAY, HOUR, MINUTE, Due, day_text, months_after

_LATER = {
    "Tomorrow": lambda day: day + timedelta(1),
    "In a week": lambda day: day + timedelta(7),
    "In a month": lambda day: months_after(day, 1),
}


def on_knock(phone, knock):
    wait = phone.chance.uniform(0, phone.chance.choice([MINUTE, 6 * HOUR, 3 * DAY]))
    phone.later(wait, _answer, knock, knock.last_sent)


def _answer(phone, knock, sent):
    """Some knocks get no answer, and must come again."""
    roll = phone.chance.random()
    if roll < 0.15 or knock.last_sent is not sent or knock.opened or sent.at < phone.writer.forgotten_at:
        return
    if not phone.can_see(sent.message):
        return
    with phone.held():
        knock.answered_at = math.inf
        yield from (_put_off if roll < 0.35 else _open)(phone, knock, [sent.message])
        knock.answered_at = phone.now()


def _open(phone, knock, message):
    knock.opened = (int(phone.now()),)
    replies, is_repeat = yield from phone.insist("Open", message)
    knock.opened = (*knock.opened, phone.now()) if is_repeat or "Opening" in replies else ()
    phone.ledger.played["taps on Open"] += 1


def _put_off(phone, knock, message):
    replies, _ = yield from phone.insist("Not today", message)
    label, today = phone.chance.choice(list(_LATER)), phone.today
    if label not in replies.buttons:
        return
    replies, _ = yield from phone.insist(label, replies)
    if "I'll knock again" not in replies:
        return
    days = [day for day in map(_LATER[label], (phone.today, today)) if f", {day_text(day)}" in replies]
    if not days:
        phone.ledger.breach(Broken.UNTIMELY, f"chat {phone.id}", f"tapped {label}, and got {replies.texts}")
        return
    knock.not_before = knock.again = Due(days[0])
    knock.is_put_off = True
    phone.ledger.played["taps on Not today"] += 1


HABITS = {toggle_knock: 4}
REACTIONS = {Knock: on_knock}
