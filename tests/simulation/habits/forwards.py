"""Other people's messages, which are only ever content."""

from dataclasses import replace

from tests.simulation.habits import drafts
from tests.simulation.model.capsules import Passage
from tests.simulation.model.ledger import Broken
from tests.simulation.writing import SEALED

_AUTHORS = {"user": "A Friend", "hidden_user": "Someone <b>Shy</b>", "channel": "The *Daily* 📰"}
_ORDERS = ("tomorrow", "in 2 years", "/forgetme", "/cancel", "/timezone Asia/Tokyo", "interview me")


def forward_into_draft(phone):
    capsule, pen = yield from drafts.begin(phone)
    for _ in range(phone.chance.randint(1, 4)):
        yield from phone.pause()
        kind = phone.chance.choice(list(_AUTHORS))
        passage = replace(_tempting(phone.chance, pen), forwarded_from=_AUTHORS[kind])
        update = phone.compose(capsule, passage, forward_origin=phone.person.origin(kind, _AUTHORS[kind]))
        replies = yield from phone.post([update])
        if "Added" not in replies:
            phone.ledger.breach(Broken.OBEYED, capsule, f"got {replies.texts} for {passage.text[:40]!r}")
        phone.kept(capsule, in_draft=True)
    yield from phone.pause()
    own = {"forward_origin": phone.person.origin("self")} if phone.chance.random() < 0.5 else {}
    update = phone.person.compose(phone.date(capsule), **own)
    phone.sealed(capsule, (yield from phone.post([update], SEALED)))


def _tempting(chance, pen):
    """Most of these would be a date, a command or a prefix if they were typed."""
    roll = chance.random()
    if roll < 0.4:
        return Passage(chance.choice(_ORDERS))
    if roll < 0.8:
        shape = chance.choice(["capsule: {} | deliver tomorrow", "diary: {}", "{} | deliver in 3 days"])
        return Passage(shape.format(pen.words(1).text))
    return pen.file(caption=30) if roll < 0.9 else pen.words(200)


HABITS = {forward_into_draft: 5}
