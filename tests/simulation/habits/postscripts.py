"""Adding words to a letter that is waiting, or is just going out."""

from tests.simulation.habits import letters
from tests.simulation.model import repeats
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import MINUTE, next_tick
from tests.simulation.writing import Pen


def add(phone, capsule=None, *, run_at=None):
    if not (capsule := capsule or phone.any_waiting()):
        return
    replies = yield from phone.say("/list")
    label = next((label for m in replies for label, data in m.buttons.items() if capsule.name in data), None)
    for each in (label, "Add a P.S."):
        if each not in replies.buttons:
            return
        replies, _ = yield from phone.insist(each, replies)
    if "Send your P.S." not in replies:
        return
    yield from phone.lie_in_wait(run_at + MINUTE) if run_at else phone.pause()
    words = Pen(phone.chance, capsule).words(phone.chance.choice([1, 200, 1800]))
    update = phone.compose_postscript(capsule, words)
    message = phone.last
    replies = yield from phone.post([update], "P.S.")
    if "P.S. is sealed" in replies:
        if capsule.postscript and (later := repeats.with_writer(capsule)) is not capsule:
            later.postscript, capsule.postscript, capsule = capsule.postscript, None, later
        if capsule.postscript and capsule.has_begun:
            phone.ledger.breach(Broken.LOST, capsule, "took a P.S. after it had been sent")
        capsule.take_postscript()
        phone.writer.in_chat.append((message, phone.now() + MINUTE))
    capsule.postscript = None
    phone.ledger.played["postscripts" if "P.S. is sealed" in replies else "postscripts too late"] += 1


def add_at_the_last_moment(phone):
    capsule = yield from letters.letter(phone, soon=True)
    run_at = next_tick(capsule.due.instant)
    yield max(run_at - MINUTE, phone.now() + 4)
    yield from add(phone, capsule, run_at=run_at)


HABITS = {add: 6, add_at_the_last_moment: 2}
