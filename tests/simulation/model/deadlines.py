"""Judges what has failed to happen."""

from tests.simulation.model import others, showings, timing
from tests.simulation.model.ledger import Broken
from tests.simulation.model.rules import DAY, HOUR, TICK, next_tick

_DELETABLE_FOR = 2 * DAY


def audit(ledger):
    """Must be called before anything changes, so that a later excuse cannot cover an earlier delay."""
    now = ledger.now()
    for writer in ledger.writers.values():
        if writer.in_chat:
            _audit_chat(ledger, writer, max(writer.excused_until, ledger.excused_until), now)
        if writer.is_leaving:
            continue
        near = writer.rules.day(now + 2 * DAY)  # In any reader's zone.
        for capsule in writer.waiting:
            if capsule.reader and not (capsule.due.day and capsule.due.day > near):
                _audit_capsule(ledger, ledger.writers[capsule.reader], capsule, now)


def _audit_capsule(ledger, reader, capsule, now):
    rules = reader.rules
    since, due = max(capsule.sealed_at, capsule.held_until, reader.held_until), timing.awaited(capsule, rules)
    if reader.held or due is None or since > now:
        return
    capsule.late = capsule.late or bool(rules.missed_tick(due, since, now, reader.calendar))
    since = max(since, capsule.fails_until + HOUR)  # Which excuses no other capsule.
    since = max(since, reader.excused_until, ledger.excused_until)
    if capsule.late and (tick := rules.missed_tick(due, since, now, reader.calendar)):
        wall = f"{rules.wall_clock(tick):%a %Y-%m-%d %H:%M}"
        ledger.breach(Broken.LATE, capsule, f"is {due}, and {reader.id} missed {wall} under {rules}")


def close(ledger):
    """Every date has passed, and the faults ended long ago."""
    audit(ledger)
    others.close(ledger)
    for capsule in ledger.capsules.values():
        if capsule.erased:
            continue
        if capsule.sealed_at and capsule.reader and not capsule.deleted and not capsule.arrived:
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
        if message.deleted or showings.is_beyond_reach(ledger, message):
            continue
        tick = next_tick(max(leaves_at, excused_until))
        if now < tick + TICK:
            remaining.append((message, leaves_at))
        elif tick + TICK < message.date + _DELETABLE_FOR:
            ledger.breach(Broken.EARLY, f"message {message.id} of {writer.id}", "is still in the chat")
        elif max(writer.asked_to_delete_at, writer.forgotten_at) < message.date:
            writer.owed_a_request = True
    writer.in_chat = remaining
