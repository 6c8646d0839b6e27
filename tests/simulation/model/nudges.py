"""Judges nudges. A crash may drop one, but only a lost reply may repeat it."""

from tests.simulation.model.ledger import Broken


def judge(ledger, sent):
    about, writer = sent.message.buttons.get("Carry on"), ledger.writers[sent.chat]
    if about and sent.run_began is not None:
        if about in writer.nudged:
            ledger.breach(Broken.REPEATED, f"chat {writer.id}", f"was nudged twice: {about}")
        if not sent.outcome_unknown:
            writer.nudged.add(about)
    return False  # Its hour is still to be judged.
