"""`Take it out` and `Show it`."""

from tests.simulation.habits import drafts
from tests.simulation.model.rules import TICK
from tests.simulation.phone import button_data
from tests.simulation.writing import SEALED


def take_out(phone):
    """What was taken out never arrives, and is not kept."""
    capsule, pen = yield from drafts.begin(phone)
    replies = yield from _add(phone, capsule, pen)
    phone.take_out(capsule)
    yield from phone.tap(button_data(replies, "out"))
    yield from phone.pause()
    yield from _end(phone, capsule, pen)
    phone.ledger.played["messages taken out of a draft"] += 1


def show(phone):
    """They seal it before the run, in the middle of it, or once they have read it."""
    capsule, pen = yield from drafts.begin(phone)
    replies = yield from _add(phone, capsule, pen)
    capsule.showings = []
    yield from phone.tap(button_data(replies, "show"))
    if phone.chance.random() < 0.5:
        yield from phone.lie_in_wait(phone.now() + TICK)
    else:
        yield from phone.pause(2 * TICK)
    yield from _end(phone, capsule, pen)


def _add(phone, capsule, pen):
    yield from phone.pause()
    passage = pen.file(caption=30) if phone.chance.random() < 0.5 else pen.words(200)
    replies = yield from phone.post([phone.compose(capsule, passage)], "Added")
    phone.kept(capsule, in_draft=True)
    yield from phone.pause()
    return replies


def _end(phone, capsule, pen):
    yield from phone.say("/capsule", "draft")  # A press that was held up may have let the hour run out.
    update = phone.compose(capsule, pen.words(80), suffix=phone.clause(capsule))
    phone.sealed(capsule, (yield from phone.post([update], SEALED)))


HABITS = {take_out: 2, show: 4}
