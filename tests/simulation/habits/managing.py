"""Postponing, deleting, listing and trying to peek."""

import re
from datetime import timedelta

from tests.simulation.habits import letters
from tests.simulation.habits.settings import block, go_away, travel
from tests.simulation.model import repeats
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import DAY, MINUTE, next_tick
from tests.simulation.writing import TOPICS, on_day


def postpone(phone, capsule=None):
    if not (capsule := capsule or phone.any_waiting()):
        return
    day = max(phone.today, phone.writer.rules.due_day(capsule.due)) + timedelta(phone.chance.randint(2, 40))
    phrase, due = on_day(phone.chance, day)
    with phone.held(capsule):
        replies = yield from phone.say(f"/postpone {capsule.name} {phrase}")
    if "Postponed" in replies:
        capsule = repeats.with_writer(capsule)
        capsule.due, capsule.knock, capsule.is_knock_unsure = due, None, False
        phone.check_date(capsule, replies)
        if capsule.has_begun:
            phone.ledger.breach(Broken.EARLY, capsule, "was postponed, and yet has been sent")


def delete(phone, capsule=None, *, run_at=None):
    if not (capsule := capsule or phone.any_waiting()):
        return
    replies = yield from phone.say(f"/delete {capsule.name}")
    if "Yes, delete" not in replies.buttons:
        return
    yield from phone.lie_in_wait(run_at + MINUTE) if run_at else phone.pause()
    with phone.held(capsule):
        replies = yield from phone.press("Yes, delete", replies)
        is_gone = "Deleted" in replies
        if not replies:
            is_gone = "can't find" in (yield from phone.say(f"/delete {capsule.name}"))
    if is_gone:
        capsule = repeats.with_writer(capsule)
        capsule.deleted = True
        phone.writer.stop_waiting_for(capsule)
        if capsule.has_begun:
            phone.ledger.breach(Broken.LOST, capsule, "was deleted, and yet has been sent")


def race(phone, *, to=None, by=None):
    """Acts at the very moment when a capsule is going out."""
    capsule = yield from letters.letter(phone, to=to, soon=True, by=by)
    run_at = next_tick(capsule.due.instant)
    yield max(run_at - MINUTE, phone.now() + 4)
    habit = phone.chance.choice([delete, delete, postpone, postpone, travel, go_away, block, letters.letter])
    if habit is delete:
        yield from delete(phone, capsule, run_at=run_at)
        return
    yield from phone.lie_in_wait(run_at + MINUTE)
    yield from postpone(phone, capsule) if habit is postpone else habit(phone)


def pry(phone):
    """The topics are in sealed letters too. The model reads every reply."""
    topic = phone.chance.choice(TOPICS)
    prying = [f"/recall {topic}", f"do you remember the {topic}?", "/opened", "/onthisday", "/compare 1"]
    capsule = phone.any_waiting()
    if capsule and not phone.writer.rules.has_come(capsule.due, phone.now() + 2 * DAY):
        prying += [f"/open {capsule.name}"] * 2
    yield from phone.say(phone.chance.choice(prying))


def count(phone):
    replies = yield from phone.say("/list")
    listed = sum(map(int, re.findall(r"(\d+) (?:sealed letter|interview)", replies.text)))
    sealed = sum(
        not (c.due.idle_since or (c.repeats and c.signed and not c.to) or (c.twin and not c.name))
        for c in phone.writer.waiting
    )
    if listed < sealed:
        phone.ledger.breach(Broken.LOST, f"chat {phone.id}", f"lists {listed} of {sealed}")


HABITS = {race: 10, postpone: 3, delete: 2, pry: 4, count: 2}
