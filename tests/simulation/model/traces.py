"""Judges what the bot leaves behind: in the table, the bucket, the logs and the chat."""

import re

from tests.simulation.model.calendars import PASSWORD, TITLE
from tests.simulation.model.capsules import MARK, marks_in, passage_of
from tests.simulation.model.ledger import Broken

_FILE_ID = re.compile(r"BQAC[0-9a-f]{64}")
_BUG = re.compile(r'"error": ?"(\w+Error|Unreadable)"')


def readable(ledger, text):
    exposed = [ledger.capsules[int(mark[1])] for mark in MARK.finditer(text)]
    exposed += filter(None, map(ledger.file_ids.get, _FILE_ID.findall(text)))
    for capsule in exposed:
        if not (capsule.was_shown or capsule.is_entry or (capsule.twin and capsule.twin.was_shown)):
            ledger.breach(Broken.EARLY, capsule, "is stored in readable form")


def stored(ledger, text, unsealed):
    """One write that took effect: what anyone could read in it, and what the seal key reveals."""
    readable(ledger, text)
    if PASSWORD.search(text):
        ledger.breach(Broken.EARLY, "a calendar's address", "is stored in readable form")
    if titles := TITLE.findall(text):
        for calendar in ledger.calendars.values():
            calendar.stored.update(titles)
    ledger.stored.update(mark[0] for mark in MARK.finditer(unsealed))
    ledger.stored.update(_FILE_ID.findall(unsealed))


def logged(ledger, text, token):
    for mark in MARK.finditer(text):
        ledger.breach(Broken.EARLY, ledger.capsules[int(mark[1])], "shows in a log")
    if any(code in text for code in ledger.codes):
        ledger.breach(Broken.MISDELIVERED, "a link's code", "shows in a log")
    if PASSWORD.search(text) or TITLE.search(text):
        ledger.breach(Broken.EARLY, "a calendar", "shows in a log")
    if token in text:
        ledger.breach(Broken.EARLY, "the bot token", "shows in a log, and fetches any file")
    if "pointers mended" in text or "counts mended" in text:
        ledger.breach(Broken.SURPRISE, "a review", "found something to mend, though nothing was damaged")
    if "the stack has lost writings" in text:
        ledger.breach(Broken.SURPRISE, "the keepers' copy", "was held back, though nothing had been lost")
    if bug := _BUG.search(text):
        ledger.breach(Broken.SURPRISE, bug[1], f"was logged: {text[bug.start() :][:400]}")


def removed(ledger, chat, message):
    """The bot has deleted a message, so it holds the only copy."""
    if message in ledger.showings:
        return
    marks = marks_in(passage_of(message))
    needed = {mark[0] for mark in marks} | ({message.file.id} if message.file else set())
    if not marks and not message.from_bot and message not in ledger.unmarked:
        ledger.breach(Broken.LOST, f"chat {chat}", f"lost {message.text[:40]!r}, which is in no capsule")
    elif not needed <= ledger.stored:
        ledger.breach(Broken.LOST, ledger.capsules[int(marks[0][1])], "left the chat before it was stored")
