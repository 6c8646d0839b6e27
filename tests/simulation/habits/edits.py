"""Editing a message that the bot has already acted on."""

from tests.simulation.habits import drafts
from tests.simulation.habits.diary import keep_diary
from tests.simulation.model import leftovers
from tests.simulation.model.rules import HOUR
from tests.simulation.writing import DIARY, PREFIX, SEALED, Pen

_NO_SUCH_DAY = "31 February 2090"


def reword_draft(phone):
    capsule, pen = yield from drafts.begin(phone)
    prefixes = {phone.last: PREFIX}
    yield from phone.pause()
    second = pen.file(caption=30) if phone.chance.random() < 0.4 else pen.words(200)
    yield from phone.post([phone.compose(capsule, second)], "Added")
    phone.kept(capsule, in_draft=True)
    prefixes[phone.last] = ""
    for message in phone.chance.choices(list(prefixes), k=2):
        yield from phone.pause(HOUR)
        update = phone.edit(capsule, message, pen.words(100), prefix=prefixes[message])
        yield from phone.post([update], "updated your draft")
    yield from phone.pause()
    phone.sealed(capsule, (yield from phone.say(phone.date(capsule), SEALED)))


def correct_clause(phone):
    capsule = phone.begin()
    words = Pen(phone.chance, capsule).words(200)
    update = phone.compose(capsule, words, prefix=PREFIX, suffix=f" | deliver {_NO_SUCH_DAY}")
    yield from phone.post([update], "impossible")
    yield from phone.pause(HOUR)
    update = phone.edit(capsule, phone.last, words, prefix=PREFIX, suffix=phone.clause(capsule))
    phone.sealed(capsule, (yield from phone.post([update], SEALED)))


def correct_date(phone):
    capsule, _ = yield from drafts.begin(phone)
    yield from phone.pause()
    yield from phone.say(_NO_SUCH_DAY, "impossible")
    yield from phone.pause(HOUR)
    update = phone.person.compose_edit(phone.last, phone.date(capsule))
    phone.sealed(capsule, (yield from phone.post([update], SEALED)))


def reword_entry(phone):
    entry, pen = yield from keep_diary(phone)
    yield from phone.pause(HOUR)
    entry.saved_at = None  # Until the bot answers, an export may hold either version.
    yield from phone.post([phone.edit(entry, phone.last, pen.words(80), prefix=DIARY)], "with your edit")
    entry.saved_at = phone.now()


def seal_entry(phone):
    entry, _ = yield from keep_diary(phone)
    yield from phone.pause(HOUR)
    [(_, words)], entry.saved_at = entry.passages, None
    update = phone.edit(entry, phone.last, words, prefix=PREFIX, suffix=phone.clause(entry))
    replies = yield from phone.post([update], SEALED)
    entry.is_entry = False
    phone.capsules.append(entry)
    phone.sealed(entry, replies)
    leftovers.readable(phone.ledger, phone.aws.live.contents())


HABITS = {reword_draft: 3, correct_clause: 1, correct_date: 1, reword_entry: 1, seal_entry: 2}
