"""Judges what has failed to happen."""

from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import DAY, HOUR, TICK, next_tick

_DELETABLE_FOR = 2 * DAY


def audit(ledger):
    """Must be called before anything changes, so that a later excuse cannot cover an earlier delay."""
    now = ledger.now()
    for writer in ledger.writers.values():
        excused_until = max(writer.excused_until, ledger.excused_until)
        if writer.in_chat:
            _audit_chat(ledger, writer, excused_until, now)
        if writer.held or not writer.waiting:
            continue
        today = writer.rules.day(now)
        for capsule in writer.waiting:
            if capsule.due.day and capsule.due.day > today:
                continue
            since = max(capsule.sealed_at, writer.held_until)
            capsule.late = capsule.late or bool(writer.rules.missed_tick(capsule.due, since, now))
            since = max(since, capsule.fails_until + HOUR)  # Which excuses no other capsule.
            if capsule.late and (
                tick := writer.rules.missed_tick(capsule.due, max(since, excused_until), now)
            ):
                wall = f"{writer.rules.wall_clock(tick):%a %Y-%m-%d %H:%M}"
                ledger.breach(Broken.LATE, capsule, f"is {capsule.due}, missed {wall} under {writer.rules}")


def close(ledger):
    """Every date has passed, and the faults ended long ago."""
    audit(ledger)
    for capsule in ledger.capsules.values():
        if capsule.erased:
            continue
        if capsule.sealed_at and not capsule.deleted and not capsule.arrived:
            ledger.breach(Broken.LOST, capsule, "never ended" if capsule.has_begun else "never arrived")
        if capsule.owed_links:
            ledger.breach(Broken.ALTERED, capsule, f"lost its link {min(capsule.owed_links)}")
    for writer in ledger.writers.values():
        if writer.owed_a_request:
            ledger.breach(Broken.EARLY, f"chat {writer.id}", "keeps sealed words, and nobody was told")
        if writer.awaits_export:
            ledger.breach(Broken.LOST, f"chat {writer.id}", "never got an export")


def _audit_chat(ledger, writer, excused_until, now):
    remaining = []
    for message, leaves_at in writer.in_chat:
        if message.deleted:
            continue
        tick = next_tick(max(leaves_at, excused_until))
        if now < tick + TICK:
            remaining.append((message, leaves_at))
        elif tick + TICK < message.date + _DELETABLE_FOR:
            ledger.breach(Broken.EARLY, f"message {message.id} of {writer.id}", "is still in the chat")
        elif max(writer.asked_to_delete_at, writer.forgotten_at) < message.date:
            writer.owed_a_request = True
    writer.in_chat = remaining
