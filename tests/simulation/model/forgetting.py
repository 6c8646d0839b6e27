"""Judges /forgetme: nothing more is sent, and nothing is kept."""

from tests.simulation.model import others
from tests.simulation.model.capsules import marks_in, passage_of
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import Rules


def begin(ledger, writer, items):
    """The bot has said that it has forgotten them. Their messages must still leave the chat."""
    now = ledger.now()
    for recipient in [each for anyone in ledger.writers.values() for each in anyone.recipients.values()]:
        recipient.is_erased = recipient.writer == writer.id
        if recipient.tie and writer.id in (recipient.writer, recipient.tie.account):
            ledger.played[f"/forgetme by a {'writer' if recipient.is_erased else 'reader'} with a tie"] += 1
            others.end_tie(ledger, recipient, items)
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
