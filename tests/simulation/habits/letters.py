"""The ways of writing a capsule."""

from datetime import timedelta

from tests.simulation.model.rules import DAY, Due, day_text, months_after
from tests.simulation.writing import PREFIX, SEALED, Pen


def letter(phone, *, to=None, **dating):
    capsule = phone.begin(to)
    words = Pen(phone.chance, capsule).words(phone.chance.choice([1, 40, 200, 200, 900, 3900]))
    update = phone.compose(capsule, words, prefix=PREFIX, suffix=phone.clause(capsule, **dating))
    phone.sealed(capsule, (yield from phone.post([update], SEALED)))
    return capsule


def paste(phone, *, to=None, **dating):
    """One long text, which Telegram hands over in unmarked pieces."""
    capsule, chance = phone.begin(to), phone.chance
    pen, clause = Pen(chance, capsule), phone.clause(capsule, **dating)
    updates = [
        phone.compose(capsule, pen.words(chance.randint(2100, 3900)), prefix="" if number else PREFIX)
        for number in range(chance.randint(1, 4))
    ]
    updates.append(phone.compose(capsule, pen.words(chance.randint(1, 3000)), suffix=clause))
    phone.sealed(capsule, (yield from phone.post(updates, SEALED)))
    return capsule


def media(phone, *, to=None):
    """A file or an album, with the caption on any piece."""
    if _began_with_a_file_today(phone):
        yield from letter(phone, to=to)
        return
    capsule, chance = phone.begin(to), phone.chance
    pen, count = Pen(chance, capsule), chance.choice([1, 1, 2, 4])
    # An album's last piece may be held up for hours, and cannot join a letter that has gone.
    clause, captioned = phone.clause(capsule, days_at_least=2), chance.randrange(count)
    album = {"media_group_id": str(capsule.number)} if count > 1 else {}
    updates = []
    for number in range(count):
        caption = chance.choice([20, 300, 1500]) if number == captioned else 0
        file = pen.file(caption=caption, kind="photo" if album else None)
        around = {"prefix": PREFIX, "suffix": clause} if caption else {}
        updates.append(phone.compose(capsule, file, name=pen.file_name(), **around, **album))
    phone.sealed(capsule, (yield from phone.post(updates, SEALED)))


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


def failing_file(phone):
    """A file that Telegram will not take back for days, and a letter that falls due meanwhile."""
    if _began_with_a_file_today(phone):
        return
    capsule, day = phone.begin(), phone.today + timedelta(2)
    file = Pen(phone.chance, capsule).file(caption=20, kind="document")
    capsule.due, capsule.fails_until = Due(day), phone.now() + 5 * DAY
    update = phone.compose(capsule, file, prefix=PREFIX, suffix=f" | deliver {day_text(day)}")
    message = phone.last
    phone.sealed(capsule, (yield from phone.post([update], SEALED)))
    message.file.dead = True
    yield from phone.pause()
    behind = phone.begin(due=Due(day + timedelta(1)))
    words, clause = Pen(phone.chance, behind).words(40), f" | deliver {day_text(behind.due.day)}"
    update = phone.compose(behind, words, prefix=PREFIX, suffix=clause)
    phone.sealed(behind, (yield from phone.post([update], SEALED)))


def _began_with_a_file_today(phone):
    """The model could not tell the headings of two such letters apart."""
    return any(capsule.starts_with_file and capsule.written_on == phone.today for capsule in phone.capsules)


HABITS = {letter: 36, paste: 6, media: 8, interview: 2, failing_file: 1}
