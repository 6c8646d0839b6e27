"""Judges /forgetme: nothing more is sent, and nothing is kept."""

from tests.simulation.model import ties
from tests.simulation.model.capsules import marks_in, passage_of
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import Rules


def begin(ledger, writer, items):
    """The bot has said that it has forgotten them. Their messages must still leave the chat."""
    now = ledger.now()
    ties.forget(ledger, writer, items)
    for capsule in ledger.capsules.values():
        if capsule.owner == writer.id and not capsule.erased:
            capsule.erased_at = now
    writer.recipients, writer.news, writer.calendar = {}, [], None
    writer.is_forgotten, writer.forgotten_at, writer.waiting = True, now, []
    writer.former, writer.rules = (writer.rules, now), Rules()
    writer.is_leaving = writer.awaits_export = writer.owed_a_request = False


def judge(ledger, sent):
    """A run that was under way may have been about to send."""
    writer = ledger.writers[sent.chat]
    if sent.run_began is not None and sent.run_began <= writer.forgotten_at:
        return False
    named = (ledger.capsules[int(mark[1])] for mark in marks_in(passage_of(sent.message)))
    latest = ([capsule, *capsule.sendings_to(writer.id)][-1] for capsule in named)
    if writer.is_forgotten or any(c.erased and (sent.run_began or sent.at) > c.erased_at for c in latest):
        ledger.breach(Broken.REMEMBERED, f"chat {writer.id}", f"was sent {sent.message.text[:80]!r}")
        return True
    return False


def nothing_is_left(ledger, writer, contents):
    names = [f"{item['pk']}/{item['sk']}" for item in contents.items] + contents.versions
    if left := [name for name in names if str(writer.id) in name]:
        ledger.breach(Broken.REMEMBERED, f"chat {writer.id}", f"left {left[:3]} behind")
