"""Follows a person to their new account. Nothing more may be sent to the old one."""

from tests.simulation.model.ledger import Writer


def can_be_followed(ledger, person, items):
    """Not while a tie is changing, or a letter may have arrived without the bot knowing."""
    ties = [each for each in ledger.recipients if each.tie and each.tie.account == person.id]
    partitions = {f"PERSON#{owner}" for owner in (person.id, *(each.writer for each in ties))}
    claimed = {item["id"] for item in items if item["pk"] in partitions and item.get("claim")}
    on_their_way = {capsule.name for capsule in ledger.capsules.values() if not capsule.arrived}
    unsure = {c.name for c in ledger.capsules.values() if c.arrived and c.to and c.yearly}
    is_known = any(item["pk"] == f"PERSON#{person.id}" and item["sk"] == "HEAD" for item in items)
    return is_known and claimed <= on_their_way - unsure and not ledger.is_a_tie_changing


def follow(ledger, person, new):
    old, now = person.id, ledger.now()
    for capsule in ledger.capsules.values():
        if not capsule.arrived and not capsule.erased and old in (capsule.writer, capsule.reader):
            role = "reader" if capsule.reader == old else "writer"
            ledger.played[f"moves of a half-sent letter's {role}"] += capsule.has_begun
            if capsule.reader == old:
                _start_in_new_chat(capsule)
        capsule.writer, capsule.owner = (
            new if each == old else each for each in (capsule.writer, capsule.owner)
        )
    for recipient in ledger.recipients:
        if recipient.tie and recipient.tie.account == old:
            recipient.ended[old] = now
    for recipient in ledger.recipients:
        recipient.writer = new if recipient.writer == old else recipient.writer
        if old in recipient.turned_away:
            recipient.turned_away.add(new)
        if old in recipient.ended:
            recipient.ended.setdefault(new, 0)
        if recipient.joined and recipient.joined.account == old:
            recipient.joined.account = new
    ledger.writers[old] = Writer(old, person.name, rules=person.rules, is_forgotten=True, forgotten_at=now)
    ledger.writers[new], person.id, person.moved_at = person, new, now
    person.knocks = {batch: knock for batch, knock in person.knocks.items() if _is_answered(knock)}
    person.in_chat, person.owed_a_request, person.reading = [], False, None


def _start_in_new_chat(capsule):
    """Which has seen neither its first messages nor its knock."""
    capsule.reached, capsule.last_sent, capsule.owed_links = 0, None, set()
    if capsule.knock and (not _is_answered(capsule.knock) or (capsule.to and capsule.to.follows)):
        capsule.knock = None


def _is_answered(knock):
    return knock.opened or knock.is_put_off
