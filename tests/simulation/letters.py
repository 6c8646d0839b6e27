"""The ways of writing a capsule."""

from datetime import time

from tests.simulation.model.rules import DAY, HOUR, Due, months_after
from tests.simulation.writing import Pen, choose_date

_PREFIX, _SEALED = "capsule: ", "Sealed."


def letter(phone, *, soon=False):
    capsule = phone.begin()
    words = Pen(phone.chance, capsule).words(phone.chance.choice([1, 40, 200, 200, 900, 3900]))
    update = phone.compose(capsule, words, prefix=_PREFIX, suffix=_clause(phone, capsule, soon=soon))
    phone.sealed(capsule, (yield from phone.post([update], _SEALED)))
    return capsule


def paste(phone):
    """One long text, which Telegram hands over in unmarked pieces."""
    capsule, chance = phone.begin(), phone.chance
    pen, clause = Pen(chance, capsule), _clause(phone, capsule)
    updates = [
        phone.compose(capsule, pen.words(chance.randint(2100, 3900)), prefix="" if number else _PREFIX)
        for number in range(chance.randint(1, 4))
    ]
    updates.append(phone.compose(capsule, pen.words(chance.randint(1, 3000)), suffix=clause))
    phone.sealed(capsule, (yield from phone.post(updates, _SEALED)))


def media(phone):
    """A file or an album, with the caption on any piece."""
    if any(c.starts_with_file and c.written_on == phone.today for c in phone.capsules):
        yield from letter(phone)  # The model could not tell their headings apart.
        return
    capsule, chance = phone.begin(), phone.chance
    pen, count = Pen(chance, capsule), chance.choice([1, 1, 2, 4])
    # An album's last piece may be held up for hours, and cannot join a letter that has gone.
    clause, captioned = _clause(phone, capsule, days_at_least=2), chance.randrange(count)
    album = {"media_group_id": str(capsule.number)} if count > 1 else {}
    updates = []
    for number in range(count):
        caption = chance.choice([20, 300, 1500]) if number == captioned else 0
        file = pen.file(caption=caption, kind="photo" if album else None)
        around = {"prefix": _PREFIX, "suffix": clause} if caption else {}
        updates.append(phone.compose(capsule, file, name=pen.file_name(), **around, **album))
    phone.sealed(capsule, (yield from phone.post(updates, _SEALED)))


def draft(phone):
    capsule, chance = phone.begin(), phone.chance
    pen = Pen(chance, capsule)
    for number in range(chance.randint(1, 4)):
        passage = (
            pen.file() if number and chance.random() < 0.3 else pen.words(chance.choice([30, 600, 2500]))
        )
        update = phone.compose(capsule, passage, prefix="" if number else _PREFIX)
        replies = yield from phone.post([update], "draft")
        phone.kept(capsule, in_draft=True)
        yield from phone.pause(chance.choice([60, 60, 60, 3 * HOUR, 4 * DAY]))
        if phone.now() - update["message"]["date"] > DAY / 2:
            replies = yield from phone.say("/capsule", "draft")
            yield from phone.pause()
    # A button means a month from when the press gets through, which near midnight is either of two days.
    if chance.random() < 0.4 and phone.writer.rules.wall_clock(phone.now()).time() < time(23, 50):
        capsule.due = Due(months_after(phone.today, 1))
        replies = yield from phone.press("1 month", replies)
        yield from phone.pause()
        if replies or "unfinished draft" not in (yield from phone.say("/list")):
            phone.sealed(capsule, replies)
            return
        yield from phone.pause()
        yield from phone.say("/capsule", "draft")
        yield from phone.pause()
    if chance.random() < 0.5:
        update = phone.compose(capsule, pen.words(80), suffix=_clause(phone, capsule))
        phone.sealed(capsule, (yield from phone.post([update], _SEALED)))
    else:
        phone.sealed(capsule, (yield from phone.say(_date(phone, capsule), _SEALED)))


def interview(phone):
    capsule, chance = phone.begin(is_interview=True), phone.chance
    pen = Pen(chance, capsule)
    yield from phone.say("interview me", "1/10")
    number = 1
    while number <= 10:
        yield from phone.pause()
        if chance.random() < 0.03:
            yield from phone.pause(12 * DAY)
            yield from phone.say("interview me", f"{number}/10")
            yield from phone.pause()
        roll, asked = chance.random(), number
        if number > 1 and roll < 0.05:
            yield from phone.say("/back", f"{number - 1}/10")
            yield from phone.pause()
            asked = number - 1
            capsule.passages = [pair for pair in capsule.passages if pair[0] != asked]
        else:
            number += 1
        if number > 10:
            capsule.written_on, capsule.due = phone.today, Due(months_after(phone.today, 12))
        expecting = f"{number}/10" if number <= 10 else "Interview sealed."
        if asked > 1 and roll > 0.85:
            yield from phone.say("/skip", expecting)
            continue
        answer = pen.file() if asked > 1 and roll > 0.8 else pen.words(chance.choice([1, 60, 60, 1200]))
        yield from phone.post([phone.compose(capsule, answer, question=asked)], expecting)
        phone.kept(capsule)
    phone.sealed(capsule)


def _date(phone, capsule, **options):
    phrase, capsule.due = choose_date(
        phone.chance, phone.writer.rules, phone.now(), phone.plan.reach, **options
    )
    return phrase


def _clause(phone, capsule, **options):
    return phone.chance.choice([" | deliver ", " | deliver ", "\ndeliver "]) + _date(
        phone, capsule, **options
    )
