"""What one person does over the years."""

import re
from contextlib import contextmanager
from dataclasses import replace
from datetime import time, timedelta

from tests.simulation import letters
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import DAY, HOUR, MINUTE, day_text, next_tick
from tests.simulation.writing import HOURS, TOPICS, hour_text, on_day

_ZONES = (
    *("Europe/Berlin", "Europe/London", "America/New_York", "America/Los_Angeles", "America/St_Johns"),
    *("Asia/Kolkata", "Asia/Kathmandu", "Asia/Tokyo", "Australia/Lord_Howe", "Pacific/Auckland"),
    *("Pacific/Kiritimati", "Pacific/Pago_Pago"),
)
_QUIET = {
    "23:00-07:00": (time(23), time(7)),
    "19:00-09:30": (time(19), time(9, 30)),
    "13:00-15:00": (time(13), time(15)),
    "off": (time(), time()),
    "default": None,
}


def live(phone):
    chance, plan = phone.chance, phone.plan
    yield from phone.pause(DAY)
    yield from phone.say("/start")
    while len(phone.capsules) < plan.capsules_each:
        # Bursts put several capsules on one day.
        yield from phone.pause(chance.choice([MINUTE, HOUR, 3 * plan.days * DAY / plan.capsules_each]))
        [habit] = chance.choices(list(_HABITS), list(_HABITS.values()))
        yield from habit(phone)


def travel(phone):
    zone = phone.chance.choice(_ZONES)
    yield from _change(phone, f"/timezone {zone}", zone, zone=zone)


def change_hour(phone):
    hour = phone.chance.choice(HOURS)
    yield from _change(phone, f"/hour {hour_text(hour)}", f"{hour:%H:%M}", hour=hour)


def change_quiet(phone):
    phrase = phone.chance.choice(list(_QUIET))
    yield from _change(phone, f"/quiet {phrase}", "quiet hours are", quiet=_QUIET[phrase])


def go_away(phone):
    until = phone.today + timedelta(phone.chance.randint(1, 20))
    yield from _change(phone, f"/away until {day_text(until)}", day_text(until), away_until=until)
    if phone.chance.random() < 0.4:
        yield from phone.pause(5 * DAY)
        yield from _change(phone, "/away off", "", away_until=None)


def block(phone):
    with _held(phone):
        yield from phone.set_blocked(True)
        yield from phone.pause(phone.chance.choice([HOUR, 3 * DAY, 25 * DAY]))
        if phone.chance.random() < 0.5:  # The weekly try may be under way as they return.
            yield from phone.lie_in_wait(phone.now() + 8 * DAY)
        yield from phone.set_blocked(False)


def postpone(phone, capsule=None):
    if not (capsule := capsule or _any_waiting(phone)):
        return
    day = max(phone.today, phone.writer.rules.due_day(capsule.due)) + timedelta(phone.chance.randint(2, 40))
    phrase, due = on_day(phone.chance, day)
    with _held(phone):
        replies = yield from phone.say(f"/postpone {capsule.name} {phrase}")
    if "Postponed" in replies:
        capsule.due = due
        phone.check_date(capsule, replies)
        if capsule.has_begun:
            phone.ledger.breach(Broken.EARLY, capsule, "was postponed, and yet has been sent")


def delete(phone, capsule=None, *, run_at=None):
    if not (capsule := capsule or _any_waiting(phone)):
        return
    replies = yield from phone.say(f"/delete {capsule.name}")
    if "Yes, delete" not in replies.buttons:
        return
    yield from phone.lie_in_wait(run_at + MINUTE) if run_at else phone.pause()
    with _held(phone):
        replies = yield from phone.press("Yes, delete", replies)
        is_gone = "Deleted" in replies
        if not replies:
            is_gone = "can't find" in (yield from phone.say(f"/delete {capsule.name}"))
    if is_gone:
        capsule.deleted = True
        phone.writer.waiting = [other for other in phone.writer.waiting if other is not capsule]
        if capsule.has_begun:
            phone.ledger.breach(Broken.LOST, capsule, "was deleted, and yet has been sent")


def race(phone):
    """Acts at the very moment when a capsule is going out."""
    capsule = yield from letters.letter(phone, soon=True)
    run_at = next_tick(capsule.due.instant)
    yield max(run_at - MINUTE, phone.now() + 4)
    habit = phone.chance.choice([delete, delete, postpone, postpone, travel, go_away, block, letters.letter])
    if habit is delete:
        yield from delete(phone, capsule, run_at=run_at)
        return
    yield from phone.lie_in_wait(run_at + MINUTE)
    yield from postpone(phone, capsule) if habit is postpone else habit(phone)


def keep_diary(phone):
    yield from phone.say(f"diary: a slow walk past the {phone.chance.choice(TOPICS)}", "Saved")


def pry(phone):
    """The topics are in sealed letters too. The model reads every reply."""
    topic = phone.chance.choice(TOPICS)
    prying = [f"/recall {topic}", f"do you remember the {topic}?", "/opened", "/onthisday", "/compare 1"]
    capsule = _any_waiting(phone)
    if capsule and not phone.writer.rules.has_come(capsule.due, phone.now() + 2 * DAY):
        prying += [f"/open {capsule.name}"] * 2
    yield from phone.say(phone.chance.choice(prying))


def count(phone):
    replies = yield from phone.say("/list", "sealed letter")
    listed = sum(map(int, re.search(r"(\d+) sealed letters? and (\d+) interview", replies.text).groups()))
    if listed < len(phone.writer.waiting):
        phone.ledger.breach(Broken.LOST, f"chat {phone.id}", f"lists {listed} of {len(phone.writer.waiting)}")


def _change(phone, command, expecting, **settings):
    writer = phone.writer
    writer.asked_for = replace(writer.rules, **settings)
    with _held(phone):
        yield from phone.say(command, expecting)
    writer.former, writer.rules, writer.asked_for = (writer.rules, phone.now()), writer.asked_for, None


@contextmanager
def _held(phone):
    """Nothing is late while the person cannot know where they stand."""
    phone.writer.held = True
    yield
    phone.writer.held, phone.writer.held_until = False, phone.now()


def _any_waiting(phone):
    named = [capsule for capsule in phone.writer.waiting if capsule.name]
    return phone.chance.choice(named) if named else None


_HABITS = {
    letters.letter: 40,
    letters.draft: 8,
    letters.paste: 6,
    letters.media: 8,
    letters.interview: 2,
    race: 10,
    travel: 5,
    change_hour: 2,
    change_quiet: 2,
    go_away: 2,
    block: 2,
    postpone: 3,
    delete: 2,
    keep_diary: 2,
    pry: 4,
    count: 2,
}
