"""Judges a draft that is sent back at `Show it`. Its words must leave the chat again."""

import re

from tests.simulation.model.capsules import marks_in, passage_of
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import DAY, MINUTE

_HEADING = "Your draft so far:"
_SIGNATURE = re.compile(r"— You, \d+ \w+ \d{4}")


def judge(ledger, sent):
    """Only a run that began before the letter was sealed may show it."""
    if sent.run_began is None:
        return False
    writer, passage = ledger.writers[sent.chat], passage_of(sent.message)
    if marks := marks_in(passage):
        draft = ledger.capsules[int(marks[0][1])]
    else:
        draft = writer.showing if _SIGNATURE.fullmatch(passage.text) else None
    if draft is None or draft.showings is None or draft.writer != sent.chat:
        if marks:
            writer.showing = None
        return False
    if draft.sealed_at and draft.sealed_at < sent.run_began:
        if not passage.text.startswith(_HEADING):
            return False
        ledger.breach(Broken.EARLY, draft, "was shown as a draft after it was sealed")
    draft.showings.append(sent.message)
    writer.showing, ledger.showings[sent.message] = draft, sent
    writer.in_chat.append((sent.message, sent.at + (MINUTE if draft.sealed_at else DAY)))
    ledger.played["messages of a draft shown"] += 1
    ledger.played["messages of a draft shown as it was sealed"] += bool(draft.sealed_at)
    return True


def is_beyond_reach(ledger, message):
    """The bot cannot delete a message whose id it never learnt, or could not store."""
    return message in ledger.showings and ledger.showings[message].outcome_unknown
