"""Judges what a writer is told about their letters to other people, and ends ties."""

import re

from tests.simulation.model import repeats
from tests.simulation.model.ledger import Broken
from tests.simulation.model.recipients import Link, WhoJoined
from tests.simulation.model.rules import day_text

_LINK = re.compile(r"Give (\w+) this link.*\?start=(\w+)", re.DOTALL)
_JOINED = re.compile(r"has opened your link for (\w+)")
_ARRIVED = re.compile(r"Your letter of (.+) has reached (\w+)\.")
_REMINDER = re.compile(r"The day has come for your letter to (\w+)")


def judge(ledger, sent):
    writer, text = ledger.writers[sent.chat], sent.message.text
    if sent.run_began is not None and sent.run_began <= writer.forgotten_at:
        return bool(_REMINDER.match(text))
    if (link := _LINK.search(text)) and link[2] not in ledger.codes:
        ledger.codes.add(link[2])
        writer.news.append(Link(writer.recipients[link[1]], link[2]))
    if joined := _JOINED.search(text):
        writer.news.append(WhoJoined(writer.recipients[joined[1]], sent.message))
    if arrived := _ARRIVED.search(text):
        _check_arrived(ledger, writer.recipients[arrived[2]], arrived[1])
    if reminder := _REMINDER.match(text):
        writer.recipients[reminder[1]].is_writer_reminded = True
        ledger.played["reminders of a link"] += 1
    return bool(reminder)  # It comes at the letter's hour, which may be a quiet one.


def _check_arrived(ledger, recipient, written):
    letters = [c for c in _letters(ledger, recipient) if c.arrived and day_text(c.written_on) == written]
    if not letters:
        ledger.breach(Broken.LOST, f"chat {recipient.writer}", f"was told that a letter of {written} came")
    if untold := next((letter for letter in letters if not letter.is_writer_told), None):
        untold.is_writer_told = True


def end_tie(ledger, recipient, items):
    """What the bot has not yet recorded as the reader's goes back to waiting, even if all of it was sent."""
    if recipient.tie is None:
        return
    account, writer = recipient.tie.account, ledger.writers[recipient.writer]
    recipient.tie, recipient.ended[account] = None, ledger.now()
    returned = {item["sk"] for item in items if item["pk"] in (f"PERSON#{account}", f"PERSON#{writer.id}")}
    for letter in _letters(ledger, recipient):
        if letter.owner == account and not letter.erased and f"RETURNED#{letter.name}" not in returned:
            repeats.end(ledger, letter)
            writer.waiting.append(letter)
            letter.start_again()
        elif not letter.arrived:
            letter.start_again()


def close(ledger):
    for letter in ledger.capsules.values():
        recipient = letter.to
        if not recipient or recipient.is_erased or letter.deleted:
            continue
        if letter.arrived and not letter.is_writer_told:
            ledger.breach(Broken.SURPRISE, letter, "arrived, and its writer was never told")
        if not recipient.has_ever_joined and not recipient.is_writer_reminded:
            ledger.breach(Broken.LOST, letter, "fell due with nobody joined, and its writer was never told")


def _letters(ledger, recipient):
    return [capsule for capsule in ledger.capsules.values() if capsule.to is recipient]
