"""Judges what a writer is told about their letters to other people."""

import re

from tests.simulation.model import ties
from tests.simulation.model.ledger import Broken
from tests.simulation.model.recipients import Link, WhoJoined
from tests.simulation.model.rules import DAY, Due, day_text

_YEAR = 365 * DAY
_LINK = re.compile(r"Give (\w+) this link.*?\?start=(\w+)", re.DOTALL)
_JOINED = re.compile(r"has opened your link for (\w+)")
_ARRIVED = re.compile(r"Your letter of (.+) has reached (\w+)\.")
_REMINDER = re.compile(r"The day has come for your letter to (\w+)")


def judge(ledger, sent):
    writer, text = ledger.writers[sent.chat], sent.message.text
    if sent.run_began is not None and sent.run_began <= writer.forgotten_at:
        return bool(_REMINDER.match(text))
    for name, code in _LINK.findall(text):
        if code not in ledger.codes:
            _note_link(ledger, writer, writer.recipients[name], code)
    if joined := _JOINED.search(text):
        writer.news.append(WhoJoined(writer.recipients[joined[1]], sent.message))
    if arrived := _ARRIVED.search(text):
        _check_arrived(ledger, writer.recipients[arrived[2]], arrived[1])
    if reminder := _REMINDER.match(text):
        _check_reminder(ledger, writer, writer.recipients[reminder[1]], sent)
    return bool(reminder)


def _note_link(ledger, writer, recipient, code):
    """If a card's reader and its inviter leave together, only this shows that its writers were set free."""
    ledger.codes.add(code)
    recipient.codes.add(code)
    writer.news.append(Link(code))
    if recipient.follows and not recipient.follows.joined:
        ties.set_free(ledger, recipient, ())


def _check_reminder(ledger, writer, recipient, sent):
    """Once a year for each recipient, and in quiet hours only at the writer's own usual hour."""
    last, recipient.reminder = recipient.reminder, sent
    ledger.played["reminders of a link"] += 1
    is_recent = last and sent.at - last.at < _YEAR - 3 * DAY  # Their zone may have changed.
    # A move between a reminder and its record leaves the new chat to be reminded.
    is_recorded = last and not last.outcome_unknown and not last.at <= writer.moved_at < last.at + 60
    if is_recent and is_recorded and _has_waited_since(writer, recipient, last.at):
        ledger.breach(Broken.REPEATED, f"chat {writer.id}", f"was reminded of {recipient.name}'s link again")
    views = writer.views(sent)
    if not any(
        not rules.is_quiet(at) or rules.may_start(Due(rules.day(at - ago)), at)
        for rules, at in views
        for ago in (0, DAY)
    ):
        ledger.breach(Broken.UNTIMELY, f"chat {writer.id}", "was reminded of a link in quiet hours")


def _has_waited_since(writer, recipient, at):
    """If all that was due then has been deleted or postponed, another letter's day earns a new reminder."""
    letters = (each for each in writer.waiting if each.to is recipient and each.held_until < at)
    return any(each.sealed_at < at and writer.rules.has_come(each.due, at) for each in letters)


def _check_arrived(ledger, recipient, written):
    letters = [
        c for c in ties.letters_to(ledger, recipient) if c.arrived and day_text(c.written_on) == written
    ]
    if not letters:
        ledger.breach(Broken.LOST, f"chat {recipient.writer}", f"was told that a letter of {written} came")
    if untold := next((letter for letter in letters if not letter.is_writer_told), None):
        untold.is_writer_told = True


def close(ledger):
    for letter in ledger.capsules.values():
        recipient = letter.to
        if not recipient or recipient.is_erased or letter.deleted:
            continue
        if letter.arrived and not letter.is_writer_told and not (letter.next and letter.next.deleted):
            ledger.breach(Broken.SURPRISE, letter, "arrived, and its writer was never told")
        is_reminded = recipient.reminder and ledger.now() - recipient.reminder.at < _YEAR + 30 * DAY
        if recipient.is_owed_reminders and not is_reminded:
            ledger.breach(Broken.LOST, letter, "fell due with nobody joined, and its writer was not reminded")
